//! The stone door's code, and the clues to it.

use mines::Rng;
use serde::Serialize;

use super::{Adventure, Map};
use crate::content::{Content, Holds, Id, Site};

/// Digits in a code, and so clues on a level.
pub(super) const DIGITS: usize = 2;
/// Clues lie within this many steps of the door, where there is room.
const NEAR: u8 = 3;

/// One digit of a level's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Clue {
    /// From 0.
    pub place: u8,
    pub digit: u8,
}

impl Map {
    /// On a level with a door, writes each clue at a site of its own.
    /// Every site can be reached without passing the boss, so the clues can.
    pub(super) fn hide_clues(&mut self, content: &Content, rng: &mut Rng) {
        let is_door = |site: Id<Site>| content[site].holds == Some(Holds::Door);
        let Some((door, _)) = self.places().find(|(_, place)| is_door(place.site)) else { return };
        let others =
            self.places().filter(|&(cell, place)| cell != self.boss && place.depth > 0 && !is_door(place.site));
        let mut cells: Vec<_> = others.map(|(cell, _)| cell).collect();
        rng.shuffle(&mut cells);
        cells.sort_by_key(|cell| (cell.x.abs_diff(door.x) + cell.y.abs_diff(door.y)).max(NEAR));
        for (clue, cell) in (0..DIGITS as u8).zip(cells) {
            self.sites[cell].iter_mut().for_each(|place| place.clue = Some(clue));
        }
    }
}

impl Adventure {
    /// For each place of the code, its digit and a decoy.
    fn dials(&self) -> [[u8; 2]; DIGITS] {
        let rng = &mut Rng::stream(&self.seed, &format!("level {}/code", self.level_number));
        [(); DIGITS].map(|()| {
            let mut digits: Vec<u8> = (1..=9).collect();
            rng.shuffle(&mut digits);
            [digits[0], digits[1]]
        })
    }

    pub(super) fn code(&self) -> [u8; DIGITS] {
        self.dials().map(|[digit, _]| digit)
    }

    /// What the dials can be set to. They are in order, so that the order tells nothing.
    pub(super) fn codes(&self) -> Vec<[u8; DIGITS]> {
        let [firsts, seconds] = self.dials();
        let mut codes: Vec<_> = firsts.into_iter().flat_map(|first| seconds.map(|second| [first, second])).collect();
        codes.sort_unstable();
        codes
    }

    pub(super) fn clue(&self, place: u8) -> Clue {
        Clue { place, digit: self.code()[usize::from(place)] }
    }

    /// Those found on this level.
    pub fn clues(&self) -> Vec<Clue> {
        let found = |&clue: &u8| self.map.places().any(|(_, place)| place.visited && place.clue == Some(clue));
        (0..DIGITS as u8).filter(found).map(|place| self.clue(place)).collect()
    }

    /// A code's chance of being right, in percent, from the clues found and nothing else.
    pub(super) fn odds_of(&self, code: [u8; DIGITS]) -> u32 {
        let clues = self.clues();
        let fits = clues.iter().all(|clue| code[usize::from(clue.place)] == clue.digit);
        if fits { 100 >> (DIGITS - clues.len()) } else { 0 }
    }
}
