//! The time between battles as a host of scripts: what deeds, wares and victories do to the explorer.

#![warn(clippy::wildcard_enum_match_arm)]

use mines::Rng;

use super::Journey;
use crate::arithmetic::{percent, plus, shift};
use crate::content::{BoardEffect, Content, Deed, Effect, EnemyRank, Fact, Perk, Quantity, Trigger, WhichRelic};
use crate::fighters::{Explorer, Owner, Who};
use crate::loot::LootRoller;
use crate::protocol::{Change, Event, Ware};
use crate::script::{self, Call, Host, RoundFacts, Situation};

struct BetweenBattles<'a> {
    content: &'a Content,
    journey: &'a mut Journey,
    dark: bool,
    /// Few deeds draw, so the stream of this `purpose` is opened only when one does.
    rng: Option<Rng>,
    purpose: &'a str,
    changes: Vec<Change>,
}

impl<'a> Host<'a> for BetweenBattles<'a> {
    fn content(&self) -> &'a Content {
        self.content
    }

    fn situation(&self, _: Who) -> Situation<'_> {
        self.journey.situation(self.content, self.dark)
    }

    fn explorer(&mut self) -> &mut Explorer {
        &mut self.journey.explorer
    }

    fn round(&self) -> RoundFacts<'_> {
        RoundFacts::default()
    }

    fn on_fighters(&mut self, effect: Effect, call: Call) {
        if let Some(deed) = effect.as_deed() {
            self.on_adventure(deed.times(call.times));
        }
    }

    /// There is no board; `dsweep check` warns of it.
    fn on_board(&mut self, _: BoardEffect, _: Call) {}

    fn on_adventure(&mut self, deed: Deed) {
        let most_health = matches!(deed, Deed::Train { .. }).then(|| self.journey.explorer.max_health(self.content));
        let change = self.change_by(deed);
        if let Some(most_health) = most_health {
            self.journey.gain_new_health(self.content, most_health);
        }
        self.changes.extend(change);
    }
}

impl<'a> BetweenBattles<'a> {
    fn new(content: &'a Content, journey: &'a mut Journey, dark: bool, purpose: &'a str) -> Self {
        Self { content, journey, dark, rng: None, purpose, changes: Vec::new() }
    }

    /// What a deed comes to, within the caps.
    fn change_by(&mut self, deed: Deed) -> Option<Change> {
        let Self { content, dark, purpose, ref mut journey, ref mut rng, .. } = *self;
        let (rules, attribute_cap) = (&content.numbers.growth, journey.attribute_cap(content));
        let Journey { explorer, story, torch, .. } = journey;
        let take = |held: &mut i32, wanted: i32, kept: i32| {
            let taken = wanted.min(*held - kept).max(0);
            *held -= taken;
            (taken > 0).then_some(taken)
        };
        let gained = |journey: &mut Journey, ware| Some(Change::Gained(journey.receive(content, ware)));
        let grew = |by: Option<i32>, deed: &dyn Fn(i32) -> Deed| by.map(deed).map(Change::Grew);
        let growth = &mut explorer.growth;
        match deed {
            Deed::Hurt(health) => take(&mut explorer.health, health, 1).map(Change::Hurt),
            Deed::Pay(gold) => take(&mut explorer.gold, gold, 0).map(Change::Paid),
            Deed::Burn(steps) => take(torch, steps, 0).map(Change::Burnt),
            Deed::Spend(supply) => explorer.spend(supply).then_some(Change::Spent(supply)),
            Deed::Fight(site) => Some(Change::Fight(site)),
            Deed::Heal(health) => gained(journey, Ware::Rest(health)),
            Deed::Gold(gold) => gained(journey, Ware::Gold(gold)),
            Deed::Torch(steps) => gained(journey, Ware::Torch(steps)),
            Deed::Gain(prize) => {
                let mut roller = LootRoller::for_explorer(journey.situation(content, dark), journey.fortune);
                let drawn = roller.settle_on(prize, 1, rng.get_or_insert_with(|| journey.stream(purpose)));
                journey.fortune = roller.fortune;
                let ware = Ware::of(content, &journey.explorer, drawn?)?;
                gained(journey, ware)
            }
            Deed::Train { attribute, points } => {
                let trained = shift(growth.attributes.entry(attribute).or_default(), points, attribute_cap);
                grew(trained, &|points| Deed::Train { attribute, points })
            }
            Deed::Tire(by) => grew(shift(&mut growth.fatigue, by, rules.state_cap), &Deed::Tire),
            Deed::Ease(by) => grew(shift(&mut growth.fatigue, -by, rules.state_cap), &Deed::Ease),
            Deed::Cheer(by) => grew(shift(&mut growth.morale, by, rules.state_cap), &Deed::Cheer),
            Deed::Dismay(by) => grew(shift(&mut growth.morale, -by, rules.state_cap), &Deed::Dismay),
            Deed::Bond(folk) => grew(shift(growth.bonds.entry(folk).or_default(), 1, rules.bond_cap), &|_| deed),
            Deed::Follow(route) => {
                let is_first = story.routes.is_empty();
                let step = grew(shift(story.routes.entry(route).or_default(), 1, i32::MAX), &|_| deed);
                if is_first {
                    journey.plant_route(content);
                }
                step
            }
            Deed::Knack(knack) => explorer.gain_knack(content, knack).then_some(Change::Grew(deed)),
            Deed::Cure => {
                for burden in explorer.burdens(content) {
                    explorer.lose_knack(content, burden);
                    self.changes.push(Change::Shed(burden));
                }
                None
            }
            Deed::Scar(by) => {
                let by = by.min(explorer.max_health(content) - 1);
                explorer.change_stats(content, |explorer| explorer.growth.scars = plus(explorer.growth.scars, by));
                (by > 0).then_some(Change::Grew(Deed::Scar(by)))
            }
            Deed::Toughen(by) => {
                explorer.change_stats(content, |it| it.growth.toughness = plus(it.growth.toughness, by));
                Some(Change::Grew(deed))
            }
            Deed::Survey => (!std::mem::replace(&mut journey.map.surveyed, true)).then_some(Change::Grew(deed)),
            Deed::GiveUp(_) | Deed::Temper(_) | Deed::Lift(_) => journey.do_to_relic(content, deed),
            Deed::Learn(lore) => story.learnt.insert(Fact::Lore(lore)).then_some(Change::Grew(deed)),
        }
    }
}

impl Journey {
    /// Nothing comes of it if no held relic fits.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the other deeds are done to no relic")]
    fn do_to_relic(&mut self, content: &Content, deed: Deed) -> Option<Change> {
        let (deed, explorer) = (self.explorer.naming_its_relic(content, deed)?, &mut self.explorer);
        match deed {
            Deed::GiveUp(WhichRelic::Named(relic)) => {
                explorer.lose_relic(content, relic);
                self.ledger.by_relic.remove(&relic);
            }
            Deed::Temper(WhichRelic::Named(relic)) => explorer.temper(content, relic),
            Deed::Lift(WhichRelic::Named(relic)) => explorer.lift_curse(content, relic),
            _ => return None,
        }
        Some(Change::Grew(deed))
    }

    /// Does a site's deeds, or the dark's, and tells of them.
    pub fn befall(&mut self, content: &Content, deeds: &[Deed], events: &mut Vec<Event>) {
        if deeds.is_empty() {
            return;
        }
        let changes = self.do_deeds(content, deeds.iter().copied(), self.dark, &mut self.stream("deeds"));
        events.push(Event::Befell { changes: changes.clone() });
        events.extend(changes.iter().filter_map(Change::event));
    }

    /// Returns what they came to.
    pub fn do_deeds(
        &mut self,
        content: &Content,
        deeds: impl IntoIterator<Item = Deed>,
        dark: bool,
        rng: &mut Rng,
    ) -> Vec<Change> {
        let mut host = BetweenBattles { rng: Some(rng.clone()), ..BetweenBattles::new(content, self, dark, "") };
        script::run(&mut host, Call::ONCE, deeds.into_iter().map(Effect::Deed));
        if let Some(drawn) = host.rng {
            *rng = drawn;
        }
        [host.changes, self.settle_knacks(content)].concat()
    }

    /// Does the deeds of a perk or a camp, which bring no stream of their own.
    pub fn do_plain_deeds(&mut self, content: &Content, deeds: impl IntoIterator<Item = Deed>) -> Vec<Change> {
        let dark = self.is_dark(content, false);
        let mut host = BetweenBattles::new(content, self, dark, "perks");
        script::run(&mut host, Call::ONCE, deeds.into_iter().map(Effect::Deed));
        [host.changes, self.settle_knacks(content)].concat()
    }

    pub(super) fn do_deeds_of_perks(&mut self, content: &Content, which: fn(&Perk) -> &Vec<Deed>) {
        let mut perks: Vec<_> = self.explorer.heritage.owned_perks(content).collect();
        // A kit comes first, or another talent might draw its relic.
        perks.sort_by_key(|&(owner, _)| !matches!(owner, Owner::Talent(talent) if content[talent].kit));
        let deeds: Vec<_> = perks.into_iter().flat_map(|(_, perk)| which(perk)).copied().collect();
        self.do_plain_deeds(content, deeds);
    }

    /// Lets hooks answer a trigger, and returns what they came to.
    pub fn trigger(&mut self, content: &Content, trigger: Trigger, events: &mut Vec<Event>) -> Vec<Change> {
        let dark = self.is_dark(content, self.torch == 0);
        let mut host = BetweenBattles::new(content, self, dark, trigger.into());
        for (firing, hook) in script::due(&mut host, trigger.into()) {
            if let Some(relic) = firing.hook.owner.relic() {
                events.push(Event::RelicActed { relic });
            }
            script::run(&mut host, firing.into(), hook.effects.iter().copied());
        }
        events.extend(host.changes.iter().filter_map(Change::event));
        host.changes
    }

    /// Returns what the ware came to.
    pub fn receive(&mut self, content: &Content, ware: Ware) -> Ware {
        let (explorer, numbers) = (&mut self.explorer, &content.numbers);
        match ware {
            Ware::Item(item) if explorer.bag_is_full(content) && !numbers.switches.overflow_between_battles => {
                return self.receive(content, Ware::Gold(percent(content[item].price, numbers.bag_value_percent)));
            }
            Ware::Item(item) => explorer.pack(item),
            Ware::Relic(relic) => explorer.gain_relic(content, relic),
            Ware::Gold(gold) => explorer.earn(gold),
            Ware::Rest(health) => explorer.heal(content, health),
            Ware::Torch(steps) => self.torch = plus(self.torch, steps),
            Ware::Material(_) | Ware::Camp(_) => {}
            Ware::Supply(supply) => explorer.stow(supply),
            Ware::Treasure(treasure) => {
                let held = explorer.treasures.entry(treasure).or_default();
                *held = plus(*held, 1);
            }
        }
        ware
    }

    pub fn grow_from_victory(&mut self, content: &Content, rank: EnemyRank, events: &mut Vec<Event>) {
        let rules = &content.numbers.growth;
        let (level, most_health) = (self.explorer.growth.level(content), self.explorer.max_health(content));
        let rate = (100 + self.explorer.quantity(content, Quantity::ExperiencePercent)).max(0);
        let growth = &mut self.explorer.growth;
        growth.experience = plus(growth.experience, percent(rules.experience.of(rank), rate));
        events.extend((level + 1..=growth.level(content)).map(|level| Event::LevelUp { level }));
        shift(&mut growth.fatigue, rules.fatigue_per_battle, rules.state_cap);
        self.gain_new_health(content, most_health);
        self.do_deeds_of_perks(content, |perk| &perk.victory);
    }

    /// Growth that raises the greatest health brings that health with it, though not to the dead.
    fn gain_new_health(&mut self, content: &Content, most_before: i32) {
        if self.explorer.health > 0 {
            self.explorer.heal(content, (self.explorer.max_health(content) - most_before).max(0));
        }
    }
}
