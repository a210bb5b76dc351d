//! Improves a draft by moving one mine at a time.
//!
//! A stall is local: a few cells that the numbers cannot tell apart, or a wall of mines. Moving a
//! mine to or from there changes those numbers and leaves the rest of the board much as it was. A move
//! is kept unless the walker does worse for it, so progress adds up where dealing again would throw it away.

use super::draft::Draft;
use super::trial::{Judge, Trial};
use super::walker::Walker;
use crate::Rng;
use crate::frame::Place;

/// Deals made in search of a small opening, before one is shrunk.
const OPENING_DEALS: usize = 32;
/// Moves in a row that may bring no gain, before the draft is given up.
const PATIENCE: usize = 48;

/// A deal whose opening is small enough; `None` if there seems to be none.
pub fn deal_with_fair_opening(judge: &mut Judge, rng: &mut Rng) -> Option<Draft> {
    let spec = judge.spec;
    // Shrinking is slow on a large board, and if it fails there once it will hardly succeed again.
    let shrinks = 1 + 8192 / spec.size.area();
    for deal in 0..OPENING_DEALS + shrinks {
        judge.charge(0);
        let mut draft = Draft::deal(spec, rng);
        if draft.fair_opening(spec).is_some() || (deal >= OPENING_DEALS && shrink_opening(judge, &mut draft, rng)) {
            return Some(draft);
        }
    }
    None
}

/// On a sparse board, moves mines into the opening until it is small enough.
fn shrink_opening(judge: &mut Judge, draft: &mut Draft, rng: &mut Rng) -> bool {
    let mut opening = draft.opening().places;
    let mut idle = 0;
    while opening.len() > judge.spec.max_opening() {
        judge.charge(0);
        // The flood lists the 3x3 at the start first, and that must stay clear.
        let beyond = &opening[draft.frame.size.area() - draft.free.len()..];
        let Some(&target) = rng.pick(beyond).filter(|_| idle < 2 * PATIENCE && judge.has_work_left()) else {
            return false;
        };
        let Some(mine) = pick_where(&draft.free, rng, |place| draft.is_mine(place)) else { return false };
        draft.swap(mine, target);
        let changed = draft.opening().places;
        idle = if changed.len() < opening.len() { 0 } else { idle + 1 };
        if changed.len() <= opening.len() {
            opening = changed;
        } else {
            draft.swap(mine, target);
        }
    }
    true
}

/// Repairs `draft` until it passes or stops improving, and returns its last trial.
pub fn climb(judge: &mut Judge, draft: &mut Draft, mut best: Trial, rng: &mut Rng) -> Trial {
    // A large board is too much to throw away for one stubborn spot.
    let patience = PATIENCE + draft.frame.size.area() / 4;
    let mut idle = 0;
    while !best.passes() && idle < patience && judge.has_work_left() {
        idle += 1;
        let Some((one, other)) = propose(draft, &best.walker, rng) else { break };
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
fn propose(draft: &Draft, walker: &Walker, rng: &mut Rng) -> Option<(Place, Place)> {
    let undecided = |place: Place| walker.field.spots[place].is_undecided();
    let doubtful = |place| undecided(place) && walker.can_reach(place);
    let hidden = |place: Place| draft.is_on_board(place) && !walker.opened[place] && !draft.is_mine(place);
    let wall =
        |place| draft.is_mine(place) && draft.frame.around(place).into_iter().any(hidden) && walker.can_reach(place);
    let stuck = if rng.chance(80) { pick_where(&draft.free, rng, doubtful) } else { None };
    let stuck = stuck.or_else(|| pick_where(&draft.free, rng, wall));
    // The wall may be several mines thick, or the board finished but too easy.
    let stuck =
        stuck.or_else(|| pick_where(&draft.free, rng, |place| draft.is_mine(place) && walker.can_reach(place)))?;

    // A partner that the walker has not seen spoils nothing so far, but using only those would heap the mines at the end.
    let differs = |place| draft.is_mine(place) != draft.is_mine(stuck);
    let unseen =
        if rng.chance(25) { pick_where(&draft.free, rng, |place| differs(place) && undecided(place)) } else { None };
    Some((stuck, unseen.or_else(|| pick_where(&draft.free, rng, differs))?))
}

fn pick_where(places: &[Place], rng: &mut Rng, fits: impl Fn(Place) -> bool) -> Option<Place> {
    // A few blind draws usually find one, and are as even a choice as a draw from the full list.
    if let Some(place) = (0..places.len() / 4).filter_map(|_| rng.pick(places).copied()).find(|&place| fits(place)) {
        return Some(place);
    }
    let fitting: Vec<Place> = places.iter().copied().filter(|&place| fits(place)).collect();
    rng.pick(&fitting).copied()
}
