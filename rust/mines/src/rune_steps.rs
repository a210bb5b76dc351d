//! The one-number and two-number rules, where a rune is one of the clues.

use crate::constraint::Constraint;
use crate::frame::{Frame, Place};

/// A cell, and the clues that force it.
pub struct Step {
    pub place: Place,
    pub mine: bool,
    pub clues: Vec<Place>,
}

fn runes(clues: &[Constraint]) -> impl Iterator<Item = &Constraint> {
    clues.iter().filter(|clue| clue.rune.is_some())
}

pub fn by_one_rune(frame: &Frame, clues: &[Constraint], wanted: impl Fn(Place, bool) -> bool) -> Option<Step> {
    runes(clues).find_map(|rune| {
        let mine = rune.totals().force(rune.room())?;
        let place = rune.cells(frame).into_iter().find(|&place| wanted(place, mine))?;
        Some(Step { place, mine, clues: vec![rune.place] })
    })
}

pub fn by_a_rune_and_another(
    frame: &Frame,
    clues: &[Constraint],
    wanted: impl Fn(Place, bool) -> bool,
) -> Option<Step> {
    runes(clues).next()?;
    let cells: Vec<_> = clues.iter().map(|clue| clue.cells(frame)).collect();
    let all = || clues.iter().zip(&cells);
    let pair = |(rune, here): (&Constraint, &Vec<Place>), (other, there): (&Constraint, &Vec<Place>)| {
        let shared = here.iter().filter(|place| there.binary_search(place).is_ok()).count();
        if shared == 0 || rune.place == other.place {
            return None;
        }
        let verdicts = rune.totals().force_with(other.totals(), [here.len() - shared, shared, there.len() - shared]);
        here.iter().chain(there).find_map(|&place| {
            let region = usize::from(there.contains(&place)) + usize::from(!here.contains(&place));
            let mine = verdicts[region].filter(|&mine| wanted(place, mine))?;
            Some(Step { place, mine, clues: vec![rune.place, other.place] })
        })
    };
    all().filter(|(clue, _)| clue.rune.is_some()).find_map(|rune| all().find_map(|other| pair(rune, other)))
}
