//! A lock that is a tiny minefield. Half of its numbers can still be read; the rest are on a rubbing.

use mines::{Cell, Rng};

use super::{Clues, Statement, shuffled};

/// The columns and rows of a lock.
pub const LOCK_SIZE: (u8, u8) = (5, 3);
const CELLS: usize = (LOCK_SIZE.0 * LOCK_SIZE.1) as usize;
const PINS: usize = 9;
pub(super) const WIRED: u8 = 4;

fn cell(place: u8) -> Cell {
    Cell::new(place % LOCK_SIZE.0, place / LOCK_SIZE.0)
}

/// In reading order.
pub(super) fn build(rng: &mut Rng) -> Vec<Cell> {
    let places = &mut shuffled::<CELLS>(rng)[..PINS];
    places.sort_unstable();
    places.iter().copied().map(cell).collect()
}

/// The wired pins that touch a cell.
pub(super) fn around(pins: &[Cell], answer: &[u8], at: Cell) -> u8 {
    pins.iter().zip(answer).filter(|&(&pin, _)| pin.distance(at) <= 1).map(|(_, wired)| wired).sum()
}

pub(super) fn clues(pins: &[Cell], answer: &[u8], rng: &mut Rng) -> Option<Clues> {
    let numbers = shuffled::<CELLS>(rng).into_iter().map(cell).filter(|at| !pins.contains(at));
    let mut numbers: Vec<_> = numbers.map(|at| (at, around(pins, answer, at))).collect();
    // A number that settles all its pins by itself would leave nothing to work out.
    if numbers.iter().any(|&(at, wired)| wired == 0 || wired == around(pins, &[1; PINS], at)) {
        return None;
    }
    let half = numbers.len() / 2;
    Some([numbers.split_off(half), numbers].map(|mut half| {
        half.sort_unstable_by_key(|(at, _)| (at.y, at.x));
        half.into_iter().map(|(at, wired)| Statement::Touches { at, wired }).collect()
    }))
}
