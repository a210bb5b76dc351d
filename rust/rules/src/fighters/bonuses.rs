//! What the profile gave an explorer to start with.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Owner;
use crate::content::{Challenge, Content, Id, Perk, Promotion, Relic, Talent};

/// Fixed as the adventure starts. The default is the standard profile's: everything open, and no help.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ProfileBonuses {
    /// Of the kits, only the one that was chosen.
    pub talents: BTreeSet<Id<Talent>>,
    /// From 1; `None` opens everything.
    pub rank: Option<u8>,
    pub abyss: u8,
    /// The assist's grade; `None` while it is off.
    pub assist: Option<u8>,
    #[serde(skip_serializing_if = "crate::json::is_default")]
    pub challenge: Option<Id<Challenge>>,
    /// Those that wait for an achievement.
    #[serde(skip_serializing_if = "crate::json::is_default")]
    pub locked: BTreeSet<Id<Relic>>,
}

impl ProfileBonuses {
    pub fn perks<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Perk> {
        self.owned_perks(content).map(|(_, perk)| perk)
    }

    pub(crate) fn owned_perks<'c>(&self, content: &'c Content) -> impl Iterator<Item = (Owner, &'c Perk)> {
        let legacy = &content.numbers.legacy;
        let talents = self.talents.iter().map(|&talent| (Owner::Talent(talent), &content[talent].perk));
        let abyss = (1..=self.abyss).map(Owner::Abyss).zip(&legacy.abyss);
        let assist = std::iter::repeat_n((Owner::Assist, &legacy.assist), self.assist.unwrap_or(0).into());
        let challenge = self.challenge.map(|challenge| (Owner::Challenge(challenge), &content[challenge].perk));
        talents.chain(challenge).chain(abyss).chain(assist)
    }

    pub(crate) fn has_perks(&self) -> bool {
        !self.talents.is_empty() || self.abyss > 0 || self.assist.is_some() || self.challenge.is_some()
    }

    /// The ranks not yet reached, whose content is kept out.
    pub fn ahead<'c>(&self, content: &'c Content) -> &'c [Promotion] {
        let reached = self.rank.map_or(usize::MAX, |rank| rank.saturating_sub(1).into());
        content.numbers.legacy.ranks.get(reached..).unwrap_or_default()
    }
}
