//! How deeds and battles change the explorer.

use super::Adventure;
use crate::Event;
use crate::arithmetic::{bounded, percent, plus};
use crate::content::{Content, Deed, Fact, Perk, Quantity, Rank};

/// Moves a value within `0..=cap`, and returns how far it went. One above its cap is left there.
fn shift(value: &mut i32, by: i32, cap: i32) -> Option<i32> {
    let before = *value;
    *value = plus(before, by).clamp(0, cap.max(before));
    (*value != before).then(|| (*value - before).abs())
}

impl Adventure {
    pub fn attribute_cap(&self, content: &Content) -> i32 {
        bounded(i64::from(content.numbers.growth.cap_per_level) * i64::from(self.level_number))
    }

    /// Does a deed that changes who the explorer is, and returns what it came to within the caps.
    pub(super) fn grow(&mut self, content: &Content, deed: Deed) -> Option<Deed> {
        let (rules, cap, most) =
            (&content.numbers.growth, self.attribute_cap(content), self.explorer.max_health(content));
        let growth = &mut self.explorer.growth;
        let done = match deed {
            Deed::Train { attribute, points } => shift(growth.attributes.entry(attribute).or_default(), points, cap)
                .map(|points| Deed::Train { attribute, points }),
            Deed::Tire(by) => shift(&mut growth.fatigue, by, rules.state_cap).map(Deed::Tire),
            Deed::Ease(by) => shift(&mut growth.fatigue, -by, rules.state_cap).map(Deed::Ease),
            Deed::Cheer(by) => shift(&mut growth.morale, by, rules.state_cap).map(Deed::Cheer),
            Deed::Dismay(by) => shift(&mut growth.morale, -by, rules.state_cap).map(Deed::Dismay),
            Deed::Bond(folk) => shift(growth.bonds.entry(folk).or_default(), 1, rules.bond_cap).map(|_| deed),
            Deed::Follow(route) => shift(self.tale.routes.entry(route).or_default(), 1, i32::MAX).map(|_| deed),
            Deed::Learn(lore) => self.tale.learnt.insert(Fact::Lore(lore)).then_some(deed),
            _ => None,
        };
        self.fill_out(content, most);
        done
    }

    /// Growth that raises the greatest health brings that health with it, though not to the dead.
    fn fill_out(&mut self, content: &Content, most_before: i32) {
        if self.explorer.health > 0 {
            self.explorer.heal(content, (self.explorer.max_health(content) - most_before).max(0));
        }
    }

    pub fn grow_from_victory(&mut self, content: &Content, rank: Rank, events: &mut Vec<Event>) {
        let rules = &content.numbers.growth;
        let (level, most) = (self.explorer.growth.level(content), self.explorer.max_health(content));
        let rate = (100 + self.explorer.quantity(content, Quantity::ExperiencePercent)).max(0);
        let growth = &mut self.explorer.growth;
        growth.experience = plus(growth.experience, percent(rules.experience.of(rank), rate));
        events.extend((level + 1..=growth.level(content)).map(|level| Event::LevelUp { level }));
        self.fill_out(content, most);
        self.grow(content, Deed::Tire(rules.fatigue_per_battle));
        self.enjoy_perks(content, |perk| &perk.victory);
    }

    pub(super) fn enjoy_perks(&mut self, content: &Content, which: fn(&Perk) -> &Vec<Deed>) {
        let deeds: Vec<_> = self.explorer.heritage.perks(content).flat_map(which).copied().collect();
        let rng = &mut self.stream("perks");
        for deed in deeds {
            self.undergo(content, deed, false, rng);
        }
    }
}
