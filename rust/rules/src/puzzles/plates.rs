//! Five plates, to be trodden in an order that two verses give between them.

use mines::Rng;

use super::{Clues, Sign, Statement, shuffled};

pub(super) const PLATES: usize = Sign::ALL.len();

pub(super) fn clues(order: &[u8], rng: &mut Rng) -> Option<Clues> {
    let plate = |step: u32| Sign::at(order[step as usize]);
    let last = PLATES as u32 - 1;
    let follows = |step| Statement::Follows { first: plate(step), then: plate(step + 1) };
    let apart = |rng: &mut Rng| {
        let between = 1 + rng.below(2);
        let step = rng.below(last - between);
        let mut plates = [plate(step), plate(step + between + 1)];
        // The order in which they are named must tell nothing.
        plates.sort_unstable_by_key(|&plate| plate as u8);
        Statement::Apart { plates, between: between as u8 }
    };
    let [one, other, ..] = shuffled::<PLATES>(rng).map(u32::from);
    let precedes = Statement::Precedes { first: plate(one.min(other)), then: plate(one.max(other)) };
    let at_an_end = Statement::AtAnEnd { plate: plate(last * rng.below(2)) };
    let step = rng.below(last);
    let short = vec![follows(step), apart(rng)];
    let long = match rng.below(3) {
        0 => vec![follows(rng.below(last)), precedes, at_an_end],
        1 => vec![apart(rng), precedes, at_an_end],
        _ => vec![follows(rng.below(last)), apart(rng)],
    };
    let repeats = long.iter().any(|statement| short.contains(statement)) || [one, other] == [step, step + 1];
    (!repeats).then(|| if rng.chance(50) { [short, long] } else { [long, short] })
}
