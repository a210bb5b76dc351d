//! The puzzles that mechanisms pose. Each is a contraption with two clues: together they allow one answer, and either
//! alone allows several. A file for each kind builds its contraption and words its clues; this one deals and proves.

mod answer;
mod chutes;
mod coins;
mod contraption;
mod dials;
mod pins;
mod planks;
mod plates;
mod scales;
mod sluices;
mod statement;

use std::ops::RangeInclusive;

use mines::Rng;

pub use answer::Answer;
pub use contraption::Contraption;
pub use pins::LOCK_SIZE;
use statement::borne_out;
pub use statement::{Claim, Mourner, Sign, Statement, allow};

use crate::content::PuzzleKind;

/// How many answers one clue leaves.
pub const LEFT_BY_ONE_CLUE: RangeInclusive<usize> = 3..=8;
/// A contraption is built anew after so many pairs of clues have failed on it.
const TRIES: usize = 24;

/// The room's clue, and the one that lies elsewhere.
type Clues = [Vec<Statement>; 2];

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub contraption: Contraption,
    /// Read in the mechanism's room.
    pub room_clue: Vec<Statement>,
    /// Found elsewhere on the level.
    pub far_clue: Vec<Statement>,
}

impl Puzzle {
    /// The same kind and key always give the same puzzle.
    pub fn deal(kind: PuzzleKind, key: u32) -> Self {
        let rng = &mut Rng::stream(&key.to_string(), "puzzle");
        loop {
            let contraption = Contraption::build(kind, rng);
            let answers = contraption.answers();
            for _ in 0..TRIES {
                let clues = rng.pick(&answers).and_then(|answer| true_clues(&contraption, answer, rng));
                if let Some([room_clue, far_clue]) = clues.filter(|clues| are_fair(&contraption, &answers, clues)) {
                    return Self { contraption, room_clue, far_clue };
                }
            }
        }
    }

    pub fn is_solved_by(&self, answer: Answer) -> bool {
        [&self.room_clue, &self.far_clue].iter().all(|clue| allow(clue, &self.contraption, &answer))
    }
}

/// Two clues that hold of an answer. `None` if they, or the answer, would make a dull puzzle.
fn true_clues(contraption: &Contraption, answer: &[u8], rng: &mut Rng) -> Option<Clues> {
    match contraption {
        Contraption::Planks { marks } => planks::clues(marks, answer),
        Contraption::Pins { pins, .. } => pins::clues(pins, answer, rng),
        Contraption::Chutes { points } => chutes::clues(points, answer, rng),
        Contraption::Dials => dials::clues(answer, rng),
        Contraption::Plates => plates::clues(answer, rng),
        Contraption::Sluices { chains } => sluices::clues(chains, answer, rng),
        Contraption::Scales { weights } => scales::clues(weights, answer),
        Contraption::Coins => coins::clues(answer, rng),
    }
}

fn are_fair(contraption: &Contraption, answers: &[Answer], [room, far]: &Clues) -> bool {
    let left_by = |clue: &[Statement]| -> Vec<&Answer> {
        answers.iter().filter(|answer| borne_out(clue, contraption, answer)).take(LEFT_BY_ONE_CLUE.end() + 1).collect()
    };
    let in_the_room = left_by(room);
    LEFT_BY_ONE_CLUE.contains(&in_the_room.len())
        && in_the_room.iter().filter(|answer| borne_out(far, contraption, answer)).count() == 1
        && LEFT_BY_ONE_CLUE.contains(&left_by(far).len())
}

/// The numbers below `N`, in any order.
fn shuffled<const N: usize>(rng: &mut Rng) -> [u8; N] {
    let mut numbers = std::array::from_fn(|number| number as u8);
    rng.shuffle(&mut numbers);
    numbers
}

/// How many of the pieces stand at a position.
fn count_at(answer: &[u8], position: u8) -> u8 {
    answer.iter().filter(|&&stands| stands == position).count() as u8
}
