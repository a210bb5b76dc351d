//! What an explorer has become in this adventure, and what the profile gave them to start with.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::arithmetic::{amount, plus, times};
use crate::content::{Attribute, Content, Folk, Id, Modifier, Perk, Promotion, Quantity, Talent, Title};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Growth {
    pub experience: i32,
    pub attributes: BTreeMap<Attribute, i32>,
    pub fatigue: i32,
    pub morale: i32,
    pub bonds: BTreeMap<Id<Folk>, i32>,
}

impl Growth {
    /// From 1.
    pub fn level(&self, content: &Content) -> i32 {
        1 + amount(content.numbers.growth.levels.iter().filter(|&&needed| self.experience >= needed).count())
    }

    pub fn attribute(&self, attribute: Attribute) -> i32 {
        self.attributes.get(&attribute).copied().unwrap_or(0)
    }

    pub fn bond(&self, folk: Id<Folk>) -> i32 {
        self.bonds.get(&folk).copied().unwrap_or(0)
    }

    /// What the folk call the explorer.
    pub fn title(&self, content: &Content) -> Option<Id<Title>> {
        let renown = self.bonds.values().copied().fold(self.experience, plus);
        let earned = content.titles.values().filter(|title| title.renown <= renown);
        earned.max_by_key(|title| title.renown).map(|title| title.id)
    }

    /// The share of its points that training pays in this state.
    pub fn training_percent(&self, content: &Content) -> i32 {
        let camp = &content.numbers.camp;
        (camp.training_percent + times(self.morale, camp.per_morale) - times(self.fatigue, camp.per_fatigue)).max(0)
    }

    pub(crate) fn bonus(&self, content: &Content, quantity: Quantity) -> i32 {
        let rules = &content.numbers.growth;
        let yields = rules.yields.iter().filter(|each| each.gives.quantity == quantity);
        let of_levels = times(sum(&rules.per_level, quantity), self.level(content) - 1);
        yields.map(|each| times(each.gives.add, self.attribute(each.attribute) / each.every)).fold(of_levels, plus)
    }
}

/// Fixed as the adventure starts. The default is the standard profile's: everything open, and no help.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Heritage {
    pub talents: BTreeSet<Id<Talent>>,
    /// From 1; `None` opens everything.
    pub rank: Option<u8>,
    pub abyss: u8,
    /// The assist's grade; `None` while it is off.
    pub assist: Option<u8>,
}

impl Heritage {
    pub fn perks<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Perk> {
        let legacy = &content.numbers.legacy;
        let talents = self.talents.iter().map(|&talent| &content[talent].perk);
        let assist = std::iter::repeat_n(&legacy.assist, self.assist.unwrap_or(0).into());
        talents.chain(legacy.abyss.iter().take(self.abyss.into())).chain(assist)
    }

    /// The ranks not yet reached, whose content is kept out.
    pub fn ahead<'c>(&self, content: &'c Content) -> &'c [Promotion] {
        let reached = self.rank.map_or(usize::MAX, |rank| rank.saturating_sub(1).into());
        content.numbers.legacy.ranks.get(reached..).unwrap_or_default()
    }

    pub(crate) fn bonus(&self, content: &Content, quantity: Quantity) -> i32 {
        self.perks(content).map(|perk| sum(&perk.modifiers, quantity)).fold(0, plus)
    }
}

fn sum(modifiers: &[Modifier], quantity: Quantity) -> i32 {
    modifiers.iter().filter(|modifier| modifier.quantity == quantity).map(|modifier| modifier.add).fold(0, plus)
}
