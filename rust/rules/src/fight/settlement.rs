//! The seven steps of a settlement.

use serde::Serialize;

use super::effects::Clash;
use super::{Cause, Fight, Line, Tally, Who};
use crate::Explorer;
use crate::content::{Content, Effect, Trigger};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won,
    Died,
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
        let occasions =
            tally.controls.iter().flat_map(|_| self.fight.triggered(content, self.explorer, Trigger::Control));
        for ((relic, effects), count) in grouped(&occasions.collect::<Vec<_>>()) {
            self.run(Cause::Relic(relic), Who::Explorer, effects, count);
        }
    }

    fn haul(&mut self, tally: &Tally) {
        let content = self.content;
        for (&id, &found) in &tally.shards {
            let shard = &content[id];
            self.run(Cause::Shard(id), Who::Explorer, &shard.effects, found.min(shard.cap.unwrap_or(found)));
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

    fn blows(&mut self, tally: &Tally) {
        let perfect = tally.sweep.is_some_and(|sweep| sweep.perfect);
        if self.fight.explorer_first {
            self.strike(perfect);
        }
        for number in 0..self.fight.enemies.len() {
            let foe = &self.fight.enemies[number];
            if let Some(intent) = foe.intent.filter(|_| foe.health > 0) {
                self.run(Cause::Move(intent), Who::Enemy(number as u16), &self.content[intent].effects, 1);
            }
        }
        if !self.fight.explorer_first {
            self.strike(perfect);
        }
    }

    fn ticks(&mut self) {
        for who in [self.fight.side(Who::Enemy(0)), self.fight.side(Who::Explorer)].concat() {
            for borne in self.fight.statuses_of(who).to_vec() {
                if self.stands(who) {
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
