//! Entries for relics, and for the builds that they belong to.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Hook, Id, Modifier, Rarity};
use crate::json::is_default;

/// A way to play, which relics name in their `tags`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Build {
    pub id: Id<Build>,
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
    #[serde(default)]
    pub hooks: Vec<Hook>,
    /// The builds that it suits, the best first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<Id<Build>>,
    /// It starts its build, and is drawn by `{"any": {"of": "starter"}}`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub starts: bool,
    /// The other relics that act once more for it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub echoes: Vec<Echo>,
    /// Comes with it until a merchant lifts it. A cursed relic cannot be sold.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub curse: Option<Curse>,
    /// What a merchant can temper it into.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tempered: Option<Tempered>,
}

/// Selects relics that the explorer holds. An echo repeats their modifiers and hooks, but no curse and no other echo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Echo {
    First,
    /// The one that was gained just before.
    Previous,
    Tagged(Id<Build>),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Curse {
    pub modifiers: Vec<Modifier>,
    pub hooks: Vec<Hook>,
}

/// Each list takes the place of the relic's own. One that is left out stays as it is.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Tempered {
    pub modifiers: Option<Vec<Modifier>>,
    pub hooks: Option<Vec<Hook>>,
}

impl Relic {
    pub fn modifiers_when(&self, tempered: bool) -> &[Modifier] {
        self.tempered.as_ref().filter(|_| tempered).and_then(|form| form.modifiers.as_ref()).unwrap_or(&self.modifiers)
    }

    pub fn hooks_when(&self, tempered: bool) -> &[Hook] {
        self.tempered.as_ref().filter(|_| tempered).and_then(|form| form.hooks.as_ref()).unwrap_or(&self.hooks)
    }

    pub fn curse_hooks(&self) -> &[Hook] {
        self.curse.as_ref().map_or(&[], |curse| &curse.hooks)
    }

    /// Those of both forms, and of its curse.
    pub fn every_hook(&self) -> impl Iterator<Item = &Hook> {
        let tempered = self.tempered.iter().flat_map(|form| form.hooks.iter().flatten());
        self.hooks.iter().chain(tempered).chain(self.curse_hooks())
    }
}
