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

pub(super) struct Check<'a> {
    pub content: &'a Content,
    pub faults: Vec<Senseless>,
}

pub(super) fn faults(content: &Content) -> Vec<Senseless> {
    let mut check = Check { content, faults: Vec::new() };
    check.numbers();
    check.things();
    check.loot();
    check.boards();
    check.places();
    check.reactions();
    check.encounters();
    check.story();
    check.legacy();
    check.faults
}

impl Check<'_> {
    pub fn require<T: Entry>(&mut self, holds: bool, id: Id<T>, field: &'static str, message: &str) {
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
        for enemy in content.enemies.values() {
            let on_board = enemy.reflexes.iter().all(|reflex| reflex.on.is_on_the_board());
            self.require(on_board, enemy.id, ".reflexes", "a reflex can answer only what is done on the board");
        }
    }

    fn reactions(&mut self) {
        let mut pairs = BTreeSet::new();
        for &Reaction { id, of: [first, second], leaves, .. } in self.content.reactions.values() {
            self.require(first != second, id, ".of", "an element cannot react with itself");
            let new = pairs.insert((first.min(second), first.max(second)));
            self.require(new, id, ".of", "another reaction has the same two elements");
            self.require(leaves.is_none_or(|left| left == first || left == second), id, ".leaves", "is not in `of`");
        }
    }

    pub fn can_be_done(&self, deed: &Deed) -> bool {
        match *deed {
            Deed::Fight(site) => self.content[site].fight.is_some_and(|rank| rank != Rank::Boss),
            Deed::Gain(Prize::Table(table)) => self.gives_only(&[table], is_ware),
            Deed::Gain(prize) => is_ware(&prize),
            _ => true,
        }
    }

    fn encounters(&mut self) {
        let undoable = "`gain` cannot give shards or boons, and `fight` needs a site with a fight but no boss";
        for story in self.content.events.values() {
            let open = story.choices.iter().any(|choice| choice.needs().next().is_none());
            self.require(open, story.id, ".choices", "one choice must need nothing, or the explorer could be stuck");
            let doable = story.choices.iter().flat_map(Choice::deeds).all(|deed| self.can_be_done(deed));
            self.require(doable, story.id, ".choices", undoable);
        }
        for Mechanism { id, success, failure, reward, .. } in self.content.mechanisms.values() {
            for (deeds, field) in [(success, ".success"), (failure, ".failure"), (reward, ".reward")] {
                self.require(deeds.iter().all(|deed| self.can_be_done(deed)), *id, field, undoable);
            }
        }
    }

    fn loot(&mut self) {
        for loot in self.content.loot.values() {
            let ends = entries(self.content, loot.id).is_some();
            self.require(ends, loot.id, ".entries", &format!("tables loop, or nest more than {LOOT_DEPTH} deep"));
            let ordered = loot.entries.iter().all(|entry| entry.most.is_none_or(|most| most >= entry.least));
            self.require(ordered, loot.id, ".entries", "an entry's `most` is below its `least`");
        }
    }

    fn gives_only(&self, tables: &[Id<Loot>], allowed: fn(&Prize) -> bool) -> bool {
        let mut entries = tables.iter().filter_map(|&table| entries(self.content, table)).flatten();
        entries.all(|entry| matches!(entry.gives, Prize::Table(_)) || allowed(&entry.gives))
    }

    fn boards(&mut self) {
        let in_cell = |prize: &Prize| {
            matches!(prize, Prize::Shard(_) | Prize::Boon(_) | Prize::Item(_) | Prize::Any { of: Pool::Item, .. })
        };
        let only = "a board can give only shards, boons and items";
        for plan in self.content.boards.values() {
            self.require(self.gives_only(&plan.rewards, in_cell), plan.id, ".rewards", only);
            self.require(self.gives_only(&[plan.clear_loot], in_cell), plan.id, ".clear_loot", only);
            let tables = plan.rewards.iter().chain([&plan.clear_loot]);
            let fixed =
                tables.filter_map(|&table| entries(self.content, table)).flatten().all(|entry| entry.when.is_empty());
            self.require(fixed, plan.id, ".rewards", "a board never depends on play, so its loot can have no `when`");
            self.require(plan.easiest <= plan.hardest, plan.id, ".easiest", "is harder than `hardest`");
            if let Err(cause) = crate::board::reserve_layout(plan, &self.content.numbers) {
                self.require(false, plan.id, ".mines", &format!("no such board can be dealt: {cause}"));
            }
        }
    }

    fn places(&mut self) {
        let content = self.content;
        for site in content.sites.values() {
            let only = "a site cannot offer shards or boons";
            if let Some(offer) = &site.offer {
                self.require(self.gives_only(&offer.wares, is_ware), site.id, ".offer.wares", only);
                self.require(self.gives_only(&offer.gifts, is_ware), site.id, ".offer.gifts", only);
            }
            let crowd = site.enemies.len() > crate::arithmetic::count(content.numbers.max_enemies);
            self.require(!crowd, site.id, ".enemies", "holds more than `max_enemies`");
            let alone = site.holds.is_none() || site.fight.is_none() && site.offer.is_none();
            self.require(alone, site.id, ".holds", "such a site can have no `fight` and no `offer`");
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

fn is_ware(prize: &Prize) -> bool {
    !matches!(prize, Prize::Shard(_) | Prize::Boon(_))
}

/// The entries of a table and of those that it draws from, or `None` if they nest without end.
fn entries(content: &Content, table: Id<Loot>) -> Option<Vec<&LootEntry>> {
    let mut found = Vec::new();
    let mut tables = BTreeSet::from([table]);
    for _ in 0..LOOT_DEPTH {
        for entry in std::mem::take(&mut tables).into_iter().flat_map(|table| &content[table].entries) {
            if let Prize::Table(inner) = entry.gives {
                tables.insert(inner);
            }
            found.push(entry);
        }
    }
    tables.is_empty().then_some(found)
}
