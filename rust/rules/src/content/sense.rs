//! Checks that a schema cannot make: tables that are well formed, but could not be played.

use std::collections::BTreeSet;

use super::*;

/// The most loot tables that may draw from one another in a row.
const LOOT_DEPTH: usize = 8;

pub(super) struct Senseless {
    pub table: &'static str,
    /// The entry's id; for `rules.json`, its top field.
    pub entry: String,
    pub field: &'static str,
    pub message: String,
}

struct Check<'a> {
    content: &'a Content,
    faults: Vec<Senseless>,
}

pub(super) fn faults(content: &Content) -> Vec<Senseless> {
    let mut check = Check { content, faults: Vec::new() };
    check.numbers();
    check.things();
    check.loot();
    check.boards();
    check.places();
    check.faults
}

impl Check<'_> {
    fn require<T: Entry>(&mut self, holds: bool, id: Id<T>, field: &'static str, message: &str) {
        if !holds {
            self.faults.push(Senseless { table: T::FILE, entry: id.to_string(), field, message: message.into() });
        }
    }

    fn numbers(&mut self) {
        let Numbers { initiative, enrage, ap, dig_cost, .. } = &self.content.numbers;
        let blow = &self.content[enrage.blow].effects;
        let strikes = blow.iter().any(|effect| matches!(effect, Effect::Blow(percent) if *percent > 0));
        for (holds, entry, message) in [
            (initiative.least <= initiative.most, "initiative", "`least` is above `most`"),
            (strikes, "enrage", "`blow` must be a move with a blow, or a battle might never end"),
            (dig_cost <= ap, "dig_cost", "a dig costs more than a round's AP"),
        ] {
            if !holds {
                let (entry, message) = (entry.into(), message.into());
                self.faults.push(Senseless { table: NUMBERS_FILE, entry, field: "", message });
            }
        }
    }

    fn things(&mut self) {
        let content = self.content;
        for item in content.items.values().filter(|item| item.use_timing == UseTiming::Dig) {
            let on_board = item.effects.iter().all(|effect| matches!(effect, Effect::Board(_)));
            self.require(on_board, item.id, ".effects", "a tool can have only `board` effects");
        }
        for status in content.statuses.values() {
            let in_fight = status.modifiers.iter().all(|modifier| modifier.quantity.counts_in_a_fight());
            self.require(in_fight, status.id, ".modifiers", "a status can change only what a fight reads");
        }
        for relic in content.relics.values() {
            let triggers: BTreeSet<_> = relic.hooks.iter().map(|hook| hook.on).collect();
            self.require(triggers.len() == relic.hooks.len(), relic.id, ".hooks", "two hooks have the same trigger");
        }
        for explorer in content.explorers.values() {
            let fits = explorer.bag.len() <= crate::arithmetic::count(content.numbers.bag_slots);
            self.require(fits, explorer.id, ".bag", "holds more than `bag_slots`");
        }
    }

    fn loot(&mut self) {
        for loot in self.content.loot.values() {
            let ends = prizes(self.content, loot.id).is_some();
            self.require(ends, loot.id, ".entries", &format!("tables loop, or nest more than {LOOT_DEPTH} deep"));
            let ordered = loot.entries.iter().all(|entry| entry.most.is_none_or(|most| most >= entry.least));
            self.require(ordered, loot.id, ".entries", "an entry's `most` is below its `least`");
        }
    }

    fn gives_only(&self, tables: &[Id<Loot>], allowed: fn(&Prize) -> bool) -> bool {
        tables.iter().filter_map(|&table| prizes(self.content, table)).flatten().all(|prize| allowed(&prize))
    }

    fn boards(&mut self) {
        let in_cell = |prize: &Prize| matches!(prize, Prize::Shard(_) | Prize::Boon(_) | Prize::Item(_));
        let only = "a board can give only shards, boons and items";
        for plan in self.content.boards.values() {
            self.require(self.gives_only(&plan.rewards, in_cell), plan.id, ".rewards", only);
            self.require(self.gives_only(&[plan.clear_loot], in_cell), plan.id, ".clear_loot", only);
            self.require(plan.easiest <= plan.hardest, plan.id, ".easiest", "is harder than `hardest`");
            if let Err(cause) = crate::board::reserve_layout(plan, &self.content.numbers) {
                self.require(false, plan.id, ".mines", &format!("no such board can be dealt: {cause}"));
            }
        }
    }

    fn places(&mut self) {
        let content = self.content;
        for site in content.sites.values() {
            let wares = site.offer.as_ref().map_or(&[][..], |offer| &offer.wares);
            let offered = self.gives_only(wares, |prize| !matches!(prize, Prize::Shard(_) | Prize::Boon(_)));
            self.require(offered, site.id, ".offer.wares", "a site cannot offer shards or boons");
        }
        for level in content.levels.values() {
            let map = &level.map;
            let is_boss = |site: Id<Site>| content[site].fight == Some(Rank::Boss);
            self.require(is_boss(map.boss), level.id, ".map.boss", "this site has no boss fight");
            let filler = map.filler.iter().map(|option| &option.then);
            let mut others = [&map.entrance, &map.guard, &map.passage].into_iter().chain(&map.features).chain(filler);
            self.require(!others.any(|&site| is_boss(site)), level.id, ".map", "only `boss` may have a boss fight");
            for (fights, field) in [(&level.ordinary, ".ordinary"), (&level.elite, ".elite"), (&level.boss, ".boss")] {
                let sizes = 1..=crate::arithmetic::count(content.numbers.max_enemies);
                let fit = fights.encounters.iter().all(|group| sizes.contains(&group.len()));
                self.require(fit, level.id, field, "an encounter needs from one enemy to `max_enemies`");
            }
        }
    }
}

/// Everything that a table can give, or `None` if it nests without end.
fn prizes(content: &Content, table: Id<Loot>) -> Option<Vec<Prize>> {
    let mut found = Vec::new();
    let mut tables = BTreeSet::from([table]);
    for _ in 0..LOOT_DEPTH {
        for entry in std::mem::take(&mut tables).into_iter().flat_map(|table| &content[table].entries) {
            if let Prize::Table(inner) = entry.gives {
                tables.insert(inner);
            } else {
                found.push(entry.gives);
            }
        }
    }
    tables.is_empty().then_some(found)
}
