//! Words conditions and measures.

#![warn(clippy::wildcard_enum_match_arm)]

use super::{Text, lists};
use crate::content::{Condition, Measure};

/// That all of these hold, as a clause that follows "if": "you carry the Rope and your torch is lit".
pub(super) fn all_of(conditions: &[Condition]) -> Text {
    joined(conditions, true, true)
}

/// Why a choice or an activity is closed, if anything is `unmet`.
pub(super) fn obstacle(unmet: &[Condition]) -> Option<Text> {
    (!unmet.is_empty()).then(|| Text::new("choice.needs").with("conditions", all_of(unmet)))
}

/// A clause that says that it holds, or that it does not. A negation is worked inwards until it has words of its own,
/// since no language can put "not" before any clause and keep the meaning.
fn clause(asked: &Condition, holds: bool) -> Text {
    let prefix = if holds { "condition" } else { "unless" };
    let text = Text::variant(prefix, asked);
    match asked {
        Condition::Not(inner) => clause(inner, !holds),
        Condition::AnyOf(options) if options.len() == 1 => clause(&options[0], holds),
        Condition::AnyOf(options) => Text::new("condition.group").with("conditions", joined(options, holds, !holds)),
        Condition::AtLeast { of, amount } if holds => at_least(*of, *amount),
        Condition::AtLeast { of, amount } => at_most(*of, amount.saturating_sub(1)),
        Condition::AtMost { of, amount } if holds => at_most(*of, *amount),
        Condition::AtMost { of, amount } => at_least(*of, amount.saturating_add(1)),
        Condition::Exactly { of, amount } => text.with("measure", measure("amount_of", *of)).with("amount", *amount),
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
        Condition::Knows(fact) => text.with("fact", Text::new(fact.key())),
        Condition::Met(story) => text.with("event", Text::name(*story)),
        Condition::Chose { event, choice } => {
            text.with("event", Text::name(*event)).with("choice", Text::new(format!("{}.{choice}", event.key())))
        }
        Condition::Against(rank) => text.with("rank", Text::variant("fight_rank", rank)),
        Condition::Did(activity) => text.with("activity", Text::name(*activity)),
        Condition::HasKnack(knack) => text.with("knack", Text::name(*knack)),
        Condition::Holds(relic) => text.with("relic", Text::name(*relic)),
        Condition::Facing(enemy) => text.with("enemy", Text::name(*enemy)),
        Condition::AtSite(site) => text.with("site", Text::name(*site)),
        Condition::Ended(ending) => Text::variant(&format!("{prefix}.ended"), ending),
        Condition::DugIn(terrain) => text.with("ground", Text::variant("ground", terrain)),
        Condition::AllyHurt
        | Condition::Dark
        | Condition::DugAtEdge
        | Condition::DugSharp
        | Condition::CanSpareRelic
        | Condition::CanTemper => text,
    }
}

/// The clauses of these, with "and" between them if `all` must be true, and otherwise "or".
fn joined(conditions: &[Condition], holds: bool, all: bool) -> Text {
    match conditions {
        // Alone, a group needs no brackets.
        [Condition::AnyOf(options)] => return joined(options, holds, !holds),
        [Condition::Not(inner)] => return joined(std::slice::from_ref(inner), !holds, all),
        _ => {}
    }
    let (key, empty) = if all { ("condition.and", "condition.always") } else { ("condition.or", "condition.never") };
    lists::linked(key, conditions.iter().map(|each| clause(each, holds))).unwrap_or(Text::new(empty))
}

fn at_least(of: Measure, amount: i32) -> Text {
    measure("measure", of).with("amount", amount)
}

fn at_most(of: Measure, amount: i32) -> Text {
    use Measure::{Burdens, Curses, Focus, Round, SharpDigs, Trait, Uncut};
    let has_none = matches!(of, SharpDigs | Uncut | Focus | Curses | Burdens | Measure::Count(_));
    if amount < 0 {
        Text::new("condition.never")
    } else if amount == 0 && has_none || matches!(of, Trait(_)) {
        measure("none", of)
    } else if (of, amount) == (Round, 1) {
        Text::new("condition.first_round")
    } else {
        Text::new("condition.at_most").with("measure", measure("amount_of", of)).with("amount", amount)
    }
}

/// Under `measure` a key says "at least so much of it", under `none` "none of it", under `amount_of` it names it, and
/// under `each` and `per` it counts by it.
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
        | Measure::Deep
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
