//! `rules.json`: the numbers that belong to no single entry.

use mines::Terrain;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Ambush, CampRules, Deep, Effect, EnemyRank, ExplorerKind, GrowthRules, Id, LegacyRules, Level, Move, Rarity,
    Scoring, Spacing, Switches, VoiceRules,
};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Numbers {
    pub explorer: Id<ExplorerKind>,
    /// The levels of an adventure, in order.
    #[schemars(length(min = 1))]
    pub levels: Vec<Id<Level>>,
    #[schemars(range(min = 1, max = 16))]
    pub ap: i32,
    #[schemars(range(min = 1))]
    pub dig_cost: i32,
    #[schemars(range(min = 1))]
    pub flag_cost: i32,
    #[schemars(range(min = 1))]
    pub unflag_cost: i32,
    #[schemars(range(min = 1))]
    pub reach: i32,
    /// The size of the RAP pool, and the price of a refresh.
    #[schemars(range(min = 1, max = 16))]
    pub rap: i32,
    #[schemars(range(min = 1, max = 12))]
    pub bag_slots: i32,
    /// The share of its price that an item fetches as the level ends.
    pub bag_value_percent: i32,
    pub hints: i32,
    pub glints: i32,
    /// The most of a board's safe cells that its opening may show.
    #[schemars(range(min = 20, max = 100))]
    pub max_opening_percent: u8,
    /// Rewards rise a tier with every so many cells from the start.
    #[schemars(range(min = 1))]
    pub cells_per_tier: i32,
    /// Tiers added to a board that holds a gamble.
    pub gamble_tiers: i32,
    /// The clear reward, outside the shards' caps. A flawless sweep gains it twice.
    pub clear: Vec<Effect>,
    /// The explorer's blow after a flawless sweep with every mine controlled.
    pub perfect_percent: i32,
    /// Gold for a battle won on an unfinished board, times the share swept.
    pub unswept_gold: i32,
    pub backlash: Ambush,
    /// No blow is weakened below this percentage.
    #[schemars(range(min = 1, max = 100))]
    pub weakest_blow_percent: i32,
    pub initiative: Initiative,
    pub enrage: Enrage,
    /// The most enemies that stand at once.
    #[schemars(range(min = 1, max = 4))]
    pub max_enemies: i32,
    pub terrains: Terrains,
    /// The share of the greatest health regained on the stairs to the next level.
    pub stairs_rest_percent: i32,
    /// The RAP that each level after the first begins with, up to a full pool.
    pub stairs_rap: i32,
    /// Paid for each battle won, however the adventure ends.
    pub tokens_per_battle: i32,
    /// The most waves of reactions that one line of a settlement sets off.
    #[schemars(range(min = 1, max = 8))]
    pub reaction_depth: i32,
    pub luck: Luck,
    pub darkness: Darkness,
    pub growth: GrowthRules,
    pub camp: CampRules,
    pub legacy: LegacyRules,
    /// The edition that these tables are. A folder that names one is played on that edition alone.
    #[serde(default = "first_edition", skip_serializing_if = "is_first_edition")]
    #[schemars(range(min = 1, max = 999))]
    pub edition: u32,
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub switches: Switches,
    /// Percentage points on the explorer's blow for each point of Focus.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub focus_percent: i32,
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub tether_spacing: Spacing,
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub find_spacing: Spacing,
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub pace: Pace,
    /// How many trials that are not yet won are open at once. The first always is.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub open_trials: i32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub voices: Option<VoiceRules>,
    /// Percentage points on the weight of an event that the codex lacks.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub new_event_percent: i32,
    /// The most memories that an ending recalls.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub memories: i32,
    /// Without it, an adventure has no score, and a repeated seed pays as a new one does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scoring: Option<Scoring>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deep: Option<Deep>,
}

/// What a win pays besides its spoils, in a fight that has a `par`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    /// Once for a win in the round of par, and once more for each round sooner. Only healing and gold.
    pub swift: Vec<Effect>,
    /// As often.
    pub swift_score: i32,
    /// The damage beyond the kill that pays 1 gold, at a strength and a potency of 100.
    pub overkill_per_gold: i32,
    pub most_gold: i32,
    /// Each point of damage beyond the kill scores 1, up to this.
    pub most_score: i32,
}

fn first_edition() -> u32 {
    1
}

fn is_first_edition(edition: &u32) -> bool {
    *edition == first_edition()
}

/// How rarities are drawn.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Luck {
    #[schemars(range(min = 1))]
    pub common: i32,
    #[schemars(range(min = 1))]
    pub rare: i32,
    #[schemars(range(min = 1))]
    pub epic: i32,
    #[schemars(range(min = 1))]
    pub legendary: i32,
    /// Of this many relics drawn in a row, at least one is epic or better.
    #[schemars(range(min = 1))]
    pub pity: i32,
    /// A profile's first so many adventures are generous…
    pub generous_adventures: i32,
    /// …which scales the weight of every rarity above common by this.
    #[schemars(range(min = 100))]
    pub generous_percent: i32,
    /// The weight of each single relic, from common to legendary, in place of those of whole rarities. A rarer relic
    /// then comes less often than a commoner one, however many there are of each.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(inner(range(min = 1, max = 99)))]
    pub each_relic: Option<[i32; 4]>,
}

impl Luck {
    pub fn weight(&self, rarity: Rarity, generous: bool) -> u32 {
        let weight = match rarity {
            Rarity::Common => self.common,
            Rarity::Rare => self.rare,
            Rarity::Epic => self.epic,
            Rarity::Legendary => self.legendary,
            Rarity::Innate => 0,
        };
        self.scaled(weight, rarity, generous)
    }

    /// Of a rarity that has so many relics to draw.
    pub fn weight_of_relics(&self, rarity: Rarity, generous: bool, relics: usize) -> u32 {
        match self.each_relic.and_then(|weights| weights.get(rarity as usize).copied()) {
            Some(each) => self.scaled(each, rarity, generous) * relics as u32,
            None => self.weight(rarity, generous),
        }
    }

    fn scaled(&self, weight: i32, rarity: Rarity, generous: bool) -> u32 {
        (weight * if generous && rarity > Rarity::Common { self.generous_percent } else { 100 }) as u32
    }
}

/// What the dark does to mechanisms, and to an explorer who goes on in it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Darkness {
    /// Of the health that a mechanism takes.
    pub hurt_percent: i32,
    /// Points off the chance of success.
    #[schemars(range(max = 100))]
    pub chance_lost: u32,
    /// Each site of a level that is entered in the dark takes this much more health than the one before…
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub hurt_per_step: i32,
    /// …and its enemies have this many more percentage points on their health and attack.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub enemy_percent_per_step: i32,
}

/// The explorer's chance to go first, in percent.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Initiative {
    pub base: i32,
    /// For each point of speed over the fastest enemy.
    pub per_speed: i32,
    pub least: i32,
    pub most: i32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Enrage {
    pub from_round: i32,
    pub boss_from_round: i32,
    /// More with each round.
    #[schemars(range(min = 1))]
    pub attack: i32,
    /// Replaces an enraged enemy's harmless intents, and is the intent of a tree that reaches no `act`.
    pub blow: Id<Move>,
}

impl Enrage {
    pub fn first_round(&self, rank: EnemyRank) -> i32 {
        if rank == EnemyRank::Boss { self.boss_from_round } else { self.from_round }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct TerrainRule {
    /// Tiers of richness added to the cell's reward.
    pub tiers: i32,
    /// What opening the cell does, at the settlement. The explorer acts.
    pub dug: Vec<Effect>,
    /// What its reward does besides, so not for a mine.
    pub carries: Vec<Effect>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Terrains {
    pub plain: TerrainRule,
    pub fog: TerrainRule,
    pub lava: TerrainRule,
    pub ice: TerrainRule,
}

impl Terrains {
    pub fn of(&self, terrain: Terrain) -> &TerrainRule {
        match terrain {
            Terrain::Plain | Terrain::Rock => &self.plain,
            Terrain::Fog => &self.fog,
            Terrain::Lava => &self.lava,
            Terrain::Ice => &self.ice,
        }
    }
}
