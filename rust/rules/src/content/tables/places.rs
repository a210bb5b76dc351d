//! Entries for levels, their sites and their boards.

use mines::{Carved, Carving, Reasoning, Rng, Terrain};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Deed, Enemy, EnemyRank, Hazard, Id, Loot, MapPlan, Runes, Shape, Weighted};

/// `mines::Reasoning`, for the schemas.
#[derive(JsonSchema)]
#[serde(rename_all = "snake_case")]
#[expect(dead_code, reason = "only its schema is used")]
enum Grade {
    OneNumber,
    TwoNumbers,
    Several,
    MineCount,
}

/// How many cells of each terrain a board has.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct TerrainCounts {
    pub fog: u16,
    pub lava: u16,
    pub ice: u16,
}

/// How a board is dealt.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BoardPlan {
    pub id: Id<BoardPlan>,
    #[schemars(range(min = 5, max = 16))]
    pub width: u8,
    #[schemars(range(min = 5, max = 16))]
    pub height: u8,
    #[schemars(range(min = 1))]
    pub mines: u16,
    #[serde(default)]
    pub terrain: TerrainCounts,
    /// The share of boards with one forced gamble.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub gamble_percent: u32,
    /// The hardest step that a board needs is at least this…
    #[schemars(with = "Grade")]
    pub easiest: Reasoning,
    /// …and at most this.
    #[schemars(with = "Grade")]
    pub hardest: Reasoning,
    /// Single numbers run dry at least so many times on the way to a sweep.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    #[schemars(range(max = 8))]
    pub hard_steps: u8,
    #[schemars(length(min = 1))]
    pub hazards: Vec<Weighted<Id<Hazard>>>,
    /// A loot table for each tier of richness, poorest first.
    #[schemars(length(min = 1, max = 3))]
    pub rewards: Vec<Id<Loot>>,
    /// Drawn for a sweep, and twice for a flawless one.
    pub clear_loot: Id<Loot>,
    /// The most tethers in a round.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    #[schemars(range(max = 3))]
    pub tethers: u8,
    /// They take the place of the `glints` of `rules.json`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finds: Option<FindPlan>,
    /// The Focus that a sharp dig gives.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub sharp_focus: i32,
    /// In place of that of `rules.json`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 20, max = 100))]
    pub max_opening_percent: Option<u8>,
    /// Each board needs at least one of them to be solved.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 6))]
    pub runes: Vec<Runes>,
    /// Each board takes one, mirrored by chance. With none, it is a whole rectangle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 16))]
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FindPlan {
    pub count: i32,
    pub loot: Id<Loot>,
    /// A refreshed board has so many more, right beside its opening.
    #[serde(default)]
    pub on_refresh: i32,
    /// What those are drawn from, in place of `loot`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refresh_loot: Option<Id<Loot>>,
}

impl BoardPlan {
    /// Whether it has tethers, finds or Focus.
    pub fn has_goals(&self) -> bool {
        self.tethers > 0 || self.finds.is_some() || self.sharp_focus > 0
    }

    pub(crate) fn spec(&self, gamble: bool, max_opening_percent: u8) -> Result<mines::Spec, String> {
        let size = mines::Size::new(self.width.into(), self.height.into()).map_err(|error| error.to_string())?;
        let TerrainCounts { fog, lava, ice } = self.terrain;
        let terrain = [(Terrain::Fog, fog), (Terrain::Lava, lava), (Terrain::Ice, ice)];
        Ok(mines::Spec {
            terrain: terrain.into_iter().filter(|&(_, cells)| cells > 0).collect(),
            gamble,
            grade: self.easiest..=self.hardest,
            max_opening_percent: self.max_opening_percent.unwrap_or(max_opening_percent),
            ..mines::Spec::new(size, self.mines)
        })
    }

    /// A layout that loading the tables has proven this plan to give. It stands in if a deal runs out of attempts.
    pub(crate) fn reserve_layout(&self, shape: Option<&Shape>, max_opening_percent: u8) -> Result<Carved, String> {
        let (spec, rng) = (self.spec(false, max_opening_percent)?, &mut Rng::stream(self.id.as_str(), "reserve"));
        let runes = self.runes.iter().flat_map(|runes| runes.draw(runes.count, rng)).collect();
        let rock = shape.map(|shape| shape.rock([false; 2])).unwrap_or_default();
        // Any board will do here, and every start of the game pays for it.
        let carving = Carving { runes, rock, hard_steps: 0 };
        mines::generate_carved(&spec, &carving, 1, rng).map_err(|error| error.to_string())
    }
}

/// What a site pays, after its fight if it has one.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OfferPlan {
    /// Paid outright.
    #[serde(default)]
    pub gold: i32,
    /// One thing is drawn from each, and given outright.
    #[serde(default)]
    #[schemars(length(max = 5))]
    pub gifts: Vec<Id<Loot>>,
    /// One ware is drawn from each.
    #[schemars(length(max = 5))]
    pub wares: Vec<Id<Loot>>,
    /// How many of the wares may be taken.
    #[schemars(range(min = 1))]
    pub picks: i32,
    /// Whether items, relics and supplies cost their price.
    #[serde(default)]
    pub priced: bool,
    /// How many of each of the level's materials go to the profile.
    #[serde(default)]
    #[schemars(range(max = 3))]
    pub materials: i32,
    /// A camp of this many slots is one more ware.
    #[serde(default)]
    #[schemars(range(max = 6))]
    pub camp_slots: i32,
    /// In place of `wares`, while no more than one battle has been won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 5))]
    pub first_wares: Vec<Id<Loot>>,
    /// What a merchant does besides selling.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trade: Option<Trade>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trade {
    /// The share of its price that a relic or an item fetches.
    #[schemars(range(max = 100))]
    pub sell_percent: i32,
    /// Rises with each reroll at this site.
    pub reroll: Fee,
    /// Rises with each tempered relic held.
    pub temper: Fee,
    /// Rises with each lifted curse among the relics held.
    pub lift: Fee,
}

/// In gold, before any discount.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fee {
    #[schemars(range(min = 1))]
    pub price: i32,
    pub rise: i32,
}

/// What a site without a fight can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Holds {
    Event,
    Mechanism,
    /// A mechanism that is a `door`, or one that opens to the level's code.
    Door,
    /// An event `at` a route's site.
    Route,
}

/// A kind of place on the map.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Site {
    pub id: Id<Site>,
    #[serde(default)]
    pub fight: Option<EnemyRank>,
    /// In place of one of the level's encounters.
    #[serde(default)]
    pub enemies: Vec<Id<Enemy>>,
    #[serde(default)]
    pub offer: Option<OfferPlan>,
    #[serde(default)]
    pub holds: Option<Holds>,
    /// Done as it is entered; at a fight, as that is won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub deeds: Vec<Deed>,
    /// It shows from afar.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub landmark: bool,
    /// Where a perk puts it on the map, it lies near the entrance and comes out before the boss.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub shortcut: bool,
}

impl Site {
    pub(crate) fn has_boss(&self) -> bool {
        self.fight == Some(EnemyRank::Boss)
    }

    /// Whether a deed can lead to it.
    pub(crate) fn has_lesser_fight(&self) -> bool {
        self.fight.is_some() && !self.has_boss()
    }
}

/// The fights of one rank on a level.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fights {
    pub board: Id<BoardPlan>,
    /// A percentage of the enemies' health and attack.
    #[schemars(range(min = 1))]
    pub strength: i32,
    /// Each is a group of enemies.
    #[schemars(length(min = 1))]
    pub encounters: Vec<Vec<Id<Enemy>>>,
    /// The last round in which a win is swift. At 0, neither that nor overkill pays.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub par: i32,
}

/// An ordinary battle that brings one rule in.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FirstBattle {
    pub board: Id<BoardPlan>,
    #[schemars(length(min = 1))]
    pub enemies: Vec<Id<Enemy>>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub id: Id<Level>,
    pub map: MapPlan,
    pub torch: i32,
    /// Percentage points of enemy strength for each step from the entrance.
    pub strength_per_depth: i32,
    pub ordinary: Fights,
    pub elite: Fights,
    pub boss: Fights,
    /// Paid to the profile as the boss falls.
    pub boss_tokens: i32,
    /// Paid besides to an explorer who leaves alive after this level.
    pub exit_tokens: i32,
    /// The share of their worth that treasures pay in tokens, carried out after this level.
    #[serde(default)]
    pub treasure_percent: i32,
    /// By battles won, these replace the ordinary ones of a fresh adventure, while the codex holds no pattern.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub first_battles: Vec<FirstBattle>,
    /// A percentage of the enemies' health, and of every fixed amount that hurts, heals or shields an enemy, so that
    /// items and elements keep pace. 100 if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 100_000))]
    pub potency: Option<i32>,
}

impl Level {
    pub fn fights(&self, rank: EnemyRank) -> &Fights {
        match rank {
            EnemyRank::Ordinary => &self.ordinary,
            EnemyRank::Elite => &self.elite,
            EnemyRank::Boss => &self.boss,
        }
    }
}
