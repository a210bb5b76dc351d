//! Improves a draft by moving one mine at a time.
//!
//! A stall is local: a few cells that the numbers cannot tell apart, or a wall of mines. Moving a
//! mine to or from there changes those numbers and leaves the rest of the board much as it was. A move
//! is kept unless the walker does worse for it, so progress adds up where dealing again would throw it away.

use super::bits::{Bit, Bits};
use super::draft::Draft;
use super::trial::{Judge, Shortfall, Trial};
use super::walker::Walker;
use crate::Rng;

/// Deals made in search of a small opening, before one is shrunk.
const OPENING_DEALS: usize = 32;
/// Moves in a row that may bring no gain, before the draft is given up.
const PATIENCE: usize = 48;

/// Deals `draft` again until its opening is small enough; false if there seems to be no such deal.
pub fn deal_with_fair_opening<const N: usize>(judge: &mut Judge<N>, draft: &mut Draft<N>, rng: &mut Rng) -> bool {
    // Shrinking is slow on a large board, and if it fails there once it will hardly succeed again.
    let shrinks = 1 + 8192 / draft.size.area();
    (0..OPENING_DEALS + shrinks).any(|deal| {
        judge.charge(0);
        draft.deal(judge.order.spec, rng);
        draft.fair_opening(judge.max_opening).is_some() || (deal >= OPENING_DEALS && shrink_opening(judge, draft, rng))
    })
}

/// On a sparse board, moves mines into the opening until it is small enough.
fn shrink_opening<const N: usize>(judge: &mut Judge<N>, draft: &mut Draft<N>, rng: &mut Rng) -> bool {
    let mut opening = draft.opening_in_order();
    let mut idle = 0;
    while opening.len() > judge.max_opening {
        judge.charge(0);
        // The flood lists the 3x3 at the start first, and that must stay clear.
        let beyond = &opening[draft.board.len() - draft.free.len()..];
        let Some(&target) = rng.pick(beyond).filter(|_| idle < 2 * PATIENCE && judge.has_work_left()) else {
            return false;
        };
        let Some(mine) = pick_among(&draft.free, draft.mines, rng) else { return false };
        draft.swap(mine, target);
        let changed = draft.opening().len();
        idle = if changed < opening.len() { 0 } else { idle + 1 };
        if changed <= opening.len() {
            opening = draft.opening_in_order();
        } else {
            draft.swap(mine, target);
        }
    }
    true
}

/// Repairs `draft` until it passes or stops improving, and returns its last trial.
pub fn climb<const N: usize>(
    judge: &mut Judge<N>,
    draft: &mut Draft<N>,
    mut best: Trial<N>,
    rng: &mut Rng,
) -> Trial<N> {
    let far = judge.goal.reach > 1;
    // A large board, or a rare stall, is too much to throw away for one stubborn spot.
    let patience = (PATIENCE + draft.size.area() / 4) * if far { 2 } else { 1 };
    let mut idle = 0;
    while !best.passes() && idle < patience && judge.has_work_left() {
        idle += 1;
        let stalls_well = far && matches!(best.shortfall, Shortfall::AfterGuess(_) | Shortfall::Crowded(_));
        let beyond = if stalls_well { propose_beyond(draft, &best.walker, rng) } else { None };
        let idles = matches!(best.shortfall, Shortfall::IdleRunes(_));
        let beyond = if idles && rng.chance(40) { propose_a_rune(draft, rng) } else { beyond };
        let Some((one, other)) = beyond.or_else(|| propose(draft, &best.walker, rng)) else { break };
        draft.swap(one, other);
        match judge.try_out(draft, best.shortfall) {
            Some(trial) => {
                if trial.shortfall < best.shortfall {
                    idle = 0;
                }
                best = trial;
            }
            None => draft.swap(one, other),
        }
    }
    best
}

/// A mine and a safe cell to exchange, the first of them where the walker stopped.
fn propose<const N: usize>(draft: &Draft<N>, walker: &Walker<N>, rng: &mut Rng) -> Option<(Bit, Bit)> {
    let pick = |cells, rng: &mut Rng| pick_among(&draft.free, cells, rng);
    let near = walker.opened.spread();
    let stuck = if rng.chance(80) { pick(walker.undecided & near, rng) } else { None };
    let stuck = stuck.or_else(|| pick(draft.mines & near & (draft.safe() - walker.opened).spread(), rng));
    // The wall may be several mines thick, or the board finished but too easy.
    let stuck = stuck.or_else(|| pick(draft.mines & near, rng))?;

    // A partner that the walker has not seen spoils nothing so far, but using only those would heap the mines at the end.
    let differing = if draft.mines.has(stuck) { draft.safe() } else { draft.mines };
    let unseen = if rng.chance(25) { pick(differing & walker.undecided, rng) } else { None };
    Some((stuck, unseen.or_else(|| pick(differing, rng))?))
}

/// A rune on a safe cell, and another safe cell for it, so that the numbers may come to miss it.
fn propose_a_rune<const N: usize>(draft: &Draft<N>, rng: &mut Rng) -> Option<(Bit, Bit)> {
    let rune = rng.pick(&draft.runes).filter(|carve| !draft.mines.has(carve.bit))?;
    Some((rune.bit, pick_among(&draft.free, draft.safe() - draft.fog - draft.opening(), rng)?))
}

/// Two cells to exchange, so that far guesses from a stall that comes at the right time tell more.
fn propose_beyond<const N: usize>(draft: &Draft<N>, stalled: &Walker<N>, rng: &mut Rng) -> Option<(Bit, Bit)> {
    let pick = |cells, rng: &mut Rng| pick_among(&draft.free, cells, rng);
    let (beyond, rim) = (stalled.undecided, stalled.undecided.spread());
    let passed = stalled.opened - draft.opening();
    // A guess on fog that no number touches tells nothing at all.
    let blind = (beyond & draft.fog) - draft.mines - (stalled.opened - draft.fog).spread();
    let (from, to) = if !blind.is_empty() && rng.chance(60) {
        (blind, passed - rim - draft.fog)
    } else if rng.chance(50) {
        (beyond & draft.mines, passed)
    } else {
        (rim & draft.mines, rim & draft.safe())
    };
    Some((pick(from, rng)?, pick(to, rng)?))
}

/// An even choice from those of `cells` that are `wanted`.
fn pick_among<const N: usize>(cells: &[Bit], wanted: Bits<N>, rng: &mut Rng) -> Option<Bit> {
    // A few blind draws usually find one, and are as even a choice as a draw from the full list.
    if let Some(bit) = (0..cells.len() / 4).filter_map(|_| rng.pick(cells).copied()).find(|&bit| wanted.has(bit)) {
        return Some(bit);
    }
    let mut fitting = cells.iter().copied().filter(|&bit| wanted.has(bit));
    match fitting.clone().count() {
        0 => None,
        count => fitting.nth(rng.below(count as u32) as usize),
    }
}
