//! Entries for what is found, carried and fought.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Behaviour, Effect, Hook, Id, Modifier, Rarity, Reflex, Supply, Weighted};

/// A playable explorer.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ExplorerKind {
    pub id: Id<ExplorerKind>,
    #[schemars(range(min = 1))]
    pub health: i32,
    pub attack: i32,
    pub speed: i32,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// What the bag holds as the adventure starts.
    #[serde(default)]
    pub bag: Vec<Id<Item>>,
    /// What sets the explorer apart on the board.
    #[serde(default)]
    pub relics: Vec<Id<Relic>>,
    #[serde(default)]
    pub supplies: Vec<Id<Supply>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    #[default]
    Ordinary,
    Elite,
    Boss,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub id: Id<Enemy>,
    #[serde(default)]
    pub rank: Rank,
    #[schemars(range(min = 1))]
    pub health: i32,
    pub attack: i32,
    pub speed: i32,
    pub behaviour: Behaviour,
    #[serde(default)]
    pub reflexes: Vec<Reflex>,
}

/// What an enemy can intend, and what a stir or a backlash can add to its ambush.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub id: Id<Move>,
    pub effects: Vec<Effect>,
}

/// A timed buff or ailment. Adding a stack restarts its time.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Status {
    pub id: Id<Status>,
    /// Settlements, counting the one in which it is gained.
    #[schemars(range(min = 1))]
    pub lasts: i32,
    /// The most stacks.
    #[schemars(range(min = 1))]
    pub cap: i32,
    /// For each stack.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// For each stack, at the end of every settlement. The bearer acts.
    #[serde(default)]
    pub ticks: Vec<Effect>,
    /// The bearer loses their turn in step 6. Once the enemies are enraged nobody does, so that every battle ends.
    #[serde(default)]
    pub stuns: bool,
}

/// What two elements do when they meet on one fighter. An element is any status that a reaction names.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reaction {
    pub id: Id<Reaction>,
    /// Both are used up, with all their stacks…
    pub of: [Id<Status>; 2],
    /// …apart from this one.
    #[serde(default)]
    pub leaves: Option<Id<Status>>,
    /// The bearer acts.
    #[schemars(length(min = 1))]
    pub effects: Vec<Effect>,
}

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

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Relic {
    pub id: Id<Relic>,
    pub price: i32,
    #[serde(default)]
    pub rarity: Rarity,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// At most one for each trigger.
    #[serde(default)]
    pub hooks: Vec<Hook>,
}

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
