//! Entries and numbers for how an explorer grows within an adventure.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Condition, Count, Deed, EnemyRank, Id, Modifier, Trait};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Attribute {
    Might,
    Grit,
    Insight,
    Agility,
}

impl Attribute {
    pub const ALL: [Self; 4] = [Self::Might, Self::Grit, Self::Insight, Self::Agility];
}

/// Fills one slot of a camp. Nothing in it is left to chance.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Activity {
    pub id: Id<Activity>,
    #[serde(default)]
    pub when: Vec<Condition>,
    /// Paid in full every time.
    #[serde(default)]
    pub costs: Vec<Deed>,
    /// Amounts fall with each repeat in one camp; what has no amount comes only the first time.
    #[schemars(length(min = 1))]
    pub gains: Vec<Deed>,
    /// Offered only to an explorer with a perk that names it.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub taught: bool,
}

/// Someone who keeps the camp. Their words are `folk.<id>.<n>`, where n counts the `bond_tiers` reached.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Folk {
    pub id: Id<Folk>,
    /// Bonds up to this one each have a scene, `folk.<id>.scene.<bond>`.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub scenes: i32,
}

/// What the folk call an explorer. Renown is experience and bonds together.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Title {
    pub id: Id<Title>,
    pub renown: i32,
}

/// What every so many points of an attribute give.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Yield {
    pub attribute: Attribute,
    #[schemars(range(min = 1))]
    pub every: i32,
    pub gives: Modifier,
}

/// A point of a trait for every so many of a count.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Habit {
    pub count: Count,
    #[schemars(range(min = 1))]
    pub every: i32,
    pub shows: Trait,
}

/// Experience for a battle won.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Experience {
    pub ordinary: i32,
    pub elite: i32,
    pub boss: i32,
}

impl Experience {
    pub fn of(&self, rank: EnemyRank) -> i32 {
        match rank {
            EnemyRank::Ordinary => self.ordinary,
            EnemyRank::Elite => self.elite,
            EnemyRank::Boss => self.boss,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GrowthRules {
    pub experience: Experience,
    /// The experience that each level after the first takes, rising.
    pub levels: Vec<i32>,
    /// What each of those levels gives.
    pub per_level: Vec<Modifier>,
    pub yields: Vec<Yield>,
    /// No attribute is trained above this many points for each level of the dungeon reached.
    pub cap_per_level: i32,
    /// The most fatigue, and the most morale.
    #[schemars(range(min = 1))]
    pub state_cap: i32,
    /// As an adventure starts.
    pub morale: i32,
    pub fatigue_per_battle: i32,
    pub morale_per_sweep: i32,
    /// Lost for a stir or a backlash.
    pub morale_per_mistake: i32,
    pub bond_cap: i32,
    /// The bonds at which the folk's words change.
    pub bond_tiers: Vec<i32>,
    pub habits: Vec<Habit>,
    /// Points of a trait for a choice that shows it.
    pub trait_per_choice: i32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CampRules {
    #[schemars(range(min = 1, max = 6))]
    pub slots: i32,
    /// Fatigue shed on reaching the camp between levels.
    pub relief: i32,
    /// Training pays this percentage…
    pub training_percent: i32,
    /// …with these points more for each of morale…
    pub per_morale: i32,
    /// …and these fewer for each of fatigue.
    pub per_fatigue: i32,
    /// Each repeat in one camp pays this share of the time before.
    #[schemars(range(max = 100))]
    pub repeat_percent: i32,
}
