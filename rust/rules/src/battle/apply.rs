//! What each checked action does.

use mines::Cell;

use super::board::{Known, Note};
use super::{Battle, Phase, Turn};
use crate::content::{Content, Trigger, UseTiming};
use crate::fighters::Explorer;
use crate::past::Record;
use crate::protocol::{Action, Advice, Event, Refusal, RoundEnd, Verdict, drop_item, swap_items};

impl Battle {
    /// Takes a batch that has the right form, all or nothing. Returns the verdict if the battle is over.
    pub fn act(&mut self, turn: &mut Turn, batch: &[Action]) -> Result<Option<Verdict>, Refusal> {
        let stood = self.board.explorer;
        let mut verdict = None;
        for &action in batch {
            // Only moves came before, and a move changes nothing else.
            self.check(turn.content, turn.explorer, action).inspect_err(|_| self.board.explorer = stood)?;
            verdict = self.apply(turn, action);
        }
        Ok(verdict)
    }

    /// As [`Self::act`], for a battle that belongs to no adventure, and so keeps no record. See [`Turn::foreseen`].
    pub fn act_alone(
        &mut self,
        content: &Content,
        explorer: &mut Explorer,
        batch: &[Action],
        foreseen: bool,
    ) -> Result<(Option<Verdict>, Vec<Event>), Refusal> {
        let (record, mut events) = (&mut Record::default(), Vec::new());
        let turn = &mut Turn { content, explorer, record, events: &mut events, ledger: None, foreseen };
        let verdict = self.act(turn, batch)?;
        Ok((verdict, events))
    }

    pub(super) fn apply(&mut self, turn: &mut Turn, action: Action) -> Option<Verdict> {
        if !matches!(action, Action::Move { .. }) {
            self.review_wrong_flags(turn.content);
        }
        let cut_before = self.cut_so_far(turn.content);
        match action {
            Action::Dig { at } => self.dig(turn, at),
            Action::Flag { at } => self.flag(turn, at),
            Action::Unflag { at } => self.unflag(turn, at),
            Action::Move { at } => {
                turn.events.push(Event::Walked { path: self.board.approach(at, 0).unwrap_or_default() });
                self.board.explorer = at;
                // The batch may yet be refused.
                return None;
            }
            Action::Note { at } => self.note(turn, at),
            Action::Hint => self.hint(turn),
            Action::Stop => {
                self.trigger(turn, Trigger::Stop);
                self.end_digging(turn, RoundEnd::Stopped);
            }
            Action::Refresh => self.refresh(turn),
            Action::Use { slot } => self.use_item(turn, slot.into()),
            Action::Keep { slot } => {
                turn.explorer.bag[usize::from(slot)].chosen = false;
                turn.events.push(Event::BagChanged);
            }
            Action::Swap { slot, with } => swap_items(turn.explorer, slot, with, turn.events),
            Action::Drop { slot } => drop_item(turn.explorer, slot, turn.events),
            Action::Target { enemy } => {
                self.fight.target = enemy;
                turn.events.push(Event::Targeted { enemy });
            }
            Action::Aid { guess_free, unlimited_hints } => {
                self.dealer.may_gamble = !guess_free;
                turn.explorer.unlimited_hints = unlimited_hints;
            }
            Action::Settle => return self.settle(turn),
            Action::Choose { .. }
            | Action::Travel { .. }
            | Action::Take { .. }
            | Action::Leave
            | Action::Reroll
            | Action::SellItem { .. }
            | Action::SellRelic { .. }
            | Action::Temper { .. }
            | Action::Lift { .. }
            | Action::Banish { .. }
            | Action::Breach { .. }
            | Action::Answer { .. }
            | Action::Plan { .. }
            | Action::Unplan { .. }
            | Action::Rest
            | Action::PressOn
            | Action::WalkOut => {}
        }
        self.review_tethers(turn, cut_before);
        if self.phase == Phase::Dig && self.ap == 0 {
            self.end_digging(turn, RoundEnd::OutOfAp);
        }
        None
    }

    pub(super) fn spend(&mut self, turn: &mut Turn, cost: i32) {
        self.ap -= cost;
        self.burn_fuses(cost);
        self.advice.clear();
        turn.record.paid_actions = turn.record.paid_actions.saturating_add(1);
    }

    pub(super) fn advise(&mut self, turn: &mut Turn, advice: Advice) {
        if matches!(advice, Advice::Missed(_)) {
            turn.record.missed_proofs = turn.record.missed_proofs.saturating_add(1);
        }
        self.advice.push(advice.clone());
        turn.events.push(Event::Advised { advice });
    }

    fn refresh(&mut self, turn: &mut Turn) {
        turn.explorer.rap = 0;
        self.judge_flags(turn);
        self.untie_tethers(turn.content);
        self.next_board(turn);
        self.drop_refresh_finds(turn.content);
        self.place_tethers(turn);
        self.trigger(turn, Trigger::Refresh);
        self.trigger(turn, Trigger::BoardStart);
    }

    fn note(&mut self, turn: &mut Turn, at: Cell) {
        let note = &mut self.board.tiles[at].note;
        *note = match note {
            None => Some(Note::Mine),
            Some(Note::Mine) => Some(Note::Safe),
            Some(Note::Safe) => None,
        };
        turn.events.push(Event::Noted { at });
    }

    fn hint(&mut self, turn: &mut Turn) {
        let Some(proof) = self.board.hint(self.stats.reach()) else { return };
        turn.explorer.hints_used += i32::from(!turn.explorer.unlimited_hints);
        self.board.tiles[proof.cell].known = Some(Known::of(proof.mine));
        self.advice.clear();
        self.advise(turn, Advice::Hint(proof));
    }

    fn use_item(&mut self, turn: &mut Turn, slot: usize) {
        let item = &turn.content[turn.explorer.bag[slot].item];
        if item.use_timing == UseTiming::Settlement {
            turn.explorer.bag[slot].chosen = true;
            return turn.events.push(Event::BagChanged);
        }
        turn.explorer.bag.remove(slot);
        turn.events.push(Event::ToolUsed { item: item.id });
        self.run(turn, item.effects.iter().copied());
        self.trigger(turn, Trigger::Tool);
    }
}
