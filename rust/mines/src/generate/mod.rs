//! Deals boards that a walker can finish.
//!
//! A board is labelled only by playing it from the start, so the way it was found cannot make the
//! label false. The first few deals are taken or left as they fall, which keeps the mines evenly
//! spread. On dense or foggy boards almost no deal passes, so later ones are repaired.

mod draft;
mod repair;
mod spec;
mod trial;
mod walker;

pub use spec::{Fairness, GenerateError, Layout, Spec, Terrain};

use crate::{Reasoning, Rng};
use draft::Draft;
use trial::{Goal, Judge, Shortfall};

/// Deals that are tried as they fall, before any is repaired.
const PLAIN_DEALS: usize = 8;
/// The work, in cells and lattice edges, spent on a wish before it is given up.
const WORK_FOR_A_WISH: usize = 4_000_000;
/// The work spent on finding any guess-free board at all.
const WORK_FOR_A_BOARD: usize = 20_000_000;

/// Deals a board. Its labels are always true, even where the wished grade or gamble could not be had.
///
/// The grade is given up first, then the gamble. An error means that not even a guess-free board of any grade was found.
pub fn generate(spec: &Spec, rng: &mut Rng) -> Result<Layout, GenerateError> {
    spec.check()?;
    let fog_rolls: Vec<u32> = (0..spec.cells_of(|kind| kind == Terrain::Fog)).map(|_| rng.below(1 << 16)).collect();
    let any_grade = Reasoning::OneNumber..=Reasoning::MineCount;
    let last_resort = Goal { fairness: Fairness::GuessFree, grade: any_grade.clone() };
    let wished = if spec.gamble { Fairness::Gamble } else { Fairness::GuessFree };
    let wishes = [
        Goal { fairness: wished, grade: spec.grade.clone() },
        Goal { fairness: wished, grade: any_grade },
        Goal { fairness: Fairness::GuessFree, grade: spec.grade.clone() },
    ];
    for (index, goal) in wishes.iter().enumerate() {
        if *goal != last_resort
            && !wishes[..index].contains(goal)
            && let Ok(layout) = search(&mut Judge::new(spec, goal, WORK_FOR_A_WISH), &fog_rolls, rng)
        {
            return Ok(layout);
        }
    }
    search(&mut Judge::new(spec, &last_resort, WORK_FOR_A_BOARD), &fog_rolls, rng)
}

fn search(judge: &mut Judge, fog_rolls: &[u32], rng: &mut Rng) -> Result<Layout, GenerateError> {
    let (spec, goal) = (judge.spec, judge.goal);
    let mut deals = 0;
    while judge.has_work_left() {
        let mut draft = match repair::deal_with_fair_opening(judge, rng) {
            Some(draft) => draft,
            None if deals == 0 => break,
            None => continue,
        };
        draft.spread_fog(fog_rolls, rng);
        deals += 1;
        let Some(mut trial) = judge.try_out(&draft, Shortfall::WORST) else { continue };
        if deals > PLAIN_DEALS || goal.fairness == Fairness::Gamble {
            trial = repair::climb(judge, &mut draft, trial, rng);
        }
        if trial.passes() {
            return Ok(finish(&draft, spec, goal.fairness, trial.grade, rng));
        }
    }
    Err(if deals == 0 {
        GenerateError::OpeningTooLarge(spec.max_opening_percent)
    } else {
        GenerateError::OutOfAttempts
    })
}

fn finish(draft: &Draft, spec: &Spec, fairness: Fairness, grade: Reasoning, rng: &mut Rng) -> Layout {
    let start = draft.frame.cell(draft.start);
    Layout { mines: draft.mines(), terrain: draft.terrain(spec, rng), start, fairness, grade }
}
