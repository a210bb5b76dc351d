//! Who has hooks, and what those have counted.

use serde::{Deserialize, Serialize};

use super::{Explorer, Who};
use crate::arithmetic::plus;
use crate::content::{Challenge, Content, Enemy, Hook, Id, Knack, Relic, Span, Status, Talent};

/// Something that has hooks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Owner {
    Relic(Id<Relic>),
    Talent(Id<Talent>),
    /// A step, from 1.
    Abyss(u8),
    Assist,
    Status(Id<Status>),
    Enemy(Id<Enemy>),
    /// A relic in its tempered form.
    Tempered(Id<Relic>),
    /// A relic's curse.
    Curse(Id<Relic>),
    Knack(Id<Knack>),
    Challenge(Id<Challenge>),
}

impl Owner {
    pub fn hooks(self, content: &Content) -> &[Hook] {
        let legacy = &content.numbers.legacy;
        match self {
            Self::Relic(id) => &content[id].hooks,
            Self::Talent(id) => &content[id].perk.hooks,
            Self::Abyss(step) => legacy.abyss.get(usize::from(step).wrapping_sub(1)).map_or(&[], |perk| &perk.hooks),
            Self::Assist => &legacy.assist.hooks,
            Self::Status(id) => &content[id].hooks,
            Self::Enemy(id) => &content[id].hooks,
            Self::Tempered(id) => content[id].hooks_when(true),
            Self::Curse(id) => content[id].curse_hooks(),
            Self::Challenge(id) => &content[id].perk.hooks,
            Self::Knack(id) => &content[id].hooks,
        }
    }

    /// The relic that it is, or is part of.
    pub fn relic(self) -> Option<Id<Relic>> {
        match self {
            Self::Relic(id) | Self::Tempered(id) | Self::Curse(id) => Some(id),
            Self::Talent(_)
            | Self::Abyss(_)
            | Self::Assist
            | Self::Status(_)
            | Self::Enemy(_)
            | Self::Knack(_)
            | Self::Challenge(_) => None,
        }
    }

    fn outlasts_battles(self) -> bool {
        !matches!(self, Self::Status(_) | Self::Enemy(_))
    }
}

/// One hook of one owner, on one fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HookId {
    pub owner: Owner,
    pub actor: Who,
    /// Its place among the owner's hooks.
    pub index: u8,
}

impl HookId {
    /// `None` if a mod has changed under a save.
    pub fn get(self, content: &Content) -> Option<&Hook> {
        self.owner.hooks(content).get(usize::from(self.index))
    }

    /// The relic, if this is its first hook on its trigger. The two then name the hook, in a way that outlasts a change
    /// to the order of the relic's hooks.
    pub(crate) fn first_of_relic(self, content: &Content) -> Option<Id<Relic>> {
        let Owner::Relic(relic) = self.owner else { return None };
        let (earlier, later) = content[relic].hooks.split_at_checked(self.index.into())?;
        let trigger = later.first()?.on;
        earlier.iter().all(|hook| hook.on != trigger).then_some(relic)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CounterKind {
    /// Changed by `count` and `reset`.
    Lasts(Span),
    /// Occasions since the hook at this place, which has `every`, last acted.
    Every(u8),
    /// 1 once the hook at this place, which has `first`, has acted in this span.
    Acted(Span, u8),
}

impl CounterKind {
    fn span(self) -> Span {
        match self {
            Self::Lasts(span) | Self::Acted(span, _) => span,
            Self::Every(_) => Span::Adventure,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counter {
    pub owner: Owner,
    pub actor: Who,
    pub kind: CounterKind,
    pub value: i32,
}

impl Explorer {
    pub fn counter(&self, owner: Owner, actor: Who, kind: CounterKind) -> i32 {
        self.counter_at(owner, actor, kind).map_or(0, |at| self.hook_counters[at].value)
    }

    /// Occasions since a hook with `every` last acted.
    pub fn occasions(&self, content: &Content, hook: HookId) -> i32 {
        match hook.first_of_relic(content).zip(hook.get(content)) {
            Some((relic, first)) => self.counters.get(&relic).and_then(|all| all.get(&first.on)).copied().unwrap_or(0),
            None => self.counter(hook.owner, hook.actor, CounterKind::Every(hook.index)),
        }
    }

    /// Counts an occasion, and says whether it is the `every`-th.
    pub(crate) fn count_occasion(&mut self, content: &Content, hook: HookId, every: i32) -> bool {
        let count = plus(self.occasions(content, hook), 1) % every;
        match hook.first_of_relic(content).zip(hook.get(content)) {
            Some((relic, first)) => drop(self.counters.entry(relic).or_default().insert(first.on, count)),
            None => self.set_counter(hook.owner, hook.actor, CounterKind::Every(hook.index), count),
        }
        count == 0
    }

    /// Notes that a hook acts, and says whether that is the first time in a span.
    pub(crate) fn is_first_occasion(&mut self, HookId { owner, actor, index }: HookId, span: Span) -> bool {
        let is_first = self.counter(owner, actor, CounterKind::Acted(span, index)) == 0;
        self.set_counter(owner, actor, CounterKind::Acted(span, index), 1);
        is_first
    }

    /// None is listed with 0.
    pub(crate) fn set_counter(&mut self, owner: Owner, actor: Who, kind: CounterKind, value: i32) {
        match (self.counter_at(owner, actor, kind), value) {
            (Some(at), 0) => drop(self.hook_counters.remove(at)),
            (Some(at), _) => self.hook_counters[at].value = value,
            (None, 0) => {}
            (None, _) => self.hook_counters.push(Counter { owner, actor, kind, value }),
        }
    }

    pub(crate) fn forget_the_round(&mut self) {
        self.hook_counters.retain(|counter| counter.kind.span() != Span::Round);
    }

    pub(crate) fn forget_the_battle(&mut self) {
        self.forget_the_round();
        self.hook_counters.retain(|counter| counter.kind.span() != Span::Battle && counter.owner.outlasts_battles());
    }

    fn counter_at(&self, owner: Owner, actor: Who, kind: CounterKind) -> Option<usize> {
        self.hook_counters.iter().position(|each| (each.owner, each.actor, each.kind) == (owner, actor, kind))
    }
}
