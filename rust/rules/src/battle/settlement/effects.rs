//! The settlement as a host of scripts. Effects act on fighters at once, and on the board as the next round begins.

use super::{Settlement, Stance};
use crate::arithmetic::{count, percent, plus, times};
use crate::content::{BoardEffect, Content, Deed, Effect, Enemy, EnemyRank, Id, Quantity, Status, Whom};
use crate::fighters::{ActiveStatus, Explorer, Foe, Who};
use crate::protocol::{Outcome, Verdict};
use crate::script::{Call, Host, RoundFacts, Situation};

/// No more enemies than this join one battle, the fallen included.
const ENEMY_LIMIT: usize = 64;

impl<'a> Host<'a> for Settlement<'a> {
    fn content(&self) -> &'a Content {
        self.content
    }

    fn situation(&self, actor: Who) -> Situation<'_> {
        Situation::in_fight(self.content, self.explorer, self.fight, actor)
    }

    fn explorer(&mut self) -> &mut Explorer {
        self.explorer
    }

    fn round(&self) -> RoundFacts<'_> {
        self.tally.facts()
    }

    fn on_fighters(&mut self, effect: Effect, Call { actor, times: copies, .. }: Call) {
        if self.verdict.is_some() {
            // The rest of a killing move counts in the amount that is shown.
            if let (Effect::Blow(share), Who::Enemy(_), Some(whole)) = (effect, actor, self.wholes.len().checked_sub(1))
            {
                self.wholes[whole] = plus(self.wholes[whole], self.blow_damage(actor, times(share, copies)));
            }
            return;
        }
        let all = |each| times(each, copies);
        match effect {
            Effect::Damage { to, amount, pierces } => self.each(to, actor, |this, who| {
                let bonus = if who == Who::Explorer { 0 } else { this.stats[Quantity::PotencyPercent] };
                this.hit(who, percent(this.potent(who, all(amount)), (100 + bonus).max(0)), pierces);
            }),
            Effect::Blow(_) if !self.stands(actor) => {}
            Effect::Blow(share) => {
                let damage = self.blow_damage(actor, all(share));
                self.land_blow(actor, damage);
            }
            Effect::Heal { to, amount } => {
                self.each(to, actor, |this, who| this.heal(who, this.potent(who, all(amount))))
            }
            Effect::Block(each) => {
                let gained = self.potent(actor, all(each));
                let stance = self.stance(actor);
                stance.block = plus(stance.block, gained);
                self.tell(Outcome::Block { who: actor, gained });
            }
            Effect::Attack(each) => {
                let stance = self.stance(actor);
                stance.attack = plus(stance.attack, all(each));
                self.tell(Outcome::Attack { who: actor, gained: all(each) });
            }
            Effect::Multiply(each) => self.multiply(actor, all(each)),
            Effect::Amplify(each) => self.multiply(actor, plus(100, all(each))),
            Effect::Status { to, id, stacks } => self.each(to, actor, |this, who| {
                let stacks = this.afflict(who, id, all(stacks));
                this.tell(Outcome::Status { who, id, stacks });
            }),
            Effect::Gold(each) => {
                self.explorer.earn(all(each));
                self.tell(Outcome::Gold(all(each)));
            }
            Effect::Summon(kind) => self.summon(kind, copies),
            Effect::GoFirst => {
                self.fight.explorer_first = actor == Who::Explorer;
                self.tell(Outcome::First { who: actor });
            }
            Effect::Flee if actor == Who::Explorer && self.fight.rank != EnemyRank::Boss => {
                self.verdict = Some(Verdict::Fled);
                self.tell(Outcome::Fled);
            }
            Effect::Flee => {}
            // The runner sends these elsewhere.
            Effect::Board(_) | Effect::Count { .. } | Effect::Reset(_) | Effect::Deed(_) => {}
        }
    }

    fn on_board(&mut self, effect: BoardEffect, _: Call) {
        if self.verdict.is_none() {
            self.announced.push(effect);
            self.tell(Outcome::Board(effect));
        }
    }

    /// The tables allow no deed in a battle.
    fn on_adventure(&mut self, _: Deed) {}
}

impl Settlement<'_> {
    /// Visits the selected fighters who stand.
    fn each(&mut self, whom: Whom, actor: Who, mut visit: impl FnMut(&mut Self, Who)) {
        let foe = self.fight.foe_of(actor);
        let wounds = |&who: &Who| {
            let (health, most) = self.health(who);
            health - most
        };
        let (side, only, bearing) = match whom {
            Whom::Actor => (actor, Some(actor), None),
            Whom::Foe => (foe, Some(foe), None),
            Whom::HurtAlly => (actor, self.fight.side(actor).min_by_key(wounds), None),
            Whom::Allies => (actor, None, None),
            Whom::AlliesWith(status) => (actor, None, Some(status)),
            Whom::Foes => (foe, None, None),
        };
        for who in self.fight.roster(side) {
            let selected = only.is_none_or(|only| only == who) && bearing.is_none_or(|id| self.fight.bears(who, id));
            if selected && self.stands(who) {
                visit(self, who);
            }
        }
    }

    /// A fixed amount of a fighter's health, on this level.
    fn potent(&self, who: Who, amount: i32) -> i32 {
        if who == Who::Explorer { amount } else { percent(amount, self.content.potency(self.fight.level)) }
    }

    fn multiply(&mut self, who: Who, by: i32) {
        let stance = self.stance(who);
        stance.multiplier = percent(stance.multiplier, by);
        self.tell(Outcome::Multiplied { who, percent: by });
    }

    fn summon(&mut self, kind: Id<Enemy>, copies: i32) {
        let room = count(self.content.numbers.max_enemies).saturating_sub(self.fight.standing().count());
        for joined in (self.fight.enemies.len()..ENEMY_LIMIT).take(room.min(count(copies))) {
            let foe = Foe::new(self.content, kind, self.fight.level, self.fight.strength);
            self.tell(Outcome::Summoned { who: Who::Enemy(joined as u16), kind, health: foe.health });
            self.fight.enemies.push(foe);
            self.stances.push(Stance::FRESH);
        }
    }

    /// Returns the stacks that the fighter then has.
    pub(super) fn afflict(&mut self, who: Who, id: Id<Status>, stacks: i32) -> i32 {
        let status = &self.content[id];
        self.touch(who);
        let statuses = self.fight.statuses_mut(who);
        let held = statuses.iter().find(|active| active.id == id).map_or(0, |active| active.stacks);
        let stacks = plus(held, stacks).min(status.cap);
        statuses.retain(|active| active.id != id);
        statuses.push(ActiveStatus { id, stacks, left: status.lasts });
        stacks
    }
}
