//! The checks of [`super::playable`] for the camp, the story and the profile.

use std::collections::BTreeSet;

use super::playable::Check;
use crate::content::tables::*;

fn is_trait(measure: Measure) -> bool {
    matches!(measure, Measure::Trait(_))
}

fn asks_a_trait(condition: &Condition) -> bool {
    condition.asks(&is_trait)
}

fn is_fight(deed: &Deed) -> bool {
    matches!(deed, Deed::Fight(_))
}

/// The talents that some order of learning comes to.
fn learnable(content: &Content) -> BTreeSet<Id<Talent>> {
    let mut learnt = BTreeSet::new();
    loop {
        let before = learnt.len();
        for talent in content.talents.values() {
            if talent.requires.iter().all(|other| learnt.contains(other)) {
                learnt.insert(talent.id);
            }
        }
        if learnt.len() == before {
            return learnt;
        }
    }
}

const SHOWN: &str = "these conditions are shown, so they cannot ask about a hidden trait";

impl Check<'_> {
    pub fn story(&mut self) {
        for story in self.content.events.values() {
            let hides = story.choices.iter().flat_map(|choice| &choice.when).any(asks_a_trait);
            self.require(!hides, story.id, ".choices", SHOWN);
            let fights = story.choices.iter().flat_map(Choice::deeds).any(is_fight);
            self.require(
                matches!(story.at, Venue::Site | Venue::Route) || !fights,
                story.id,
                ".at",
                "only an event at a site can `fight`",
            );
        }
        for Activity { id, when, costs, gains, .. } in self.content.activities.values() {
            self.require(!when.iter().any(asks_a_trait), *id, ".when", SHOWN);
            let certain = |deed: &Deed| match deed {
                Deed::Gain(prize) => matches!(prize, Prize::Item(_) | Prize::Supply(_) | Prize::Treasure(_)),
                _ => !is_fight(deed),
            };
            let message = "an activity cannot `fight`, and can `gain` only a named item, supply or treasure";
            self.require(costs.iter().chain(gains).all(certain), *id, ".gains", message);
        }
        for knack in self.content.knacks.values() {
            self.require(!knack.when.iter().any(asks_a_trait), knack.id, ".when", SHOWN);
            let message = "a knack that has `when` lasts as long as that holds";
            self.require(knack.when.is_empty() || knack.battles.is_none(), knack.id, ".battles", message);
        }
        for route in self.content.routes.values() {
            let mut sites = route.on_the_way.iter().chain(&route.sites);
            let no_boss = sites.all(|&site| !self.content[site].has_boss());
            self.require(no_boss, route.id, ".sites", "its sites can hold no boss");
            let fits = route.last_boss.iter().all(|boss| self.can_stand(&boss.enemies));
            self.require(fits, route.id, ".last_boss", "holds more than `max_enemies`");
        }
        let endings = || self.content.endings.values();
        if let Some(last) = endings().max_by_key(|ending| ending.order) {
            self.require(last.when.is_empty(), last.id, ".when", "the last ending must always fit");
        }
    }

    fn is_sound(&self, perk: &Perk) -> bool {
        perk.start.iter().chain(&perk.victory).all(|deed| !is_fight(deed) && self.can_be_done(deed))
            && perk.sites.iter().all(|&site| !self.content[site].has_boss())
            && perk.activities.iter().all(|&activity| self.content[activity].taught)
    }

    pub fn legacy(&mut self) {
        let content = self.content;
        let unsound =
            "a perk cannot `fight`, `gain` shards or boons, bring a boss, or open an activity that is not `taught`";
        let (mut places, learnable) = (BTreeSet::new(), learnable(content));
        for talent in content.talents.values() {
            self.require(learnable.contains(&talent.id), talent.id, ".requires", "these lead round in a circle");
            self.require(places.insert((talent.column, talent.row)), talent.id, ".row", "another talent stands here");
            self.require(self.is_sound(&talent.perk), talent.id, ".perk", unsound);
        }
        for challenge in content.challenges.values() {
            self.require(self.is_sound(&challenge.perk), challenge.id, ".perk", unsound);
        }
        for achievement in content.achievements.values() {
            self.require(!achievement.when.iter().any(asks_a_trait), achievement.id, ".when", SHOWN);
        }
        for recipe in content.recipes.values() {
            let materials: BTreeSet<_> = recipe.needs.iter().map(|need| need.material).collect();
            self.require(materials.len() == recipe.needs.len(), recipe.id, ".needs", "names a material twice");
        }
        for script in super::scripts::all(content) {
            if script.hook.is_some_and(|hook| hook.on.timing() == Timing::BetweenBattles && hook.reads(&is_trait)) {
                self.faults.push(script.place.saying(SHOWN));
            }
        }
        let Numbers { legacy, growth, explorer, .. } = &content.numbers;
        let no_boss = |site: Id<Site>| !content[site].has_boss();
        self.require_of_numbers([
            (growth.levels.is_sorted(), "growth", "`levels` must rise"),
            (growth.morale <= growth.state_cap, "growth", "`morale` is above `state_cap`"),
            (legacy.ranks.is_sorted_by_key(|rank| rank.experience), "legacy", "`ranks` must rise in experience"),
            (legacy.abyss.iter().chain([&legacy.assist]).all(|perk| self.is_sound(perk)), "legacy", unsound),
            (no_boss(legacy.shade.site) && no_boss(legacy.hidden_merchant), "legacy", "its sites can hold no boss"),
            (legacy.ranks.iter().all(|rank| !rank.explorers.contains(explorer)), "explorer", "a rank locks it"),
        ]);
    }
}
