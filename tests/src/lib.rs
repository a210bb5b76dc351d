//! What the tests that cross crates share.
//!
//! A test of a rule sets a [`Scene`] on the small tables of `tests/tables/`, so that tuning `data/` cannot break it.
//! A test of a property [`wander`]s through adventures on the shipped tables.

mod mutate;
mod play;
mod scene;
mod tables;
mod wander;

pub use mutate::{mutate, resealed, saved_state};
pub use play::{Play, at, dig, flag, unflag};
pub use scene::{CORRIDOR, Scene};
pub use tables::{id, pinned, pinned_with, repository, shipped};
pub use wander::{Step, any_legal, begun, seen, wander};
