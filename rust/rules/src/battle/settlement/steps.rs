//! The seven steps of a settlement.

use smallvec::SmallVec;

use super::lines::Firings;
use super::{Lines, Settled, Settlement};
use crate::arithmetic::amount;
use crate::content::{Domain, Id, Status, Trigger};
use crate::fighters::{HookId, Owner, Who};
use crate::protocol::{Cause, Reward, Verdict};
use crate::script::Firing;

/// Shows `visit` each distinct value with how often it occurs, in order of first occurrence.
fn grouped<T: Copy + PartialEq>(values: &[T], mut visit: impl FnMut(T, i32)) {
    for (at, &value) in values.iter().enumerate() {
        if !values[..at].contains(&value) {
            visit(value, amount(values[at..].iter().filter(|&&later| later == value).count()));
        }
    }
}

impl Settlement<'_> {
    pub fn settle(mut self) -> Settled {
        self.controls();
        self.cuts();
        self.haul();
        self.items();
        self.mistakes();
        self.reflexes();
        self.foresee_threats();
        self.release_held();
        let explorer_first = self.fight.explorer_first;
        self.blows();
        self.ticks();
        self.pay_for_the_win();
        let Self { lines, verdict, threats, struck: blow, announced, .. } = self;
        Settled { lines, verdict, threats, blow, explorer_first, announced }
    }

    fn controls(&mut self) {
        let Self { content, tally, .. } = *self;
        grouped(&tally.controls, |hazard, count| {
            self.run(Cause::Control(hazard), Who::Explorer, &content[hazard].controlled, count);
        });
        self.trigger_times(Trigger::Control, tally.controls.len());
    }

    fn haul(&mut self) {
        let Self { content, tally, .. } = *self;
        for (&id, &found) in &tally.shards {
            let counted = found.min(self.stats.shard_cap(content, id).unwrap_or(found));
            self.run(Cause::Shard(id), Who::Explorer, &content[id].effects, counted);
        }
        for (&id, &found) in &tally.boons {
            self.run(Cause::Boon(id), Who::Explorer, &content[id].effects, found.min(content[id].cap));
        }
        self.finds();
        grouped(&tally.carried, |terrain, count| {
            self.run(Cause::Terrain(terrain), Who::Explorer, &content.numbers.terrains.of(terrain).carries, count);
        });
        if let Some(sweep) = tally.sweep {
            let cause = Cause::Sweep { flawless: sweep.flawless };
            self.run(cause, Who::Explorer, &content.numbers.clear, 1 + i32::from(sweep.flawless));
        }
        self.hooks_of_the_digging();
        self.trigger(Trigger::Settlement);
    }

    fn finds(&mut self) {
        let Self { content, tally, .. } = *self;
        for &find in &tally.finds {
            match find {
                Reward::Shard { id, count } => self.run(Cause::Find(find), Who::Explorer, &content[id].effects, count),
                Reward::Boon { id, count } => self.run(Cause::Find(find), Who::Explorer, &content[id].effects, count),
                // These are in the bag and the Focus already.
                Reward::Item { .. } | Reward::Focus { .. } => {}
            }
        }
        self.trigger_times(Trigger::Find, tally.finds.len());
    }

    /// All their other effects have already acted.
    fn hooks_of_the_digging(&mut self) {
        let Self { content, tally, .. } = *self;
        if tally.hooks.is_empty() && tally.firings.is_empty() {
            return;
        }
        let of_relics = tally.hooks.iter().filter_map(|&(relic, trigger)| {
            let index = content[relic].hooks.iter().position(|hook| hook.on == trigger)? as u8;
            Some(Firing { hook: HookId { owner: Owner::Relic(relic), actor: Who::Explorer, index }, times: 1 })
        });
        let mut firings = Firings::default();
        for firing in of_relics.chain(tally.firings.iter().copied()) {
            if let Some(hook) = firing.hook.get(content) {
                firings.add(firing, hook);
            }
        }
        self.run_hooks(firings, |effect| effect.domain() == Domain::Fighters);
    }

    fn items(&mut self) {
        let content = self.content;
        let chosen = self.explorer.bag.extract_if(.., |carried| carried.chosen).map(|used| used.item);
        let mut chosen: SmallVec<[_; 8]> = chosen.collect();
        if content.numbers.switches.order_items {
            chosen.sort_by_key(|&item| (content[item].price, item));
        }
        grouped(&chosen, |item, count| self.run(Cause::Item(item), Who::Explorer, &content[item].effects, count));
        self.trigger_times(Trigger::Item, chosen.len());
    }

    fn mistakes(&mut self) {
        let Self { content, tally, .. } = *self;
        grouped(&tally.dug, |terrain, count| {
            self.run(Cause::Terrain(terrain), Who::Explorer, &content.numbers.terrains.of(terrain).dug, count);
        });
        for stir in &tally.stirs {
            self.ambush(Cause::Stir(stir.hazard), content[stir.hazard].stirred.percent, stir.twist);
        }
        for &twist in &tally.backlashes {
            self.ambush(Cause::Backlash, content.numbers.backlash.percent, twist);
        }
    }

    fn reflexes(&mut self) {
        let Self { content, tally, .. } = *self;
        for number in 0..self.fight.enemies.len() {
            let (who, kind) = (Who::Enemy(number as u16), self.fight.enemies[number].kind);
            for reflex in &content[kind].reflexes {
                let provoked = || tally.provoked.get(&reflex.on).copied().unwrap_or(0);
                let count = if reflex.on == Trigger::Control { amount(tally.controls.len()) } else { provoked() };
                if count > 0 && self.stands(who) {
                    self.run(Cause::Move(reflex.then), who, &content[reflex.then].effects, count);
                }
            }
        }
    }

    /// Before any enemy can fall.
    fn foresee_threats(&mut self) {
        for number in 0..self.fight.enemies.len() as u16 {
            if self.stands(Who::Enemy(number)) {
                self.note_threats(number, true);
            }
        }
    }

    fn blows(&mut self) {
        let (enemies, explorer_first) = (self.fight.roster(Who::Enemy(0)), self.fight.explorer_first);
        if self.keeping == Lines::Kept {
            self.struck = self.explorers_blow();
        }
        if explorer_first {
            self.take_turn(Who::Explorer);
        }
        enemies.for_each(|who| self.take_turn(who));
        if !explorer_first {
            self.take_turn(Who::Explorer);
        }
    }

    fn take_turn(&mut self, who: Who) {
        // Dying first stops no blow: it must still be answered by an explorer who means to live.
        if let (Some(Verdict::Died), Who::Enemy(number)) = (self.verdict, who)
            && self.stands(who)
            && self.stun(who).is_none()
        {
            self.note_threats(number, false);
        }
        if self.verdict.is_some() || !self.stands(who) || self.loses_turn(who) {
            return;
        }
        match who {
            Who::Explorer => self.strike(),
            Who::Enemy(number) => {
                if let Some(intent) = self.fight.enemies[usize::from(number)].intent {
                    self.carry_out(number, intent);
                }
            }
        }
    }

    /// A stunned fighter gets a line in place of their turn.
    fn loses_turn(&mut self, who: Who) -> bool {
        let Some(stun) = self.stun(who) else { return false };
        self.write(Cause::Status(stun), who, 1, |_| {});
        true
    }

    fn stun(&self, who: Who) -> Option<Id<Status>> {
        let stun = self.fight.statuses_of(who).iter().map(|active| active.id).find(|&id| self.content[id].stuns);
        stun.filter(|_| self.fight.enrage(self.content) == 0)
    }

    fn ticks(&mut self) {
        let content = self.content;
        for who in self.fight.roster(Who::Enemy(0)).chain([Who::Explorer]) {
            let ticking = self.fight.statuses_of(who).iter().filter(|active| !content[active.id].ticks.is_empty());
            for active in ticking.copied().collect::<SmallVec<[_; 4]>>() {
                if self.stands(who) && self.fight.bears(who, active.id) {
                    self.run(Cause::Status(active.id), who, &content[active.id].ticks, active.stacks);
                }
            }
        }
        let enemies = self.fight.enemies.iter_mut().map(|foe| &mut foe.statuses);
        for statuses in enemies.chain([&mut self.fight.statuses]) {
            statuses.iter_mut().for_each(|active| active.left -= 1);
            statuses.retain(|active| active.left > 0);
        }
    }
}
