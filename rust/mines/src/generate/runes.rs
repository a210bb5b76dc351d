//! The runes of a draft, and what a walker reads from those that it has opened.

use super::bits::{Bit, Bits};
use super::evidence::Evidence;
use crate::totals::Totals;
use crate::{Rune, Size};

#[derive(Debug, Clone, Copy)]
pub struct Carve<const N: usize> {
    pub bit: Bit,
    pub rune: Rune,
    /// Drawn without regard to the mines, so that a liar's two totals are equally likely.
    pub overstates: bool,
    pub counts: Bits<N>,
}

impl<const N: usize> Carve<N> {
    pub fn new(size: Size, bit: Bit, rune: Rune, overstates: bool) -> Self {
        let mut counts = Bits::EMPTY;
        rune.counts(size, Bits::<N>::cell(bit)).for_each(|cell| counts.insert(Bits::<N>::bit(cell)));
        Self { bit, rune, overstates, counts }
    }

    pub fn shows(&self, mines: Bits<N>) -> Option<u8> {
        self.rune.shows((self.counts & mines).len(), self.overstates)
    }

    /// `None` once it counts no undecided cell.
    pub fn read(&self, evidence: &Evidence<N>) -> Option<Reading<N>> {
        let cells = self.counts & evidence.undecided();
        let lie = if self.rune == Rune::Liar { 2 * i8::from(self.overstates) - 1 } else { 0 };
        let need = (cells & evidence.mines).len() as i8 + lie;
        (!cells.is_empty()).then_some(Reading { bit: self.bit, rune: Some(self.rune), cells, need })
    }
}

/// What an opened clue still says.
#[derive(Debug, Clone, Copy)]
pub struct Reading<const N: usize> {
    pub bit: Bit,
    pub rune: Option<Rune>,
    pub cells: Bits<N>,
    /// The number shown, less the known mines that it counts.
    pub need: i8,
}

impl<const N: usize> Reading<N> {
    fn of_number(bit: Bit, evidence: &Evidence<N>) -> Self {
        let cells = Bits::only(bit).spread() & evidence.undecided();
        Self { bit, rune: None, cells, need: (cells & evidence.mines).len() as i8 }
    }

    fn totals(&self) -> Totals {
        Totals::of(self.rune, self.need)
    }

    fn proves_with(&self, other: &Self) -> Bits<N> {
        let regions = [self.cells - other.cells, self.cells & other.cells, other.cells - self.cells];
        let verdicts = self.totals().force_with(other.totals(), regions.map(|region| region.len()));
        union(regions.into_iter().zip(verdicts).filter_map(|(region, verdict)| verdict.map(|_| region)))
    }
}

/// The cells that some rune proves alone.
pub fn by_one_rune<const N: usize>(runes: &[Reading<N>]) -> Bits<N> {
    union(runes.iter().filter(|rune| rune.totals().force(rune.cells.len()).is_some()).map(|rune| rune.cells))
}

/// The cells that a rune proves with one number, or with another rune.
pub fn by_a_rune_and_another<const N: usize>(runes: &[Reading<N>], evidence: &Evidence<N>) -> Bits<N> {
    union(runes.iter().enumerate().flat_map(|(index, rune)| {
        let numbers = (evidence.numbers & rune.cells.spread()).iter().map(|bit| Reading::of_number(bit, evidence));
        numbers.chain(runes[..index].iter().copied()).map(|other| rune.proves_with(&other))
    }))
}

pub fn union<const N: usize>(sets: impl Iterator<Item = Bits<N>>) -> Bits<N> {
    sets.fold(Bits::EMPTY, |all, set| all | set)
}
