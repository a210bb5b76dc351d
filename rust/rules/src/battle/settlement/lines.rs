//! Turns effects and hooks into lines, and holds back what must wait for step 5.

use smallvec::SmallVec;

use super::tally::MOST_FIRINGS;
use super::{Held, Lines, Settlement};
use crate::arithmetic::plus;
use crate::content::{Domain, Effect, Hook, Trigger, Whom};
use crate::fighters::Who;
use crate::protocol::{Cause, Line, Outcome, Verdict};
use crate::script::{self, CHAIN_LIMIT, Call, Firing};

impl<'a> Settlement<'a> {
    /// Applies effects `count` times over as one line.
    pub(super) fn run(&mut self, cause: Cause, actor: Who, effects: &'a [Effect], count: i32) {
        self.run_some(cause, Call::by(actor, count), effects, |_| true);
    }

    /// A line that begins with `outcome`, whatever the effects. It is for before step 5.
    pub(super) fn run_after(&mut self, outcome: Outcome, cause: Cause, actor: Who, effects: &'a [Effect]) {
        let call = Call::by(actor, 1);
        if effects.iter().any(|&effect| waits(effect, actor)) {
            self.held.push(Held { cause, call, effects });
        }
        self.write(cause, actor, 1, |settlement| {
            settlement.tell(outcome);
            script::run(settlement, call, effects.iter().copied().filter(|&effect| !waits(effect, actor)));
        });
    }

    /// Applies the wanted effects as one line. Before step 5, those that would hurt an enemy are held back.
    pub(super) fn run_some(
        &mut self,
        cause: Cause,
        call: Call,
        effects: &'a [Effect],
        wanted: impl Fn(Effect) -> bool,
    ) {
        let holding = self.holding;
        let wanted = || effects.iter().copied().filter(|&effect| wanted(effect));
        let now = || wanted().filter(|&effect| !(holding && waits(effect, call.actor)));
        if holding && wanted().any(|effect| waits(effect, call.actor)) {
            self.held.push(Held { cause, call, effects });
        }
        if self.verdict.is_some() {
            return;
        }
        let idles = effects.is_empty() && matches!(cause, Cause::Move(_));
        if idles || now().any(|effect| effect.domain() != Domain::Counters) {
            self.write(cause, call.actor, call.times, |settlement| script::run(settlement, call, now()));
        } else {
            script::run(self, call, now());
        }
    }

    /// Adds a line, and then lets hooks answer its kills, and elements react.
    pub(super) fn write(&mut self, cause: Cause, actor: Who, count: i32, fill: impl FnOnce(&mut Self)) {
        let blow_before = (self.keeping == Lines::Kept).then(|| self.explorers_blow());
        fill(self);
        if let Some(blow_before) = blow_before {
            let (outcomes, wholes) = (std::mem::take(&mut self.outcomes), std::mem::take(&mut self.wholes));
            let (blow, perfect) = (self.explorers_blow(), self.is_perfect());
            self.lines.push(Line { cause, count, actor, outcomes, wholes, blow_before, blow, perfect });
        }
        self.follow_up();
    }

    pub(super) fn tell(&mut self, outcome: Outcome) {
        if self.keeping == Lines::Kept {
            self.outcomes.push(outcome);
        }
    }

    fn follow_up(&mut self) {
        let kills = std::mem::take(&mut self.kills);
        if self.depth < CHAIN_LIMIT {
            self.depth += 1;
            (0..kills).for_each(|_| self.trigger(Trigger::Kill));
            self.depth -= 1;
        }
        if !self.holding {
            self.react();
        }
    }

    pub(super) fn trigger(&mut self, trigger: Trigger) {
        for (firing, hook) in script::due(self, trigger.into()) {
            // A kill pays even if it is the last, but nothing follows the explorer's death.
            if self.verdict == Some(Verdict::Died) {
                return;
            }
            let won = self.verdict.take();
            let harmless = |effect: Effect| {
                matches!(effect, Effect::Heal { .. } | Effect::Gold(_)) || effect.domain() == Domain::Counters
            };
            self.run_some(firing.hook.owner.into(), firing.into(), &hook.effects, |it| won.is_none() || harmless(it));
            self.verdict = won.or(self.verdict);
        }
    }

    /// Each hook answers all of these occasions in one line.
    pub(super) fn trigger_times(&mut self, trigger: Trigger, times: usize) {
        if times == 0 {
            return;
        }
        let mut firings = Firings::default();
        for _ in 0..times {
            script::due(self, trigger.into()).into_iter().for_each(|(firing, hook)| firings.add(firing, hook));
        }
        self.run_hooks(firings, |_| true);
    }

    pub(super) fn run_hooks(&mut self, firings: Firings<'a>, wanted: impl Fn(Effect) -> bool) {
        for (firing, hook) in firings.0 {
            self.run_some(firing.hook.owner.into(), firing.into(), &hook.effects, &wanted);
        }
    }

    /// Step 5.
    pub(super) fn release_held(&mut self) {
        self.holding = false;
        self.react();
        let held = std::mem::take(&mut self.held);
        let escape_last = self.content.numbers.switches.order_items;
        for escaping in [false, true] {
            for &Held { cause, call, effects } in &held {
                let is_due = |effect| waits(effect, call.actor) && escaping == (escape_last && effect == Effect::Flee);
                self.run_some(cause, call, effects, is_due);
            }
        }
    }
}

/// Hooks in the order in which they first acted, each with all its occasions together where they add up.
#[derive(Default)]
pub(super) struct Firings<'c>(SmallVec<[(Firing, &'c Hook); 8]>);

impl<'c> Firings<'c> {
    pub fn add(&mut self, firing: Firing, hook: &'c Hook) {
        let has_room = self.0.len() < MOST_FIRINGS;
        match self.0.iter_mut().find(|(earlier, _)| earlier.hook == firing.hook && hook.adds_up()) {
            Some((earlier, _)) => earlier.times = plus(earlier.times, firing.times),
            None if has_room => self.0.push((firing, hook)),
            None => {}
        }
    }
}

/// Whether an effect hurts enemies or ends the battle.
fn waits(effect: Effect, actor: Who) -> bool {
    match effect {
        Effect::Blow(_) => actor == Who::Explorer,
        Effect::Flee => true,
        Effect::Damage { to, .. } => matches!(to, Whom::Foe | Whom::Foes) == (actor == Who::Explorer),
        Effect::Heal { .. }
        | Effect::Block(_)
        | Effect::Attack(_)
        | Effect::Status { .. }
        | Effect::Gold(_)
        | Effect::Summon(_)
        | Effect::GoFirst
        | Effect::Board(_)
        | Effect::Multiply(_)
        | Effect::Amplify(_)
        | Effect::Count { .. }
        | Effect::Reset(_)
        | Effect::Deed(_) => false,
    }
}
