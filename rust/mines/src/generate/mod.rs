//! Deals boards that a walker can finish.
//!
//! A board is labelled only by playing it from the start, so the way it was found cannot make the
//! label false. The first few deals are taken or left as they fall, which keeps the mines evenly
//! spread. On dense or foggy boards almost no deal passes, so later ones are repaired.

mod bits;
mod counter;
mod draft;
mod evidence;
mod repair;
mod spec;
mod trial;
mod walker;

pub use spec::{Fairness, GenerateError, Layout, Spec, Terrain};

use crate::{Reasoning, Rng};
use bits::Bits;
use draft::Draft;
use trial::{Goal, Judge, Shortfall};

/// Deals that are tried as they fall, before any is repaired.
const PLAIN_DEALS: usize = 8;
/// The work, in cells and lattice edges, spent on a wish before it is given up.
const WORK_FOR_A_WISH: usize = 4_000_000;
/// The work spent on finding any guess-free board at all.
const WORK_FOR_A_BOARD: usize = 20_000_000;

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
    spec.check()?;
    // The fewer words a set of cells takes, the quicker the search. The board dealt is the same.
    let deal = match spec.size {
        size if Bits::<2>::holds(size) => deal::<2>,
        size if Bits::<3>::holds(size) => deal::<3>,
        size if Bits::<5>::holds(size) => deal::<5>,
        size if Bits::<8>::holds(size) => deal::<8>,
        size if Bits::<17>::holds(size) => deal::<17>,
        _ => deal::<65>,
    };
    deal(spec, reach.max(1), rng)
}

fn deal<const N: usize>(spec: &Spec, reach: u8, rng: &mut Rng) -> Result<Layout, GenerateError> {
    let fog_rolls: Vec<u32> = (0..spec.cells_of(|kind| kind == Terrain::Fog)).map(|_| rng.below(1 << 16)).collect();
    let any_grade = Reasoning::OneNumber..=Reasoning::MineCount;
    // What numbers prove lies beside them, so a longer reach neither spoils a guess-free board nor changes its grade.
    let guess_free = |grade| Goal { fairness: Fairness::GuessFree, grade, reach: 1 };
    let wished =
        |grade| if spec.gamble { Goal { fairness: Fairness::Gamble, grade, reach } } else { guess_free(grade) };
    let last_resort = guess_free(any_grade.clone());
    let wishes = [wished(spec.grade.clone()), wished(any_grade), guess_free(spec.grade.clone())];
    for (index, goal) in wishes.iter().enumerate() {
        if *goal != last_resort
            && !wishes[..index].contains(goal)
            && let Ok(layout) = search(&mut Judge::<N>::new(spec, goal, WORK_FOR_A_WISH), &fog_rolls, rng)
        {
            return Ok(layout);
        }
    }
    search(&mut Judge::<N>::new(spec, &last_resort, WORK_FOR_A_BOARD), &fog_rolls, rng)
}

fn search<const N: usize>(judge: &mut Judge<N>, fog_rolls: &[u32], rng: &mut Rng) -> Result<Layout, GenerateError> {
    let (spec, goal) = (judge.spec, judge.goal);
    let mut draft = Draft::new(spec);
    let mut deals = 0;
    while judge.has_work_left() {
        if !repair::deal_with_fair_opening(judge, &mut draft, rng) {
            if deals == 0 {
                break;
            }
            continue;
        }
        draft.spread_fog(fog_rolls, rng);
        deals += 1;
        let Some(mut trial) = judge.try_out(&draft, Shortfall::WORST) else { continue };
        if deals > PLAIN_DEALS || goal.fairness == Fairness::Gamble {
            trial = repair::climb(judge, &mut draft, trial, rng);
        }
        if trial.passes() {
            let (mines, terrain) = (draft.mine_grid(), draft.terrain(spec, rng));
            return Ok(Layout { mines, terrain, start: draft.start, fairness: goal.fairness, grade: trial.grade });
        }
    }
    Err(if deals == 0 {
        GenerateError::OpeningTooLarge(spec.max_opening_percent)
    } else {
        GenerateError::OutOfAttempts
    })
}
