//! The tables of `data/`: their types, how they are read, and how they are checked.

mod lint;
mod load;
mod tables;

pub use load::{NEWEST_EDITION, schemas};
pub use tables::*;

pub use crate::json::FILE_LIMIT;

#[deprecated(note = "renamed to `StoryEvent`")]
pub type Story = StoryEvent;
#[deprecated(note = "renamed to `EnemyRank`")]
pub use tables::EnemyRank as Rank;
#[deprecated(note = "renamed to `StoryEventKind`")]
pub use tables::StoryEventKind as StoryKind;
