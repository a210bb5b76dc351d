//! Wheels that each move several sluices, so that one undoes part of another's work. The clues share out how the
//! sluices must stand.

use mines::Rng;

use super::{Clues, Statement, count_at, shuffled};

pub(super) const SLUICES: usize = 5;

pub(super) type Chains = [Vec<u8>; 5];

pub(super) fn build(rng: &mut Rng) -> Chains {
    let mut counts = [2, 2, 2, 3, 3];
    rng.shuffle(&mut counts);
    // A chain reaches at most two sluices along, so that the eye can follow it.
    std::array::from_fn(|wheel| {
        let near = shuffled::<SLUICES>(rng).into_iter().filter(|sluice| sluice.abs_diff(wheel as u8) <= 2);
        let mut moved: Vec<_> = near.take(counts[wheel]).collect();
        moved.sort_unstable();
        moved
    })
}

pub(super) fn is_open(chains: &Chains, answer: &[u8], sluice: u8) -> bool {
    chains.iter().zip(answer).filter(|&(moved, &turned)| turned == 1 && moved.contains(&sluice)).count() % 2 == 1
}

pub(super) fn clues(chains: &Chains, answer: &[u8], rng: &mut Rng) -> Option<Clues> {
    let mut sluices = shuffled::<SLUICES>(rng);
    let open = sluices.iter().filter(|&&sluice| is_open(chains, answer, sluice)).count();
    if !(3..=4).contains(&count_at(answer, 1)) || !(2..=3).contains(&open) {
        return None;
    }
    let (room, far) = sluices.split_at_mut(2 + rng.below(2) as usize);
    Some([room, far].map(|part| {
        part.sort_unstable();
        part.iter().map(|&sluice| Statement::Sluice { sluice, open: is_open(chains, answer, sluice) }).collect()
    }))
}
