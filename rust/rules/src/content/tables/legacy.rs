//! Entries and numbers for what outlasts an adventure.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Activity, BoardEffect, Condition, Deed, ExplorerKind, Hook, Id, Level, Modifier, Quantity, Relic, Site, StoryEvent,
};

/// What a talent, a challenge, an Abyss step or a grade of the assist does for a whole adventure.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Perk {
    pub modifiers: Vec<Modifier>,
    /// As the adventure starts.
    pub start: Vec<Deed>,
    /// As each battle starts.
    pub opening: Vec<BoardEffect>,
    /// After each battle won.
    pub victory: Vec<Deed>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hooks: Vec<Hook>,
    /// One stands on each level, off the shortest way. Those of all the perks take turns.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sites: Vec<Id<Site>>,
    /// Opens these at camp. Each must be `taught`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub activities: Vec<Id<Activity>>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Talent {
    pub id: Id<Talent>,
    /// In tokens.
    pub price: i32,
    #[schemars(range(max = 31))]
    pub column: i32,
    #[schemars(range(max = 31))]
    pub row: i32,
    /// They may stand anywhere, but cannot lead back to it.
    #[serde(default)]
    pub requires: Vec<Id<Talent>>,
    pub perk: Perk,
    /// A starting kit: its perk counts only in an adventure for which it is chosen, and only one can be.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub kit: bool,
    /// It cannot be learnt before this is earned.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub needs: Option<Id<Achievement>>,
}

impl Talent {
    /// Whether it opens something new to choose in an adventure: a site, an activity or banishing.
    pub fn is_a_service(&self) -> bool {
        let Perk { sites, activities, modifiers, .. } = &self.perk;
        !sites.is_empty() || !activities.is_empty() || modifiers.iter().any(|it| it.quantity == Quantity::Banishes)
    }
}

/// An adventure under odd rules, on the standard profile.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    pub id: Id<Challenge>,
    /// Its place in the list.
    pub order: i32,
    /// The player chooses, if it is left out.
    #[serde(default)]
    pub explorer: Option<Id<ExplorerKind>>,
    pub perk: Perk,
    /// It is closed until this is earned.
    #[serde(default)]
    pub needs: Option<Id<Achievement>>,
    /// Paid for the first win.
    #[serde(default)]
    pub tokens: i32,
}

/// Earned when all its conditions hold at once in an adventure.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    pub id: Id<Achievement>,
    #[schemars(length(min = 1))]
    pub when: Vec<Condition>,
    /// Kept out of a profile's fresh adventures until it is earned.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub relics: Vec<Id<Relic>>,
}

/// Goes to the profile as it is found, so death does not lose it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Material {
    pub id: Id<Material>,
    pub found_on: Vec<Id<Level>>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ingredient {
    pub material: Id<Material>,
    #[schemars(range(min = 1))]
    pub count: i32,
}

/// The smith makes the relic for the next fresh adventure.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub id: Id<Recipe>,
    pub relic: Id<Relic>,
    #[schemars(length(min = 1))]
    pub needs: Vec<Ingredient>,
}

/// A rank after the first. What no rank names is open from the start.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Promotion {
    pub experience: i32,
    pub explorers: Vec<Id<ExplorerKind>>,
    pub relics: Vec<Id<Relic>>,
    pub events: Vec<Id<StoryEvent>>,
    /// Brings materials and the smith.
    pub crafting: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShadeRules {
    pub site: Id<Site>,
    /// How many of the fallen explorer's relics it keeps, dearest first.
    #[schemars(range(max = 5))]
    pub relics: i32,
    /// Percentage points of strength for each.
    pub strength_per_relic: i32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LegacyRules {
    /// By rising experience.
    pub ranks: Vec<Promotion>,
    pub shade: ShadeRules,
    /// Stands on the first level…
    pub hidden_merchant: Id<Site>,
    /// …after this many deaths in a row.
    #[schemars(range(min = 1))]
    pub merchant_defeats: i32,
    /// Each step adds to those before it.
    pub abyss: Vec<Perk>,
    /// Percentage points on the tokens for leaving alive, for each step.
    pub abyss_token_percent: i32,
    /// Given once for each death…
    pub assist: Perk,
    /// …among this many of the latest fresh adventures.
    #[schemars(range(max = 16))]
    pub assist_memory: i32,
    /// How many adventures the history keeps.
    #[schemars(range(min = 1, max = 200))]
    pub history: i32,
}
