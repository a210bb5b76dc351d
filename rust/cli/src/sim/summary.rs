//! The figures of a simulation, as `--json` prints them.

use std::collections::BTreeMap;

use rules::content::{Entry, Id};
use serde::Serialize;

use super::compare::Comparison;
use super::counts::Estimate;
use super::figures::{Battles, Blows, Drops, Killer, Level, RelicUse, Rounds, Worth, minutes};
use super::player::Player;
use super::totals::{Fight, Measure, Totals};

#[derive(Serialize)]
pub struct Summary {
    pub bot: &'static str,
    pub label: String,
    pub seed: String,
    pub runs: u64,
    pub wins: u64,
    pub win_percent: Estimate,
    /// Of the wins.
    pub median_minutes: Option<f64>,
    /// How many wins took each whole number of minutes.
    pub winning_minutes: BTreeMap<i64, u64>,
    pub deaths_by_level: BTreeMap<i64, u64>,
    pub levels: Vec<Level>,
    pub battles: Vec<Battles>,
    /// The deadliest first.
    pub killers: Vec<Killer>,
    pub worth: Worth,
    pub rounds: Rounds,
    /// Of the wins, by level.
    pub blows: Vec<Blows>,
    /// Medians of the wins.
    pub gold_left: Option<i64>,
    pub relics_held: Option<i64>,
    pub drops: Vec<Drops>,
    pub relics: Vec<RelicUse>,
    /// For each kind of entry, how many adventures met each.
    pub coverage: BTreeMap<&'static str, BTreeMap<String, u64>>,
    /// Different events, in the mean winning adventure.
    pub events_met: f64,
    /// The same, in all the adventures of the mean profile.
    pub events_in_career: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comparison: Option<Box<Comparison>>,
}

impl Summary {
    pub fn of(player: &Player, totals: &Totals) -> Self {
        let (content, won, winning) = (&player.content, totals.get(Measure::Won), totals.get(Measure::WinningSeconds));
        let mut summary = Self {
            bot: player.style.name(),
            label: player.label.clone(),
            seed: player.args.seed.clone(),
            runs: won.total(),
            wins: won.of(1),
            win_percent: won.share(),
            median_minutes: minutes(winning, 50),
            winning_minutes: winning.binned(60),
            deaths_by_level: totals.get(Measure::DeathLevel).binned(1),
            levels: Vec::new(),
            battles: Vec::new(),
            killers: Vec::new(),
            worth: Worth::of(totals),
            rounds: Rounds::of(totals),
            blows: Vec::new(),
            gold_left: totals.get(Measure::GoldLeft).percentile(50),
            relics_held: totals.get(Measure::RelicsWon).percentile(50),
            drops: Vec::new(),
            relics: content.relics.keys().map(|&id| RelicUse::of(totals, id)).collect(),
            coverage: BTreeMap::from([
                coverage(totals, &content.activities, Measure::Activity),
                coverage(totals, &content.endings, Measure::Ending),
                coverage(totals, &content.events, Measure::Event),
                coverage(totals, &content.mechanisms, Measure::Mechanism),
                coverage(totals, &content.reactions, Measure::Reaction),
                coverage(totals, &content.relics, Measure::Held),
            ]),
            events_met: totals.get(Measure::EventsMet).mean(),
            events_in_career: totals.get(Measure::EventsInCareer).mean(),
            comparison: None,
        };
        for measure in totals.measures() {
            match measure {
                Measure::Died(number) => summary.levels.push(Level::of(totals, number)),
                Measure::Battle(level, rank, Fight::Rounds) => summary.battles.push(Battles::of(totals, level, rank)),
                Measure::WinningBlow(level) => summary.blows.push(Blows::of(totals, level)),
                Measure::Wait(find) => summary.drops.push(Drops::of(totals, find)),
                Measure::Killed(enemy) => summary.killers.push(Killer::of(totals, enemy)),
                _ => {}
            }
        }
        summary.killers.sort_by_key(|killer| std::cmp::Reverse(killer.deaths));
        summary
    }
}

fn coverage<T: Entry>(
    totals: &Totals,
    table: &BTreeMap<Id<T>, T>,
    measure: fn(Id<T>) -> Measure,
) -> (&'static str, BTreeMap<String, u64>) {
    (T::KIND, table.keys().map(|&id| (id.to_string(), totals.get(measure(id)).total())).collect())
}
