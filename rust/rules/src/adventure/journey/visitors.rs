//! What the profile puts on the map: the shade, the hidden merchant and the sites that perks bring.

use super::{Journey, Shade};
use crate::arithmetic::{amount, count, times};
use crate::content::{Content, Rarity};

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
