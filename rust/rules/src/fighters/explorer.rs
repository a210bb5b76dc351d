//! The explorer, and what they carry from fight to fight.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Counter, Growth, HeldKnack, ProfileBonuses, Stats};
use crate::arithmetic::{amount, count, plus, times};
use crate::content::{Content, ExplorerKind, Id, Item, Quantity, Relic, Shard, Supply, Treasure, Trigger};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Carried {
    pub item: Id<Item>,
    /// To be spent in this round's settlement.
    pub chosen: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Explorer {
    pub kind: Id<ExplorerKind>,
    pub health: i32,
    pub gold: i32,
    pub relics: Vec<Id<Relic>>,
    /// Items past the bag's slots are its overflow.
    pub bag: Vec<Carried>,
    /// For each relic's first hook on a trigger, if it has `every`: the occasions since it last acted.
    pub counters: BTreeMap<Id<Relic>, BTreeMap<Trigger, i32>>,
    pub rap: i32,
    pub hints_used: i32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unlimited_hints: bool,
    /// How many of each; none is listed with 0.
    #[serde(default)]
    pub supplies: BTreeMap<Id<Supply>, i32>,
    #[serde(default)]
    pub treasures: BTreeMap<Id<Treasure>, i32>,
    pub growth: Growth,
    pub heritage: ProfileBonuses,
    /// All that hooks have counted besides.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hook_counters: Vec<Counter>,
    /// Of `relics`, those that have been tempered…
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tempered: Vec<Id<Relic>>,
    /// …and those whose curse has been lifted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lifted: Vec<Id<Relic>>,
    /// In the order in which they were gained.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub knacks: Vec<HeldKnack>,
    /// Never drawn again in this adventure.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub banished: Vec<Id<Relic>>,
}

impl Explorer {
    /// As an adventure starts.
    pub fn new(content: &Content, kind: Id<ExplorerKind>) -> Self {
        let kind = &content[kind];
        let mut explorer = Self {
            kind: kind.id,
            health: 0,
            gold: 0,
            relics: kind.relics.clone(),
            bag: Vec::new(),
            counters: BTreeMap::new(),
            rap: 0,
            hints_used: 0,
            unlimited_hints: false,
            supplies: BTreeMap::new(),
            treasures: BTreeMap::new(),
            growth: Growth { morale: content.numbers.growth.morale, ..Growth::default() },
            heritage: ProfileBonuses::default(),
            hook_counters: Vec::new(),
            tempered: Vec::new(),
            lifted: Vec::new(),
            knacks: Vec::new(),
            banished: Vec::new(),
        };
        explorer.health = explorer.max_health(content);
        kind.bag.iter().for_each(|&item| explorer.pack(item));
        kind.supplies.iter().for_each(|&supply| explorer.stow(supply));
        explorer
    }

    /// A quantity with the explorer's own modifiers and those of growth, perks and relics, but no statuses.
    pub fn quantity(&self, content: &Content, quantity: Quantity) -> i32 {
        Stats::of(content, self)[quantity]
    }

    pub fn max_health(&self, content: &Content) -> i32 {
        Stats::of(content, self).max_health()
    }

    pub fn reach(&self, content: &Content) -> u8 {
        Stats::of(content, self).reach()
    }

    pub fn hints(&self, content: &Content) -> i32 {
        Stats::of(content, self).hints(self)
    }

    pub fn banishes_left(&self, content: &Content) -> i32 {
        (self.quantity(content, Quantity::Banishes) - amount(self.banished.len())).max(0)
    }

    /// AP a round: always enough for one dig.
    pub fn ap(&self, content: &Content) -> i32 {
        Stats::of(content, self).ap(content)
    }

    /// The most of a shard that count in one settlement.
    pub fn shard_cap(&self, content: &Content, shard: Id<Shard>) -> Option<i32> {
        Stats::of(content, self).shard_cap(content, shard)
    }

    /// In tokens, before a level's rate.
    pub fn treasure_worth(&self, content: &Content) -> i32 {
        self.treasures.iter().fold(0, |worth, (&id, &held)| plus(worth, times(content[id].worth, held)))
    }

    pub fn bag_is_full(&self, content: &Content) -> bool {
        self.bag.len() >= count(content.numbers.bag_slots)
    }

    pub fn bag_overflows(&self, content: &Content) -> bool {
        self.bag.len() > count(content.numbers.bag_slots)
    }

    pub(crate) fn pack(&mut self, item: Id<Item>) {
        self.bag.push(Carried { item, chosen: false });
    }

    pub(crate) fn stow(&mut self, supply: Id<Supply>) {
        let held = self.supplies.entry(supply).or_default();
        *held = plus(*held, 1);
    }

    /// Says whether there was one to spend.
    pub(crate) fn spend(&mut self, supply: Id<Supply>) -> bool {
        let Some(held) = self.supplies.remove(&supply) else { return false };
        if held > 1 {
            self.supplies.insert(supply, held - 1);
        }
        true
    }

    pub(crate) fn earn(&mut self, gold: i32) {
        self.gold = plus(self.gold, gold);
    }

    pub(crate) fn heal(&mut self, content: &Content, health: i32) {
        self.health = plus(self.health, health).min(self.max_health(content));
    }

    /// A change that raises the greatest health brings that health with it.
    pub(crate) fn change_stats(&mut self, content: &Content, change: impl FnOnce(&mut Self)) {
        let before = self.max_health(content);
        change(self);
        self.heal(content, (self.max_health(content) - before).max(0));
    }

    /// Adds RAP up to the pool's size, and returns how much went in.
    pub(crate) fn bank(&mut self, content: &Content, rap: i32) -> i32 {
        let gained = rap.min(content.numbers.rap - self.rap).max(0);
        self.rap += gained;
        gained
    }
}
