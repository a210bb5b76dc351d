//! Two players on the same seeds. Differences are taken seed by seed, which cancels much of the luck.

use bots::Run;
use serde::Serialize;

use super::counts::Estimate;
use super::summary::Summary;
use super::totals::{Measure, Totals, hundredths};

/// Each difference is the other's figure less the first's.
#[derive(Serialize)]
pub struct Comparison {
    /// Seeds that only the other won.
    pub wins_gained: u64,
    /// Seeds that only the first won.
    pub wins_lost: u64,
    pub win_points: Estimate,
    /// Over the levels that both reached, so that dying early does not look thrifty.
    pub health_lost_per_battle: Estimate,
    pub other: Summary,
}

pub fn add_pair(totals: &mut Totals, first: &Run, other: &Run) {
    let health_lost = |run: &Run| {
        let battles = || run.log.battles.iter().filter(|battle| battle.level <= first.level.min(other.level));
        battles().map(|battle| f64::from(battle.health_lost)).sum::<f64>() / battles().count().max(1) as f64
    };
    totals.count(Measure::WinGained, i64::from(other.ending.is_alive()) - i64::from(first.ending.is_alive()));
    totals.count(Measure::HealthLostGained, hundredths(health_lost(other) - health_lost(first)));
}

impl Comparison {
    pub fn of(other: Summary, totals: &Totals) -> Self {
        let wins = totals.get(Measure::WinGained);
        Self {
            wins_gained: wins.of(1),
            wins_lost: wins.of(-1),
            win_points: wins.mean_estimate().times(100.0),
            health_lost_per_battle: totals.get(Measure::HealthLostGained).mean_estimate().times(0.01),
            other,
        }
    }
}
