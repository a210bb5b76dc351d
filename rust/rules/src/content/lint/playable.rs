//! Tables that are well formed, but could not be played.

use std::collections::BTreeSet;

use super::Finding;
use crate::arithmetic::count;
use crate::content::tables::*;

/// The most loot tables that may draw from one another in a row.
const LOOT_DEPTH: usize = 8;

pub(super) struct Check<'a> {
    pub content: &'a Content,
    pub faults: Vec<Finding>,
    /// The loot tables that can give something other than a ware.
    unsaleable: Tables,
}

type Tables = BTreeSet<Id<Loot>>;

pub(in crate::content) fn faults(content: &Content) -> Vec<Finding> {
    let unsaleable = reaching(content, |entry| !is_ware(&entry.gives));
    let mut check = Check { content, faults: Vec::new(), unsaleable };
    check.numbers();
    check.entries();
    check.scripts();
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
            self.faults.push(Finding::at(id, field, message));
        }
    }

    /// Each row is what must hold, the top field of `rules.json` that is to blame, and the message.
    pub fn require_of_numbers<const N: usize>(&mut self, rows: [(bool, &str, &str); N]) {
        let broken = rows.into_iter().filter(|&(holds, ..)| !holds);
        self.faults.extend(broken.map(|(_, entry, message)| Finding::in_numbers(entry, message)));
    }

    /// Whether so many enemies can stand at once.
    pub fn can_stand(&self, enemies: &[Id<Enemy>]) -> bool {
        enemies.len() <= count(self.content.numbers.max_enemies)
    }

    fn numbers(&mut self) {
        let Numbers { initiative, enrage, ap, dig_cost, pace, .. } = &self.content.numbers;
        let blow = &self.content[enrage.blow].effects;
        let strikes = blow.iter().any(|effect| matches!(effect, Effect::Blow(percent) if *percent > 0));
        let is_a_prize = |effect: &Effect| matches!(effect, Effect::Gold(_) | Effect::Heal { .. });
        self.require_of_numbers([
            (pace.swift.iter().all(is_a_prize), "pace", "a swift win can pay only healing and gold"),
            (initiative.least <= initiative.most, "initiative", "`least` is above `most`"),
            (strikes, "enrage", "`blow` must be a move with a blow, or a battle might never end"),
            (dig_cost <= ap, "dig_cost", "a dig costs more than a round's AP"),
        ]);
    }

    fn entries(&mut self) {
        let content = self.content;
        for item in content.items.values().filter(|item| item.use_timing == UseTiming::Dig) {
            let on_board = item.effects.iter().all(|effect| matches!(effect, Effect::Board(_)));
            self.require(on_board, item.id, ".effects", "a tool can have only `board` effects");
        }
        for status in content.statuses.values() {
            let in_fight = status.modifiers.iter().all(|modifier| modifier.quantity.counts_in_a_fight());
            self.require(in_fight, status.id, ".modifiers", "a status can change only what a fight reads");
        }
        for explorer in content.explorers.values() {
            let fits = explorer.bag.len() <= count(content.numbers.bag_slots);
            self.require(fits, explorer.id, ".bag", "holds more than `bag_slots`");
        }
        for enemy in content.enemies.values() {
            let on_board = enemy.reflexes.iter().all(|reflex| reflex.on.is_on_the_board());
            self.require(on_board, enemy.id, ".reflexes", "a reflex can answer only what is done on the board");
            let mut dressings = enemy.tethers.iter().flat_map(|rule| rule.covers.into_iter().chain(rule.rings));
            let is_terrain =
                |change| matches!(change, CellChange::Fog | CellChange::Lava | CellChange::Ice | CellChange::Web);
            self.require(
                dressings.all(is_terrain),
                enemy.id,
                ".tethers",
                "`covers` and `rings` take fog, lava, ice or web",
            );
        }
    }

    fn scripts(&mut self) {
        for script in super::scripts::all(self.content) {
            for &effect in script.effects {
                let between_battles = script.hook.is_some_and(|hook| hook.on.timing() == Timing::BetweenBattles);
                let message = match (effect, effect.domain()) {
                    (_, Domain::Counters) if script.hook.is_none() => "only a hook has counters",
                    (_, Domain::Adventure) if !between_battles => "a deed can be done only by a hook between battles",
                    (Effect::Deed(deed), _) if matches!(deed, Deed::Fight(_)) || !self.can_be_done(&deed) => {
                        "a hook cannot `fight`, or `gain` shards or boons"
                    }
                    _ => continue,
                };
                self.faults.push(script.place.saying(message));
            }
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
            Deed::Fight(site) => self.content[site].has_lesser_fight(),
            Deed::Gain(Prize::Table(table)) => self.gives_only_wares(&[table]),
            Deed::Gain(prize) => is_ware(&prize),
            _ => true,
        }
    }

    fn encounters(&mut self) {
        let undoable = "`gain` cannot give shards or boons, and `fight` needs a site with a fight but no boss";
        for story in self.content.events.values() {
            // A hidden choice needs more once its outcome is known.
            let open = story.choices.iter().any(|it| Choice { hidden: false, ..it.clone() }.needs().next().is_none());
            self.require(open, story.id, ".choices", "one choice must need nothing, or the explorer could be stuck");
            let doable = story.choices.iter().flat_map(Choice::deeds).all(|deed| self.can_be_done(deed));
            self.require(doable, story.id, ".choices", undoable);
        }
        for Mechanism { id, success, failure, reward, chance, puzzle, door, .. } in self.content.mechanisms.values() {
            self.require(puzzle.is_none() || chance.is_none(), *id, ".chance", "a puzzle is worked out, not rolled");
            self.require(puzzle.is_some() || !door, *id, ".door", "is only for a mechanism with a `puzzle`");
            for (deeds, field) in [(success, ".success"), (failure, ".failure"), (reward, ".reward")] {
                self.require(deeds.iter().all(|deed| self.can_be_done(deed)), *id, field, undoable);
            }
        }
    }

    fn loot(&mut self) {
        let all: Tables = self.content.loot.keys().copied().collect();
        let endless = (0..LOOT_DEPTH).fold(all, |deep, _| drawing_from(self.content, &deep));
        for loot in self.content.loot.values() {
            let ends = !endless.contains(&loot.id);
            self.require(ends, loot.id, ".entries", &format!("tables loop, or nest more than {LOOT_DEPTH} deep"));
            let ordered = loot.entries.iter().all(|entry| entry.most.is_none_or(|most| most >= entry.least));
            self.require(ordered, loot.id, ".entries", "an entry's `most` is below its `least`");
        }
    }

    fn gives_only_wares(&self, tables: &[Id<Loot>]) -> bool {
        !tables.iter().any(|table| self.unsaleable.contains(table))
    }

    fn boards(&mut self) {
        let unfit = reaching(self.content, |entry| {
            use Prize::{Any, Boon, Focus, Item, Shard, Table};
            !matches!(entry.gives, Shard(_) | Boon(_) | Item(_) | Focus | Any { of: Pool::Item, .. } | Table(_))
        });
        let conditional = reaching(self.content, |entry| !entry.when.is_empty());
        let only = "a board can give only shards, boons, items and Focus";
        for plan in self.content.boards.values() {
            self.require(!plan.rewards.iter().any(|table| unfit.contains(table)), plan.id, ".rewards", only);
            self.require(!unfit.contains(&plan.clear_loot), plan.id, ".clear_loot", only);
            let finds = plan.finds.iter().flat_map(|finds| finds.refresh_loot.iter().chain([&finds.loot]));
            self.require(!finds.clone().any(|table| unfit.contains(table)), plan.id, ".finds", only);
            let fixed =
                !plan.rewards.iter().chain([&plan.clear_loot]).chain(finds).any(|table| conditional.contains(table));
            self.require(fixed, plan.id, ".rewards", "a board never depends on play, so its loot can have no `when`");
            self.require(plan.easiest <= plan.hardest, plan.id, ".easiest", "is harder than `hardest`");
            let fit = plan.shapes.iter().all(|shape| shape.fits(plan.width, plan.height));
            self.require(fit, plan.id, ".shapes", "each needs `height` rows of `width` signs, each `.` or `X`");
            let shapes = plan.shapes.iter().map(Some).chain(plan.shapes.is_empty().then_some(None));
            let deal = |shape| plan.reserve_layout(shape, self.content.numbers.max_opening_percent).err();
            if let Some(cause) = shapes.filter(|_| fit).find_map(deal) {
                self.require(false, plan.id, ".mines", &format!("no such board can be dealt: {cause}"));
            }
        }
    }

    fn places(&mut self) {
        let content = self.content;
        for site in content.sites.values() {
            let only = "a site cannot offer shards or boons";
            if let Some(offer) = &site.offer {
                self.require(self.gives_only_wares(&offer.wares), site.id, ".offer.wares", only);
                self.require(self.gives_only_wares(&offer.first_wares), site.id, ".offer.first_wares", only);
                self.require(self.gives_only_wares(&offer.gifts), site.id, ".offer.gifts", only);
            }
            self.require(self.can_stand(&site.enemies), site.id, ".enemies", "holds more than `max_enemies`");
            let alone = site.holds.is_none() || site.fight.is_none() && site.offer.is_none();
            self.require(alone, site.id, ".holds", "such a site can have no `fight` and no `offer`");
            let doable = site.deeds.iter().all(|deed| !matches!(deed, Deed::Fight(_)) && self.can_be_done(deed));
            self.require(doable, site.id, ".deeds", "a site's deeds cannot `fight`, or `gain` shards or boons");
            self.require(
                site.holds.is_none() || site.deeds.is_empty(),
                site.id,
                ".holds",
                "such a site can have no `deeds`",
            );
        }
        for level in content.levels.values() {
            let map = &level.map;
            let is_boss = |site: Id<Site>| content[site].has_boss();
            self.require(is_boss(map.boss), level.id, ".map.boss", "this site has no boss fight");
            self.require(!map.lesser_sites().any(is_boss), level.id, ".map", "only `boss` may have a boss fight");
            let fit = level.first_battles.iter().all(|first| self.can_stand(&first.enemies));
            self.require(fit, level.id, ".first_battles", "one holds more than `max_enemies`");
            for (fights, field) in [(&level.ordinary, ".ordinary"), (&level.elite, ".elite"), (&level.boss, ".boss")] {
                let fit = fights.encounters.iter().all(|group| !group.is_empty() && self.can_stand(group));
                self.require(fit, level.id, field, "an encounter needs from one enemy to `max_enemies`");
            }
        }
    }
}

fn is_ware(prize: &Prize) -> bool {
    !matches!(prize, Prize::Shard(_) | Prize::Boon(_) | Prize::Focus)
}

fn holding(content: &Content, wanted: impl Fn(&LootEntry) -> bool) -> Tables {
    content.loot.values().filter(|loot| loot.entries.iter().any(&wanted)).map(|loot| loot.id).collect()
}

fn drawing_from(content: &Content, tables: &Tables) -> Tables {
    holding(content, |entry| matches!(entry.gives, Prize::Table(inner) if tables.contains(&inner)))
}

/// The tables in which a draw can come to such an entry. All are found together, a layer at a time, so that the work
/// grows with the number of entries and not with its square.
fn reaching(content: &Content, wanted: impl Fn(&LootEntry) -> bool) -> Tables {
    (1..LOOT_DEPTH).fold(holding(content, wanted), |found, _| &found | &drawing_from(content, &found))
}
