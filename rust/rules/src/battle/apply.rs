//! What each checked action does.

use mines::{Cell, Terrain};

use super::{Battle, Phase, RoundEnd, Turn};
use crate::arithmetic::amount;
use crate::board::{Dug, Mark};
use crate::content::{BoardEffect, Trigger, UseTiming};
use crate::fight::{Stir, Verdict};
use crate::{Action, Advice, Event, Known, Mistake, Note};

impl Battle {
    /// Returns the verdict if the battle is over.
    pub fn apply(&mut self, turn: &mut Turn, action: Action) -> Option<Verdict> {
        match action {
            Action::Dig { at } => self.dig(turn, at),
            Action::Flag { at } => {
                let cost = self.flag_cost(turn.content, turn.explorer);
                self.free_flags_used += i32::from(cost == 0);
                self.mark(turn, at, Some(Mark::Flag), cost);
                turn.events.push(Event::Flagged { at });
            }
            Action::Unflag { at } => {
                self.mark(turn, at, None, turn.content.numbers.unflag_cost);
                turn.events.push(Event::Unflagged { at });
            }
            Action::Move { at } => {
                turn.events.push(Event::Walked { path: self.board.approach(at, 0).unwrap_or_default() });
                self.board.explorer = at;
            }
            Action::Note { at } => {
                let note = &mut self.board.tiles[at].note;
                *note = match note {
                    None => Some(Note::Mine),
                    Some(Note::Mine) => Some(Note::Safe),
                    Some(Note::Safe) => None,
                };
                turn.events.push(Event::Noted { at });
            }
            Action::Hint => self.hint(turn),
            Action::Stop => {
                self.trigger(turn, Trigger::Stop);
                self.end_digging(turn, RoundEnd::Stopped);
            }
            Action::Refresh => {
                turn.explorer.rap = 0;
                self.next_board(turn);
                self.trigger(turn, Trigger::Refresh);
                self.trigger(turn, Trigger::BoardStart);
            }
            Action::Use { slot } => self.use_item(turn, slot.into()),
            Action::Keep { slot } => {
                turn.explorer.bag[usize::from(slot)].chosen = false;
                turn.events.push(Event::BagChanged);
            }
            Action::Swap { slot, with } => {
                turn.explorer.bag.swap(slot.into(), with.into());
                turn.events.push(Event::BagChanged);
            }
            Action::Target { enemy } => {
                self.fight.target = enemy;
                turn.events.push(Event::Targeted { enemy });
            }
            Action::Settle => return self.settle(turn),
            Action::Choose { .. }
            | Action::Travel { .. }
            | Action::Take { .. }
            | Action::Leave
            | Action::Plan { .. }
            | Action::Unplan { .. }
            | Action::Rest
            | Action::PressOn
            | Action::Aid { .. }
            | Action::WalkOut => {}
        }
        if self.phase == Phase::Dig && self.ap == 0 {
            self.end_digging(turn, RoundEnd::OutOfAp);
        }
        None
    }

    fn spend(&mut self, turn: &mut Turn, cost: i32) {
        self.ap -= cost;
        self.advice.clear();
        turn.record.paid_actions = turn.record.paid_actions.saturating_add(1);
    }

    fn mark(&mut self, turn: &mut Turn, at: Cell, mark: Option<Mark>, cost: i32) {
        self.spend(turn, cost);
        let tile = &mut self.board.tiles[at];
        (tile.mark, tile.note) = (mark, None);
    }

    fn dig(&mut self, turn: &mut Turn, at: Cell) {
        self.spend(turn, turn.content.numbers.dig_cost);
        let tile = &self.board.tiles[at];
        let stirs = tile.mine && !tile.is_whole_ice();
        let post_mortem = stirs.then(|| self.board.post_mortem(at, Mistake::Stir, turn.explorer.reach(turn.content)));
        let gamble = self.board.is_unproven(at);
        let occasions = [
            (Trigger::Dig, true),
            (Trigger::Glint, tile.glint),
            (Trigger::Terrain, tile.terrain != Terrain::Plain),
            (Trigger::Gamble, gamble),
        ];
        if !tile.is_whole_ice() {
            turn.record.note_dig(gamble, stirs, tile.glint);
        }
        let mut opened = 0;
        for dug in self.board.dig(at) {
            opened += i32::from(matches!(dug, Dug::Opened { .. }));
            self.gather(turn, dug);
        }
        if let Some(advice) = post_mortem {
            self.advise(turn, advice);
            self.trigger(turn, Trigger::Stir);
        }
        for (trigger, arises) in occasions.into_iter().chain([(Trigger::Collapse, opened > 1)]) {
            if arises && opened > 0 {
                self.trigger(turn, trigger);
            }
        }
        self.after_opening(turn, opened > 0);
    }

    pub(super) fn after_opening(&mut self, turn: &mut Turn, safe_cells: bool) {
        let cells = self.board.lift_conjured_fog(turn.explorer.reach(turn.content));
        if !cells.is_empty() {
            turn.events.push(Event::BoardChanged { effect: BoardEffect::ClearFog(amount(cells.len())), cells });
        }
        if safe_cells && self.board.safe_left() == 0 && self.tally.sweep.is_none() {
            self.sweep(turn);
        }
    }

    pub(super) fn gather(&mut self, turn: &mut Turn, dug: Dug) {
        let (Dug::Opened { at, .. } | Dug::Cracked { at, .. } | Dug::Stirred { at }) = dug;
        let tile = &self.board.tiles[at];
        let terrain = Some(tile.terrain).filter(|&terrain| terrain != Terrain::Plain && tile.is_open());
        self.tally.dug.extend(terrain);
        turn.events.push(match dug {
            Dug::Cracked { wave, .. } => Event::Cracked { at, wave },
            Dug::Opened { wave, .. } => {
                if let Some(reward) = tile.reward {
                    self.tally.collect(turn.explorer, reward);
                    self.tally.carried.extend(terrain);
                }
                turn.record.cells = turn.record.cells.saturating_add(1);
                Event::Opened { at, wave, reward: tile.reward }
            }
            Dug::Stirred { .. } => {
                self.tally.stirs.push(Stir { hazard: tile.hazard, twist: tile.twist });
                turn.record.stirs = turn.record.stirs.saturating_add(1);
                Event::Stirred { at, hazard: tile.hazard, twist: tile.twist }
            }
        });
    }

    fn hint(&mut self, turn: &mut Turn) {
        let Some(proof) = self.board.hint(turn.explorer.reach(turn.content)) else { return };
        turn.explorer.hints_used += i32::from(!turn.explorer.unlimited_hints);
        self.board.tiles[proof.cell].known = Some(Known::of(proof.mine));
        self.advice.clear();
        self.advise(turn, Advice::Hint(proof));
    }

    pub(super) fn advise(&mut self, turn: &mut Turn, advice: Advice) {
        self.advice.push(advice.clone());
        turn.events.push(Event::Advised { advice });
    }

    fn use_item(&mut self, turn: &mut Turn, slot: usize) {
        let item = &turn.content[turn.explorer.bag[slot].item];
        if item.use_timing == UseTiming::Settlement {
            turn.explorer.bag[slot].chosen = true;
            return turn.events.push(Event::BagChanged);
        }
        turn.explorer.bag.remove(slot);
        turn.events.push(Event::ToolUsed { item: item.id });
        self.act_on_board(turn, &item.effects);
        self.trigger(turn, Trigger::Tool);
    }
}
