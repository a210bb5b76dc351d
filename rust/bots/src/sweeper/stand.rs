//! Where a bot ends its round, and when it ends it early for its relics' sake.

use mines::{Cell, Seen};
use rules::Action;
use rules::content::Measure;
use rules::fight::Supposed;

use super::Sweeper;
use super::aim::Aims;
use crate::appraise::{imagine, would_sweep};
use crate::knowledge::Knowledge;
use crate::weights::WEIGHTS;

/// Stopping is weighed with no more AP left than this.
const EARLIEST_STOP: i32 = 3;

impl Sweeper<'_> {
    /// The batch for an action. The round's last is taken from the best cell that reaches it.
    pub(super) fn walk_and(&self, action: Action) -> Vec<Action> {
        let stand = match action {
            // It walks only to stop there. Asked again, it might walk back, since the forecast moves with it.
            Action::Move { .. } => return vec![action, Action::Stop],
            Action::Dig { at } | Action::Flag { at } if self.interests.stands && self.battle.ap == 1 => {
                self.best_stand(Some(at))
            }
            _ => None,
        };
        stand.map_or_else(|| self.seat.walk_and(action), |(at, _)| vec![Action::Move { at }, action])
    }

    /// Walks out of the lanes first, or onto a high number if that counts for something.
    pub(super) fn stop(&self, aims: &Aims) -> Action {
        let mut enemy_hooks = self.battle.fight.standing().flat_map(|(_, foe)| &self.content[foe.kind].hooks);
        let heeds_numbers = self.interests.stands || enemy_hooks.any(|hook| hook.reads(&|of| of == Measure::Underfoot));
        if self.battle.lanes.is_empty() && !heeds_numbers {
            return Action::Stop;
        }
        let worth = |at: Cell| if heeds_numbers { self.worth_of_standing(at) } else { 0.0 } - aims.lanes_at(at);
        let here = worth(self.battle.explorer);
        let stands = self.open_cells().map(|at| (at, worth(at)));
        let better = stands.filter(|&(at, worth)| worth > here && self.seat.allows(Action::Move { at }));
        better.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Action::Stop, |(at, _)| Action::Move { at })
    }

    /// Whether its relics make more of stopping now than of one more action that is worth so much.
    pub(super) fn stops_for_relics(&self, next: Action, worth: f64) -> bool {
        let (ap, is) = (self.battle.ap, self.interests);
        if ap > EARLIEST_STOP || !(is.stops || is.refreshes || is.stands && ap == 1) || would_sweep(self.battle, ap) {
            return false;
        }
        let stopping = |ap: i32| self.worth(|choices| choices.supposed.extend((ap > 0).then_some(Supposed::Stop(ap))));
        let mut gain = if is.stops { stopping(ap) - stopping(ap - 1) } else { 0.0 };
        let pool = self.content.numbers.rap;
        if is.refreshes && self.battle.rap + ap <= pool {
            gain += self.gain_of_a_refresh().max(0.0) / f64::from(pool);
        }
        if let (true, Action::Dig { at } | Action::Flag { at }) = (is.stands && ap == 1, next) {
            gain += self.best_stand(None).zip(self.best_stand(Some(at))).map_or(0.0, |(free, bound)| free.1 - bound.1);
        }
        gain > worth
    }

    /// Early in a round, while no tether is about to be cut.
    pub(super) fn refreshes_for_relics(&self, known: &Knowledge) -> bool {
        let battle = self.battle;
        let mut tethers = battle.tethers.iter().filter(|seen| !seen.cut).map(|seen| seen.at);
        self.interests.refreshes
            && self.style != crate::Style::NeverRefresh
            && battle.ap >= WEIGHTS.refresh_ap
            && self.seat.allows(Action::Refresh)
            && !would_sweep(battle, battle.ap)
            && !tethers.any(|at| known.safe.contains(&at))
            && self.gain_of_a_refresh() > WEIGHTS.refresh_gain
    }

    fn gain_of_a_refresh(&self) -> f64 {
        let after = |refresh: Option<Supposed>| {
            self.worth(|choices| {
                imagine(self.content, self.battle, choices.tally, 0, self.battle.ap / 2);
                choices.supposed.extend(refresh);
            })
        };
        after(Some(Supposed::Refresh)) - after(None)
    }

    /// Outside the lanes, and within reach of a cell if one is given.
    fn best_stand(&self, reaching: Option<Cell>) -> Option<(Cell, f64)> {
        let is_fit = |at: &Cell| {
            reaching.is_none_or(|cell| cell.distance(*at) <= self.battle.reach)
                && self.battle.lanes.iter().all(|lane| !lane.cells.contains(at))
        };
        let mut stands: Vec<_> = self.open_cells().filter(is_fit).map(|at| (at, self.numbers_at(at))).collect();
        let mut weighed = Vec::new();
        for by_sum in [false, true] {
            stands
                .sort_by_key(|&(_, (under, around))| if by_sum { (-around, 0) } else { (-i32::from(under), -around) });
            let open = stands.iter().map(|&(at, _)| at).filter(|&at| self.seat.allows(Action::Move { at }));
            weighed.extend(open.take(1).map(|at| (at, self.worth_of_standing(at))));
        }
        weighed.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn worth_of_standing(&self, at: Cell) -> f64 {
        self.worth(|choices| (choices.tally.underfoot, choices.tally.around) = self.numbers_at(at))
    }

    /// The number on a cell, and its sum with those around it.
    fn numbers_at(&self, at: Cell) -> (u8, i32) {
        let cells = &self.battle.position.cells;
        let number = |cell| if let Seen::Number(number) | Seen::Rune(_, number) = cells[cell] { number } else { 0 };
        (number(at), cells.size().steps_from(at).chain([at]).map(|cell| i32::from(number(cell))).sum())
    }

    fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.battle.cells.iter().filter(|(_, cell)| cell.face.is_ground()).map(|(at, _)| at)
    }
}
