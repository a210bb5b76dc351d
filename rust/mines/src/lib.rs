//! Minesweeper grids, fair dealing and an exact solver.
//!
//! [`solve`], [`prove`] and [`Sampler`] see only a [`Position`], which is what a player sees. [`generate`] deals
//! boards that a walker can finish by logic. Nothing here reads a clock: all work is bounded by counts.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod cell;
mod certain;
mod constraint;
mod count;
mod directions;
mod field;
mod frame;
mod generate;
mod grid;
mod numbers;
mod places;
mod position;
mod proof;
mod rng;
mod rune;
mod rune_steps;
mod sample;
mod singles;
mod size;
mod solve;
mod totals;

pub use cell::Cell;
pub use certain::{is_certain, reasoning_for};
pub use generate::{
    Carved, Carving, Fairness, GenerateError, Layout, Spec, Terrain, generate, generate_carved, generate_for_reach,
};
pub use grid::{Grid, GridError};
pub use numbers::numbers;
pub use position::{Position, PositionError, Seen};
pub use proof::{Proof, Reasoning, prove, simplest_proof};
pub use rng::{Rng, hash};
pub use rune::Rune;
pub use sample::{SampleError, Sampler};
pub use singles::read_singly;
pub use size::{Size, SizeError};
pub use solve::{Odds, SolveError, solve};
