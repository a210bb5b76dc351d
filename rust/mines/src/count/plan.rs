//! Groups the undecided cells, and chooses the order in which the groups are counted.
//!
//! Cells that touch the same clues are interchangeable, so only the number of mines among them
//! matters. A clue is *open* from its first group to its last, and the cost of counting grows with
//! the clues that are open at once. So the plan always goes on with the open clue nearest its end.
//! When none is open, the groups so far share no clue with the rest: they are a part.

use std::ops::Range;

use super::empty;
use super::rune_plan::RuneTouch;
use crate::constraint::Constraint;
use crate::directions::{DIRECTIONS, directions, how_many};
use crate::frame::{Frame, Place};

/// The mines that each open clue still needs, four bits to a slot.
pub type Needs = u128;
pub const SLOTS: u32 = Needs::BITS / 4;

/// One clue, as a group sees it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Touch {
    /// Where the clue's slot starts in [`Needs`].
    pub shift: u8,
    /// How many of its cells are in later groups.
    pub later: u8,
}

#[derive(Debug, Default)]
pub struct Group {
    /// Its stretch of [`Plan::cells`].
    pub cells: Range<usize>,
    /// The needs of the clues that this group opens.
    pub opens: Needs,
    /// 1 in the slot of each number that it touches.
    pub unit: Needs,
    /// Its stretch of [`Plan::rune_touches`].
    pub runes: Range<u32>,
    touches: [Touch; 8],
    touched: usize,
}

impl Group {
    pub fn of(cells: Range<usize>) -> Self {
        Self { cells, ..Self::default() }
    }

    pub fn touch(&mut self, number: Touch) {
        self.unit |= 1 << number.shift;
        self.touches[self.touched] = number;
        self.touched += 1;
    }

    pub fn size(&self) -> usize {
        self.cells.len()
    }

    pub fn touches(&self) -> &[Touch] {
        &self.touches[..self.touched]
    }
}

#[derive(Debug)]
pub struct Part {
    pub groups: Range<usize>,
    /// One of its clues, to name in an error.
    pub clue: Place,
    /// Whether its open clues always found a slot. If not, it cannot be counted.
    pub fits: bool,
}

#[derive(Debug, Default)]
pub struct Plan {
    pub cells: Vec<Place>,
    pub groups: Vec<Group>,
    /// Smallest first, so that a hopeless part cannot starve the others of work.
    pub parts: Vec<Part>,
    pub rune_touches: Vec<RuneTouch>,
    marks: Vec<Mark>,
    /// The open clues of the part being planned, oldest first.
    open: Vec<Place>,
    /// The slots that they hold.
    slots: u32,
}

#[derive(Debug, Clone, Copy, Default)]
#[repr(align(8))]
struct Mark {
    /// For a cell: its group, counted from 1.
    group: u16,
    /// For a cell: the directions in which it has a clue.
    clues: u8,
    /// For a clue: the directions in which it has a cell in no group yet.
    left: u8,
    /// For a clue: its slot, counted from 1, once it has been opened.
    slot: u8,
    /// For a clue: the mines that it needs.
    need: i8,
}

/// For each mask of directions, those cells of a 3x3, as bits in rows of five.
///
/// Shifted by where a cell lies in a clue's 3x3, that names the cell's clues in the 5x5 round that clue.
const IN_ROWS_OF_FIVE: [u16; 256] = {
    let mut table = [0; 256];
    let mut mask = 1;
    while mask < 256 {
        table[mask] = table[mask & (mask - 1)] | 1 << in_rows_of_five(mask.trailing_zeros() as usize);
        mask += 1;
    }
    table
};

const fn in_rows_of_five(direction: usize) -> i8 {
    5 * DIRECTIONS[direction].1 + DIRECTIONS[direction].0 + 6
}

impl Plan {
    /// Replaces the plan with one for `clues`.
    pub fn make(&mut self, frame: &Frame, clues: &[Constraint]) {
        empty(&mut self.cells, 3 * clues.len());
        empty(&mut self.groups, 2 * clues.len());
        self.parts.clear();
        self.rune_touches.clear();
        self.marks.clear();
        if clues.is_empty() {
            return;
        }
        self.marks.resize(frame.len(), Mark::default());
        if clues.iter().any(|clue| clue.rune.is_some()) {
            self.make_with_runes(frame, clues);
        } else {
            self.make_with_numbers(frame, clues);
        }
        self.parts.sort_by_key(|part| part.groups.len());
    }

    /// Puts a cell in the group that is being made.
    pub(super) fn enter(&mut self, cell: Place) {
        self.cells.push(cell);
        self.marks[cell].group = self.groups.len() as u16 + 1;
    }

    fn make_with_numbers(&mut self, frame: &Frame, clues: &[Constraint]) {
        empty(&mut self.open, SLOTS as usize);
        for clue in clues {
            let mark = &mut self.marks[clue.place];
            mark.left = clue.around as u8;
            mark.need = clue.need;
            for direction in 0..8 {
                self.marks[frame.step(clue.place, direction)].clues |= 0x80 >> direction;
            }
        }
        for &Constraint { place: clue, .. } in clues {
            if self.marks[clue].left == 0 {
                continue;
            }
            let first = self.groups.len();
            let (mut next, mut fits) = (Some(clue), true);
            while let Some(clue) = next {
                fits &= self.add_group(frame, clue);
                next = self.open.iter().copied().min_by_key(|&clue| how_many(self.marks[clue].left));
            }
            self.parts.push(Part { groups: first..self.groups.len(), clue, fits });
        }
    }

    pub fn group_of(&self, place: Place) -> Option<usize> {
        usize::from(self.marks.get(place)?.group).checked_sub(1)
    }

    /// Makes a group of the next cell of `clue` and every cell that touches the same clues.
    ///
    /// Says whether each clue that it opens found a slot.
    fn add_group(&mut self, frame: &Frame, clue: Place) -> bool {
        let marks = &mut self.marks[..];
        let first = self.cells.len();
        let left = marks[clue].left;
        let clues_of = |direction: usize, marks: &[Mark]| {
            let clues = marks[frame.step(clue, direction)].clues;
            u32::from(IN_ROWS_OF_FIVE[usize::from(clues)]) << in_rows_of_five(direction)
        };
        let leader = left.trailing_zeros() as usize;
        let shared = clues_of(leader, marks);
        let alike = directions(left).fold(0, |alike, at| alike | u8::from(clues_of(at, marks) == shared) << at);
        for cell in frame.select(clue, alike) {
            self.cells.push(cell);
            marks[cell].group = self.groups.len() as u16 + 1;
            for direction in 0..8 {
                marks[frame.step(cell, direction)].left &= !(0x80 >> direction);
            }
        }

        let leader = frame.step(clue, leader);
        let mut group = Group::of(first..self.cells.len());
        let (mut freed, mut fits) = (0, true);
        for clue in frame.select(leader, marks[leader].clues) {
            let mark = &mut marks[clue];
            if mark.slot == 0 {
                let free = self.slots.trailing_ones();
                fits &= free < SLOTS;
                let slot = free % SLOTS;
                self.slots |= 1 << slot;
                self.open.push(clue);
                mark.slot = slot as u8 + 1;
                group.opens |= (mark.need as Needs) << (4 * slot);
            }
            group.touch(Touch { shift: 4 * (mark.slot - 1), later: how_many(mark.left) });
            freed |= u32::from(mark.left == 0) << (mark.slot - 1);
        }
        if freed != 0 {
            self.slots &= !freed;
            self.open.retain(|&clue| marks[clue].left != 0);
        }
        self.groups.push(group);
        fits
    }
}
