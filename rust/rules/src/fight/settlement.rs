//! The seven steps of a settlement.

use serde::Serialize;

use super::effects::Clash;
use super::{Cause, Fight, Line, Tally, Who};
use crate::Explorer;
use crate::arithmetic::amount;
use crate::content::{Content, Effect, Trigger};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won,
    Died,
    Fled,
}

pub(crate) fn settle(
    content: &Content,
    explorer: &mut Explorer,
    fight: &mut Fight,
    tally: &Tally,
) -> (Vec<Line>, Option<Verdict>) {
    let mut clash = Clash::new(content, explorer, fight);
    clash.controls(tally);
    clash.haul(tally);
    clash.items();
    clash.mistakes(tally);
    clash.reflexes(tally);
    clash.release_held();
    clash.blows(tally);
    clash.ticks();
    clash.finish()
}

/// Each distinct value with how often it occurs, in order of first occurrence.
fn grouped<T: Copy + PartialEq>(values: &[T]) -> Vec<(T, i32)> {
    let mut groups: Vec<(T, i32)> = Vec::new();
    for &value in values {
        match groups.iter_mut().find(|(known, _)| *known == value) {
            Some((_, count)) => *count += 1,
            None => groups.push((value, 1)),
        }
    }
    groups
}

impl Clash<'_> {
    fn controls(&mut self, tally: &Tally) {
        let content = self.content;
        for (hazard, count) in grouped(&tally.controls) {
            self.run(Cause::Control(hazard), Who::Explorer, &content[hazard].controlled, count);
        }
        self.trigger_times(Trigger::Control, tally.controls.len());
    }

    /// Each relic answers all of these occasions in one line.
    fn trigger_times(&mut self, trigger: Trigger, times: usize) {
        let occasions = (0..times).flat_map(|_| self.fight.triggered(self.content, self.explorer, trigger));
        for ((relic, effects), count) in grouped(&occasions.collect::<Vec<_>>()) {
            self.run(Cause::Relic(relic), Who::Explorer, effects, count);
        }
    }

    fn haul(&mut self, tally: &Tally) {
        let content = self.content;
        for (&id, &found) in &tally.shards {
            let counted = found.min(self.explorer.shard_cap(content, id).unwrap_or(found));
            self.run(Cause::Shard(id), Who::Explorer, &content[id].effects, counted);
        }
        for (&id, &found) in &tally.boons {
            self.run(Cause::Boon(id), Who::Explorer, &content[id].effects, found.min(content[id].cap));
        }
        for (terrain, count) in grouped(&tally.carried) {
            self.run(Cause::Terrain(terrain), Who::Explorer, &content.numbers.terrains.of(terrain).carries, count);
        }
        if let Some(sweep) = tally.sweep {
            let cause = Cause::Sweep { flawless: sweep.flawless };
            self.run(cause, Who::Explorer, &content.numbers.clear, 1 + i32::from(sweep.flawless));
        }
        for ((relic, trigger), count) in grouped(&tally.hooks) {
            let hooks = content[relic].hooks.iter().filter(|hook| hook.on == trigger);
            // Their board effects have already acted.
            let effects = hooks.flat_map(|hook| &hook.effects).filter(|effect| !matches!(effect, Effect::Board(_)));
            self.run(Cause::Relic(relic), Who::Explorer, &effects.copied().collect::<Vec<_>>(), count);
        }
        self.trigger(Trigger::Settlement);
    }

    fn items(&mut self) {
        let chosen: Vec<_> = self.explorer.bag.extract_if(.., |carried| carried.chosen).map(|used| used.item).collect();
        for (item, count) in grouped(&chosen) {
            self.run(Cause::Item(item), Who::Explorer, &self.content[item].effects, count);
        }
        self.trigger_times(Trigger::Item, chosen.len());
    }

    fn mistakes(&mut self, tally: &Tally) {
        let content = self.content;
        for (terrain, count) in grouped(&tally.dug) {
            self.run(Cause::Terrain(terrain), Who::Explorer, &content.numbers.terrains.of(terrain).dug, count);
        }
        for stir in &tally.stirs {
            self.ambush(Cause::Stir(stir.hazard), content[stir.hazard].stirred.percent, stir.twist);
        }
        for &twist in &tally.backlashes {
            self.ambush(Cause::Backlash, content.numbers.backlash.percent, twist);
        }
    }

    fn reflexes(&mut self, tally: &Tally) {
        let content = self.content;
        let enemies: Vec<_> = self.fight.standing().map(|(number, foe)| (Who::Enemy(number), foe.kind)).collect();
        for (who, kind) in enemies {
            for reflex in &content[kind].reflexes {
                let count = match reflex.on {
                    Trigger::Control => amount(tally.controls.len()),
                    trigger => tally.provoked.get(&trigger).copied().unwrap_or(0),
                };
                if count > 0 {
                    self.run(Cause::Move(reflex.then), who, &content[reflex.then].effects, count);
                }
            }
        }
    }

    fn blows(&mut self, tally: &Tally) {
        let mut order = self.fight.side(Who::Enemy(0));
        order.insert(if self.fight.explorer_first { 0 } else { order.len() }, Who::Explorer);
        for who in order {
            if self.verdict.is_some() || !self.stands(who) || self.loses_turn(who) {
                continue;
            }
            match who {
                Who::Explorer => self.strike(tally.sweep.is_some_and(|sweep| sweep.perfect)),
                Who::Enemy(number) => {
                    if let Some(intent) = self.fight.enemies[usize::from(number)].intent {
                        self.run(Cause::Move(intent), who, &self.content[intent].effects, 1);
                    }
                }
            }
        }
    }

    /// A stunned fighter gets a line in place of their turn.
    fn loses_turn(&mut self, who: Who) -> bool {
        let stun = self.fight.statuses_of(who).iter().map(|borne| borne.id).find(|&id| self.content[id].stuns);
        let Some(stun) = stun.filter(|_| self.fight.enrage(self.content) == 0) else { return false };
        self.write(Cause::Status(stun), who, 1, |_, _| {});
        true
    }

    fn ticks(&mut self) {
        for who in [self.fight.side(Who::Enemy(0)), self.fight.side(Who::Explorer)].concat() {
            for borne in self.fight.statuses_of(who).to_vec() {
                if self.stands(who) && self.fight.bears(who, borne.id) {
                    self.run(Cause::Status(borne.id), who, &self.content[borne.id].ticks, borne.stacks);
                }
            }
        }
        let enemies = self.fight.enemies.iter_mut().map(|foe| &mut foe.statuses);
        for statuses in enemies.chain([&mut self.fight.statuses]) {
            statuses.iter_mut().for_each(|borne| borne.left -= 1);
            statuses.retain(|borne| borne.left > 0);
        }
    }
}
