//! The stone door's code, and the clues to it.

use mines::Rng;

use crate::adventure::journey::Journey;
use crate::adventure::map::DIGITS;
use crate::protocol::DoorClue;

/// For each place of the code, its digit and a decoy.
fn dials(journey: &Journey) -> [[u8; 2]; DIGITS] {
    let rng = &mut Rng::stream(&journey.seed, &format!("level {}/code", journey.level_number));
    [(); DIGITS].map(|()| {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        rng.shuffle(&mut digits);
        [digits[0], digits[1]]
    })
}

pub(super) fn code(journey: &Journey) -> [u8; DIGITS] {
    dials(journey).map(|[digit, _]| digit)
}

/// What the dials can be set to. They are in order, so that the order tells nothing.
pub(super) fn codes(journey: &Journey) -> Vec<[u8; DIGITS]> {
    let [firsts, seconds] = dials(journey);
    let mut codes: Vec<_> = firsts.into_iter().flat_map(|first| seconds.map(|second| [first, second])).collect();
    codes.sort_unstable();
    codes
}

pub(crate) fn clue(journey: &Journey, place: u8) -> DoorClue {
    DoorClue { place, digit: code(journey)[usize::from(place)] }
}

/// Those found on this level.
pub(crate) fn clues(journey: &Journey) -> Vec<DoorClue> {
    let visited = journey.map.sites.values().iter().flatten().filter(|place| place.visited);
    let mut found: Vec<_> = visited.filter_map(|place| place.clue).collect();
    found.sort_unstable();
    found.dedup();
    found.into_iter().map(|place| clue(journey, place)).collect()
}

/// A code's chance of being right, in percent, from the clues found and nothing else.
pub(super) fn odds_of(journey: &Journey, code: [u8; DIGITS]) -> u32 {
    let clues = clues(journey);
    let fits = clues.iter().all(|clue| code[usize::from(clue.place)] == clue.digit);
    if fits { 100 >> (DIGITS - clues.len()) } else { 0 }
}
