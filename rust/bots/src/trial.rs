//! Imagined battles, fought one after another, to find what some relics are worth.

use mines::Rng;
use rules::content::EnemyRank;
use rules::fight::{Cause, Outcome, Who};
use rules::{Content, Event, Explorer, WhatIf};

use crate::knowledge::LastSolved;
use crate::weights::WEIGHTS;
use crate::{Seat, Style, sweeper};

/// A round that a battle takes, in health. It stands for the harm that a luckier battle was spared.
const ROUND: f64 = 1.5;
/// A point of greatest health is worth this much health a battle.
const RESERVE: f64 = 0.2;

/// An explorer who fights on and on. Their relics keep what they have counted, and all else is put back each time.
pub struct Trial<'c> {
    content: &'c Content,
    explorer: Explorer,
    style: Style,
    battles: u32,
    rounds: u32,
    gained: f64,
    damage: f64,
}

impl<'c> Trial<'c> {
    pub fn new(content: &'c Content, mut explorer: Explorer, style: Style) -> Self {
        // Far from death, which would cut a battle short, and with room to heal.
        explorer.health = explorer.max_health(content) * 3 / 4;
        Self { content, explorer, style, battles: 0, rounds: 0, gained: 0.0, damage: 0.0 }
    }

    /// `level` is counted from 1.
    pub fn fight(&mut self, level: u32, rank: EnemyRank, rng: &mut Rng) {
        let (content, mut solved, mut rounds) = (self.content, LastSolved::default(), 0);
        let mut battle = WhatIf::imagined(content, &self.explorer, level, rank, rng);
        while battle.verdict().is_none() {
            let (seat, view) = (Seat::imagining(content, &battle), battle.view());
            rounds = view.round;
            let batch = sweeper::choose(&seat, &view, battle.explorer(), self.style, rng, &mut solved);
            let Ok(events) = battle.act(&batch) else { break };
            self.damage += events.iter().map(damage).sum::<f64>();
        }
        let (before, after) = (&mut self.explorer, battle.explorer());
        self.gained += f64::from(after.health - before.health) + WEIGHTS.gold * f64::from(after.gold - before.gold);
        (self.battles, self.rounds) = (self.battles + 1, self.rounds + rounds.unsigned_abs());
        before.counters.clone_from(&after.counters);
        before.hook_counters.clone_from(&after.hook_counters);
        before.rap = after.rap;
    }

    /// What a battle has gained on average, in health. Gold, rounds and the greatest health count for some.
    pub fn worth(&self) -> f64 {
        (self.gained - ROUND * f64::from(self.rounds)) / f64::from(self.battles.max(1))
            + RESERVE * f64::from(self.explorer.max_health(self.content))
    }

    pub fn damage_a_round(&self) -> f64 {
        self.damage / f64::from(self.rounds.max(1))
    }
}

/// To the enemies, what was more than enough included.
fn damage(event: &Event) -> f64 {
    let Event::Settled { line } = event else { return 0.0 };
    if let Cause::Strike { damage, .. } = line.cause {
        return damage.into();
    }
    let hurt = |outcome| if let Outcome::Hurt { who: Who::Enemy(_), lost, .. } = outcome { lost } else { 0 };
    line.whole_outcomes().map(hurt).map(f64::from).sum()
}
