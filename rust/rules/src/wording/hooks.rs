//! Words hooks, whoever has them.

use super::conditions::{all_of, measure};
use super::effects::{Voice, effect, glossary};
use super::{Text, lists};
use crate::content::{Condition, Content, Effect, Hook, Measure, Times, Timing, Trigger};

/// A sentence for each, followed by what the statuses that it names do.
pub(super) fn hooks(content: &Content, hooks: &[Hook], voice: Voice) -> Vec<Text> {
    let mut lines = Vec::new();
    for each in hooks {
        lines.push(hook(content, each, voice));
        lines.extend(glossary(content, &each.effects));
    }
    lines
}

pub(super) fn hook(content: &Content, hook: &Hook, voice: Voice) -> Text {
    // Charges are lost once, however often the rest is done.
    if let (Some(_), [counted @ .., _, Effect::Reset(_)]) = (hook.times, hook.effects.as_slice()) {
        let rest = Hook { effects: hook.effects[..=counted.len()].to_vec(), ..hook.clone() };
        return Text::new("about.then_reset").with("hook", self::hook(content, &rest, voice));
    }
    let phrase = |each: &Effect| {
        let text = effect(content, each, voice);
        let waits = hook.on.timing() == Timing::Settlement && matches!(each, Effect::Board(_));
        if waits { Text::new("effect.next_round").with("effect", text) } else { text }
    };
    let (mut when, mut effects) = (occasion(hook), lists::effects(hook.effects.iter().map(phrase).collect()));
    match (hook.times, hook.effects.as_slice()) {
        (Some(Times { of, per: None, most: None }), [Effect::Multiply(100)]) => {
            effects = vec![Text::new("effect.multiply_by").with("measure", measure("amount_of", of))];
        }
        (Some(times), [_]) => {
            return Text::new("about.counted_hook")
                .with("when", when)
                .with("effects", effects)
                .with("times", counting(times));
        }
        (Some(times), _) => when.push(counting(times)),
        (None, _) => {}
    }
    Text::new("about.hook").with("when", when).with("effects", effects)
}

/// The trigger and the conditions, as a list of phrases.
fn occasion(hook: &Hook) -> Vec<Text> {
    let (first, rest) = (hook.when.first(), hook.when.get(1..).unwrap_or_default());
    let folded = first.and_then(|first| kind_of_dig(hook.on, first));
    let clause = || folded.clone().unwrap_or_else(|| Text::variant("occasion", hook.on));
    let is_regular = matches!(hook.on, Trigger::Settlement | Trigger::RoundStart);
    let mut conditions = if folded.is_some() { rest } else { &hook.when };
    let mut phrases = vec![match (hook.first, hook.every, first) {
        (Some(span), ..) if is_regular => Text::variant("once", hook.on).with("span", Text::variant("span", span)),
        (Some(span), ..) => Text::variant("first", span).with("occasion", clause()),
        (_, Some(nth @ 2..=9), _) => Text::new(format!("every.{nth}")).with("occasion", clause()),
        (_, Some(nth), _) => Text::new("every.many").with("amount", nth).with("occasion", clause()),
        (.., Some(&Condition::EveryRound(nth @ 2..))) if is_regular => {
            conditions = rest;
            Text::variant("rounds", hook.on).with("amount", nth)
        }
        _ if folded.is_some() => Text::new("about.when").with("occasion", clause()),
        _ => Text::variant("trigger", hook.on),
    }];
    phrases.extend((!conditions.is_empty()).then(|| Text::new("about.if").with("conditions", all_of(conditions))));
    phrases.extend(hook.first.and(hook.every).map(|nth| Text::new("about.every").with("amount", nth)));
    phrases
}

/// A trigger and a condition as one clause, such as "you dig a 3 or higher".
fn kind_of_dig(trigger: Trigger, condition: &Condition) -> Option<Text> {
    use Measure::{CellsOpened, DigsInLine, Number, Proof, RisingDigs};
    Some(match (trigger, condition) {
        (Trigger::Dig, &Condition::AtLeast { of: RisingDigs, amount: 2 }) => Text::new("dug.higher"),
        (Trigger::Dig, &Condition::AtLeast { of: Proof, amount: 3 }) => Text::new("dug.hard"),
        (Trigger::Dig, &Condition::AtLeast { of: of @ (Number | DigsInLine), amount })
        | (Trigger::Collapse, &Condition::AtLeast { of: of @ CellsOpened, amount }) => {
            Text::variant("dug", of).with("amount", amount)
        }
        (Trigger::Dig, &Condition::Exactly { of: Number, amount }) => Text::new("dug.exactly").with("amount", amount),
        (Trigger::Dig | Trigger::Terrain, Condition::DugIn(terrain)) if *terrain != mines::Terrain::Plain => {
            Text::new("dug.ground").with("ground", Text::variant("ground", terrain))
        }
        (Trigger::Dig, Condition::DugAtEdge) => Text::new("dug.at_edge"),
        _ => return None,
    })
}

fn counting(Times { of, per, most }: Times) -> Text {
    let text = match (per, is_countable(of)) {
        (Some(per @ 2..), true) => measure("per", of).with("amount", per),
        (_, true) => measure("each", of),
        (Some(per @ 2..), false) => {
            Text::new("times.per").with("amount", per).with("measure", measure("amount_of", of))
        }
        (_, false) => Text::new("times.each").with("measure", measure("amount_of", of)),
    };
    most.map_or(text.clone(), |most| Text::new("times.most").with("times", text).with("amount", most))
}

/// Whether one can say "for each" of it.
fn is_countable(measure: Measure) -> bool {
    use Measure::*;
    matches!(
        measure,
        Relics
            | Gold
            | CellsOpened
            | Risk
            | Digs
            | Focus
            | Counter(_)
            | SharpDigs
            | RoundGambles
            | DifferentNumbers
            | FindsTaken
            | ApLeft
            | RoundControls
            | Sealed
            | Cuts
            | Uncut
            | Around
            | FoeStatuses
            | Bag
            | Tagged(_)
            | Curses
            | Torch
            | Burdens
    )
}
