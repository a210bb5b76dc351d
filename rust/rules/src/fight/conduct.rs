//! The chance that comes before the player decides, intents and initiative; and which relics act.

use mines::Rng;

use super::{Fight, Who};
use crate::arithmetic::{plus, times};
use crate::content::{Behaviour, Condition, Content, Effect, Id, Move, Quantity, Relic, Trigger, draw};
use crate::{Asker, Explorer};

enum Tick {
    Failed,
    Passed,
    Acted(Id<Move>),
}

impl Fight {
    pub(crate) fn begin_round(&mut self, content: &Content, explorer: &Explorer, rng: &mut Rng) {
        self.round = plus(self.round, 1);
        let fallback = content.numbers.enrage.blow;
        let strikes = |id| content[id as Id<Move>].effects.iter().any(|effect| matches!(effect, Effect::Blow(1..)));
        for actor in self.side(Who::Enemy(0)) {
            let Who::Enemy(number) = actor else { continue };
            let tree = &content[self.enemies[usize::from(number)].kind].behaviour;
            let intent = match self.tick(content, explorer, actor, tree, rng) {
                Tick::Acted(intent) if self.enrage(content) == 0 || strikes(intent) => intent,
                _ => fallback,
            };
            self.enemies[usize::from(number)].intent = Some(intent);
        }
        self.explorer_first = rng.chance(self.first_chance(content, explorer) as u32) && !self.dark;
    }

    /// The explorer's chance to go first, in percent.
    pub fn first_chance(&self, content: &Content, explorer: &Explorer) -> i32 {
        let speed = |who| self.quantity(content, explorer, who, Quantity::Speed);
        let fastest = self.standing().map(|(number, _)| speed(Who::Enemy(number))).max().unwrap_or(0);
        let rule = &content.numbers.initiative;
        plus(rule.base, times(rule.per_speed, speed(Who::Explorer) - fastest)).clamp(rule.least, rule.most)
    }

    fn tick(&self, content: &Content, explorer: &Explorer, actor: Who, node: &Behaviour, rng: &mut Rng) -> Tick {
        let mut tick = |child| self.tick(content, explorer, actor, child, rng);
        match node {
            Behaviour::Selector(children) => {
                children.iter().map(&mut tick).find(|tick| !matches!(tick, Tick::Failed)).unwrap_or(Tick::Failed)
            }
            Behaviour::Sequence(children) => {
                children.iter().map(&mut tick).find(|tick| !matches!(tick, Tick::Passed)).unwrap_or(Tick::Passed)
            }
            Behaviour::Condition(condition) if self.holds(content, explorer, actor, condition) => Tick::Passed,
            Behaviour::Condition(_) => Tick::Failed,
            Behaviour::Pick(options) => {
                draw(options, rng).map_or(Tick::Failed, |child| self.tick(content, explorer, actor, child, rng))
            }
            Behaviour::Act(intent) => Tick::Acted(*intent),
        }
    }

    fn holds(&self, content: &Content, explorer: &Explorer, actor: Who, condition: &Condition) -> bool {
        Asker { content, explorer, level: self.level, dark: self.dark, fight: Some((self, actor)), past: None }
            .holds(condition)
    }

    /// The relics that act on this occasion, with their effects. Their counters move on.
    pub(crate) fn triggered<'c>(
        &self,
        content: &'c Content,
        explorer: &mut Explorer,
        trigger: Trigger,
    ) -> Vec<(Id<Relic>, &'c [Effect])> {
        let mut acting = Vec::new();
        for at in 0..explorer.relics.len() {
            let relic = explorer.relics[at];
            let Some(hook) = content[relic].hooks.iter().find(|hook| hook.on == trigger) else { continue };
            let met = hook.when.iter().all(|condition| self.holds(content, explorer, Who::Explorer, condition));
            if met && hook.every.is_none_or(|every| explorer.count_occasion(relic, trigger, every)) {
                acting.push((relic, hook.effects.as_slice()));
            }
        }
        acting
    }
}
