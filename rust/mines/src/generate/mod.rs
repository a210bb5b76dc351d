//! Deals boards that a walker can finish.
//!
//! A board is labelled only by playing it from the start, so the way it was found cannot make the
//! label false. The first few deals are taken or left as they fall, which keeps the mines evenly
//! spread. On dense or foggy boards almost no deal passes, so later ones are repaired.

mod bits;
mod counter;
mod draft;
mod evidence;
mod order;
mod repair;
mod runes;
mod spec;
mod trial;
mod walker;

pub use spec::{Carved, Carving, Fairness, GenerateError, Layout, Spec, Terrain};

use crate::{Reasoning, Rng};
use bits::Bits;
use draft::Draft;
use order::{Order, Rolls};
use trial::{Goal, Judge, Shortfall};

/// Deals that are tried as they fall, before any is repaired.
const PLAIN_DEALS: usize = 8;
/// The work, in cells and lattice edges, spent on a wish before it is given up.
const WORK_FOR_A_WISH: usize = 4_000_000;
/// The work spent on finding any guess-free board at all.
const WORK_FOR_A_BOARD: usize = 20_000_000;
/// A wish: without its runes, a board stalls with this share of its covered safe cells left. A fight seldom sees the last.
const LEFT_TO_RUNES_PERCENT: usize = 25;

/// Deals a board for a walker who digs only beside opened ground: [`generate_for_reach`] with a reach of 1.
pub fn generate(spec: &Spec, rng: &mut Rng) -> Result<Layout, GenerateError> {
    generate_for_reach(spec, 1, rng)
}

/// Deals a board. Its labels are always true, even where the wished grade or gamble could not be had.
///
/// They are true for a walker who walks over the opened cells joined to the start, and digs up to `reach`
/// cells away from them. A reach of 0 is taken as 1. Without a wish for a gamble, every reach gets the same board.
///
/// The grade is given up first, then the gamble. An error means that not even a guess-free board of any grade was found.
pub fn generate_for_reach(spec: &Spec, reach: u8, rng: &mut Rng) -> Result<Layout, GenerateError> {
    generate_carved(spec, &Carving::default(), reach, rng).map(|carved| carved.layout)
}

/// As [`generate_for_reach`], with runes and rock. A walker who ignores the runes always stalls sooner than one who reads them.
pub fn generate_carved(spec: &Spec, carving: &Carving, reach: u8, rng: &mut Rng) -> Result<Carved, GenerateError> {
    let order = Order { spec, carving };
    order.check()?;
    // The fewer words a set of cells takes, the quicker the search. The board dealt is the same.
    let deal = match spec.size {
        size if Bits::<2>::holds(size) => deal::<2>,
        size if Bits::<3>::holds(size) => deal::<3>,
        size if Bits::<5>::holds(size) => deal::<5>,
        size if Bits::<8>::holds(size) => deal::<8>,
        size if Bits::<17>::holds(size) => deal::<17>,
        _ => deal::<65>,
    };
    deal(order, reach.max(1), rng)
}

fn deal<const N: usize>(order: Order, reach: u8, rng: &mut Rng) -> Result<Carved, GenerateError> {
    let (spec, rolls) = (order.spec, order.rolls(rng));
    let (hard, any_grade) =
        ((spec.grade.clone(), order.carving.hard_steps), (Reasoning::OneNumber..=Reasoning::MineCount, 0));
    let left_to_runes = if rolls.runes.is_empty() { 0 } else { LEFT_TO_RUNES_PERCENT };
    // A longer reach only adds to what is known, so it cannot spoil a guess-free board.
    let guess_free =
        |(grade, hard_steps)| Goal { fairness: Fairness::GuessFree, grade, hard_steps, reach: 1, left_to_runes };
    let wished = |grade| {
        if spec.gamble { Goal { fairness: Fairness::Gamble, reach, ..guess_free(grade) } } else { guess_free(grade) }
    };
    let last_resort = Goal { left_to_runes: 0, ..guess_free(any_grade.clone()) };
    let wishes = [wished(hard.clone()), wished(any_grade), guess_free(hard)];
    for (index, goal) in wishes.iter().enumerate() {
        if *goal != last_resort
            && !wishes[..index].contains(goal)
            && let Ok(carved) = search(&mut Judge::<N>::new(order, goal, WORK_FOR_A_WISH), &rolls, rng)
        {
            return Ok(carved);
        }
    }
    search(&mut Judge::<N>::new(order, &last_resort, WORK_FOR_A_BOARD), &rolls, rng)
}

fn search<const N: usize>(judge: &mut Judge<N>, rolls: &Rolls, rng: &mut Rng) -> Result<Carved, GenerateError> {
    let (order, goal) = (judge.order, judge.goal);
    let mut draft = Draft::new(order);
    let mut deals = 0;
    while judge.has_work_left() {
        if !repair::deal_with_fair_opening(judge, &mut draft, rng) {
            if deals == 0 {
                break;
            }
            continue;
        }
        draft.spread_fog_and_runes(rolls, rng);
        deals += 1;
        let Some(mut trial) = judge.try_out(&draft, Shortfall::WORST) else { continue };
        if deals > PLAIN_DEALS || goal.fairness == Fairness::Gamble {
            trial = repair::climb(judge, &mut draft, trial, rng);
        }
        if trial.passes() {
            let (mines, terrain) = (draft.mine_grid(), draft.terrain(order, rng));
            let layout = Layout { mines, terrain, start: draft.start, fairness: goal.fairness, grade: trial.grade };
            return Ok(Carved { layout, runes: draft.rune_list() });
        }
    }
    Err(match deals {
        0 => GenerateError::OpeningTooLarge(order.spec.max_opening_percent),
        _ if rolls.runes.is_empty() => GenerateError::OutOfAttempts,
        _ => GenerateError::NoUseForRunes,
    })
}
