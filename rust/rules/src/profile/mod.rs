//! What outlasts an adventure. It uses the tables that the game was opened with, whatever edition an adventure has.
//!
//! A profile may name entries that the tables no longer have, after play with a mod. They are kept and passed over, so
//! that removing a mod never costs the profile.

mod credit;
mod departure;
mod records;
mod spend;
mod trials;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use departure::Departure;
pub(crate) use departure::is_date;
pub use records::Bests;
pub use trials::TrialState;

use crate::adventure::journey::{Kind, Shade};
use crate::content::{
    Achievement, Challenge, Content, EndReason, Epilogue, ExplorerKind, Fact, Id, Material, Promotion, Relic, Talent,
    Trial,
};
use crate::past::{Killer, Marks, Record, Score};
use crate::protocol::Unlock;

/// The default is a new profile.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Profile {
    pub tokens: u32,
    /// Adventures begun.
    pub adventures: u32,
    /// Adventures that the explorer walked out of or conquered, even to fall in the Deep.
    pub wins: u32,
    /// The deepest level reached, from 1.
    pub deepest_level: u32,
    /// Relics drawn since the last that was epic or better.
    pub pity: u32,
    /// Of all its explorers together.
    pub experience: u32,
    /// The last that an explorer was given.
    pub name: String,
    pub talents: BTreeSet<Id<Talent>>,
    pub materials: BTreeMap<Id<Material>, u32>,
    /// Waits for the next fresh adventure.
    pub crafted: Option<Id<Relic>>,
    pub codex: BTreeSet<Fact>,
    pub achievements: BTreeSet<Id<Achievement>>,
    /// The highest Abyss step that is open.
    pub abyss: u8,
    pub shade: Option<Shade>,
    /// Deaths in a row, in fresh adventures.
    pub defeats: u32,
    /// Oldest first.
    pub history: Vec<HistoryEntry>,
    /// Gained since the latest adventure began.
    pub unlocked: Vec<Unlock>,
    /// Those that have been won.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub trials: BTreeSet<Id<Trial>>,
    /// The best score of each that has been won.
    #[serde(skip_serializing_if = "crate::json::is_default")]
    pub challenges: BTreeMap<Id<Challenge>, i32>,
    /// See [`Self::bests_of`].
    #[serde(skip_serializing_if = "crate::json::is_default")]
    pub bests: BTreeMap<Id<ExplorerKind>, Bests>,
    /// See [`Self::lifetime`].
    #[serde(skip_serializing_if = "crate::json::is_default")]
    pub totals: Record,
    /// Of the latest seeds, oldest first. Each is a short check value, since a seed can be long.
    #[serde(skip_serializing_if = "crate::json::is_default")]
    pub seeds: Vec<String>,
    /// The latest dates whose daily adventure was begun.
    #[serde(skip_serializing_if = "crate::json::is_default")]
    pub dailies: BTreeSet<String>,
}

/// An adventure that has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HistoryEntry {
    /// From 1. It also names the replay.
    pub number: u32,
    pub seed: String,
    pub kind: Kind,
    pub name: String,
    pub explorer: Id<ExplorerKind>,
    pub abyss: u8,
    pub assisted: bool,
    pub level: u32,
    pub ending: EndReason,
    pub epilogue: Option<Id<Epilogue>>,
    pub record: Record,
    /// `None` for an adventure on tables without `scoring`.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub score: Option<Score>,
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub marks: Marks,
    /// Its score was the explorer's best, or the best of its challenge.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub is_best: bool,
    /// As it ended.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub relics: Vec<Id<Relic>>,
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub killer: Option<Killer>,
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub challenge: Option<Id<Challenge>>,
}

impl Profile {
    /// From 1.
    pub fn rank(&self, content: &Content) -> u8 {
        (1 + content.numbers.legacy.ranks.len() - self.ahead(content).len()) as u8
    }

    /// The ranks not yet reached, the next first.
    pub fn ahead<'c>(&self, content: &'c Content) -> &'c [Promotion] {
        let ranks = &content.numbers.legacy.ranks;
        &ranks[ranks.partition_point(|rank| i64::from(rank.experience) <= self.experience.into())..]
    }

    /// The rank that brings something in, if that is still ahead.
    pub fn awaits(&self, content: &Content, brings: impl Fn(&Promotion) -> bool) -> Option<u8> {
        self.ahead(content).iter().position(brings).map(|ahead| self.rank(content) + 1 + ahead as u8)
    }

    /// Whether what something `needs` has been earned.
    pub fn has_earned(&self, needs: Option<Id<Achievement>>) -> bool {
        needs.is_none_or(|achievement| self.achievements.contains(&achievement))
    }

    pub fn held(&self, material: Id<Material>) -> u32 {
        self.materials.get(&material).copied().unwrap_or(0)
    }
}
