//! What each relic has contributed to an adventure.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::arithmetic::{plus, times};
use crate::content::{BoardEffect, BoardStep, Content, Effect, Hook, Id, Quantity, Relic};
use crate::fighters::{Explorer, Owner, Who};
use crate::protocol::{Blow, Cause, Line, Outcome};
use crate::script::Firing;

/// A kind of thing that a relic can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Gift {
    /// Its own, and what the explorer's blows would have lacked without it.
    Damage,
    Block,
    Healing,
    Gold,
    Focus,
    Ap,
    Rap,
    /// Times that it gave anyone a status.
    Statuses,
    /// Times that it changed the board's cells.
    Changes,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Ledger {
    pub by_relic: BTreeMap<Id<Relic>, BTreeMap<Gift, i32>>,
}

impl Ledger {
    pub fn is_empty(&self) -> bool {
        self.by_relic.is_empty()
    }

    /// For a hook that acts while digging. What it does to fighters is credited with the settlement.
    pub(crate) fn credit_hook(&mut self, Firing { hook: id, times }: Firing, hook: &Hook) {
        let (Owner::Relic(relic) | Owner::Tempered(relic)) = id.owner else { return };
        for effect in &hook.effects {
            if let Effect::Board(effect) = effect {
                self.credit_board(relic, effect.times(times));
            }
        }
    }

    pub(crate) fn credit_lines(&mut self, content: &Content, explorer: &Explorer, lines: &[Line]) {
        for line in lines {
            let Cause::Relic(relic) = line.cause else { continue };
            line.whole_outcomes().for_each(|outcome| self.credit_outcome(relic, outcome));
        }
        let Some(strike) = lines.iter().position(|line| matches!(line.cause, Cause::Strike { .. })) else { return };
        for &relic in &explorer.relics {
            let own = lines[..strike].iter().filter(|line| line.cause == Cause::Relic(relic));
            let lacking = lacking(lines[strike].blow_before, own, lasting(content, explorer, relic));
            self.credit(relic, Gift::Damage, lacking);
        }
    }

    fn credit_outcome(&mut self, relic: Id<Relic>, outcome: Outcome) {
        match outcome {
            Outcome::Hurt { who: Who::Enemy(_), lost, .. } => self.credit(relic, Gift::Damage, lost),
            Outcome::Healed { who: Who::Explorer, gained, .. } => self.credit(relic, Gift::Healing, gained),
            Outcome::Block { gained, .. } => self.credit(relic, Gift::Block, gained),
            Outcome::Gold(gold) => self.credit(relic, Gift::Gold, gold),
            Outcome::Status { .. } => self.credit(relic, Gift::Statuses, 1),
            Outcome::Board(effect) => self.credit_board(relic, effect),
            _ => {}
        }
    }

    fn credit_board(&mut self, relic: Id<Relic>, effect: BoardEffect) {
        match effect.step() {
            BoardStep::Ap(ap) => self.credit(relic, Gift::Ap, ap),
            BoardStep::Rap(rap) => self.credit(relic, Gift::Rap, rap),
            BoardStep::Focus(focus) => self.credit(relic, Gift::Focus, focus),
            BoardStep::Cells(..) | BoardStep::Finds(_) => self.credit(relic, Gift::Changes, 1),
            BoardStep::Sap(_) | BoardStep::Ward(_) => {}
        }
    }

    fn credit(&mut self, relic: Id<Relic>, gift: Gift, amount: i32) {
        if amount > 0 {
            let total = self.by_relic.entry(relic).or_default().entry(gift).or_default();
            *total = plus(*total, amount);
        }
    }
}

/// What a relic's modifiers add to the attack, and to the worth of each Focus.
fn lasting(content: &Content, explorer: &Explorer, relic: Id<Relic>) -> [i32; 2] {
    let modifiers = content[relic].modifiers_when(explorer.tempered.contains(&relic));
    [Quantity::Attack, Quantity::FocusPercent]
        .map(|quantity| modifiers.iter().filter(|each| each.quantity == quantity).map(|each| each.add).fold(0, plus))
}

/// How much weaker a blow would have been without some lines, and without what [`lasting`] gives.
fn lacking<'a>(blow: Blow, lines: impl Iterator<Item = &'a Line>, [mut attack, per_focus]: [i32; 2]) -> i32 {
    let share =
        |damage: i64, part: i32, whole: i32| damage * i64::from(part.clamp(0, whole.max(0))) / i64::from(whole.max(1));
    let mut without = i64::from(blow.damage);
    for line in lines {
        attack = plus(attack, line.blow.attack - line.blow_before.attack);
        without = share(without, line.blow_before.multiplier, line.blow.multiplier);
    }
    without = share(without, blow.focus_percent - times(blow.focus, per_focus), blow.focus_percent);
    blow.damage - share(without, blow.attack - attack, blow.attack) as i32
}
