//! The numbers that modifiers change.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::EnumCount;

/// A named number that modifiers change. A status can change only the first six.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, EnumCount)]
#[serde(rename_all = "snake_case")]
pub enum Quantity {
    /// The strength of a blow.
    Attack,
    /// Percentage points on the damage of every blow.
    DamagePercent,
    /// Added to every hit taken, apart from those that pierce.
    DamageTaken,
    /// Block at every settlement.
    Block,
    /// Decides who is likely to go first.
    Speed,
    /// Percentage points on the ambushes that the explorer suffers.
    AmbushPercent,
    /// The explorer's greatest health.
    MaxHealth,
    /// How many cells away the explorer can dig and flag.
    Reach,
    /// Flags a round that cost no AP.
    FreeFlags,
    /// Glints on each board.
    Glints,
    /// Hints a level.
    Hints,
    /// AP a round.
    Ap,
    /// Tiers added to every cell's reward.
    Richness,
    /// Added to the cap of every shard that has one.
    ShardCap,
    /// Percentage points on a merchant's prices.
    PricePercent,
    /// Added to the torch as a level begins.
    Torch,
    /// Percentage points on the health and attack of enemies, as a battle begins.
    EnemyPercent,
    /// Percentage points on the experience of a battle.
    ExperiencePercent,
    /// Percentage points of the greatest health regained on the stairs.
    RestPercent,
    /// Slots in the camp between levels.
    CampSlots,
    /// Finds on each board that has any.
    Finds,
    /// Hazards added to each board, up to a quarter of its own.
    Hazards,
    /// Copies added to the shards and boons of the cells that a collapse opens. At -1 those pay nothing.
    FloodRewards,
    /// The same, for a cell that opens alone.
    LoneRewards,
    /// Percentage points added to what each Focus is worth.
    FocusPercent,
    /// Percentage points on all fixed damage to enemies: that of items, relics, statuses and reactions.
    PotencyPercent,
    /// From 1 up, what a blast opens counts as a dig.
    BlastsDig,
    /// Runes added to each board that has any, of the kinds that it has; up to as many again.
    Runes,
    /// Relics that can be banished from offers, in an adventure.
    Banishes,
}

impl Quantity {
    /// Whether the fight reads it, so that a status can change it.
    pub fn counts_in_a_fight(self) -> bool {
        matches!(
            self,
            Self::Attack | Self::DamagePercent | Self::DamageTaken | Self::Block | Self::Speed | Self::AmbushPercent
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    pub quantity: Quantity,
    #[schemars(range(min = -999))]
    pub add: i32,
}
