//! Plans a count in which some clues are runes. It does what [`super::plan`] does, for clues of any shape.

use super::plan::{Group, Needs, Part, Plan, SLOTS, Touch};
use crate::Rune;
use crate::constraint::Constraint;
use crate::frame::{Frame, Place};
use crate::totals::Totals;

/// The counting knows the ways to fill a group of up to this many cells. More that are alike make several.
const LARGEST_GROUP: usize = 8;

/// One rune, as a group sees it. Its slot holds the most mines that it may still take; for parity, the fewest.
#[derive(Debug, Clone, Copy)]
pub struct RuneTouch {
    touch: Touch,
    rune: Rune,
}

impl RuneTouch {
    /// The needs once the group has its `mines`; `None` if the rune can no longer be met.
    pub fn after(self, needs: Needs, mines: u8) -> Option<Needs> {
        let Touch { shift, later } = self.touch;
        let left = ((needs >> shift) as i8 & 0xf) - mines as i8;
        let left = if self.rune == Rune::Parity { left & 1 } else { left };
        let totals = Totals::of(Some(self.rune), left - i8::from(self.rune == Rune::Liar));
        let kept = if later == 0 { 0 } else { left };
        totals.fit(later.into()).then(|| needs & !(0xf << shift) | (kept as Needs) << shift)
    }
}

fn first_need(clue: &Constraint) -> Needs {
    let need = match clue.rune {
        Some(Rune::Parity) => clue.need & 1,
        Some(Rune::Liar) => clue.need + 1,
        _ => clue.need,
    };
    need as Needs & 0xf
}

/// Clues go by their index.
struct Planner<'a> {
    clues: &'a [Constraint],
    /// Each clue's cells that are in no group yet.
    left: Vec<Vec<Place>>,
    /// Each place's clues.
    counted_by: Vec<Vec<usize>>,
    slot_of: Vec<Option<u32>>,
    open: Vec<usize>,
    slots: u32,
    fits: bool,
}

impl Plan {
    /// The plan must be empty.
    pub(super) fn make_with_runes(&mut self, frame: &Frame, clues: &[Constraint]) {
        let left: Vec<_> = clues.iter().map(|clue| clue.cells(frame)).collect();
        let mut counted_by = vec![Vec::new(); frame.len()];
        for (index, cells) in left.iter().enumerate() {
            cells.iter().for_each(|&place| counted_by[place].push(index));
        }
        let slot_of = vec![None; clues.len()];
        let mut planner = Planner { clues, left, counted_by, slot_of, open: Vec::new(), slots: 0, fits: true };
        for (index, clue) in clues.iter().enumerate() {
            let first = self.groups.len();
            let mut next = Some(index).filter(|_| !planner.left[index].is_empty());
            while let Some(clue) = next {
                planner.add_group(self, clue);
                next = planner.open.iter().copied().min_by_key(|&clue| planner.left[clue].len());
            }
            if self.groups.len() > first {
                let fits = std::mem::replace(&mut planner.fits, true);
                self.parts.push(Part { groups: first..self.groups.len(), clue: clue.place, fits });
            }
        }
    }
}

impl Planner<'_> {
    fn add_group(&mut self, plan: &mut Plan, clue: usize) {
        let touched = &self.counted_by[self.left[clue][0]];
        let (first_cell, first_rune) = (plan.cells.len(), plan.rune_touches.len());
        let alike = self.left[clue].iter().filter(|&&place| self.counted_by[place] == *touched);
        alike.take(LARGEST_GROUP).for_each(|&place| plan.enter(place));
        let mut group = Group::of(first_cell..plan.cells.len());
        let mut freed = 0;
        for &index in touched {
            self.left[index].retain(|place| !plan.cells[first_cell..].contains(place));
            let slot = *self.slot_of[index].get_or_insert_with(|| {
                let free = self.slots.trailing_ones();
                self.fits &= free < SLOTS;
                self.slots |= 1 << (free % SLOTS);
                self.open.push(index);
                group.opens |= first_need(&self.clues[index]) << (4 * (free % SLOTS));
                free % SLOTS
            });
            let touch = Touch { shift: 4 * slot as u8, later: self.left[index].len() as u8 };
            match self.clues[index].rune {
                Some(rune) => plan.rune_touches.push(RuneTouch { touch, rune }),
                None => group.touch(touch),
            }
            freed |= u32::from(touch.later == 0) << slot;
        }
        if freed != 0 {
            self.slots &= !freed;
            self.open.retain(|&index| !self.left[index].is_empty());
        }
        group.runes = first_rune as u32..plan.rune_touches.len() as u32;
        plan.groups.push(group);
    }
}
