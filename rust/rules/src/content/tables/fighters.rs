//! Entries for those who fight, their moves and their statuses.

use std::ops::Range;

use mines::Terrain;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::condition::TerrainName;
use super::{Behaviour, Effect, Hook, Id, Item, Modifier, Reflex, Relic, Runes, Supply, TetherRule};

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
pub enum EnemyRank {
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
    pub rank: EnemyRank,
    #[schemars(range(min = 1))]
    pub health: i32,
    pub attack: i32,
    pub speed: i32,
    pub behaviour: Behaviour,
    #[serde(default)]
    pub reflexes: Vec<Reflex>,
    /// The enemy acts, while it stands.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hooks: Vec<Hook>,
    /// The first that applies to its intent is taken. If none does, its blows get plain tethers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tethers: Vec<TetherRule>,
    /// Carved on each board that is dealt while it stands, besides the board's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub runes: Option<Runes>,
}

impl Enemy {
    pub fn tether_rule(&self, index: Option<u8>) -> &TetherRule {
        index.and_then(|index| self.tethers.get(usize::from(index))).unwrap_or(TetherRule::PLAIN)
    }
}

/// What an enemy can intend, and what a stir or a backlash can add to its ambush.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub id: Id<Move>,
    pub effects: Vec<Effect>,
}

impl Move {
    /// The stretches of its effects that a tether can cut: each blow with all that follows it up to the next, or
    /// the whole of a move that has no blow.
    pub fn parts(&self) -> impl Iterator<Item = Range<usize>> {
        let effects = &self.effects;
        let blow_from = |from: usize| (from..effects.len()).find(|&at| matches!(effects[at], Effect::Blow(_)));
        let part =
            move |start: usize| (start < effects.len()).then(|| start..blow_from(start + 1).unwrap_or(effects.len()));
        std::iter::successors(part(blow_from(0).unwrap_or(0)), move |last| part(last.end))
    }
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
    /// The bearer acts, once whatever the stacks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hooks: Vec<Hook>,
    /// What it does to the board as the next round begins, whoever has gained it. No description tells of this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weathers: Option<Weathering>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Weathering {
    #[schemars(with = "TerrainName")]
    pub clears: Terrain,
    /// The nearest so many.
    #[schemars(range(min = 1))]
    pub cells: i32,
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
