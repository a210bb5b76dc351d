//! All that an adventure starts with.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::content::{ExplorerKind, Fact, Id, Relic};
use crate::fighters::ProfileBonuses;
use crate::loot::Fortune;
use crate::past::Marks;

/// Chosen as an adventure starts. [`crate::Action::Aid`] changes the first two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Options {
    /// No board holds a gamble.
    pub guess_free: bool,
    /// Hints are never spent.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unlimited_hints: bool,
    /// `None` for the one that `rules.json` names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explorer: Option<Id<ExplorerKind>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// On the player's own profile.
    Fresh,
    /// On the standard profile, so that it is the same for everyone.
    #[default]
    Seeded,
    /// Seeded by the UTC date.
    Daily,
}

impl Kind {
    /// Whether the player's talents, rank and assist count, and an explorer must have been unlocked.
    pub fn plays_on_profile(self) -> bool {
        self == Self::Fresh
    }

    pub fn takes_abyss(self) -> bool {
        self != Self::Daily
    }
}

/// What is left of the last explorer who fell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shade {
    pub level: u32,
    pub depth: u8,
    pub relics: Vec<Id<Relic>>,
}

/// With the seed and the options, this decides the adventure: nothing later is read from the profile.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct AdventureStart {
    /// As it was typed; it may be empty.
    pub name: String,
    pub kind: Kind,
    pub heritage: ProfileBonuses,
    pub fortune: Fortune,
    pub known: BTreeSet<Fact>,
    pub shade: Option<Shade>,
    /// Deaths in a row.
    pub defeats: u32,
    pub crafted: Option<Id<Relic>>,
    /// The stairs go on after the last boss.
    #[serde(skip_serializing_if = "crate::json::is_default")]
    pub deep: bool,
    #[serde(skip_serializing_if = "crate::json::is_default")]
    pub marks: Marks,
}
