//! Adds up simulated adventures. All is counted in whole numbers, so the order of the runs cannot matter.

use std::collections::{BTreeMap, BTreeSet};

use bots::{Find, Run};
use rules::Subject;
use rules::content::{Activity, Enemy, EnemyRank, Epilogue, Id, Mechanism, Reaction, Relic, StoryEvent};

use super::counts::Counts;

/// What is counted. Times are in seconds, worths in hundredths of a point of health, and a yes is 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    Won,
    Seconds,
    WinningSeconds,
    DeathLevel,
    /// For each adventure that reached the level: whether it ended there in death.
    Died(u32),
    /// Of those who left the level alive.
    Level(u32, Growth),
    Battle(u32, EnemyRank, Fight),
    /// For each battle that this enemy led: whether it killed the explorer.
    Killed(Id<Enemy>),
    /// The health lost in each of those battles.
    Hurt(Id<Enemy>),
    Rounds(Round),
    /// The time since the one before, or since the start.
    Wait(Find),
    Offered(Id<Relic>),
    Picked(Id<Relic>),
    /// For each adventure that held it: whether it won.
    Held(Id<Relic>),
    /// The same, for those that held it as the first level ended.
    HeldEarly(Id<Relic>),
    Event(Id<StoryEvent>),
    Mechanism(Id<Mechanism>),
    Reaction(Id<Reaction>),
    Ending(Id<Epilogue>),
    Activity(Id<Activity>),
    /// Of each round on a level: whether the player had to think past one number.
    HardRound(u32),
    /// Different events in a winning adventure.
    EventsMet,
    /// Different events in all the adventures of one profile.
    EventsInCareer,
    /// Of each win: its median blow on a level, the gold that it has left, and its relics.
    WinningBlow(u32),
    GoldLeft,
    RelicsWon,
    /// The second player's figure less the first's, seed by seed.
    WinGained,
    HealthLostGained,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Growth {
    Seconds,
    Health,
    MaxHealth,
    Attack,
    Gold,
    Experience,
    Relics,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fight {
    Rounds,
    HealthLost,
    Swept,
    Refreshes,
    Deaths,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Round {
    Flags,
    Digs,
    FlagsWorth,
    DigsWorth,
    FirstFlagWorth,
    LeastShardWorth,
    Tethers,
    Cuts,
    Finds,
    SharpDigs,
    WonAtOnce,
    DigsAfterWin,
}

#[derive(Default)]
pub struct Totals(BTreeMap<Measure, Counts>);

fn seconds(minutes: f64) -> i64 {
    (minutes * 60.0).round() as i64
}

pub fn hundredths(value: f64) -> i64 {
    (value * 100.0).round() as i64
}

pub fn events_of(run: &Run) -> impl Iterator<Item = Id<StoryEvent>> {
    run.log.met.iter().filter_map(|subject| if let Subject::Event(event) = *subject { Some(event) } else { None })
}

impl Totals {
    pub fn count(&mut self, measure: Measure, value: impl Into<i64>) {
        self.0.entry(measure).or_default().add(value.into());
    }

    pub fn get(&self, measure: Measure) -> &Counts {
        static NONE: Counts = Counts::NONE;
        self.0.get(&measure).unwrap_or(&NONE)
    }

    pub fn measures(&self) -> impl Iterator<Item = Measure> {
        self.0.keys().copied()
    }

    pub fn merged(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|(measure, counts)| self.0.entry(measure).or_default().merge(counts));
        self
    }

    pub fn add(&mut self, run: &Run) {
        let won = run.ending.is_alive();
        self.count(Measure::Won, won);
        self.count(Measure::Seconds, seconds(run.minutes));
        if won {
            self.count(Measure::WinningSeconds, seconds(run.minutes));
            (1..).zip(&run.log.levels).for_each(|(number, level)| self.count(Measure::WinningBlow(number), level.blow));
            if let Some(last) = run.log.levels.last() {
                self.count(Measure::GoldLeft, last.gold);
                self.count(Measure::RelicsWon, last.relics.len() as i64);
            }
        } else {
            self.count(Measure::DeathLevel, run.level);
        }
        self.add_levels(run, won);
        self.add_battles(run, won);
        self.add_finds(run, won);
        self.add_story(run, won);
    }

    fn add_levels(&mut self, run: &Run, won: bool) {
        for (number, level) in (1..).zip(&run.log.levels) {
            // A death in the Deep is still a win.
            let died = number == run.level && (!won || level.health == 0);
            self.count(Measure::Died(number), died);
            let figures = [
                (Growth::Seconds, seconds(level.minutes)),
                (Growth::Health, level.health.into()),
                (Growth::MaxHealth, level.max_health.into()),
                (Growth::Attack, level.attack.into()),
                (Growth::Gold, level.gold.into()),
                (Growth::Experience, level.experience.into()),
                (Growth::Relics, level.relics.len() as i64),
            ];
            for (growth, value) in figures.into_iter().filter(|_| !died) {
                self.count(Measure::Level(number, growth), value);
            }
        }
    }

    fn add_battles(&mut self, run: &Run, won: bool) {
        for (number, battle) in (1..).zip(&run.log.battles) {
            let fatal = !won && number == run.log.battles.len();
            let measure = |fight| Measure::Battle(battle.level, battle.rank, fight);
            self.count(measure(Fight::Rounds), battle.rounds);
            self.count(measure(Fight::HealthLost), battle.health_lost);
            self.count(measure(Fight::Swept), battle.swept);
            self.count(measure(Fight::Refreshes), battle.refreshes);
            self.count(measure(Fight::Deaths), fatal);
            self.count(Measure::Killed(battle.leader), fatal);
            self.count(Measure::Hurt(battle.leader), battle.health_lost);
        }
        for round in &run.log.rounds {
            self.count(Measure::Rounds(Round::Flags), round.flags);
            self.count(Measure::Rounds(Round::Digs), round.digs);
            self.count(Measure::Rounds(Round::FlagsWorth), hundredths(round.flags_worth));
            self.count(Measure::Rounds(Round::DigsWorth), hundredths(round.digs_worth));
            self.count(Measure::Rounds(Round::FirstFlagWorth), hundredths(round.first_flag_worth));
            self.count(Measure::Rounds(Round::LeastShardWorth), hundredths(round.least_shard_worth));
        }
        for round in &run.log.round_logs {
            self.count(Measure::Rounds(Round::Tethers), round.tethers);
            self.count(Measure::Rounds(Round::Cuts), round.cuts);
            self.count(Measure::Rounds(Round::Finds), round.finds);
            self.count(Measure::Rounds(Round::SharpDigs), round.sharp_digs);
            self.count(Measure::HardRound(round.level), round.had_to_think);
            self.count(Measure::Rounds(Round::WonAtOnce), round.won_at_once);
            self.count(Measure::Rounds(Round::DigsAfterWin), round.digs_after_win);
        }
    }

    fn add_finds(&mut self, run: &Run, won: bool) {
        let mut latest = BTreeMap::new();
        for &(find, minute) in &run.log.finds {
            self.count(Measure::Wait(find), seconds(minute - latest.insert(find, minute).unwrap_or(0.0)));
        }
        run.log.offered.iter().for_each(|&relic| self.count(Measure::Offered(relic), 1));
        run.log.picked.iter().for_each(|&relic| self.count(Measure::Picked(relic), 1));
        let [first, last] = [run.log.levels.first(), run.log.levels.last()];
        first.iter().flat_map(|level| &level.relics).for_each(|&relic| self.count(Measure::HeldEarly(relic), won));
        last.iter().flat_map(|level| &level.relics).for_each(|&relic| self.count(Measure::Held(relic), won));
    }

    fn add_story(&mut self, run: &Run, won: bool) {
        let met = run.log.met.iter().map(|subject| match *subject {
            Subject::Event(event) => Measure::Event(event),
            Subject::Mechanism(mechanism) => Measure::Mechanism(mechanism),
        });
        let mut seen: BTreeSet<_> = met.collect();
        if won {
            self.count(Measure::EventsMet, seen.iter().filter(|seen| matches!(seen, Measure::Event(_))).count() as i64);
        }
        seen.extend(run.log.reactions.iter().copied().map(Measure::Reaction).chain(run.epilogue.map(Measure::Ending)));
        seen.extend(run.log.activities.iter().copied().map(Measure::Activity));
        seen.into_iter().for_each(|measure| self.count(measure, 1));
    }
}
