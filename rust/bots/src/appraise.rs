//! How good a round would be, in points of the explorer's health.

use rules::content::{BoardPlan, Id, Prize, Span};
use rules::fight::{Aftermath, Choices, Fight, Rehearsal, Sweep, Tally, Verdict};
use rules::view::BattleView;
use rules::{Content, CounterKind};

use crate::relics;
use crate::weights::WEIGHTS;

const CELLS_PER_DIG: f64 = 1.45;
/// The last cells of a board rarely flood.
const LAST_CELLS_PER_DIG: f64 = 1.15;
/// On a board without goals: the explorer's damage in a usual round, and the share of an attack that gets through.
const DAMAGE_PER_ROUND: f64 = 12.0;
const ATTACK_SUFFERED: f64 = 0.4;
/// What fleeing forfeits.
const SPOILS: f64 = 15.0;
const DEATH: f64 = -1000.0;

/// What a player expects of the rounds to come.
#[derive(Clone, Copy)]
pub(crate) struct Appraiser {
    damage_per_round: f64,
    attack_suffered: f64,
    /// `None` on a board without goals, where only health counts.
    levels_left: Option<f64>,
}

impl Appraiser {
    pub fn on(content: &Content, plan: Id<BoardPlan>, fight: &Fight) -> Self {
        if !content[plan].has_goals() {
            return Self { damage_per_round: DAMAGE_PER_ROUND, attack_suffered: ATTACK_SUFFERED, levels_left: None };
        }
        // The explorer keeps up with the level's potency, and grows at about half the pace of its strength.
        let growth = f64::from(100 + fight.strength) / 200.0 * f64::from(content.potency(fight.level)) / 100.0;
        Self {
            damage_per_round: WEIGHTS.damage_per_round * growth,
            attack_suffered: WEIGHTS.attack_suffered,
            levels_left: Some((content.numbers.levels.len() as f64 - f64::from(fight.level)).max(0.0) + 0.5),
        }
    }

    /// The health after the settlement, less what the enemies that are left will cost.
    pub fn worth(self, content: &Content, round: &mut Rehearsal, change: impl FnOnce(Choices)) -> f64 {
        self.worth_with_death_at(content, round, DEATH, change)
    }

    /// A death can be counted as less, so that it cannot swamp an average.
    pub fn worth_with_death_at(
        self,
        content: &Content,
        round: &mut Rehearsal,
        death: f64,
        change: impl FnOnce(Choices),
    ) -> f64 {
        let (enrage, present) = (round.fight().enrage(content), round.fight().enemies.len());
        let after = round.settle(change);
        let standing = || after.enemies[..present].iter().filter(|foe| foe.health > 0);
        let health: i32 = standing().map(|foe| foe.health).sum();
        let attack: i32 = standing().map(|foe| foe.attack + enrage).sum();
        let to_come = (0.3 + f64::from(health) / self.damage_per_round) * f64::from(attack) * self.attack_suffered;
        match after.verdict {
            Some(Verdict::Died) => death - to_come,
            Some(Verdict::Fled) => f64::from(after.health) - to_come.min(SPOILS),
            _ => f64::from(after.health) - to_come + self.keepings(&after),
        }
    }

    /// What outlasts the settlement besides health: gold, charges, and what is to happen on the board.
    fn keepings(self, after: &Aftermath) -> f64 {
        let Some(levels_left) = self.levels_left else { return 0.0 };
        let goes_on = f64::from(after.verdict.is_none());
        let charges = after.explorer.hook_counters.iter().filter(|counter| counter.owner.relic().is_some());
        let charges = charges.map(|counter| match counter.kind {
            CounterKind::Lasts(Span::Adventure) => f64::from(counter.value) * WEIGHTS.lasting_charge * levels_left,
            CounterKind::Lasts(Span::Battle) => f64::from(counter.value) * WEIGHTS.charge * goes_on,
            _ => 0.0,
        });
        let board: f64 = after.board.iter().map(|&effect| relics::board_worth(effect)).sum();
        WEIGHTS.gold * f64::from(after.explorer.gold) + charges.sum::<f64>() + board * goes_on
    }

    /// In health alone. A death counts as the health that it takes.
    pub fn survivable_worth(self, content: &Content, round: &mut Rehearsal, change: impl FnOnce(Choices)) -> f64 {
        let worth = Self { levels_left: None, ..self }.worth(content, round, change);
        if worth <= DEATH { worth - DEATH } else { worth }
    }
}

/// Whether so many digs are likely to finish the board.
pub(crate) fn would_sweep(battle: &BattleView, digs: i32) -> bool {
    f64::from(battle.safe_left) <= f64::from(digs) * LAST_CELLS_PER_DIG
}

/// Adds some more flags, and some more digs of average luck.
pub(crate) fn imagine(content: &Content, battle: &BattleView, tally: &mut Tally, flags: i32, digs: i32) {
    let plan = &content[battle.plan];
    tally.controls.extend((0..flags).map(|_| plan.hazards[0].then));
    let cells = (f64::from(digs) * CELLS_PER_DIG).min(battle.safe_left.into());
    let entries = &content[plan.rewards[0]].entries;
    let total: u32 = entries.iter().map(|entry| entry.weight).sum();
    for entry in entries {
        if let Prize::Shard(id) = entry.gives {
            tally.add_shards(id, (cells * f64::from(entry.weight) / f64::from(total)).round() as i32 * entry.least);
        }
    }
    if would_sweep(battle, digs) {
        let perfect = battle.flawless && battle.mines_left == flags;
        tally.sweep = Some(Sweep { flawless: battle.flawless, perfect });
    }
}
