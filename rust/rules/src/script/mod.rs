//! The one runner of the tables' language, for relics, statuses, talents, enemies, items and events.
//!
//! [`due`] finds the hooks that answer an [`Occasion`], and [`run`] carries effects out on a [`Host`]: the digging, a
//! settlement, the time between battles or a supposed dig. A host does at once what it can, and leaves the rest for
//! its proper time.

// A new word must not slip through a match unseen.
#![warn(clippy::wildcard_enum_match_arm)]

mod hooks;
mod occasion;
mod run;
mod situation;

pub use hooks::Firing;
pub(crate) use hooks::{due, owners};
pub use occasion::{DigReport, SafeDig};
pub(crate) use occasion::{Occasion, RoundFacts};
pub(crate) use run::{Call, Host, run};
pub use situation::Situation;

/// A kill can set off hooks that kill, and a blast hooks that blast. A chain stops at this depth.
pub(crate) const CHAIN_LIMIT: u8 = 4;
