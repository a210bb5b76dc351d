//! A gate that hangs from a balance. The room gives its weight, and the other clue what is left on the floor. Some
//! weight always belongs on the gate's own side.

use mines::Rng;

use super::{Clues, Statement, count_at, shuffled};

const HEAVIEST: usize = 12;

pub(super) type Weights = [u8; 5];

pub(super) fn build(rng: &mut Rng) -> Weights {
    let drawn = shuffled::<HEAVIEST>(rng);
    let mut weights: Weights = std::array::from_fn(|index| drawn[index] + 1);
    weights.sort_unstable();
    weights
}

/// On the floor, in the gate's pan and in the other.
pub(super) fn loads(weights: &Weights, answer: &[u8]) -> [u8; 3] {
    let mut loads = [0; 3];
    weights.iter().zip(answer).for_each(|(weight, &place)| loads[usize::from(place)] += weight);
    loads
}

pub(super) fn clues(weights: &Weights, answer: &[u8]) -> Option<Clues> {
    let [spare, with, against] = loads(weights, answer);
    let gate = against.checked_sub(with).filter(|&gate| gate > 2 && !weights.contains(&gate))?;
    (with > 0 && count_at(answer, 0) == 2)
        .then(|| [vec![Statement::Balances { gate }], vec![Statement::Spare { weight: spare }]])
}
