//! The enemies' intents: the parts that are cut, and those that land.

use super::{Cut, Lines, Settlement, Threat};
use crate::arithmetic::plus;
use crate::content::{Effect, Id, Move, Quantity, Trigger};
use crate::fighters::Who;
use crate::protocol::{Cause, Outcome};

impl Settlement<'_> {
    /// In step 1, so that what a cut does to its enemy counts in this settlement.
    pub(super) fn cuts(&mut self) {
        let Self { content, tally, .. } = *self;
        for &Cut { tether, enemy, rule, .. } in &tally.cuts {
            let (who, foe) = (Who::Enemy(enemy), &self.fight.enemies[usize::from(enemy)]);
            let Some(intent) = foe.intent else { continue };
            let effects = &content[foe.kind].tether_rule(rule).cut;
            self.run_after(Outcome::Cut { who, tether }, Cause::Cut(intent), who, effects);
        }
        self.trigger_times(Trigger::Cut, tally.cuts.len());
    }

    /// A cut part is left out, with all that rides on it.
    pub(super) fn carry_out(&mut self, enemy: u16, intent: Id<Move>) {
        let (content, who) = (self.content, Who::Enemy(enemy));
        self.note_threats(enemy, false);
        let effects = content[intent].effects.as_slice();
        let mut from = 0;
        for (range, part) in content[intent].parts().zip(0..=u8::MAX) {
            if self.is_cut(enemy, part) {
                if from < range.start {
                    self.run(Cause::Move(intent), who, &effects[from..range.start], 1);
                }
                from = range.end;
            }
        }
        if from == 0 || from < effects.len() {
            self.run(Cause::Move(intent), who, &effects[from..], 1);
        }
    }

    /// Works out, for a forecast, what each part of an enemy's intent comes to as things stand.
    pub(super) fn note_threats(&mut self, enemy: u16, forestalled: bool) {
        let (content, intent) = (self.content, self.fight.enemies[usize::from(enemy)].intent);
        let Some(intent) = intent.filter(|_| self.keeping == Lines::Kept) else { return };
        self.threats.retain(|threat| threat.enemy != enemy);
        for (range, part) in content[intent].parts().zip(0..=u8::MAX) {
            let damage = if let Effect::Blow(share) = content[intent].effects[range.start] {
                let armour = self.quantity(Who::Explorer, Quantity::DamageTaken);
                Some(plus(self.blow_damage(Who::Enemy(enemy), share), armour).max(0))
            } else {
                None
            };
            self.threats.push(Threat { enemy, part, damage, cut: self.is_cut(enemy, part), forestalled });
        }
        self.threats.sort_by_key(|threat| threat.enemy);
    }

    fn is_cut(&self, enemy: u16, part: u8) -> bool {
        self.tally.cuts.iter().any(|cut| (cut.enemy, cut.part) == (enemy, part))
    }
}
