//! Four heads on four coins, some of whom lie. Each clue has what two of them say.

use mines::Rng;

use super::{Claim, Clues, Mourner, Statement, count_at, shuffled};

pub(super) const COINS: usize = Mourner::ALL.len();

pub(super) fn would_say(speaker: Mourner, claim: Claim, answer: &[u8]) -> bool {
    let lies = |mourner: Mourner| answer[mourner as usize] == 1;
    let is_true = match claim {
        Claim::Lies(mourner) => lies(mourner),
        Claim::IsHonest(mourner) => !lies(mourner),
        Claim::Alike([one, other]) => lies(one) == lies(other),
        Claim::OneLies([one, other]) => lies(one) != lies(other),
        Claim::Liars(count) => count_at(answer, 1) == count,
    };
    is_true != lies(speaker)
}

pub(super) fn clues(answer: &[u8], rng: &mut Rng) -> Option<Clues> {
    if !(1..COINS as u8).contains(&count_at(answer, 1)) {
        return None;
    }
    // Claims about one other only sort the four into two camps. A single claim of another sort tells which camp lies.
    let decisive = rng.below(COINS as u32) as usize;
    let mut said = Vec::new();
    for (index, speaker) in Mourner::ALL.into_iter().enumerate() {
        let mut others = Mourner::ALL.into_iter().filter(|&other| other != speaker).collect::<Vec<_>>();
        let other = others.remove(rng.below(others.len() as u32) as usize);
        let pair = [others[0], others[1]];
        let mut claims = match index == decisive {
            true => vec![Claim::Alike(pair), Claim::OneLies(pair), Claim::Liars(1 + rng.below(3) as u8)],
            false => vec![Claim::Lies(other), Claim::IsHonest(other)],
        };
        claims.retain(|&claim| would_say(speaker, claim, answer));
        said.push(Statement::Claims { speaker, claim: *rng.pick(&claims)? });
    }
    let order = shuffled::<COINS>(rng).map(usize::from);
    let clue = |one: usize, other: usize| vec![said[one.min(other)], said[one.max(other)]];
    Some([clue(order[0], order[1]), clue(order[2], order[3])])
}
