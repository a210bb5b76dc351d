//! What outlasts an adventure.

use serde::{Deserialize, Serialize};

/// The default is the standard profile.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub tokens: u32,
    /// Adventures begun.
    pub adventures: u32,
    /// Adventures that the explorer left alive.
    pub wins: u32,
    /// The deepest level reached, from 1.
    pub deepest_level: u32,
    /// Relics drawn since the last that was epic or better.
    #[serde(default)]
    pub pity: u32,
}
