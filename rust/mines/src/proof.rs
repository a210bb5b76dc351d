//! Why a cell is certain: a few clues that force it, and the kind of reasoning.
//!
//! One number and two numbers are tried directly. Beyond that, the solver says which cells are
//! certain, and a proof is found by taking the clues nearest the cell until they force it, then
//! leaving out each in turn. More clues never force less, so a clue that was needed once stays needed,
//! and one pass ends with a set from which none can be spared.

use serde::{Deserialize, Serialize};

use crate::constraint::Constraint;
use crate::count::{Budget, Layouts};
use crate::field::{Field, Forced};
use crate::frame::Place;
use crate::rune_steps::{Step, by_a_rune_and_another, by_one_rune};
use crate::solve::deduce;
use crate::{Cell, Position, Seen};

/// How hard a deduction is, simplest first. A rune counts as a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reasoning {
    /// A number has all its mines, or only just room for them.
    OneNumber,
    /// Two numbers that share cells.
    TwoNumbers,
    /// Three numbers or more.
    Several,
    /// The board's total, with any numbers.
    MineCount,
}

/// Evidence that forces one cell. It holds with every other number hidden and every other mine covered.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    /// The cell that is forced.
    pub cell: Cell,
    /// Whether it is a mine.
    pub mine: bool,
    /// The simplest kind of reasoning that forces it.
    pub reasoning: Reasoning,
    /// The numbers and runes used, in reading order. The mine count may need none.
    pub clues: Vec<Cell>,
    /// The known mines leant on: those that the clues count or, for the mine count, all of them.
    pub nests: Vec<Cell>,
}

/// The proof of a [`Seen::Covered`] cell; `None` for any other, or if the cell is not known to be certain.
pub fn prove(position: &Position, cell: Cell) -> Option<Proof> {
    if position.cells.get(cell) != Some(&Seen::Covered) {
        return None;
    }
    simplest_proof(position, |candidate, _| candidate == cell)
}

/// The simplest proof of any [`Seen::Covered`] cell for which `wanted(cell, is_mine)` holds.
///
/// Simplest means the easiest reasoning, then the fewest clues found. The position should be a
/// possible one: anything follows from a contradiction.
pub fn simplest_proof(position: &Position, wanted: impl Fn(Cell, bool) -> bool) -> Option<Proof> {
    let field = Field::of(position);
    let frame = field.frame;
    let wanted = |place, mine| wanted(frame.cell(place), mine);
    let clues = field.live_clues();
    let found = direct(&field, &clues, &wanted).or_else(|| searched(&field, position.mines, &clues, &wanted))?;

    let mut places = found.clues;
    places.sort_unstable();
    let clues: Vec<Cell> = places.into_iter().map(|place| frame.cell(place)).collect();
    let counts = |clue: Cell, nest: Cell| match position.cells[clue] {
        Seen::Rune(rune, _) => rune.counts(frame.size, clue).any(|cell| cell == nest),
        _ => clue.distance(nest) == 1,
    };
    let used = |nest: Cell| found.reasoning == Reasoning::MineCount || clues.iter().any(|&clue| counts(clue, nest));
    let nests =
        position.cells.iter().filter(|&(cell, &seen)| seen == Seen::Mine && used(cell)).map(|(cell, _)| cell).collect();
    Some(Proof { cell: frame.cell(found.place), mine: found.mine, reasoning: found.reasoning, clues, nests })
}

struct Found {
    place: Place,
    mine: bool,
    reasoning: Reasoning,
    clues: Vec<Place>,
}

/// A proof from one clue, or else from two. Plain numbers are tried first.
fn direct(field: &Field, clues: &[Constraint], wanted: &impl Fn(Place, bool) -> bool) -> Option<Found> {
    let choose = |Forced { clue, mask, mine }, reasoning, clues: &[Place]| {
        let place = field.frame.select(clue, mask).find(|&place| wanted(place, mine))?;
        Some(Found { place, mine, reasoning, clues: clues.to_vec() })
    };
    let single = |clue: &Constraint| choose(field.single(clue.place).ok()??, Reasoning::OneNumber, &[clue.place]);
    let pair = |both: [Forced; 2]| {
        both.into_iter().find_map(|forced| choose(forced, Reasoning::TwoNumbers, &both.map(|side| side.clue)))
    };
    let numbers = || clues.iter().filter(|clue| clue.rune.is_none());
    let found = |reasoning| move |Step { place, mine, clues }| Found { place, mine, reasoning, clues };
    (numbers().find_map(single))
        .or_else(|| by_one_rune(&field.frame, clues, wanted).map(found(Reasoning::OneNumber)))
        .or_else(|| numbers().flat_map(|clue| field.overlaps(clue.place)).find_map(pair))
        .or_else(|| by_a_rune_and_another(&field.frame, clues, wanted).map(found(Reasoning::TwoNumbers)))
}

/// A proof from several numbers, or else from the mine count.
fn searched(field: &Field, total: u16, clues: &[Constraint], wanted: &impl Fn(Place, bool) -> bool) -> Option<Found> {
    let mut solved = field.clone();
    let (layouts, by_total) = deduce(&mut solved, total).ok()?;

    for (reasoning, verdicts, fewest) in
        [(Reasoning::Several, layouts.by_clues(), 3), (Reasoning::MineCount, by_total, 0)]
    {
        let mut search = Search { field, reasoning, budget: Budget::FULL, layouts: Layouts::default() };
        let mut best: Option<Found> = None;
        for place in field.frame.places().filter(|&place| field.spots[place].is_undecided()) {
            let spot = solved.spots[place];
            let verdict = if spot.is_undecided() { layouts.at(&verdicts, place) } else { Some(spot.is_mine()) };
            let Some(mine) = verdict.filter(|&mine| wanted(place, mine)) else { continue };
            let clues = search.narrow(clues, place);
            if best.as_ref().is_none_or(|best| clues.len() < best.clues.len()) {
                best = Some(Found { place, mine, reasoning, clues });
            }
            if search.budget.0 == 0 || best.as_ref().is_some_and(|best| best.clues.len() <= fewest) {
                break;
            }
        }
        if best.is_some() {
            return best;
        }
    }
    None
}

struct Search<'a> {
    field: &'a Field,
    reasoning: Reasoning,
    budget: Budget,
    /// The last count, kept for its buffers.
    layouts: Layouts,
}

impl Search<'_> {
    /// Cuts down clues that force `place`. If the budget runs out, the rest are kept: still a proof, if a long one.
    fn narrow(&mut self, clues: &[Constraint], place: Place) -> Vec<Place> {
        let frame = self.field.frame;
        let target = frame.cell(place);
        let mut clues = clues.to_vec();
        clues.sort_by_cached_key(|clue| {
            let clue = frame.cell(clue.place);
            u32::from(clue.x.abs_diff(target.x)).pow(2) + u32::from(clue.y.abs_diff(target.y)).pow(2)
        });
        let mut enough = 4;
        while enough < clues.len() && !self.forces(&clues[..enough], place) {
            enough *= 2;
        }
        clues.truncate(enough);
        for index in (0..clues.len()).rev() {
            let clue = clues.remove(index);
            if !self.forces(&clues, place) {
                clues.insert(index, clue);
            }
        }
        clues.iter().map(|clue| clue.place).collect()
    }

    fn forces(&mut self, clues: &[Constraint], place: Place) -> bool {
        // Planning takes time too, however few edges follow.
        let rune_cells: usize = clues.iter().filter(|clue| clue.rune.is_some()).map(Constraint::room).sum();
        self.budget.0 = self.budget.0.saturating_sub(self.field.frame.len() / 64 + 4 * (clues.len() + rune_cells));
        if self.budget.0 == 0 {
            return false;
        }
        let layouts = &mut self.layouts;
        if layouts.count(&self.field.frame, clues, &mut self.budget).is_err() {
            return false;
        }
        layouts.set_total(self.field.undecided, self.field.mines_left);
        let verdicts =
            if self.reasoning == Reasoning::MineCount { layouts.by_total().ok() } else { Some(layouts.by_clues()) };
        verdicts.is_some_and(|verdicts| layouts.at(&verdicts, place).is_some())
    }
}
