//! Damage and healing. Death is checked after each hit, and the first ending stands.

use super::{Lines, Settlement, Stance};
use crate::arithmetic::{percent, plus, times};
use crate::content::{Id, Move, Quantity};
use crate::fighters::Who;
use crate::protocol::{Blow, Cause, Outcome, Verdict};

impl Settlement<'_> {
    pub(super) fn quantity(&self, who: Who, quantity: Quantity) -> i32 {
        self.fight.quantity_with(self.content, self.stats, who, quantity)
    }

    fn set_health(&mut self, who: Who, health: i32) {
        match who {
            Who::Explorer => self.explorer.health = health,
            Who::Enemy(number) => self.fight.enemies[usize::from(number)].health = health,
        }
    }

    pub(super) fn blow_damage(&mut self, actor: Who, share: i32) -> i32 {
        let Stance { attack, multiplier, .. } = *self.stance(actor);
        let blow = self.fight.blow_with(self.content, self.stats, actor, attack, share);
        percent(if actor == Who::Explorer { percent(blow, self.focus_percent()) } else { blow }, multiplier)
    }

    fn focus_percent(&self) -> i32 {
        plus(100, times(self.tally.focus, self.stats[Quantity::FocusPercent].max(0)))
    }

    pub(super) fn is_perfect(&self) -> bool {
        self.tally.sweep.is_some_and(|sweep| sweep.perfect)
    }

    pub(super) fn explorers_blow(&mut self) -> Blow {
        let share = if self.is_perfect() { self.content.numbers.perfect_percent } else { 100 };
        let stance = *self.stance(Who::Explorer);
        let vigour = 100 + self.quantity(Who::Explorer, Quantity::DamagePercent);
        Blow {
            attack: plus(self.quantity(Who::Explorer, Quantity::Attack), stance.attack).max(0),
            focus: self.tally.focus,
            focus_percent: self.focus_percent(),
            multiplier: percent(
                percent(share, vigour.max(self.content.numbers.weakest_blow_percent)),
                stance.multiplier,
            ),
            damage: self.blow_damage(Who::Explorer, share),
        }
    }

    /// The explorer's own blow in step 6.
    pub(super) fn strike(&mut self) {
        self.struck = self.explorers_blow();
        let (damage, perfect) = (self.struck.damage, self.is_perfect());
        self.write(Cause::Strike { damage, perfect }, Who::Explorer, 1, |this| this.land_blow(Who::Explorer, damage));
    }

    /// The explorer's spare damage carries on to the next enemy.
    pub(super) fn land_blow(&mut self, actor: Who, damage: i32) {
        if actor != Who::Explorer {
            self.hit(Who::Explorer, damage, false);
            return;
        }
        let mut spare = self.hit(Who::Enemy(self.fight.target), damage, false);
        while spare > 0 && self.verdict.is_none() {
            spare = self.hit(Who::Enemy(self.fight.target), spare, false);
        }
    }

    /// The strongest enemy strikes past the explorer's block, and may do more besides.
    pub(super) fn ambush(&mut self, cause: Cause, share: i32, twist: Option<Id<Move>>) {
        let strongest = self.fight.side(Who::Enemy(0)).min_by_key(|&who| -self.quantity(who, Quantity::Attack));
        let Some(ambusher) = strongest.filter(|_| self.verdict.is_none()) else { return };
        let exposure = (100 + self.quantity(Who::Explorer, Quantity::AmbushPercent)).max(0);
        let damage = percent(self.blow_damage(ambusher, share), exposure).max(1);
        self.write(cause, ambusher, 1, |this| {
            this.hit(Who::Explorer, damage, true);
        });
        if let Some(twist) = twist {
            self.run(Cause::Move(twist), ambusher, &self.content[twist].effects, 1);
        }
    }

    /// Returns the damage that was more than enough.
    pub(super) fn hit(&mut self, who: Who, mut damage: i32, pierces: bool) -> i32 {
        let mut blocked = 0;
        if !pierces {
            damage = plus(damage, self.quantity(who, Quantity::DamageTaken)).max(0);
            let lasting = self.quantity(who, Quantity::Block);
            let stance = self.stance(who);
            blocked = plus(stance.block, lasting).clamp(0, damage);
            stance.block = plus(stance.block, -blocked);
        }
        let (before, _) = self.health(who);
        let lost = (damage - blocked).min(before);
        self.set_health(who, before - lost);
        self.tell(Outcome::Hurt { who, lost, blocked, health: before - lost });
        if self.keeping == Lines::Kept {
            self.wholes.push(damage - blocked);
        }
        let spare = damage - blocked - lost;
        if lost == before {
            self.overkill = spare;
            self.fall(who);
        }
        spare
    }

    fn fall(&mut self, who: Who) {
        let Who::Enemy(number) = who else {
            self.verdict = self.verdict.or(Some(Verdict::Died));
            return;
        };
        self.kills += 1;
        let next = self.fight.standing().next().map(|(next, _)| next);
        match next {
            Some(next) if number == self.fight.target => self.fight.target = next,
            Some(_) => {}
            None => self.verdict = self.verdict.or(Some(Verdict::Won)),
        }
    }

    pub(super) fn heal(&mut self, who: Who, health: i32) {
        let (before, most) = self.health(who);
        let gained = health.min(most - before).max(0);
        self.set_health(who, before + gained);
        self.tell(Outcome::Healed { who, gained, health: before + gained });
    }
}
