//! The parts of a summary, each with how it is read from the totals.

use bots::Find;
use rules::content::{Enemy, EnemyRank, Id, Relic};
use rules::wording::tag;
use serde::Serialize;

use super::counts::{Counts, Estimate};
use super::totals::{Fight, Growth, Measure, Round, Totals};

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

impl Level {
    pub fn of(totals: &Totals, level: u32) -> Self {
        let get = |growth| totals.get(Measure::Level(level, growth));
        Self {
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

impl Battles {
    pub fn of(totals: &Totals, level: u32, rank: EnemyRank) -> Self {
        let get = |fight| totals.get(Measure::Battle(level, rank, fight));
        Self {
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
}

/// An enemy, in the battles that it leads.
#[derive(Serialize)]
pub struct Killer {
    pub enemy: String,
    pub battles: u64,
    pub deaths: u64,
    pub mean_health_lost: f64,
}

impl Killer {
    pub fn of(totals: &Totals, enemy: Id<Enemy>) -> Self {
        let led = totals.get(Measure::Killed(enemy));
        Self {
            enemy: enemy.to_string(),
            battles: led.total(),
            deaths: led.of(1),
            mean_health_lost: totals.get(Measure::Hurt(enemy)).mean(),
        }
    }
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

impl Rounds {
    pub fn of(totals: &Totals) -> Self {
        let get = |round| totals.get(Measure::Rounds(round));
        let percent = |part, whole| 100.0 * get(part).sum() / get(whole).sum().max(1.0);
        Self {
            tethers_per_round: get(Round::Tethers).mean(),
            cut_percent: percent(Round::Cuts, Round::Tethers),
            finds_per_round: get(Round::Finds).mean(),
            sharp_digs_per_round: get(Round::SharpDigs).mean(),
            won_at_once_percent: 100.0 * get(Round::WonAtOnce).mean(),
            digs_after_win_percent: percent(Round::DigsAfterWin, Round::Digs),
        }
    }
}

/// Percentiles over the adventures, of each one's median blow.
#[derive(Serialize)]
pub struct Blows {
    pub level: u32,
    pub tenth: i64,
    pub median: i64,
    pub ninetieth: i64,
}

impl Blows {
    pub fn of(totals: &Totals, level: u32) -> Self {
        let blows = totals.get(Measure::WinningBlow(level));
        let [tenth, median, ninetieth] = [10, 50, 90].map(|at| blows.percentile(at).unwrap_or(0));
        Self { level, tenth, median, ninetieth }
    }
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

impl Worth {
    pub fn of(totals: &Totals) -> Self {
        let get = |round| totals.get(Measure::Rounds(round));
        let each = |worth, count| get(worth).sum() / 100.0 / get(count).sum().max(1.0);
        Self {
            flag: each(Round::FlagsWorth, Round::Flags),
            dig: each(Round::DigsWorth, Round::Digs),
            first_flag: get(Round::FirstFlagWorth).mean() / 100.0,
            least_shard: get(Round::LeastShardWorth).mean() / 100.0,
            flags_per_round: get(Round::Flags).mean(),
            digs_per_round: get(Round::Digs).mean(),
        }
    }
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

impl Drops {
    pub fn of(totals: &Totals, find: Find) -> Self {
        let (waits, played) = (totals.get(Measure::Wait(find)), totals.get(Measure::Seconds));
        Self {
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

impl RelicUse {
    pub fn of(totals: &Totals, id: Id<Relic>) -> Self {
        let (held, early) = (totals.get(Measure::Held(id)), totals.get(Measure::HeldEarly(id)));
        Self {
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
}

pub fn minutes(seconds: &Counts, percentile: u64) -> Option<f64> {
    seconds.percentile(percentile).map(|seconds| seconds as f64 / 60.0)
}
