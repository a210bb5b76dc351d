//! Numbers for the score, and for the Deep.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Id, Level};

/// The most that a level's potency can be, in the tables and in the Deep.
pub const MOST_POTENCY: i32 = 100_000;

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    pub per_boss: i32,
    /// For beating the last boss.
    pub conquest: i32,
    pub per_sharp_dig: i32,
    pub per_cut: i32,
    /// For each time that the best blow doubles, from 1.
    pub per_doubling: i32,
    /// Percentage points on the sum, for each Abyss step.
    pub abyss_percent: i32,
    /// How many of its latest seeds a profile knows again.
    #[schemars(range(max = 4096))]
    pub seeds_kept: i32,
}

/// The levels after the last, which have no end.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Deep {
    /// They come round in turn.
    #[schemars(length(min = 1))]
    pub levels: Vec<Id<Level>>,
    /// Each level's potency is this share of the one before.
    #[schemars(range(min = 100))]
    pub potency_percent: i32,
    /// Added to the enemies' strength for each level down.
    #[schemars(range(min = 1))]
    pub strength_per_level: i32,
}
