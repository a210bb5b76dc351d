//! A code of three signs. Each clue is a few tries that others made, with how many dials each had right.

use mines::Rng;

use super::{Clues, Sign, Statement};

pub(super) const DIALS: usize = 3;
pub(super) const FACES: u8 = 4;

pub(super) fn right(signs: [Sign; DIALS], code: &[u8]) -> u8 {
    signs.iter().zip(code).filter(|&(&sign, &shown)| sign as u8 == shown).count() as u8
}

pub(super) fn clues(code: &[u8], rng: &mut Rng) -> Option<Clues> {
    // Two tries with two right would all but spell the code, and the try with none is where to begin.
    let scores = [1, 0, 1, 2, 1];
    let tries = scores.map(|score| {
        loop {
            let signs = [(); DIALS].map(|()| Sign::at(rng.below(FACES.into()) as u8));
            if right(signs, code) == score {
                return Statement::Tried { signs, right: score };
            }
        }
    });
    let differ = (1..tries.len()).all(|index| !tries[..index].contains(&tries[index]));
    differ.then(|| [tries[..3].into(), tries[3..].into()])
}
