//! Sums up simulated adventures. All is counted in whole numbers, so the order of the runs cannot matter.

use std::collections::BTreeMap;
use std::fmt;

use bots::{Run, Style};
use rules::Ending;
use rules::wording::tag;
use serde::Serialize;

/// How often each value occurred.
#[derive(Default)]
struct Counts(BTreeMap<i64, u64>);

impl Counts {
    fn add(&mut self, value: impl Into<i64>) {
        *self.0.entry(value.into()).or_default() += 1;
    }

    fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(value, times)| *self.0.entry(value).or_default() += times);
    }

    fn total(&self) -> u64 {
        self.0.values().sum()
    }

    fn mean(&self) -> f64 {
        self.0.iter().map(|(&value, &times)| value as f64 * times as f64).sum::<f64>() / self.total().max(1) as f64
    }

    fn median(&self) -> Option<i64> {
        let (half, mut seen) = (self.total().div_ceil(2), 0);
        let middle = self.0.iter().find(|&(_, times)| {
            seen += times;
            seen >= half
        });
        middle.map(|(&value, _)| value)
    }
}

#[derive(Default)]
struct Fights {
    rounds: Counts,
    health_lost: Counts,
    swept: Counts,
}

#[derive(Default)]
pub struct Totals {
    winning_seconds: Counts,
    death_levels: Counts,
    /// By level and rank.
    fights: BTreeMap<(u32, String), Fights>,
}

impl From<Run> for Totals {
    fn from(run: Run) -> Self {
        let mut totals = Self::default();
        if run.ending == Ending::Died {
            totals.death_levels.add(run.level);
        } else {
            totals.winning_seconds.add((run.minutes * 60.0).round() as i64);
        }
        for battle in run.battles {
            let fights = totals.fights.entry((battle.level, tag(battle.rank))).or_default();
            fights.rounds.add(battle.rounds);
            fights.health_lost.add(battle.health_lost);
            fights.swept.add(battle.swept);
        }
        totals
    }
}

impl Totals {
    pub fn merged(mut self, other: Self) -> Self {
        self.winning_seconds.merge(other.winning_seconds);
        self.death_levels.merge(other.death_levels);
        for (kind, more) in other.fights {
            let fights = self.fights.entry(kind).or_default();
            fights.rounds.merge(more.rounds);
            fights.health_lost.merge(more.health_lost);
            fights.swept.merge(more.swept);
        }
        self
    }

    pub fn summary(self, style: Style) -> Summary {
        let wins = self.winning_seconds.total();
        let battles = self.fights.into_iter().map(|((level, rank), fights)| BattleSummary {
            level,
            rank,
            count: fights.rounds.total(),
            median_rounds: fights.rounds.median().unwrap_or(0),
            mean_health_lost: fights.health_lost.mean(),
            swept_percent: 100.0 * fights.swept.mean(),
        });
        Summary {
            bot: style.name(),
            runs: wins + self.death_levels.total(),
            wins,
            median_minutes: self.winning_seconds.median().map(|seconds| seconds as f64 / 60.0),
            deaths_by_level: self.death_levels.0,
            battles: battles.collect(),
        }
    }
}

#[derive(Serialize)]
pub struct Summary {
    bot: &'static str,
    runs: u64,
    wins: u64,
    /// Of the wins.
    median_minutes: Option<f64>,
    deaths_by_level: BTreeMap<i64, u64>,
    battles: Vec<BattleSummary>,
}

#[derive(Serialize)]
struct BattleSummary {
    level: u32,
    rank: String,
    count: u64,
    median_rounds: i64,
    mean_health_lost: f64,
    swept_percent: f64,
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { bot, runs, wins, .. } = self;
        writeln!(out, "{bot}: {wins} wins in {runs} adventures ({:.1}%)", 100.0 * *wins as f64 / *runs as f64)?;
        if let Some(minutes) = self.median_minutes {
            writeln!(out, "Median winning adventure: {minutes:.1} modelled minutes")?;
        }
        for (level, deaths) in &self.deaths_by_level {
            writeln!(out, "Deaths on level {level}: {deaths}")?;
        }
        write!(out, "\nlevel  rank      battles  median rounds  health lost  swept")?;
        self.battles.iter().try_for_each(|battle| {
            let BattleSummary { level, rank, count, median_rounds, mean_health_lost, swept_percent } = battle;
            write!(
                out,
                "\n{level:>5}  {rank:<8} {count:>8} {median_rounds:>14} {mean_health_lost:>12.1} {swept_percent:>5.0}%"
            )
        })
    }
}
