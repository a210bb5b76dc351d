//! An adventure: levels of sites, from the entrance to an ending. Each stage has a folder, with its state, its check
//! and its apply; `stages.rs` leads from one to the next.

pub(crate) mod camp;
pub(crate) mod encounter;
pub(crate) mod journey;
pub(crate) mod map;
mod next;
pub(crate) mod offer;
mod stages;

use camp::Camp;
use encounter::Encounter;
use journey::Journey;
use offer::Offer;

use crate::battle::Battle;
use crate::content::{Content, EndReason};
use crate::protocol::{
    Action, Event, Refusal, check_batch, check_drop, check_swap, drop_item, require, swap_items, swaps,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stage {
    Map,
    Battle(Box<Battle>),
    Offer(Offer),
    Encounter(Encounter),
    Camp(Camp),
    /// After a boss: press on or walk out. `bag_gold` is what the bag has turned into.
    Stairs {
        bag_gold: i32,
    },
    Ended(EndReason),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Adventure {
    pub journey: Journey,
    pub stage: Stage,
}

impl Adventure {
    pub fn battle(&self) -> Option<&Battle> {
        if let Stage::Battle(battle) = &self.stage { Some(battle) } else { None }
    }

    pub fn check(&self, content: &Content, action: Action) -> Result<(), Refusal> {
        let Self { journey, stage } = self;
        match (stage, action) {
            (Stage::Ended(_), _) => Err(Refusal::NoAdventure),
            (Stage::Battle(battle), _) => battle.check(content, &journey.explorer, action),
            (_, Action::Aid { .. }) => Ok(()),
            (_, Action::Swap { slot, with }) if journey.explorer.bag_overflows(content) => {
                check_swap(content, &journey.explorer, slot, with)
            }
            (_, Action::Drop { slot }) => check_drop(content, &journey.explorer, slot),
            (Stage::Map, Action::Breach { at }) => {
                journey.map.check_breach(content[journey.level].map.hollows.as_ref(), journey.torch, at)
            }
            (Stage::Map, _) => journey.map.check(action),
            (Stage::Offer(offer), _) => offer.check(content, &journey.explorer, action),
            (Stage::Encounter(encounter), _) => encounter.check(content, journey, action),
            (Stage::Camp(camp), _) => camp.check(content, journey, action),
            (Stage::Stairs { .. }, _) => {
                require(matches!(action, Action::PressOn | Action::WalkOut), Refusal::WrongScreen)
            }
        }
    }

    pub fn legal(&self, content: &Content) -> Vec<Action> {
        let journey = &self.journey;
        let mut actions = match &self.stage {
            Stage::Battle(battle) => return battle.legal(content, &journey.explorer),
            Stage::Map => journey.map.candidates(),
            Stage::Offer(offer) => offer.candidates(content, &journey.explorer),
            Stage::Encounter(encounter) => encounter.candidates(content, journey),
            Stage::Camp(camp) => camp.candidates(content),
            Stage::Stairs { .. } => vec![Action::PressOn, Action::WalkOut],
            Stage::Ended(_) => Vec::new(),
        };
        actions.extend(swaps(&journey.explorer));
        actions.retain(|&action| self.check(content, action).is_ok());
        actions
    }

    /// Takes a batch, all or nothing.
    pub fn act(&mut self, content: &Content, batch: &[Action], events: &mut Vec<Event>) -> Result<(), Refusal> {
        check_batch(batch)?;
        if let Stage::Battle(battle) = &mut self.stage {
            let verdict = battle.act(&mut self.journey.turn(content, events), batch)?;
            self.journey.note_blows(content, &battle.fight, verdict, events);
            if let Some(verdict) = verdict {
                self.end_battle(content, verdict, events);
            }
        } else {
            // Outside a battle no move is accepted, so the batch is one action.
            self.check(content, batch[0])?;
            self.apply(content, batch[0], events);
        }
        let journey = &mut self.journey;
        if let Some(&Action::Aid { guess_free, unlimited_hints }) = batch.last() {
            journey.options.guess_free = guess_free;
            journey.options.unlimited_hints = unlimited_hints;
            journey.explorer.unlimited_hints = unlimited_hints;
            journey.story.aided |= (guess_free || unlimited_hints) && content.numbers.scoring.is_some();
        }
        journey.record.turns = journey.record.turns.saturating_add(1);
        Ok(())
    }

    fn apply(&mut self, content: &Content, action: Action, events: &mut Vec<Event>) {
        let Self { journey, stage } = self;
        let next = match (stage, action) {
            (_, Action::Aid { .. }) => return,
            (_, Action::Swap { slot, with }) => return swap_items(&mut journey.explorer, slot, with, events),
            (_, Action::Drop { slot }) => return drop_item(&mut journey.explorer, slot, events),
            (_, Action::Travel { at }) => return self.travel(content, at, events),
            (_, Action::Breach { at }) => return self.breach(content, at, events),
            (_, Action::PressOn) => return self.press_on(content, events),
            (_, Action::WalkOut) => return self.end(content, EndReason::WalkedOut, events),
            (Stage::Offer(offer), _) => offer.apply(content, journey, action, events),
            (Stage::Encounter(encounter), _) => encounter.apply(content, journey, action, events),
            (Stage::Camp(camp), _) => camp.apply(content, journey, action, events),
            (Stage::Map | Stage::Battle(_) | Stage::Stairs { .. } | Stage::Ended(_), _) => return,
        };
        self.go_to(content, next, events);
    }
}
