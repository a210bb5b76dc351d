//! Placing flags, and judging them.

use mines::Cell;

use super::board::{Mark, Tile};
use super::{Battle, Phase, Turn};
use crate::content::Content;
use crate::protocol::{Advice, Event, Mistake};

impl Battle {
    pub(super) fn flag(&mut self, turn: &mut Turn, at: Cell) {
        let cost = self.flag_cost(turn.content);
        self.free_flags_used += i32::from(cost == 0);
        self.mark(turn, at, Some(Mark::Flag), cost);
        if turn.content.numbers.switches.explain_flags_as_placed && !self.board.tiles[at].mine {
            self.post_mortems.push((at, self.explain_flag(at)));
        }
        turn.events.push(Event::Flagged { at });
    }

    pub(super) fn unflag(&mut self, turn: &mut Turn, at: Cell) {
        self.mark(turn, at, None, turn.content.numbers.unflag_cost);
        turn.events.push(Event::Unflagged { at });
    }

    /// Leaving a flag that the game has shown to be wrong, with the AP to release it, is a choice too.
    pub(super) fn review_wrong_flags(&mut self, content: &Content) {
        if self.phase != Phase::Dig || self.ap < content.numbers.unflag_cost {
            return;
        }
        for index in 0..self.post_mortems.len() {
            let at = self.post_mortems[index].0;
            if self.board.tiles[at].is_flagged_but_safe() {
                self.post_mortems[index].1 = self.explain_flag(at);
            }
        }
    }

    pub(super) fn judge_flags(&mut self, turn: &mut Turn) {
        let flags = self.board.cells_where(Tile::is_flagged);
        let kept = std::mem::take(&mut self.post_mortems);
        let explain = |&at: &Cell| match kept.iter().find(|(cell, _)| *cell == at) {
            Some((_, advice)) => advice.clone(),
            None => self.explain_flag(at),
        };
        let post_mortems: Vec<_> = flags.iter().filter(|&&at| !self.board.tiles[at].mine).map(explain).collect();
        for at in flags {
            let Tile { hazard, backlash, controlled, .. } = self.board.tiles[at];
            let right = self.board.judge(at);
            turn.events.push(Event::Judged { at, right });
            if right && !controlled {
                self.tally.controls.push(hazard);
                self.take_find(turn, at);
                turn.record.controls = turn.record.controls.saturating_add(1);
            } else if !right && self.wards > 0 {
                self.wards -= 1;
            } else if !right {
                self.tally.backlashes.push(backlash);
                turn.record.backlashes = turn.record.backlashes.saturating_add(1);
            }
        }
        post_mortems.into_iter().for_each(|advice| self.advise(turn, advice));
    }

    fn mark(&mut self, turn: &mut Turn, at: Cell, mark: Option<Mark>, cost: i32) {
        self.spend(turn, cost);
        self.board.tiles[at] = Tile { mark, note: None, ..self.board.tiles[at] };
        self.post_mortems.retain(|(cell, _)| *cell != at);
    }

    fn explain_flag(&self, at: Cell) -> Advice {
        self.board.post_mortem(at, Mistake::Backlash, self.stats.reach())
    }
}
