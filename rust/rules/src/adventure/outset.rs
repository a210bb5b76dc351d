//! All that an adventure takes from its profile, and the visitors that this puts on the map.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Adventure, Stock, Ware};
use crate::Heritage;
use crate::arithmetic::{amount, count, times};
use crate::content::{Content, Fact, Id, Rarity, Relic};
use crate::loot::Fortune;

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
pub struct Outset {
    /// As it was typed; it may be empty.
    pub name: String,
    pub kind: Kind,
    pub heritage: Heritage,
    pub fortune: Fortune,
    pub known: BTreeSet<Fact>,
    pub shade: Option<Shade>,
    /// Deaths in a row.
    pub defeats: u32,
    pub crafted: Option<Id<Relic>>,
}

impl Adventure {
    /// Puts the shade and the hidden merchant on a new map, if this is their level.
    pub(super) fn admit_visitors(&mut self, content: &Content) {
        let (rules, plan) = (&content.numbers.legacy, &content[self.level].map);
        if let Some(shade) = self.outset.shade.as_ref().filter(|shade| shade.level == self.level_number) {
            self.map.plant(content, plan, rules.shade.site, shade.depth);
        }
        if self.level_number == 1 && i64::from(self.outset.defeats) >= rules.merchant_defeats.into() {
            self.map.plant(content, plan, rules.hidden_merchant, 0);
        }
    }

    /// The shade, if the explorer stands at its site.
    pub(super) fn shade_here(&self, content: &Content) -> Option<&Shade> {
        self.outset.shade.as_ref().filter(|_| self.map.here().site == content.numbers.legacy.shade.site)
    }

    pub(super) fn shade_strength(&self, content: &Content) -> i32 {
        let relics = self.shade_here(content).map_or(0, |shade| amount(shade.relics.len()));
        times(relics, content.numbers.legacy.shade.strength_per_relic)
    }

    /// The relics that a shade beaten here can give back.
    pub(super) fn shade_stock(&self, content: &Content) -> Vec<Stock> {
        let kept = self.shade_here(content).into_iter().flat_map(|shade| &shade.relics);
        let wanted = kept.filter(|relic| !self.explorer.relics.contains(relic));
        wanted.map(|&relic| Stock { ware: Ware::Relic(relic), price: 0, taken: false }).collect()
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
