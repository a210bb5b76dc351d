//! What is won and lost, in pictures and a word or two, to be read at a glance.

use super::deeds::{Told, deed, told_as};
use super::{About, Describe, Text};
use crate::adventure::encounter::Label;
use crate::adventure::offer::Offer;
use crate::content::{Content, Deed, Prize, WhichRelic};
use crate::protocol::{Cause, Change, Event, Outcome, Reward, Ware};
use crate::view::ChoiceView;

/// One gain or loss.
#[derive(Clone, Debug, PartialEq)]
pub struct Stake {
    /// As [`About::icon`].
    pub icon: String,
    pub label: Text,
    pub harmful: bool,
    /// What the label names, if that has rules of its own.
    pub about: Option<About>,
}

/// Stakes that come together.
#[derive(Clone, Debug, PartialEq)]
pub struct Stakes {
    /// When or why they come; `None` for those that are certain.
    pub caption: Option<Text>,
    pub stakes: Vec<Stake>,
}

impl Stake {
    fn gain(icon: impl Into<String>, label: Text) -> Self {
        Self { icon: icon.into(), label, harmful: false, about: None }
    }

    fn loss(icon: impl Into<String>, label: Text) -> Self {
        Self { harmful: true, ..Self::gain(icon, label) }
    }

    fn thing(about: About) -> Self {
        Self { about: Some(about.clone()), ..Self::gain(about.icon, about.name) }
    }

    fn done_to(text: Text, about: About) -> Self {
        Self { label: text.with("name", about.name.clone()), ..Self::thing(about) }
    }

    fn score(amount: i32) -> Self {
        Self::gain("ui.score", Text::new("stake.score").with("amount", amount))
    }

    pub fn of_deed(content: &Content, of: Deed) -> Self {
        let text = Text::variant("stake", of);
        match of {
            Deed::Hurt(amount) => Self::loss("ui.health", text.with("amount", amount)),
            Deed::Heal(amount) => Self::gain("ui.health", text.with("amount", amount)),
            Deed::Pay(amount) => Self::loss("ui.gold", text.with("amount", amount)),
            Deed::Gold(amount) => Self::gain("ui.gold", text.with("amount", amount)),
            Deed::Burn(amount) => Self::loss("ui.torch", text.with("amount", amount)),
            Deed::Torch(amount) => Self::gain("ui.torch", text.with("amount", amount)),
            Deed::Tire(amount) => Self::loss("ui.fatigue", text.with("amount", amount)),
            Deed::Ease(amount) => Self::gain("ui.fatigue", text.with("amount", amount)),
            Deed::Dismay(amount) => Self::loss("ui.morale", text.with("amount", amount)),
            Deed::Cheer(amount) => Self::gain("ui.morale", text.with("amount", amount)),
            Deed::Spend(supply) => Self::loss(supply.key(), text.with("supply", Text::name(supply))),
            Deed::Train { attribute, points } => {
                let name = Text::variant("attribute", attribute);
                Self::gain(name.key.clone(), text.with("attribute", name).with("amount", points))
            }
            Deed::Bond(folk) => Self::gain(folk.key(), text.with("folk", Text::name(folk))),
            Deed::Follow(route) => Self::gain(route.key(), Text::name(route)),
            Deed::Learn(_) => Self::gain("ui.codex", text),
            Deed::Fight(site) => {
                Self::loss(site.key(), Text::variant("stake.fight", content[site].fight.unwrap_or_default()))
            }
            Deed::Gain(Prize::Item(id)) => Self::thing(id.about(content)),
            Deed::Gain(Prize::Relic(id)) => Self::thing(id.about(content)),
            Deed::Gain(Prize::Supply(id)) => Self::thing(id.about(content)),
            Deed::Gain(Prize::Treasure(id)) => Self::thing(id.about(content)),
            Deed::Gain(Prize::Any { of: pool, at_least }) => {
                let name = Text::variant("stake.any", pool);
                let label = if at_least == Default::default() {
                    name
                } else {
                    Text::new("stake.at_least").with("pool", name).with("rarity", Text::variant("rarity", at_least))
                };
                Self::gain(format!("pool.{}", super::tag(pool)), label)
            }
            Deed::Gain(Prize::Table(table)) if content[table].names_only_relics() => {
                Self::gain("pool.relic", Text::new("stake.relic_of_its_own"))
            }
            Deed::Knack(knack) => Self { harmful: content[knack].harms(), ..Self::thing(knack.about(content)) },
            Deed::Cure => Self::gain("ui.burden", text),
            Deed::Survey => Self::gain("ui.survey", text),
            Deed::Scar(amount) => Self::loss("ui.scar", text.with("amount", amount)),
            Deed::Toughen(amount) => Self::gain("ui.health", text.with("amount", amount)),
            Deed::GiveUp(WhichRelic::Named(relic)) => {
                Self { harmful: true, ..Self::done_to(text, relic.about(content)) }
            }
            Deed::Temper(WhichRelic::Named(relic)) => {
                Self::done_to(text, About { name: Text::name(relic), ..super::relic_form(content, relic, true, false) })
            }
            Deed::Lift(WhichRelic::Named(relic)) => Self::done_to(text, relic.about(content)),
            Deed::GiveUp(_) => Self::loss("pool.relic", text.with("name", Text::new("pool.relic"))),
            Deed::Temper(_) | Deed::Lift(_) => Self::gain("pool.relic", text.with("name", Text::new("pool.relic"))),
            Deed::Gain(_) => Self::gain("ui.unknown", deed(content, of)),
        }
    }

    pub fn of_ware(content: &Content, ware: Ware) -> Self {
        Self::of_change(content, Change::Gained(ware))
    }

    pub fn of_change(content: &Content, change: Change) -> Self {
        match told_as(change) {
            Told::Deed(deed) => Self::of_deed(content, deed),
            Told::Thing(ware) => Self::thing(ware.about(content)),
            Told::Shed(knack) => {
                let shed = Self::done_to(Text::new("stake.shed"), knack.about(content));
                Self { harmful: !content[knack].harms(), ..shed }
            }
        }
    }

    fn of_reward(content: &Content, reward: Reward) -> Self {
        let stake = Self::thing(reward.about(content));
        if matches!(reward, Reward::Item { .. }) { stake } else { Self { about: None, ..stake } }
    }
}

impl Stakes {
    /// What a choice is sure to cost and bring, and then each way that it may turn out.
    pub fn of_choice(content: &Content, ChoiceView { label, terms, .. }: &ChoiceView) -> Vec<Self> {
        let group = |caption, deeds: &[Deed]| Self {
            caption,
            stakes: deeds.iter().map(|&deed| Stake::of_deed(content, deed)).collect(),
        };
        let odds = |percent: u32| Some(Text::new("stakes.chance").with("percent", percent as i32));
        let mut groups = match label {
            Label::Code(_) | Label::Answer(_) => vec![
                group(Some(Text::new("stakes.right")), &terms.success),
                group(Some(Text::new("stakes.wrong")), &terms.failure),
            ],
            _ if terms.hidden => {
                let unknown = Stake::gain("ui.hidden", Text::new("stake.hidden"));
                vec![Self { caption: None, stakes: [group(None, &terms.costs).stakes, vec![unknown]].concat() }]
            }
            _ if terms.chance == 100 => vec![group(None, &[&terms.costs[..], &terms.success].concat())],
            _ => vec![
                group(None, &terms.costs),
                group(odds(terms.chance), &terms.success),
                group(odds(100 - terms.chance), &terms.failure),
            ],
        };
        groups.retain(|group| group.caption.is_some() || !group.stakes.is_empty());
        groups
    }

    /// What an event brings that lasts: a sweep, a swift win, overkill, a level, or what a site does.
    pub fn earned_by(content: &Content, event: &Event) -> Option<Self> {
        let group = |key: &str, stakes: Vec<Stake>| {
            (!stakes.is_empty()).then(|| Self { caption: Some(Text::new(key)), stakes })
        };
        match event {
            Event::Swept { flawless, rewards, .. } => group(
                if *flawless { "stakes.flawless" } else { "stakes.sweep" },
                rewards.iter().map(|&reward| Stake::of_reward(content, reward)).collect(),
            ),
            Event::Settled { line } if matches!(line.cause, Cause::Swift | Cause::Overkill) => {
                let (mut gold, mut health, mut score) = (0_i32, 0_i32, 0_i32);
                for &outcome in &line.outcomes {
                    match outcome {
                        Outcome::Gold(more) => gold = gold.saturating_add(more),
                        Outcome::Healed { gained, .. } => health = health.saturating_add(gained),
                        Outcome::Score(more) => score = score.saturating_add(more),
                        _ => {}
                    }
                }
                let stakes = [
                    (gold > 0).then(|| Stake::of_ware(content, Ware::Gold(gold))),
                    (health > 0).then(|| Stake::of_ware(content, Ware::Rest(health))),
                    (score > 0).then(|| Stake::score(score)),
                ];
                let key = if line.cause == Cause::Swift { "stakes.swift" } else { "stakes.overkill" };
                group(key, stakes.into_iter().flatten().collect())
            }
            Event::Befell { changes } => {
                group("stakes.befell", changes.iter().map(|&change| Stake::of_change(content, change)).collect())
            }
            &Event::LevelUp { level } => group("stakes.level", vec![Stake::thing(super::level(content, level))]),
            _ => None,
        }
    }

    /// What a site has paid outright: the gold for the swept share of an unfinished board, and then its own.
    pub fn paid_by(content: &Content, offer: &Offer) -> Vec<Self> {
        let site = &content[offer.site];
        let own = site.offer.as_ref().map_or(0, |plan| plan.gold).min(offer.gold);
        let gold = |amount: i32| (amount > 0).then(|| Stake::of_ware(content, Ware::Gold(amount)));
        let tokens = Stake::gain("ui.token", Text::new("stake.tokens").with("amount", offer.tokens));
        let gifts = offer.gifts.iter().map(|&gift| Stake::of_ware(content, gift));
        let found = gold(own).into_iter().chain((offer.tokens > 0).then_some(tokens)).chain(gifts);
        let groups = [("stakes.unswept", Vec::from_iter(gold(offer.gold - own))), ("stakes.found", found.collect())];
        groups
            .into_iter()
            .filter(|(_, stakes)| !stakes.is_empty())
            .map(|(key, stakes)| Self { caption: Some(Text::new(key)), stakes })
            .collect()
    }
}
