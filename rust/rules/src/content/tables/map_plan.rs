//! How a level's map is made.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Id, Site, Weighted};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MapPlan {
    #[schemars(range(min = 4, max = 8))]
    pub width: u8,
    #[schemars(range(min = 2, max = 6))]
    pub height: u8,
    /// The share of the grid, off the carved way, that is solid rock.
    #[schemars(range(max = 100))]
    pub rock_percent: u32,
    pub entrance: Id<Site>,
    /// Stands next to the entrance on every side, and once more on the shortest way.
    pub guard: Id<Site>,
    /// The rest of the shortest way.
    pub passage: Id<Site>,
    pub boss: Id<Site>,
    /// Each is placed once, off the shortest way, nearest first.
    pub features: Vec<Id<Site>>,
    #[schemars(length(min = 1))]
    pub filler: Vec<Weighted<Id<Site>>>,
    /// The last site of the shortest way before the boss. It is seen from the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub before_boss: Option<Id<Site>>,
    /// In place of `guard`, each in its turn, so that the ways out of the entrance differ.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guards: Vec<Id<Site>>,
    /// In place of `passage`. None comes twice while another could.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub way: Vec<Weighted<Id<Site>>>,
    /// How many steps beyond the visited sites the torch shows. At 0 it shows one, and no landmarks or enemies.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub sight: u8,
    /// The level's `torch` is what is left over after the shortest way to the boss.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub torch_is_spare: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hollows: Option<Hollows>,
}

/// What the rock hides. Each is left out of a map on which the draughts could not prove it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hollows {
    pub vault: Id<Site>,
    /// Lies near the entrance, and comes out before the boss.
    #[serde(default)]
    pub shortcut: Option<Id<Site>>,
    /// What breaking into a rock burns, be it hollow or solid.
    #[schemars(range(min = 1))]
    pub torch: i32,
}

impl MapPlan {
    /// Every site that it names, but for the boss's.
    pub(crate) fn lesser_sites(&self) -> impl Iterator<Item = Id<Site>> {
        let drawn = self.filler.iter().chain(&self.way).map(|option| option.then);
        let hidden = self.hollows.iter().flat_map(|hollows| hollows.shortcut.into_iter().chain([hollows.vault]));
        let named = self.before_boss.iter().chain(&self.features).chain(&self.guards).copied();
        [self.entrance, self.guard, self.passage].into_iter().chain(named).chain(drawn).chain(hidden)
    }
}
