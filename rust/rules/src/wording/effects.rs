//! Words the shared vocabulary.

use super::Text;
use crate::content::*;

/// Who acts, which decides who "self", "foe" and "allies" are to the reader.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Voice {
    Explorer,
    Enemy,
    /// Whoever has a status or a reaction on them.
    Bearer,
}

pub(super) fn modifier(modifier: &Modifier, stacks: i32) -> Text {
    Text::variant("quantity", modifier.quantity)
        .with("add", format!("{:+}", crate::arithmetic::times(modifier.add, stacks)))
}

pub(super) fn board_effect(effect: BoardEffect) -> Text {
    Text::variant("board_effect", effect).with("amount", effect.amount())
}

fn whom(to: Whom, voice: Voice) -> Text {
    Text::new(match (to, voice) {
        (Whom::AlliesWith(status), _) => return Text::new("whom.side_with").with("status", Text::name(status)),
        (Whom::Foe | Whom::Foes, Voice::Enemy) | (Whom::Actor | Whom::Allies | Whom::HurtAlly, Voice::Explorer) => {
            "whom.you"
        }
        (Whom::Foe, Voice::Explorer) => "whom.target",
        (Whom::Foes, Voice::Explorer) | (Whom::Allies, Voice::Enemy) => "whom.enemies",
        (Whom::Actor, Voice::Enemy) => "whom.itself",
        (Whom::Actor, Voice::Bearer) => "whom.bearer",
        (Whom::Allies, Voice::Bearer) => "whom.side",
        (Whom::Foe | Whom::Foes, Voice::Bearer) => "whom.other_side",
        (Whom::HurtAlly, _) => "whom.most_hurt",
    })
}

fn effect(effect: &Effect, voice: Voice) -> Text {
    let text = Text::variant("effect", effect);
    match *effect {
        Effect::Damage { to, amount, pierces: true } => {
            Text::new("effect.pierce").with("whom", whom(to, voice)).with("amount", amount)
        }
        Effect::Damage { to, amount, .. } | Effect::Heal { to, amount } => {
            text.with("whom", whom(to, voice)).with("amount", amount)
        }
        Effect::Blow(amount) | Effect::Block(amount) | Effect::Attack(amount) | Effect::Gold(amount) => {
            text.with("amount", amount)
        }
        Effect::Status { to, id, stacks } => {
            text.with("whom", whom(to, voice)).with("status", Text::name(id)).with("amount", stacks)
        }
        Effect::Summon(kind) => text.with("enemy", Text::name(kind)),
        Effect::GoFirst if voice != Voice::Explorer => Text::new("effect.enemies_first"),
        Effect::GoFirst | Effect::Flee => text,
        Effect::Board(effect) => board_effect(effect),
    }
}

pub(super) fn status_text(content: &Content, id: Id<Status>) -> Text {
    let status = &content[id];
    let modifiers = status.modifiers.iter().map(|each| modifier(each, 1));
    let ticks = status.ticks.iter().map(|tick| Text::new("about.tick").with("effect", effect(tick, Voice::Bearer)));
    let is_element = content.reactions.values().any(|reaction| reaction.of.contains(&id));
    let traits = [(status.stuns, "about.stuns"), (is_element, "about.element")];
    let traits = traits.into_iter().filter(|&(has, _)| has).map(|(_, key)| Text::new(key));
    let does: Vec<_> = modifiers.chain(ticks).chain(traits).collect();
    Text::new("about.status")
        .with("status", Text::name(id))
        .with("does", does)
        .with("lasts", status.lasts)
        .with("cap", status.cap)
}

/// What the statuses that these effects name do.
pub(super) fn glossary<'a>(content: &'a Content, effects: &'a [Effect]) -> impl Iterator<Item = Text> {
    effects.iter().filter_map(|effect| match effect {
        Effect::Status { id, .. } => Some(status_text(content, *id)),
        _ => None,
    })
}

pub(super) fn list(effects: &[Effect], voice: Voice) -> Vec<Text> {
    effects.iter().map(|each| effect(each, voice)).collect()
}

/// A sentence with the key `frame` around the effects, and then their glossary.
pub(super) fn framed(content: &Content, frame: &str, effects: &[Effect], voice: Voice) -> Vec<Text> {
    let sentence = (!effects.is_empty()).then(|| Text::new(frame).with("effects", list(effects, voice)));
    sentence.into_iter().chain(glossary(content, effects)).collect()
}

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
        Condition::AtLeast { of, amount } => super::profile::measure(*of, *amount),
        Condition::AnyOf(options) => text.with("conditions", options.iter().map(condition).collect::<Vec<_>>()),
        Condition::Knows(fact) => text.with("fact", Text::new(fact.key())),
        Condition::Met(story) => text.with("event", Text::name(*story)),
        Condition::Ended(ending) => Text::variant("condition.ended", ending),
        Condition::AllyHurt | Condition::Dark => text,
        Condition::Not(inner) if **inner == Condition::Dark => Text::new("condition.lit"),
        Condition::Not(inner) => text.with("condition", condition(inner)),
    }
}
