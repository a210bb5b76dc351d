//! Words an encounter. Its story is written for it; what a choice costs and brings comes from the table.

use super::conditions::all_of;
use super::{About, Describe, Text, lists};
use crate::adventure::encounter::{Label, Resolution};
use crate::content::{Content, Deed, Id, Prize, Rarity, Site, WhichRelic};
use crate::protocol::{Change, DoorClue, Subject, Ware};
use crate::view::{ChoiceView, EncounterView};

#[derive(Clone, Debug, PartialEq)]
pub struct ChoiceText {
    pub title: Text,
    /// Its consequences.
    pub lines: Vec<Text>,
    /// Why it is closed.
    pub obstacle: Option<Text>,
}

fn key(subject: Subject) -> String {
    match subject {
        Subject::Event(id) => id.key(),
        Subject::Mechanism(id) => id.key(),
    }
}

/// The scene, or after the choice its result. `clues` are repeated at a door.
pub fn encounter(content: &Content, view: &EncounterView, clues: &[DoorClue]) -> About {
    let key = key(view.subject);
    let mut lines = Vec::new();
    if let Some(Resolution { label, succeeded, changes }) = view.resolution {
        let ending = if *succeeded { "success" } else { "failure" };
        lines.push(Text::new(match label {
            Label::Numbered(number) => format!("{key}.{number}.{ending}"),
            Label::Supply(_) => format!("{key}.helped"),
            Label::Answer(_) => format!("{key}.{}", if *succeeded { "solved" } else { "failed" }),
            _ => format!("{key}.{ending}"),
        }));
        let told: Vec<_> = changes.iter().map(|&each| change(content, each)).collect();
        if !told.is_empty() {
            lines.push(Text::new("encounter.changes").with("deeds", lists::deeds(told)));
        }
        lines.extend(changes.iter().filter_map(|change| match change {
            Change::Grew(Deed::Learn(lore)) => Some(Text::new(format!("{}.text", lore.key()))),
            _ => None,
        }));
    } else {
        lines.push(Text::new(format!("{key}.{}", if view.puzzle.is_some() { "puzzle" } else { "text" })));
        if view.choices.iter().any(|choice| matches!(choice.label, Label::Code(_))) {
            lines.extend(clues.iter().flat_map(|clue| clue.about(content).lines));
        }
        if view.dark && matches!(view.subject, Subject::Mechanism(_)) {
            lines.push(Text::new("encounter.dark"));
        }
    }
    About { name: Text::new(&key), icon: key, lines }
}

pub fn choice(content: &Content, subject: Subject, view: &ChoiceView) -> ChoiceText {
    let ChoiceView { label, terms, unmet } = view;
    let title = match *label {
        Label::Numbered(number) => Text::new(format!("{}.{number}", key(subject))),
        Label::Attempt => Text::new(format!("{}.attempt", key(subject))),
        Label::Supply(supply) => Text::variant("choice", label).with("supply", Text::name(supply)),
        Label::Code([first, second]) => {
            Text::variant("choice", label).with("first", i32::from(first)).with("second", i32::from(second))
        }
        Label::Leave | Label::GoOn | Label::Answer(_) => Text::variant("choice", label),
    };
    let sentence = |key: &str, deeds: &[Deed]| sentence(content, key, deeds);
    let lines = match label {
        Label::GoOn => Vec::new(),
        _ if terms.hidden => {
            let costs = (!terms.costs.is_empty()).then(|| sentence("choice.certain", &terms.costs));
            costs.into_iter().chain([Text::new("choice.hidden")]).collect()
        }
        Label::Leave => vec![Text::new("choice.leave.text")],
        Label::Code(_) | Label::Answer(_) => {
            vec![sentence("choice.right", &terms.success), sentence("choice.wrong", &terms.failure)]
        }
        _ if terms.chance == 100 => vec![sentence("choice.certain", &[&terms.costs[..], &terms.success].concat())],
        _ => {
            let costs = (!terms.costs.is_empty()).then(|| sentence("choice.certain", &terms.costs));
            let odds = [(terms.chance, &terms.success), (100 - terms.chance, &terms.failure)];
            costs
                .into_iter()
                .chain(odds.map(|(chance, deeds)| sentence("choice.chance", deeds).with("percent", chance as i32)))
                .collect()
        }
    };
    let needs = unmet;
    ChoiceText {
        title,
        lines,
        obstacle: (!needs.is_empty()).then(|| Text::new("choice.needs").with("conditions", all_of(needs))),
    }
}

pub(super) fn sentence(content: &Content, key: &str, deeds: &[Deed]) -> Text {
    Text::new(key).with("deeds", lists::deeds(deeds.iter().map(|&each| deed(content, each)).collect()))
}

fn gain(thing: Text) -> Text {
    Text::new("deed.gain").with("thing", thing)
}

fn fight(content: &Content, site: Id<Site>) -> Text {
    Text::variant("deed.fight", content[site].fight.unwrap_or_default())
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
        Deed::Fight(site) => fight(content, site),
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
    deed(
        content,
        match change {
            Change::Gained(Ware::Gold(gold)) => Deed::Gold(gold),
            Change::Gained(Ware::Rest(health)) => Deed::Heal(health),
            Change::Gained(Ware::Torch(steps)) => Deed::Torch(steps),
            Change::Gained(ware) => return gain(ware.about(content).name),
            Change::Hurt(health) => Deed::Hurt(health),
            Change::Paid(gold) => Deed::Pay(gold),
            Change::Burnt(steps) => Deed::Burn(steps),
            Change::Spent(supply) => Deed::Spend(supply),
            Change::Grew(deed) => deed,
            Change::Shed(knack) => return Text::new("deed.shed").with("knack", Text::name(knack)),
            Change::Fight(site) => Deed::Fight(site),
        },
    )
}
