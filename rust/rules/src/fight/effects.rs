//! Runs effects during a settlement, and writes its lines.

use super::{Borne, Cause, Fight, Foe, Line, Outcome, Verdict, Who};
use crate::Explorer;
use crate::arithmetic::{count, plus, times};
use crate::content::{Content, Effect, Id, Rank, Status, Trigger, Whom};

/// Relics that kill can set off relics that kill. A chain stops at this depth.
const CHAIN_LIMIT: u8 = 4;
/// No more enemies than this join one battle, the fallen included.
const ENEMY_LIMIT: usize = 64;

/// What a fighter has for this settlement only.
#[derive(Clone, Copy, Default)]
pub(super) struct Stance {
    pub attack: i32,
    pub block: i32,
}

/// Effects that wait for step 5.
struct Held {
    cause: Cause,
    actor: Who,
    effects: Vec<Effect>,
    count: i32,
}

/// A settlement under way.
pub(super) struct Clash<'a> {
    pub content: &'a Content,
    pub explorer: &'a mut Explorer,
    pub fight: &'a mut Fight,
    pub verdict: Option<Verdict>,
    /// Enemies that have fallen since relics last heard of it.
    pub kills: u8,
    /// Those who have gained a status since reactions were last looked for.
    pub touched: Vec<Who>,
    pub reacting: bool,
    lines: Vec<Line>,
    /// The explorer's, then each enemy's.
    stances: Vec<Stance>,
    /// `None` once enemies may be hurt.
    held: Option<Vec<Held>>,
    depth: u8,
}

impl<'a> Clash<'a> {
    pub fn new(content: &'a Content, explorer: &'a mut Explorer, fight: &'a mut Fight) -> Self {
        let (lines, stances) = (Vec::new(), vec![Stance::default(); fight.enemies.len() + 1]);
        Self {
            content,
            explorer,
            fight,
            verdict: None,
            kills: 0,
            touched: Vec::new(),
            reacting: false,
            lines,
            stances,
            held: Some(Vec::new()),
            depth: 0,
        }
    }

    pub fn finish(self) -> (Vec<Line>, Option<Verdict>) {
        (self.lines, self.verdict)
    }

    pub fn stance(&mut self, who: Who) -> &mut Stance {
        match who {
            Who::Explorer => &mut self.stances[0],
            Who::Enemy(number) => &mut self.stances[usize::from(number) + 1],
        }
    }

    pub fn stands(&self, who: Who) -> bool {
        self.health(who) > 0
    }

    pub fn health(&self, who: Who) -> i32 {
        match who {
            Who::Explorer => self.explorer.health,
            Who::Enemy(number) => self.fight.enemies[usize::from(number)].health,
        }
    }

    /// Applies effects `count` times over as one line. Before step 5, those that would hurt an enemy are held back.
    pub fn run(&mut self, cause: Cause, actor: Who, effects: &[Effect], count: i32) {
        let holding = self.held.is_some();
        let later: Vec<_> = effects.iter().copied().filter(|effect| holding && waits(effect, actor)).collect();
        let acts_now = later.len() < effects.len();
        if let Some(held) = self.held.as_mut().filter(|_| !later.is_empty()) {
            held.push(Held { cause, actor, effects: later, count });
        }
        // An idle enemy still gets its line.
        if self.verdict.is_none() && (acts_now || effects.is_empty() && matches!(cause, Cause::Move(_))) {
            self.write(cause, actor, count, |clash, outcomes| {
                for &effect in effects.iter().filter(|effect| !(holding && waits(effect, actor))) {
                    clash.apply(effect, actor, count, outcomes);
                }
            });
        }
    }

    /// Adds a line, and then lets relics answer its kills, and elements react.
    pub fn write(&mut self, cause: Cause, actor: Who, count: i32, fill: impl FnOnce(&mut Self, &mut Vec<Outcome>)) {
        let mut outcomes = Vec::new();
        fill(self, &mut outcomes);
        self.lines.push(Line { cause, count, actor, outcomes });
        let kills = std::mem::take(&mut self.kills);
        if self.depth < CHAIN_LIMIT {
            self.depth += 1;
            (0..kills).for_each(|_| self.trigger(Trigger::Kill));
            self.depth -= 1;
        }
        if self.held.is_none() {
            self.react();
        }
    }

    pub fn trigger(&mut self, trigger: Trigger) {
        for (relic, effects) in self.fight.triggered(self.content, self.explorer, trigger) {
            // A kill pays even if it is the last, but nothing follows the explorer's death.
            if self.verdict == Some(Verdict::Died) {
                return;
            }
            let won = self.verdict.take();
            let harmless = |effect: &Effect| matches!(effect, Effect::Heal { .. } | Effect::Gold(_));
            let effects: Vec<_> = effects.iter().copied().filter(|effect| won.is_none() || harmless(effect)).collect();
            self.run(Cause::Relic(relic), Who::Explorer, &effects, 1);
            self.verdict = won.or(self.verdict);
        }
    }

    /// Step 5.
    pub fn release_held(&mut self) {
        let held = self.held.take().unwrap_or_default();
        self.react();
        for Held { cause, actor, effects, count } in held {
            self.run(cause, actor, &effects, count);
        }
    }

    fn select(&self, whom: Whom, actor: Who) -> Vec<Who> {
        let wounds = |&who: &Who| {
            let (health, most) = self.fight.health(self.content, self.explorer, who);
            health - most
        };
        let mut selected = match (whom, actor) {
            (Whom::Actor, _) => vec![actor],
            (Whom::Allies, _) => self.fight.side(actor),
            (Whom::AlliesWith(status), _) => {
                self.fight.side(actor).into_iter().filter(|&who| self.fight.bears(who, status)).collect()
            }
            (Whom::HurtAlly, _) => self.fight.side(actor).into_iter().min_by_key(wounds).into_iter().collect(),
            (Whom::Foe, Who::Explorer) => vec![Who::Enemy(self.fight.target)],
            (Whom::Foes, Who::Explorer) => self.fight.side(Who::Enemy(0)),
            (Whom::Foe | Whom::Foes, Who::Enemy(_)) => vec![Who::Explorer],
        };
        selected.retain(|&who| self.stands(who));
        selected
    }

    fn apply(&mut self, effect: Effect, actor: Who, copies: i32, outcomes: &mut Vec<Outcome>) {
        if self.verdict.is_some() {
            return;
        }
        match effect {
            Effect::Damage { to, amount, pierces } => {
                for who in self.select(to, actor) {
                    self.hit(who, times(amount, copies), pierces, outcomes);
                }
            }
            Effect::Blow(_) if !self.stands(actor) => {}
            Effect::Blow(share) => {
                let damage = self.blow_damage(actor, times(share, copies));
                self.land_blow(actor, damage, outcomes);
            }
            Effect::Heal { to, amount } => {
                outcomes.extend(self.select(to, actor).into_iter().map(|who| self.heal(who, times(amount, copies))));
            }
            Effect::Block(each) => {
                let (stance, gained) = (self.stance(actor), times(each, copies));
                stance.block = plus(stance.block, gained);
                outcomes.push(Outcome::Block { who: actor, gained });
            }
            Effect::Attack(each) => {
                let (stance, gained) = (self.stance(actor), times(each, copies));
                stance.attack = plus(stance.attack, gained);
                outcomes.push(Outcome::Attack { who: actor, gained });
            }
            Effect::Status { to, id, stacks } => {
                let stacks = times(stacks, copies);
                outcomes.extend(self.select(to, actor).into_iter().map(|who| self.afflict(who, id, stacks)));
            }
            Effect::Gold(each) => {
                self.explorer.earn(times(each, copies));
                outcomes.push(Outcome::Gold(times(each, copies)));
            }
            Effect::Summon(kind) => {
                let room = count(self.content.numbers.max_enemies).saturating_sub(self.fight.standing().count());
                for joined in (self.fight.enemies.len()..ENEMY_LIMIT).take(room.min(count(copies))) {
                    let foe = Foe::new(self.content, kind, self.fight.strength);
                    outcomes.push(Outcome::Summoned { who: Who::Enemy(joined as u16), kind, health: foe.health });
                    self.fight.enemies.push(foe);
                    self.stances.push(Stance::default());
                }
            }
            Effect::GoFirst => {
                self.fight.explorer_first = actor == Who::Explorer;
                outcomes.push(Outcome::First { who: actor });
            }
            Effect::Flee if actor == Who::Explorer && self.fight.rank != Rank::Boss => {
                self.verdict = Some(Verdict::Fled);
                outcomes.push(Outcome::Fled);
            }
            Effect::Flee => {}
            Effect::Board(effect) => outcomes.push(Outcome::Board(effect.times(copies))),
        }
    }

    pub fn afflict(&mut self, who: Who, id: Id<Status>, stacks: i32) -> Outcome {
        let status = &self.content[id];
        if !self.touched.contains(&who) {
            self.touched.push(who);
        }
        let statuses = self.fight.statuses_mut(who);
        let held = statuses.iter().find(|borne| borne.id == id).map_or(0, |borne| borne.stacks);
        let stacks = plus(held, stacks).min(status.cap);
        statuses.retain(|borne| borne.id != id);
        statuses.push(Borne { id, stacks, left: status.lasts });
        Outcome::Status { who, id, stacks }
    }
}

/// Whether an effect hurts enemies or ends the battle.
fn waits(effect: &Effect, actor: Who) -> bool {
    match effect {
        Effect::Blow(_) => actor == Who::Explorer,
        Effect::Flee => true,
        Effect::Damage { to, .. } => matches!(to, Whom::Foe | Whom::Foes) == (actor == Who::Explorer),
        _ => false,
    }
}
