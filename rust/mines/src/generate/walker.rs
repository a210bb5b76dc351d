//! Plays a draft by logic alone, on foot.
//!
//! Lava and ice change what a dig costs, never what can be known or reached: a flood that stops at
//! them leaves a 0 beside them, which proves them safe. So only fog matters here. Every rule gains
//! from more knowledge, so the order of digs does not change where the walker ends. It turns to harder
//! reasoning only when all easier reasoning is spent, so the hardest that it uses is really needed.

use super::draft::Draft;
use crate::Reasoning;
use crate::count::{Budget, Layouts};
use crate::field::Field;
use crate::frame::Place;

/// Deductions that take more work than this are no fit for a player anyway.
const STEP_BUDGET: Budget = Budget(20_000);

#[derive(Debug, Clone)]
pub struct Walker {
    pub field: Field,
    pub opened: Vec<bool>,
    /// The safe cells that are not opened yet.
    pub left: usize,
    /// The hardest reasoning that it may use.
    limit: Reasoning,
    /// The hardest that it has used.
    pub grade: Reasoning,
    /// Whether every count stayed within its budget, so that no deduction was missed.
    pub thorough: bool,
    /// The work done, in cells opened and edges counted.
    pub work: usize,
    /// Cells that the mine count proved safe, but that are out of reach so far.
    remote: Vec<Place>,
}

impl Walker {
    /// A walker who has not started yet.
    pub fn new(field: Field, limit: Reasoning) -> Self {
        let (opened, left) = (vec![false; field.spots.len()], field.undecided - field.mines_left as usize);
        Self { field, opened, left, limit, grade: Reasoning::OneNumber, thorough: true, work: 0, remote: Vec::new() }
    }

    /// Digs a safe, undecided cell without proof: the start, or a lucky guess.
    pub fn dig(&mut self, place: Place) {
        self.field.decide(place, false);
    }

    pub fn can_reach(&self, place: Place) -> bool {
        self.field.frame.around(place).iter().any(|&near| self.opened[near])
    }

    /// The undecided cells that could be dug now.
    pub fn doubtful(&self) -> impl Iterator<Item = Place> {
        self.field.frame.places().filter(|&place| self.field.spots[place].is_undecided() && self.can_reach(place))
    }

    /// Whether a walker that has stopped would stay so under any reasoning, however hard.
    pub fn is_truly_stuck(&self) -> bool {
        if self.limit == Reasoning::MineCount {
            return self.thorough;
        }
        let mut keener = Self { limit: Reasoning::MineCount, ..self.clone() };
        keener.think().is_none() && keener.thorough
    }

    /// Goes on until the board is finished, or its reasoning gives no more.
    pub fn walk(&mut self, draft: &Draft) {
        loop {
            self.take_easy_steps(draft);
            if self.left == 0 {
                return;
            }
            match self.think() {
                Some(reasoning) => self.grade = self.grade.max(reasoning),
                None => return,
            }
        }
    }

    fn take_easy_steps(&mut self, draft: &Draft) {
        loop {
            // The numbers come from a real layout, so they cannot contradict each other.
            let _ = self.field.apply_singles();
            if self.field.found_safe.is_empty() {
                let Some(index) = self.remote.iter().position(|&place| self.can_reach(place)) else { return };
                self.field.found_safe.push(self.remote.swap_remove(index));
            }
            while let Some(place) = self.field.found_safe.pop() {
                self.opened[place] = true;
                self.left -= 1;
                self.work += 1;
                if let Some(number) = draft.number(place) {
                    self.field.reveal(place, number);
                }
            }
        }
    }

    /// Decides some cells by the easiest reasoning that can.
    fn think(&mut self) -> Option<Reasoning> {
        if self.limit >= Reasoning::TwoNumbers && self.field.apply_pair() {
            return Some(Reasoning::TwoNumbers);
        }
        if self.limit < Reasoning::Several {
            return None;
        }
        let mut budget = STEP_BUDGET;
        let layouts = Layouts::new(&self.field, &self.field.live_clues(), &mut budget).ok()?;
        self.work += STEP_BUDGET.0 - budget.0;
        self.thorough &= layouts.is_complete();
        if layouts.apply(&layouts.by_clues(), &mut self.field) {
            return Some(Reasoning::Several);
        }
        if self.limit < Reasoning::MineCount || !layouts.apply(&layouts.by_total().ok()?, &mut self.field) {
            return None;
        }
        // A cell proved by numbers lies beside one, but the total can prove cells anywhere.
        self.remote.append(&mut self.field.found_safe);
        Some(Reasoning::MineCount)
    }
}
