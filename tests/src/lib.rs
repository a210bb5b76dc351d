//! What the tests that cross crates share.
//!
//! A test of a rule sets a [`Scene`] on the small tables of `tests/tables/`, so that tuning `data/` cannot break it.
//! A test of a property [`wander`]s through adventures on the shipped tables.
//! A test of the map or the story [strolls](Play::stroll) through them, [`unopposed`].

mod career;
mod mutate;
mod packing;
mod play;
mod scene;
mod soak;
mod strings;
mod stroll;
mod tables;
mod wander;

pub use career::{as_giant, for_careers, fresh};
pub use mutate::{edited, mutate, resealed, saved_state};
pub use packing::{painting, write_folder, write_zip};
pub use play::{Play, at, choose, dig, flag, plan, unflag};
pub use scene::{CORRIDOR, Scene};
pub use soak::{accomplished, soaking, survives, tries, word_the_tables};
pub use strings::{LANGUAGES, in_english, strings_of};
pub use stroll::{onward, unopposed};
pub use tables::{
    Tables, id, is_pictured, load_tables, pinned, pinned_with, rearranged, repository, shipped, spelt_out, with_goals,
    with_goals_and,
};
pub use wander::{Step, any_legal, begun, seen, wander};
