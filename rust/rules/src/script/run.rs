//! Carries effects out.

use mines::Cell;

use super::{Firing, RoundFacts, Situation};
use crate::arithmetic::{plus, times};
use crate::content::{BoardEffect, Content, Deed, Effect, Span};
use crate::fighters::{CounterKind, Explorer, Owner, Who};

/// Who runs some effects, and how.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Call {
    pub actor: Who,
    /// Multiplies every amount.
    pub times: i32,
    /// Only a hook has an owner, and so counters.
    pub owner: Option<Owner>,
    /// The cell that was dug.
    pub at: Option<Cell>,
}

impl Call {
    pub const ONCE: Self = Self::by(Who::Explorer, 1);

    pub const fn by(actor: Who, times: i32) -> Self {
        Self { actor, times, owner: None, at: None }
    }
}

impl From<Firing> for Call {
    fn from(Firing { hook, times }: Firing) -> Self {
        Self { actor: hook.actor, times, owner: Some(hook.owner), at: None }
    }
}

/// What effects act on.
pub(crate) trait Host<'c> {
    fn content(&self) -> &'c Content;

    fn situation(&self, actor: Who) -> Situation<'_>;

    fn explorer(&mut self) -> &mut Explorer;

    fn round(&self) -> RoundFacts<'_>;

    /// The amounts of `effect` are still to be multiplied.
    fn on_fighters(&mut self, effect: Effect, call: Call);

    fn on_board(&mut self, effect: BoardEffect, call: Call);

    fn on_adventure(&mut self, deed: Deed);
}

pub(crate) fn run<'c>(host: &mut impl Host<'c>, call: Call, effects: impl IntoIterator<Item = Effect>) {
    for effect in effects {
        match effect {
            Effect::Damage { .. }
            | Effect::Blow(_)
            | Effect::Heal { .. }
            | Effect::Block(_)
            | Effect::Attack(_)
            | Effect::Status { .. }
            | Effect::Gold(_)
            | Effect::Summon(_)
            | Effect::GoFirst
            | Effect::Flee
            | Effect::Multiply(_)
            | Effect::Amplify(_) => host.on_fighters(effect, call),
            Effect::Board(effect) => host.on_board(effect.times(call.times), call),
            Effect::Deed(deed) => host.on_adventure(deed.times(call.times)),
            Effect::Count { lasts, add } => {
                count(host.explorer(), call, lasts, |value| plus(value, times(add, call.times)))
            }
            Effect::Reset(span) => count(host.explorer(), call, span, |_| 0),
        }
    }
}

fn count(explorer: &mut Explorer, call: Call, span: Span, change: impl FnOnce(i32) -> i32) {
    let Some(owner) = call.owner else { return };
    let kind = CounterKind::Lasts(span);
    explorer.set_counter(owner, call.actor, kind, change(explorer.counter(owner, call.actor, kind)));
}
