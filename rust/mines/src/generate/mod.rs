//! Deals boards that a walker can finish.

mod draft;
mod spec;
mod walker;

pub use spec::{Fairness, GenerateError, Layout, Spec, Terrain};

use crate::Rng;
use crate::field::Field;
use draft::Draft;
use walker::Walker;

/// Deals a board. Its labels are always true, even where the wished grade or gamble could not be had.
pub fn generate(spec: &Spec, rng: &mut Rng) -> Result<Layout, GenerateError> {
    spec.check()?;
    let rolls: Vec<u32> = (0..spec.cells_of(|kind| kind == Terrain::Fog)).map(|_| rng.below(1 << 16)).collect();
    let mut fallback = None;
    for _ in 0..2000 {
        let mut draft = Draft::deal(spec, rng);
        if draft.fair_opening(spec).is_none() {
            continue;
        }
        draft.spread_fog(&rolls, rng);
        let mut walker = Walker::new(Field::covered(spec.size, spec.mines));
        walker.dig(draft.start);
        walker.walk(&draft, crate::Reasoning::MineCount);
        if walker.left == 0 && walker.thorough {
            let (mines, terrain, start) = (draft.mines(), draft.terrain(spec, rng), draft.frame.cell(draft.start));
            fallback = Some(Layout { mines, terrain, start, fairness: Fairness::GuessFree, grade: walker.grade });
            if spec.grade.contains(&walker.grade) {
                break;
            }
        }
    }
    fallback.ok_or(GenerateError::OutOfAttempts)
}
