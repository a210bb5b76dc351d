//! The one runner of the tables' language, for relics, statuses, talents, enemies, items and events.
//!
//! [`due`] finds the hooks that answer an [`Occasion`], and [`run`] carries effects out on a [`Host`]: the digging, a
//! settlement or the time between battles. A host does at once what it can, and leaves the rest for its proper time.

// A new word must not slip through a match unseen.
#![warn(clippy::wildcard_enum_match_arm)]

mod hooks;
mod occasion;
mod run;
mod situation;

pub use hooks::Firing;
pub(crate) use hooks::{due, owners};
pub use occasion::SafeDig;
pub(crate) use occasion::{DigReport, Occasion};
pub(crate) use run::{Call, Host, run};
pub use situation::Situation;
