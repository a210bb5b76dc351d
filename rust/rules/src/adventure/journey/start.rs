//! All that an adventure starts with, and the visitors that this puts on the map.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Journey;
use crate::arithmetic::{amount, count, times};
use crate::content::{Content, EnemyRank, ExplorerKind, Fact, FirstBattle, Id, Rarity, Relic};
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

impl Journey {
    /// Puts the shade and the hidden merchant on a new map, if this is their level.
    pub(super) fn admit_visitors(&mut self, content: &Content) {
        let (rules, plan) = (&content.numbers.legacy, &content[self.level].map);
        if let Some(shade) = self.start.shade.as_ref().filter(|shade| shade.level == self.level_number) {
            self.map.plant(content, plan, rules.shade.site, shade.depth);
        }
        if self.level_number == 1 && i64::from(self.start.defeats) >= rules.merchant_defeats.into() {
            self.map.plant(content, plan, rules.hidden_merchant, 0);
        }
    }

    /// Puts one of the sites that perks bring on a new map. They take turns, so more of them is variety and not power.
    pub(super) fn plant_for_perks(&mut self, content: &Content) {
        let mut sites: Vec<_> = self.explorer.heritage.perks(content).flat_map(|perk| &perk.sites).copied().collect();
        mines::Rng::stream(&self.seed, "rooms of perks").shuffle(&mut sites);
        if let Some(&site) = sites.iter().cycle().nth(self.level_number as usize) {
            self.map.plant_beside_the_way(content, &content[self.level].map, site);
        }
    }

    /// The set battle that brings the next rule in, for a player who has yet to make a sharp dig.
    pub fn first_battle<'c>(&self, content: &'c Content, rank: EnemyRank) -> Option<&'c FirstBattle> {
        let has_a_pattern = self.start.known.iter().any(|fact| matches!(fact, Fact::Pattern(_)));
        let is_due = rank == EnemyRank::Ordinary && self.start.kind == Kind::Fresh && !has_a_pattern;
        content[self.level].first_battles.get(self.record.battles_won as usize).filter(|_| is_due)
    }

    /// The shade, if the explorer stands at its site.
    pub fn shade_here(&self, content: &Content) -> Option<&Shade> {
        self.start.shade.as_ref().filter(|_| self.map.here().site == content.numbers.legacy.shade.site)
    }

    pub fn shade_strength(&self, content: &Content) -> i32 {
        let relics = self.shade_here(content).map_or(0, |shade| amount(shade.relics.len()));
        times(relics, content.numbers.legacy.shade.strength_per_relic)
    }

    /// What the explorer leaves by dying here.
    pub fn shade(&self, content: &Content) -> Shade {
        let mut relics = self.explorer.relics.clone();
        relics.retain(|&relic| content[relic].rarity != Rarity::Innate);
        relics.sort_by_key(|&relic| -content[relic].price);
        relics.truncate(count(content.numbers.legacy.shade.relics));
        Shade { level: self.level_number, depth: self.map.here().depth, relics }
    }
}
