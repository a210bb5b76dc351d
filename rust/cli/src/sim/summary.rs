//! The figures of a simulation, as `--json` prints them.

use std::collections::BTreeMap;

use bots::Find;
use rules::content::{EnemyRank, Entry, Id, Relic};
use rules::wording::tag;
use serde::Serialize;

use super::compare::Comparison;
use super::counts::{Counts, Estimate};
use super::player::Player;
use super::totals::{Fight, Growth, Measure, Round, Totals};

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

/// The time and the means are of those who left the level alive.
#[derive(Serialize)]
pub struct Level {
    pub level: u32,
    pub reached: u64,
    pub death_percent: Estimate,
    /// Rounds in which single numbers showed no dig, and one was proven with more.
    pub hard_rounds_percent: f64,
    pub median_minutes: Option<f64>,
    pub health: f64,
    pub max_health: f64,
    pub attack: f64,
    pub gold: f64,
    pub experience: f64,
    pub relics: f64,
}

#[derive(Serialize)]
pub struct Battles {
    pub level: u32,
    pub rank: String,
    pub count: u64,
    pub median_rounds: i64,
    pub mean_rounds: f64,
    pub mean_health_lost: f64,
    pub swept_percent: f64,
    pub mean_refreshes: f64,
    pub deaths: u64,
}

/// An enemy, in the battles that it leads.
#[derive(Serialize)]
pub struct Killer {
    pub enemy: String,
    pub battles: u64,
    pub deaths: u64,
    pub mean_health_lost: f64,
}

#[derive(Serialize)]
pub struct Rounds {
    pub tethers_per_round: f64,
    pub cut_percent: f64,
    pub finds_per_round: f64,
    pub sharp_digs_per_round: f64,
    /// Of all rounds, those whose forecast was a win before their first action.
    pub won_at_once_percent: f64,
    /// Of all digs, those made while the forecast was a win.
    pub digs_after_win_percent: f64,
}

/// Percentiles over the adventures, of each one's median blow.
#[derive(Serialize)]
pub struct Blows {
    pub level: u32,
    pub tenth: i64,
    pub median: i64,
    pub ninetieth: i64,
}

/// Means, in health.
#[derive(Serialize)]
pub struct Worth {
    pub flag: f64,
    pub dig: f64,
    /// In any round, whether or not the bot flagged in it.
    pub first_flag: f64,
    pub least_shard: f64,
    pub flags_per_round: f64,
    pub digs_per_round: f64,
}

#[derive(Serialize)]
pub struct Drops {
    pub kind: String,
    pub per_adventure: f64,
    /// All the play time over all the drops.
    pub mean_interval_minutes: f64,
    /// Of the waits that ended in a drop, nine in ten were no longer.
    pub long_wait_minutes: Option<f64>,
}

#[derive(Serialize)]
pub struct RelicUse {
    pub id: Id<Relic>,
    pub offered: u64,
    pub picked: u64,
    pub held: u64,
    /// Of all the wins, those that held it.
    pub in_wins_percent: f64,
    /// Those who live long find more relics, so this flatters every one.
    pub win_percent: Estimate,
    /// As the first level ended.
    pub held_early: u64,
    pub early_win_percent: Estimate,
}

fn minutes(seconds: &Counts, percentile: u64) -> Option<f64> {
    seconds.percentile(percentile).map(|seconds| seconds as f64 / 60.0)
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
            worth: worth(totals),
            rounds: rounds(totals),
            blows: Vec::new(),
            gold_left: totals.get(Measure::GoldLeft).percentile(50),
            relics_held: totals.get(Measure::RelicsWon).percentile(50),
            drops: Vec::new(),
            relics: content.relics.keys().map(|&id| relic(totals, id)).collect(),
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
                Measure::Died(number) => summary.levels.push(level(totals, number)),
                Measure::Battle(level, rank, Fight::Rounds) => summary.battles.push(battles(totals, level, rank)),
                Measure::WinningBlow(level) => {
                    let [tenth, median, ninetieth] =
                        [10, 50, 90].map(|at| totals.get(measure).percentile(at).unwrap_or(0));
                    summary.blows.push(Blows { level, tenth, median, ninetieth });
                }
                Measure::Wait(find) => summary.drops.push(drops(totals, find)),
                Measure::Killed(enemy) => {
                    let led = totals.get(measure);
                    summary.killers.push(Killer {
                        enemy: enemy.to_string(),
                        battles: led.total(),
                        deaths: led.of(1),
                        mean_health_lost: totals.get(Measure::Hurt(enemy)).mean(),
                    });
                }
                _ => {}
            }
        }
        summary.killers.sort_by_key(|killer| std::cmp::Reverse(killer.deaths));
        summary
    }
}

fn level(totals: &Totals, level: u32) -> Level {
    let get = |growth| totals.get(Measure::Level(level, growth));
    Level {
        level,
        reached: totals.get(Measure::Died(level)).total(),
        death_percent: totals.get(Measure::Died(level)).share(),
        hard_rounds_percent: 100.0 * totals.get(Measure::HardRound(level)).mean(),
        median_minutes: minutes(get(Growth::Seconds), 50),
        health: get(Growth::Health).mean(),
        max_health: get(Growth::MaxHealth).mean(),
        attack: get(Growth::Attack).mean(),
        gold: get(Growth::Gold).mean(),
        experience: get(Growth::Experience).mean(),
        relics: get(Growth::Relics).mean(),
    }
}

fn battles(totals: &Totals, level: u32, rank: EnemyRank) -> Battles {
    let get = |fight| totals.get(Measure::Battle(level, rank, fight));
    Battles {
        level,
        rank: tag(rank),
        count: get(Fight::Rounds).total(),
        median_rounds: get(Fight::Rounds).percentile(50).unwrap_or(0),
        mean_rounds: get(Fight::Rounds).mean(),
        mean_health_lost: get(Fight::HealthLost).mean(),
        swept_percent: 100.0 * get(Fight::Swept).mean(),
        mean_refreshes: get(Fight::Refreshes).mean(),
        deaths: get(Fight::Deaths).of(1),
    }
}

fn worth(totals: &Totals) -> Worth {
    let get = |round| totals.get(Measure::Rounds(round));
    let each = |worth, count| get(worth).sum() / 100.0 / get(count).sum().max(1.0);
    Worth {
        flag: each(Round::FlagsWorth, Round::Flags),
        dig: each(Round::DigsWorth, Round::Digs),
        first_flag: get(Round::FirstFlagWorth).mean() / 100.0,
        least_shard: get(Round::LeastShardWorth).mean() / 100.0,
        flags_per_round: get(Round::Flags).mean(),
        digs_per_round: get(Round::Digs).mean(),
    }
}

fn rounds(totals: &Totals) -> Rounds {
    let get = |round| totals.get(Measure::Rounds(round));
    let percent = |part, whole| 100.0 * get(part).sum() / get(whole).sum().max(1.0);
    Rounds {
        tethers_per_round: get(Round::Tethers).mean(),
        cut_percent: percent(Round::Cuts, Round::Tethers),
        finds_per_round: get(Round::Finds).mean(),
        sharp_digs_per_round: get(Round::SharpDigs).mean(),
        won_at_once_percent: 100.0 * get(Round::WonAtOnce).mean(),
        digs_after_win_percent: percent(Round::DigsAfterWin, Round::Digs),
    }
}

fn drops(totals: &Totals, find: Find) -> Drops {
    let (waits, played) = (totals.get(Measure::Wait(find)), totals.get(Measure::Seconds));
    Drops {
        kind: match find {
            Find::Boon => "boon".into(),
            Find::Item => "item".into(),
            Find::Treasure => "treasure".into(),
            Find::Relic => "relic".into(),
            Find::RelicOffered(rarity) => format!("{} relic on offer", tag(rarity)),
        },
        per_adventure: waits.total() as f64 / played.total() as f64,
        mean_interval_minutes: played.sum() / 60.0 / waits.total() as f64,
        long_wait_minutes: minutes(waits, 90),
    }
}

fn relic(totals: &Totals, id: Id<Relic>) -> RelicUse {
    let (held, early) = (totals.get(Measure::Held(id)), totals.get(Measure::HeldEarly(id)));
    RelicUse {
        id,
        offered: totals.get(Measure::Offered(id)).total(),
        picked: totals.get(Measure::Picked(id)).total(),
        held: held.total(),
        in_wins_percent: Estimate::share(held.of(1), totals.get(Measure::Won).of(1)).value,
        win_percent: held.share(),
        held_early: early.total(),
        early_win_percent: early.share(),
    }
}

fn coverage<T: Entry>(
    totals: &Totals,
    table: &BTreeMap<Id<T>, T>,
    measure: fn(Id<T>) -> Measure,
) -> (&'static str, BTreeMap<String, u64>) {
    (T::KIND, table.keys().map(|&id| (id.to_string(), totals.get(measure(id)).total())).collect())
}
