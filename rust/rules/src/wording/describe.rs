//! Describes content from its table entry, so that no text can disagree with a number.

use mines::Terrain;

use super::{Text, tag};
use crate::content::*;
use crate::view::Glint;
use crate::{Reward, Ware};

/// A thing as a tooltip or a card shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct About {
    /// `kind.id`, which names its picture.
    pub icon: String,
    pub name: Text,
    pub lines: Vec<Text>,
}

impl About {
    fn entry<T: Entry>(id: Id<T>, lines: Vec<Text>) -> Self {
        Self { icon: id.key(), name: Text::name(id), lines }
    }

    fn amount(icon: &str, key: &str, amount: i32) -> Self {
        let lines = vec![Text::new(format!("{key}.text")).with("amount", amount)];
        Self { icon: icon.into(), name: Text::new(key), lines }
    }
}

pub trait Describe {
    fn about(self, content: &Content) -> About;
}

pub(super) fn modifier(modifier: &Modifier, stacks: i32) -> Text {
    Text::variant("quantity", modifier.quantity)
        .with("add", format!("{:+}", crate::arithmetic::times(modifier.add, stacks)))
}

pub(super) fn board_effect(effect: BoardEffect) -> Text {
    Text::variant("board_effect", effect).with("amount", effect.amount())
}

/// `by_enemy` decides who "foe" and "allies" are to the reader.
fn effect(effect: &Effect, by_enemy: bool) -> Text {
    let whom = |to: Whom| {
        Text::new(match (to, by_enemy) {
            (Whom::Foe | Whom::Foes, true) | (Whom::Actor | Whom::Allies | Whom::HurtAlly, false) => "whom.you",
            (Whom::Foe, false) => "whom.target",
            (Whom::Foes, false) | (Whom::Allies, true) => "whom.enemies",
            (Whom::Actor, true) => "whom.bearer",
            (Whom::HurtAlly, true) => "whom.most_hurt",
        })
    };
    let text = Text::variant("effect", effect);
    match *effect {
        Effect::Damage { to, amount, pierces: true } => {
            Text::new("effect.pierce").with("whom", whom(to)).with("amount", amount)
        }
        Effect::Damage { to, amount, .. } | Effect::Heal { to, amount } => {
            text.with("whom", whom(to)).with("amount", amount)
        }
        Effect::Blow(amount) | Effect::Block(amount) | Effect::Attack(amount) | Effect::Gold(amount) => {
            text.with("amount", amount)
        }
        Effect::Status { to, id, stacks } => {
            text.with("whom", whom(to)).with("status", Text::name(id)).with("amount", stacks)
        }
        Effect::Summon(kind) => text.with("enemy", Text::name(kind)),
        Effect::Board(effect) => board_effect(effect),
    }
}

fn status_text(content: &Content, id: Id<Status>) -> Text {
    let status = &content[id];
    let modifiers = status.modifiers.iter().map(|each| modifier(each, 1));
    let ticks = status.ticks.iter().map(|tick| Text::new("about.tick").with("effect", effect(tick, true)));
    let does: Vec<_> = modifiers.chain(ticks).collect();
    Text::new("about.status")
        .with("status", Text::name(id))
        .with("does", does)
        .with("lasts", status.lasts)
        .with("cap", status.cap)
}

/// What the statuses that these effects name do.
fn glossary<'a>(content: &'a Content, effects: &'a [Effect]) -> impl Iterator<Item = Text> {
    effects.iter().filter_map(|effect| match effect {
        Effect::Status { id, .. } => Some(status_text(content, *id)),
        _ => None,
    })
}

fn list(effects: &[Effect], by_enemy: bool) -> Vec<Text> {
    effects.iter().map(|each| effect(each, by_enemy)).collect()
}

/// A sentence with the key `frame` around the effects, and then their glossary.
fn framed(content: &Content, frame: &str, effects: &[Effect], by_enemy: bool) -> Vec<Text> {
    let sentence = (!effects.is_empty()).then(|| Text::new(frame).with("effects", list(effects, by_enemy)));
    sentence.into_iter().chain(glossary(content, effects)).collect()
}

fn condition(asked: &Condition) -> Text {
    let text = Text::variant("condition", asked);
    match asked {
        Condition::HealthBelow(amount) | Condition::EveryRound(amount) | Condition::AlliesUnder(amount) => {
            text.with("amount", *amount)
        }
        Condition::After(last) => text.with("move", Text::name(*last)),
        Condition::AllyHurt => text,
        Condition::Not(inner) => text.with("condition", condition(inner)),
    }
}

pub fn terrain(content: &Content, terrain: Terrain) -> About {
    let (key, rule) = (format!("terrain.{}", tag(terrain)), content.numbers.terrains.of(terrain));
    let mut lines = vec![Text::new(format!("{key}.text"))];
    lines.extend(framed(content, "about.dug", &rule.dug, false));
    lines.extend(framed(content, "about.carries", &rule.carries, false));
    About { name: Text::new(&key), icon: key, lines }
}

impl Describe for Id<Shard> {
    fn about(self, content: &Content) -> About {
        let mut lines = framed(content, "about.at_settlement", &content[self].effects, false);
        lines.extend(content[self].cap.map(|cap| Text::new("about.cap").with("cap", cap)));
        About::entry(self, lines)
    }
}

impl Describe for Id<Boon> {
    fn about(self, content: &Content) -> About {
        About::entry(self, framed(content, "about.at_settlement", &content[self].effects, false))
    }
}

impl Describe for Id<Item> {
    fn about(self, content: &Content) -> About {
        let frame = if content[self].use_timing == UseTiming::Dig { "about.tool" } else { "about.item" };
        About::entry(self, framed(content, frame, &content[self].effects, false))
    }
}

impl Describe for Id<Move> {
    fn about(self, content: &Content) -> About {
        let lines = framed(content, "about.plainly", &content[self].effects, true);
        About::entry(self, if lines.is_empty() { vec![Text::new("about.nothing")] } else { lines })
    }
}

impl Describe for Id<Status> {
    fn about(self, content: &Content) -> About {
        About::entry(self, vec![status_text(content, self)])
    }
}

impl Describe for Id<Hazard> {
    fn about(self, content: &Content) -> About {
        let mut lines = vec![Text::new("about.stirred").with("percent", content[self].stirred.percent)];
        lines.extend(framed(content, "about.controlled", &content[self].controlled, false));
        About::entry(self, lines)
    }
}

impl Describe for Id<Site> {
    fn about(self, _: &Content) -> About {
        About::entry(self, vec![Text::new(format!("{}.text", self.key()))])
    }
}

impl Describe for Id<Relic> {
    fn about(self, content: &Content) -> About {
        let relic = &content[self];
        let modifiers = relic.modifiers.iter().map(|each| vec![modifier(each, 1)]);
        let mut lines: Vec<_> = modifiers.map(|effects| Text::new("about.plainly").with("effects", effects)).collect();
        for hook in &relic.hooks {
            let mut when = vec![Text::variant("trigger", hook.on)];
            when.extend(hook.when.iter().map(condition));
            when.extend(hook.every.map(|every| Text::new("about.every").with("amount", every)));
            lines.push(Text::new("about.hook").with("when", when).with("effects", list(&hook.effects, false)));
            lines.extend(glossary(content, &hook.effects));
        }
        About::entry(self, lines)
    }
}

impl Describe for Reward {
    fn about(self, content: &Content) -> About {
        match self {
            Self::Item { id } => id.about(content),
            _ => Glint::from(self).about(content),
        }
    }
}

impl Describe for Glint {
    fn about(self, content: &Content) -> About {
        match self {
            Self::Shard { id, count } => About { name: counted(Text::name(id), count), ..id.about(content) },
            Self::Boon { id } => id.about(content),
            Self::Chest => {
                About { icon: "ui.chest".into(), name: Text::new("chest"), lines: vec![Text::new("chest.text")] }
            }
        }
    }
}

impl Describe for Ware {
    fn about(self, content: &Content) -> About {
        match self {
            Self::Item(id) => id.about(content),
            Self::Relic(id) => id.about(content),
            Self::Gold(amount) => About::amount("ui.gold", "ware.gold", amount),
            Self::Rest(amount) => About::amount("ui.health", "ware.rest", amount),
            Self::Torch(amount) => About::amount("ui.torch", "ware.torch", amount),
        }
    }
}

pub(super) fn counted(name: Text, count: i32) -> Text {
    if count > 1 { Text::new("counted").with("name", name).with("count", count) } else { name }
}
