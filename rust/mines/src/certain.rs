//! Whether a cell is certain, and by what kind of reasoning, without the search for a short proof.

use crate::field::{Field, Forced};
use crate::frame::Place;
use crate::rune_steps::{by_a_rune_and_another, by_one_rune};
use crate::solve::deduce;
use crate::{Cell, Position, Reasoning, Seen};

/// Whether [`crate::prove`] would give a proof.
pub fn is_certain(position: &Position, cell: Cell) -> bool {
    reasoning_for(position, cell).is_some()
}

/// The reasoning of the proof that [`crate::prove`] would give.
pub fn reasoning_for(position: &Position, cell: Cell) -> Option<Reasoning> {
    if position.cells.get(cell) != Some(&Seen::Covered) {
        return None;
    }
    if position.cells.size().neighbours(cell).any(|clue| forces_alone(position, clue)) {
        return Some(Reasoning::OneNumber);
    }
    let mut field = Field::of(position);
    let place = field.frame.place(cell);
    let clues = if position.runes().is_empty() { Vec::new() } else { field.live_clues() };
    if by_one_rune(&field.frame, &clues, |forced, _| forced == place).is_some() {
        return Some(Reasoning::OneNumber);
    }
    if is_forced_by_two(&field, place)
        || by_a_rune_and_another(&field.frame, &clues, |forced, _| forced == place).is_some()
    {
        return Some(Reasoning::TwoNumbers);
    }
    let (layouts, by_total) = deduce(&mut field, position.mines).ok()?;
    let reasoning = if !field.spots[place].is_undecided() || layouts.at(&layouts.by_clues(), place).is_some() {
        Some(Reasoning::Several)
    } else {
        layouts.at(&by_total, place).map(|_| Reasoning::MineCount)
    };
    layouts.recycle();
    reasoning
}

/// Whether `clue` is a number that has all its mines, or only just room for them.
fn forces_alone(position: &Position, clue: Cell) -> bool {
    let Seen::Number(number) = position.cells[clue] else { return false };
    let (mut mines, mut covered) = (0, 0);
    for near in position.cells.size().counted_by(clue) {
        let seen = position.cells[near];
        mines += u8::from(matches!(seen, Seen::Mine));
        covered += u8::from(matches!(seen, Seen::Covered));
    }
    number == mines || number == mines + covered
}

/// A pair forces only cells beside one of its numbers, and is found from either, so the numbers beside `place` will do.
fn is_forced_by_two(field: &Field, place: Place) -> bool {
    let frame = &field.frame;
    let clues = frame.select(place, u8::MAX).filter(|&near| field.spots[near].is_clue());
    let holds_it = |[Forced { clue, mask, .. }, _]: [Forced; 2]| frame.select(clue, mask).any(|near| near == place);
    clues.flat_map(|clue| field.overlaps(clue)).any(holds_it)
}
