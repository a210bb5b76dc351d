//! Groups the undecided cells, and chooses the order in which the groups are counted.
//!
//! Cells that touch the same clues are interchangeable, so only the number of mines among them
//! matters. A clue is *open* from its first group to its last, and the cost of counting grows with
//! the clues that are open at once. So the plan always goes on with the open clue nearest its end.
//! When none is open, the groups so far share no clue with the rest: they are a part.

use std::ops::Range;

use crate::field::Field;
use crate::frame::Place;

/// The mines that each open clue still needs, four bits to a slot.
pub type Needs = u128;
const SLOTS: u32 = Needs::BITS / 4;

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
    /// 1 in the slot of each clue that it touches.
    pub unit: Needs,
    touches: [Touch; 8],
    touched: usize,
}

impl Group {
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

#[derive(Debug)]
pub struct Plan {
    pub cells: Vec<Place>,
    pub groups: Vec<Group>,
    pub parts: Vec<Part>,
    marks: Vec<Mark>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Mark {
    /// For a cell: its group, counted from 1.
    group: u16,
    /// For a cell: the directions in which it has a clue.
    clues: u8,
    /// For a clue: the directions in which it has a cell in no group yet.
    left: u8,
    /// For a clue: its slot, counted from 1, once it has been opened.
    slot: u8,
}

/// The open clues of the part being planned, oldest first, and the slots that they hold.
struct Open {
    clues: Vec<Place>,
    slots: u32,
    fits: bool,
}

impl Plan {
    pub fn new(field: &Field, clues: &[Place]) -> Self {
        let mut marks = vec![Mark::default(); field.spots.len()];
        for &clue in clues {
            marks[clue].left = field.spots[clue].around;
            for (direction, near) in field.frame.around(clue).into_iter().enumerate() {
                marks[near].clues |= 0x80 >> direction;
            }
        }
        let (cells, groups) = (Vec::with_capacity(3 * clues.len()), Vec::with_capacity(2 * clues.len()));
        let mut plan = Self { cells, groups, parts: Vec::new(), marks };
        let mut open = Open { clues: Vec::with_capacity(SLOTS as usize), slots: 0, fits: true };
        for &clue in clues {
            if plan.marks[clue].left == 0 {
                continue;
            }
            let first = plan.groups.len();
            let mut next = Some(clue);
            while let Some(clue) = next {
                plan.add_group(field, clue, &mut open);
                next = open.clues.iter().copied().min_by_key(|&clue| plan.marks[clue].left.count_ones());
            }
            let fits = std::mem::replace(&mut open.fits, true);
            plan.parts.push(Part { groups: first..plan.groups.len(), clue, fits });
        }
        plan
    }

    pub fn group_of(&self, place: Place) -> Option<usize> {
        usize::from(self.marks[place].group).checked_sub(1)
    }

    /// Makes a group of the next cell of `clue` and every cell that touches the same clues.
    fn add_group(&mut self, field: &Field, clue: Place, open: &mut Open) {
        let frame = &field.frame;
        let first = self.cells.len();
        let mut cells = frame.select(clue, self.marks[clue].left);
        let Some(leader) = cells.next() else { return };
        let clues_of = |cell: Place| frame.select(cell, self.marks[cell].clues);
        self.cells.push(leader);
        self.cells.extend(cells.filter(|&cell| clues_of(cell).eq(clues_of(leader))));

        for &cell in &self.cells[first..] {
            self.marks[cell].group = self.groups.len() as u16 + 1;
            for (direction, near) in frame.around(cell).into_iter().enumerate() {
                self.marks[near].left &= !(0x80 >> direction);
            }
        }

        let mut group = Group { cells: first..self.cells.len(), ..Group::default() };
        let mut freed = 0;
        for clue in frame.select(leader, self.marks[leader].clues) {
            let mark = &mut self.marks[clue];
            if mark.slot == 0 {
                let free = open.slots.trailing_ones();
                open.fits &= free < SLOTS;
                let slot = free % SLOTS;
                open.slots |= 1 << slot;
                open.clues.push(clue);
                mark.slot = slot as u8 + 1;
                group.opens |= (field.spots[clue].need as Needs) << (4 * slot);
            }
            let shift = 4 * (mark.slot - 1);
            group.unit |= 1 << shift;
            group.touches[group.touched] = Touch { shift, later: mark.left.count_ones() as u8 };
            group.touched += 1;
            freed |= u32::from(mark.left == 0) << (mark.slot - 1);
        }
        if freed != 0 {
            open.slots &= !freed;
            open.clues.retain(|&clue| self.marks[clue].left != 0);
        }
        self.groups.push(group);
    }
}
