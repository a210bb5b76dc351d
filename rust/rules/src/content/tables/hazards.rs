//! Entries for the kinds of mine.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Effect, Id, Move, Weighted};

/// An extra enemy blow that block does not stop.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ambush {
    /// Of the strongest enemy's blow.
    pub percent: i32,
    /// What the ambusher does besides; `null` for nothing.
    #[serde(default)]
    pub twists: Vec<Weighted<Option<Id<Move>>>>,
}

/// A kind of mine.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    pub id: Id<Hazard>,
    pub stirred: Ambush,
    /// Once for each mine. The explorer acts.
    pub controlled: Vec<Effect>,
}
