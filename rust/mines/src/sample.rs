//! Layouts drawn at random from those that fit a position.

use crate::count::Lottery;
use crate::field::Field;
use crate::solve::deduce;
use crate::{Grid, Position, Rng, SolveError};

/// Why no layouts can be drawn from a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SampleError {
    /// No layout fits.
    #[error(transparent)]
    Impossible(#[from] SolveError),
    /// The solver reached its bound on work, as when [`crate::solve`] gives [`crate::Odds::Unknown`].
    #[error("the position's layouts cannot be counted within the bound on work")]
    TooHard,
}

/// Draws layouts that fit a position, each as often as any other.
#[derive(Debug, Clone)]
pub struct Sampler {
    /// The mines that are shown, or that the simple rules prove.
    known: Grid<bool>,
    lottery: Lottery,
}

impl Sampler {
    /// Counts the layouts, once for all samples.
    pub fn new(position: &Position) -> Result<Self, SampleError> {
        let mut field = Field::of(position);
        let (layouts, _) = deduce(&mut field, position.mines)?;
        if !layouts.is_complete() {
            return Err(SampleError::TooHard);
        }
        let known = Grid::from_fn(field.frame.size, |cell| field.spots[field.frame.place(cell)].is_mine());
        Ok(Self { known, lottery: Lottery::new(&layouts, &field) })
    }

    /// One layout: true for every mine, the known ones included.
    pub fn sample(&self, rng: &mut Rng) -> Grid<bool> {
        let mut mines = self.known.clone();
        self.lottery.draw(&mut mines, rng);
        mines
    }
}
