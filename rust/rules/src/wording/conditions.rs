//! Words conditions and measures.

#![warn(clippy::wildcard_enum_match_arm)]

use super::Text;
use crate::content::{Condition, Measure};

pub(super) fn condition(asked: &Condition) -> Text {
    let text = Text::variant("condition", asked);
    match asked {
        Condition::HealthBelow(amount)
        | Condition::EveryRound(amount)
        | Condition::AlliesUnder(amount)
        | Condition::HealthAbove(amount)
        | Condition::GoldAtLeast(amount)
        | Condition::BagAtLeast(amount)
        | Condition::FromLevel(amount) => text.with("amount", *amount),
        Condition::After(last) => text.with("move", Text::name(*last)),
        Condition::FoeBears(status) => text.with("status", Text::name(*status)),
        Condition::Has(supply) => text.with("supply", Text::name(*supply)),
        Condition::Explorer(kind) => text.with("explorer", Text::name(*kind)),
        Condition::AtLeast { of, amount } => measure("measure", *of).with("amount", *amount),
        Condition::AtMost { of: of @ (Measure::SharpDigs | Measure::Uncut), amount: 0 } => Text::variant("none", of),
        Condition::AtMost { of: Measure::Round, amount: 1 } => Text::new("condition.first_round"),
        Condition::AtMost { of, amount } | Condition::Exactly { of, amount } => {
            text.with("measure", measure("amount_of", *of)).with("amount", *amount)
        }
        Condition::AnyOf(options) => text.with("conditions", options.iter().map(condition).collect::<Vec<_>>()),
        Condition::Knows(fact) => text.with("fact", Text::new(fact.key())),
        Condition::Met(story) => text.with("event", Text::name(*story)),
        Condition::Chose { event, choice } => {
            text.with("event", Text::name(*event)).with("choice", Text::new(format!("{}.{choice}", event.key())))
        }
        Condition::Did(activity) => text.with("activity", Text::name(*activity)),
        Condition::HasKnack(knack) => text.with("knack", Text::name(*knack)),
        Condition::Holds(relic) => text.with("relic", Text::name(*relic)),
        Condition::Facing(enemy) => text.with("enemy", Text::name(*enemy)),
        Condition::AtSite(site) => text.with("site", Text::name(*site)),
        Condition::CanSpareRelic | Condition::CanTemper => text,
        Condition::Ended(ending) => Text::variant("condition.ended", ending),
        Condition::DugIn(terrain) => Text::variant("condition.dug_in", terrain),
        Condition::AllyHurt | Condition::Dark | Condition::DugAtEdge | Condition::DugSharp => text,
        Condition::Not(inner) if **inner == Condition::Dark => Text::new("condition.lit"),
        Condition::Not(inner) if **inner == Condition::DugSharp => Text::new("condition.dug_plainly"),
        Condition::Not(inner) => {
            if let Condition::AtLeast { of: Measure::Focus, amount } = **inner {
                return Text::new("condition.unfocused").with("amount", amount);
            }
            text.with("condition", condition(inner))
        }
    }
}

/// Under `measure` a key says "at least so much of it", under `amount_of` it names it, and under `each` and `per`
/// it counts by it.
pub(super) fn measure(prefix: &str, measure: Measure) -> Text {
    let text = Text::variant(prefix, measure);
    match measure {
        Measure::Attribute(attribute) => text.with("attribute", Text::variant("attribute", attribute)),
        Measure::Bond(folk) => text.with("folk", Text::name(folk)),
        Measure::Route(route) => text.with("route", Text::name(route)),
        Measure::Count(count) => Text::variant(prefix, count),
        Measure::Tagged(build) => text.with("build", Text::name(build)),
        Measure::Counter(_)
        | Measure::SharpDigs
        | Measure::RoundGambles
        | Measure::DifferentNumbers
        | Measure::FindsTaken
        | Measure::ApLeft
        | Measure::RoundControls
        | Measure::Sealed
        | Measure::Cuts
        | Measure::Uncut
        | Measure::Around
        | Measure::FoeStatuses
        | Measure::Round
        | Measure::Bag
        | Measure::Curses
        | Measure::Torch
        | Measure::Level
        | Measure::Burdens
        | Measure::Fatigue
        | Measure::Morale
        | Measure::ExplorerLevel
        | Measure::Relics
        | Measure::Abyss
        | Measure::Trait(_)
        | Measure::Defeats
        | Measure::Gold
        | Measure::Number
        | Measure::CellsOpened
        | Measure::Proof
        | Measure::Risk
        | Measure::Digs
        | Measure::DigsInLine
        | Measure::RisingDigs
        | Measure::Underfoot
        | Measure::Focus
        | Measure::Stacks => text,
    }
}
