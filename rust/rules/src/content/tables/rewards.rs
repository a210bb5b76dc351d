//! Entries for what is dug up and carried.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Effect, Id, Rarity, Reaction};

/// The commonest reward. A round's shards of one kind apply as one line.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shard {
    pub id: Id<Shard>,
    /// The most that count in one settlement.
    #[serde(default)]
    pub cap: Option<i32>,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    pub id: Id<Boon>,
    /// The most that count in one settlement.
    pub cap: i32,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum UseTiming {
    /// A tool: used while digging, at once and for no AP.
    Dig,
    /// Chosen up to the end of the item window, and spent in the settlement.
    Settlement,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: Id<Item>,
    pub use_timing: UseTiming,
    pub price: i32,
    #[serde(default)]
    pub rarity: Rarity,
    /// A reaction that its text tells of.
    #[serde(default)]
    pub hints_at: Option<Id<Reaction>>,
    #[schemars(length(min = 1))]
    pub effects: Vec<Effect>,
}
