//! Words deeds, and what they came to.

use super::{Describe, Text, lists};
use crate::content::{Content, Deed, Id, Knack, Prize, Rarity, WhichRelic};
use crate::protocol::{Change, Ware};

pub(super) fn sentence(content: &Content, key: &str, deeds: &[Deed]) -> Text {
    Text::new(key).with("deeds", lists::deeds(deeds.iter().map(|&each| deed(content, each)).collect()))
}

fn gain(thing: Text) -> Text {
    Text::new("deed.gain").with("thing", thing)
}

pub(super) fn deed(content: &Content, deed: Deed) -> Text {
    let text = Text::variant("deed", deed);
    match deed {
        Deed::Hurt(amount)
        | Deed::Heal(amount)
        | Deed::Pay(amount)
        | Deed::Gold(amount)
        | Deed::Burn(amount)
        | Deed::Tire(amount)
        | Deed::Ease(amount)
        | Deed::Cheer(amount)
        | Deed::Dismay(amount)
        | Deed::Scar(amount)
        | Deed::Toughen(amount)
        | Deed::Torch(amount) => text.with("amount", amount),
        Deed::Spend(supply) => text.with("supply", Text::name(supply)),
        Deed::Train { attribute, points } => {
            text.with("attribute", Text::variant("attribute", attribute)).with("amount", points)
        }
        Deed::Bond(folk) => text.with("folk", Text::name(folk)),
        Deed::Follow(route) => text.with("route", Text::name(route)),
        Deed::Learn(_) | Deed::Cure | Deed::Survey => text,
        Deed::Knack(knack) => Text::variant("deed.knack", content[knack].kind).with("knack", Text::name(knack)),
        Deed::GiveUp(which) | Deed::Temper(which) | Deed::Lift(which) => text.with(
            "relic",
            if let WhichRelic::Named(relic) = which { Text::name(relic) } else { Text::variant("which_relic", which) },
        ),
        Deed::Fight(site) => Text::variant("deed.fight", content[site].fight.unwrap_or_default()),
        Deed::Gain(prize) => gain(match prize {
            Prize::Item(id) => Text::name(id),
            Prize::Relic(id) => Text::name(id),
            Prize::Supply(id) => Text::name(id),
            Prize::Treasure(id) => Text::name(id),
            Prize::Any { of, at_least: Rarity::Common } => Text::variant("pool", of),
            Prize::Any { of, at_least } => Text::new("pool.at_least")
                .with("pool", Text::variant("pool", of))
                .with("rarity", Text::variant("rarity", at_least)),
            Prize::Table(table) if content[table].names_only_relics() => Text::new("pool.relic_of_its_own"),
            _ => Text::new("pool.unknown"),
        }),
    }
}

pub(super) fn change(content: &Content, change: Change) -> Text {
    match told_as(change) {
        Told::Deed(done) => deed(content, done),
        Told::Thing(ware) => gain(ware.about(content).name),
        Told::Shed(knack) => Text::new("deed.shed").with("knack", Text::name(knack)),
    }
}

/// Most changes are worded as the deed that would bring them about.
pub(super) enum Told {
    Deed(Deed),
    Thing(Ware),
    Shed(Id<Knack>),
}

pub(super) fn told_as(change: Change) -> Told {
    Told::Deed(match change {
        Change::Gained(Ware::Gold(gold)) => Deed::Gold(gold),
        Change::Gained(Ware::Rest(health)) => Deed::Heal(health),
        Change::Gained(Ware::Torch(steps)) => Deed::Torch(steps),
        Change::Gained(ware) => return Told::Thing(ware),
        Change::Hurt(health) => Deed::Hurt(health),
        Change::Paid(gold) => Deed::Pay(gold),
        Change::Burnt(steps) => Deed::Burn(steps),
        Change::Spent(supply) => Deed::Spend(supply),
        Change::Fight(site) => Deed::Fight(site),
        Change::Grew(deed) => deed,
        Change::Shed(knack) => return Told::Shed(knack),
    })
}
