//! A number or a rune, as the counting takes it.

use crate::Rune;
use crate::frame::{Frame, Place};
use crate::totals::Totals;

/// A clue that counts undecided cells.
#[derive(Debug, Clone, Copy)]
pub struct Constraint {
    pub place: Place,
    /// A bit for each undecided cell: by direction for a number, and in the order of [`Rune::counts`] for a rune.
    pub around: u64,
    /// The number shown, less the known mines that it counts.
    pub need: i8,
    pub rune: Option<Rune>,
}

impl Constraint {
    /// A rune's, over those of its cells that are `undecided`.
    pub fn of_rune(frame: &Frame, place: Place, rune: Rune, need: i8, undecided: impl Fn(Place) -> bool) -> Self {
        let cells = rune.counts(frame.size, frame.cell(place)).zip(0..);
        let around = cells.map(|(cell, bit)| u64::from(undecided(frame.place(cell))) << bit).sum();
        Self { place, around, need, rune: Some(rune) }
    }

    /// Its undecided cells, in reading order.
    pub fn cells(&self, frame: &Frame) -> Vec<Place> {
        let Some(rune) = self.rune else { return frame.select(self.place, self.around as u8).collect() };
        let cells = rune.counts(frame.size, frame.cell(self.place)).zip(0..);
        cells.filter(|&(_, bit)| self.around >> bit & 1 == 1).map(|(cell, _)| frame.place(cell)).collect()
    }

    pub fn room(&self) -> usize {
        self.around.count_ones() as usize
    }

    pub fn totals(&self) -> Totals {
        Totals::of(self.rune, self.need)
    }
}
