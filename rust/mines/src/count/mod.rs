//! Counts the layouts that some numbers allow, without listing them.
//!
//! [`plan`] merges cells that touch the same numbers into groups, and splits the groups into
//! independent parts. [`lattice`] turns each part into a graph whose paths are its layouts.
//! [`weigh`] counts those paths by their mines, and joins the parts through the board's total.
//! [`draw`] picks one of the layouts by those counts.

mod draw;
mod hasher;
mod lattice;
mod number;
mod plan;
mod rune_plan;
mod weigh;

use std::cell::Cell;

use crate::constraint::Constraint;
use crate::field::{Contradiction, Field};
use crate::frame::{Frame, Place};
pub use draw::Lottery;
pub use hasher::FoldHasher;
use lattice::{Front, Lattice};
use number::{Count, Wide};
use plan::Plan;

/// The work that a count may still do, in edges of the lattice.
#[derive(Debug, Clone, Copy)]
pub struct Budget(pub usize);

impl Budget {
    /// The most that one position may take. Memory is in proportion, and stays well under 256 MB.
    pub const FULL: Self = Self(2_000_000);
}

/// A value for each group, and one for the outside: the undecided cells that no clue touches.
#[derive(Debug)]
pub struct ByGroup<T> {
    pub groups: Vec<T>,
    pub outside: T,
}

/// Where all layouts agree: `Some(true)` for a mine, `Some(false)` for a safe cell.
pub type Verdicts = ByGroup<Option<bool>>;

/// The clues can be met, but not with the board's number of mines.
#[derive(Debug, Clone, Copy)]
pub struct WrongTotal;

/// The layouts of a field that satisfy some of its numbers.
#[derive(Debug, Default)]
pub struct Layouts {
    plan: Plan,
    lattice: Lattice,
    front: Front,
    undecided: usize,
    outside: usize,
    mines: i32,
}

thread_local! {
    /// The buffers of an earlier count. On a small board, allocating them takes as long as counting.
    static SPARE: Cell<Option<Box<Layouts>>> = const { Cell::new(None) };
}

/// Buffers with room for more edges than this are not worth their memory.
const MAX_SPARE_EDGES: usize = 4096;

impl Layouts {
    /// Takes only `clues` as evidence. Parts that overrun `budget` are left uncounted.
    pub fn new(field: &Field, clues: &[Constraint], budget: &mut Budget) -> Result<Box<Self>, Contradiction> {
        let mut layouts = SPARE.try_with(Cell::take).ok().flatten().unwrap_or_default();
        layouts.count(&field.frame, clues, budget)?;
        layouts.set_total(field.undecided, field.mines_left);
        Ok(layouts)
    }

    /// Leaves the buffers to this thread's next count, which reads nothing from them.
    pub fn recycle(self: Box<Self>) {
        if self.lattice.edges.capacity() <= MAX_SPARE_EDGES {
            // This fails only while the thread ends, when there is no next count.
            let _ = SPARE.try_with(|spare| spare.set(Some(self)));
        }
    }

    /// Counts afresh in the same buffers. [`Self::set_total`] must follow before the total is used.
    pub fn count(&mut self, frame: &Frame, clues: &[Constraint], budget: &mut Budget) -> Result<(), Contradiction> {
        self.plan.make(frame, clues);
        self.lattice.build(&self.plan, &mut self.front, budget)
    }

    /// Says how many cells of the whole board are undecided, and how many mines are among them.
    pub fn set_total(&mut self, undecided: usize, mines: i32) {
        self.undecided = undecided;
        self.outside = undecided - self.plan.cells.len();
        self.mines = mines;
    }

    /// The cells of each group.
    pub fn groups(&self) -> impl Iterator<Item = &[Place]> {
        self.plan.groups.iter().map(|group| &self.plan.cells[group.cells.clone()])
    }

    /// Whether every part was counted. If not, verdicts are still true, but some may be missing.
    pub fn is_complete(&self) -> bool {
        self.lattice.complete
    }

    /// What the clues force, whatever the total.
    pub fn by_clues(&self) -> Verdicts {
        let verdict = |(layer, group): (&lattice::Layer, &plan::Group)| match layer.takes {
            1 => Some(false),
            takes if takes == 1 << group.size() => Some(true),
            _ => None,
        };
        ByGroup { groups: self.lattice.layers.iter().zip(&self.plan.groups).map(verdict).collect(), outside: None }
    }

    /// What the clues force together with the total. Only truth values are added and multiplied.
    pub fn by_total(&self) -> Result<Verdicts, WrongTotal> {
        let (fewest, most) = self.lattice.span();
        let spare = self.mines - most as i32..=self.mines - fewest as i32;
        if *spare.end() < 0
            || self.mines > self.undecided as i32
            || (self.is_complete() && *spare.start() > self.outside as i32)
        {
            return Err(WrongTotal);
        }
        // While the outside can make up any choice of the parts, the total rules nothing out.
        if !self.is_complete() || (*spare.start() > 0 && *spare.end() < self.outside as i32) {
            return Ok(self.by_clues());
        }
        let (shares, possible) = self.weigh::<bool>();
        let verdicts = shares.map(|share| (share.mine != share.safe).then_some(share.mine));
        if possible { Ok(verdicts) } else { Err(WrongTotal) }
    }

    /// Each group's chance of a mine. The layouts must be complete, and the total possible.
    pub fn chances(&self) -> ByGroup<f64> {
        // No count exceeds 2 to the power of the undecided cells, and an `f64` reaches 2^1023.
        if self.undecided <= 960 {
            self.weigh::<f64>().0.map(|share| share.mine / (share.mine + share.safe))
        } else {
            self.weigh::<Wide>().0.map(|share| share.mine.over(share.mine.plus(share.safe)))
        }
    }

    /// The value for an undecided cell.
    pub fn at<T: Copy>(&self, values: &ByGroup<T>, place: Place) -> T {
        self.plan.group_of(place).map_or(values.outside, |group| values.groups[group])
    }

    /// The undecided cells that no clue touches.
    fn outside_places(&self, field: &Field) -> Vec<Place> {
        let outside = |&place: &Place| field.spots[place].is_undecided() && self.plan.group_of(place).is_none();
        field.frame.places().filter(outside).collect()
    }
}

/// Empties a buffer, and makes room in it at one go.
fn empty<T>(buffer: &mut Vec<T>, room: usize) {
    buffer.clear();
    if buffer.capacity() < room {
        *buffer = Vec::with_capacity(room);
    }
}

impl<T: Copy> ByGroup<T> {
    fn map<U>(&self, convert: impl Fn(T) -> U) -> ByGroup<U> {
        ByGroup { groups: self.groups.iter().copied().map(&convert).collect(), outside: convert(self.outside) }
    }
}
