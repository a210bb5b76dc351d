//! A profile's records and lifetime figures, and the seeds that it has played.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Departure, HistoryEntry, Profile};
use crate::adventure::journey::Kind;
use crate::arithmetic::count;
use crate::content::{Content, EndReason, ExplorerKind, Id};
use crate::json::check_value;
use crate::past::{Marks, Record};

/// One explorer's records. A repeated seed or a challenge sets none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Bests {
    pub adventures: u32,
    pub conquests: u32,
    pub score: i32,
    /// Whether that score was made with an aid.
    pub aided: bool,
    pub blow: u32,
    pub level: u32,
    /// The highest step conquered.
    pub abyss: u8,
}

impl Bests {
    /// Says whether the score is a new best.
    fn add(&mut self, entry: &HistoryEntry) -> bool {
        let conquered = entry.ending == EndReason::Conquered;
        self.adventures = self.adventures.saturating_add(1);
        self.conquests = self.conquests.saturating_add(conquered.into());
        if entry.marks.repeat || entry.challenge.is_some() {
            return false;
        }
        (self.blow, self.level) = (self.blow.max(entry.record.best_blow), self.level.max(entry.level));
        self.abyss = self.abyss.max(if conquered { entry.abyss } else { 0 });
        let better = entry.score.map(|score| score.total()).filter(|&score| score > self.score);
        better.map(|score| (self.score, self.aided) = (score, entry.marks.aided)).is_some()
    }
}

impl Profile {
    /// The counts of every adventure that has ended.
    pub fn lifetime(&self) -> Record {
        self.kept_records().0
    }

    pub fn bests_of(&self, explorer: Id<ExplorerKind>) -> Bests {
        self.kept_records().1.get(&explorer).copied().unwrap_or_default()
    }

    /// A profile from before there were records has only its history to go by.
    fn kept_records(&self) -> (Record, BTreeMap<Id<ExplorerKind>, Bests>) {
        let (mut totals, mut bests) = (self.totals, self.bests.clone());
        for entry in self.history.iter().filter(|_| self.bests.is_empty()) {
            totals = totals.and(entry.record);
            bests.entry(entry.explorer).or_default().add(entry);
        }
        (totals, bests)
    }

    pub(super) fn enter_in_history(&mut self, content: &Content, mut entry: HistoryEntry) {
        (self.totals, self.bests) = self.kept_records();
        self.totals = self.totals.and(entry.record);
        entry.is_best = self.bests.entry(entry.explorer).or_default().add(&entry);
        self.history.push(entry);
        self.history.drain(..self.history.len().saturating_sub(count(content.numbers.legacy.history)));
    }

    /// How an adventure would be marked. A daily is a first try only on a date later than any begun before, so
    /// setting the clock back gains nothing.
    pub fn marks_for(&self, content: &Content, departure: &Departure) -> Marks {
        if content.numbers.scoring.is_none() {
            return Marks::default();
        }
        let Departure { ref seed, kind, options, assist, .. } = *departure;
        let dailies = self.history.iter().filter(|entry| entry.kind == Kind::Daily).map(|entry| &entry.seed);
        let is_late = kind == Kind::Daily && dailies.chain([&self.last_daily]).any(|date| date >= seed);
        let is_known = self.seeds.contains(&check_value(seed)) || self.history.iter().any(|entry| entry.seed == *seed);
        Marks {
            aided: options.guess_free || options.unlimited_hints || assist && kind.plays_on_profile(),
            repeat: is_late || is_known,
            first_try: kind == Kind::Daily && !is_late && !is_known,
        }
    }

    /// As an adventure begins, so that giving it up is a try too.
    pub(super) fn note_seed(&mut self, content: &Content, Departure { seed, kind, .. }: &Departure) {
        let Some(scoring) = content.numbers.scoring else { return };
        let known = check_value(seed);
        self.seeds.retain(|other| *other != known);
        self.seeds.push(known);
        self.seeds.drain(..self.seeds.len().saturating_sub(count(scoring.seeds_kept)));
        if *kind == Kind::Daily && *seed > self.last_daily {
            self.last_daily.clone_from(seed);
        }
    }
}
