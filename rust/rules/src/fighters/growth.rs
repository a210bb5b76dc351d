//! What an explorer has become in this adventure.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::arithmetic::{amount, plus, times};
use crate::content::{Attribute, Content, Folk, Id, Title};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Growth {
    pub experience: i32,
    pub attributes: BTreeMap<Attribute, i32>,
    pub fatigue: i32,
    pub morale: i32,
    pub bonds: BTreeMap<Id<Folk>, i32>,
    /// Greatest health lost to deeds…
    #[serde(skip_serializing_if = "crate::json::is_default")]
    pub scars: i32,
    /// …and gained from them.
    #[serde(skip_serializing_if = "crate::json::is_default")]
    pub toughness: i32,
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
}
