//! A profile's records and lifetime figures, and the seeds that it has played.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Departure, HistoryEntry, Profile, is_date};
use crate::adventure::journey::Kind;
use crate::arithmetic::count;
use crate::content::{Content, EndReason, ExplorerKind, Id};
use crate::json::check_value;
use crate::past::{Marks, Record};

/// The dates are kept one by one, so that a clock that once ran ahead does not close every daily until then.
const DAILIES_KEPT: usize = 100;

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
        entry.is_best |= self.bests.entry(entry.explorer).or_default().add(&entry);
        self.history.push(entry);
        self.history.drain(..self.history.len().saturating_sub(count(content.numbers.legacy.history)));
    }

    /// How an adventure would be marked.
    pub fn marks_for(&self, content: &Content, departure: &Departure) -> Marks {
        if content.numbers.scoring.is_none() {
            return Marks::default();
        }
        let Departure { ref seed, kind, options, assist, .. } = *departure;
        // A date that has been forgotten is earlier than all that are kept, so setting the clock back gains nothing.
        let is_too_early = self.dailies.len() >= DAILIES_KEPT && self.dailies.first().is_some_and(|first| seed < first);
        let repeat = kind == Kind::Daily && is_too_early
            || self.dailies.contains(seed)
            || self.seeds.contains(&check_value(seed))
            || self.history.iter().any(|entry| entry.seed == *seed);
        Marks {
            aided: options.guess_free || options.unlimited_hints || assist && kind.plays_on_profile(),
            repeat,
            first_try: kind == Kind::Daily && !repeat,
        }
    }

    /// As an adventure begins, so that giving it up is a try too.
    pub(super) fn note_seed(&mut self, content: &Content, Departure { seed, kind, .. }: &Departure) {
        let Some(scoring) = content.numbers.scoring else { return };
        let known = check_value(seed);
        self.seeds.retain(|other| *other != known);
        self.seeds.push(known);
        self.seeds.drain(..self.seeds.len().saturating_sub(count(scoring.seeds_kept)));
        // A profile from before there were marks has its dailies only in its history.
        let earlier = self.history.iter().map(|entry| (entry.kind, &entry.seed));
        let dailies = earlier.chain([(*kind, seed)]).filter(|&(kind, seed)| kind == Kind::Daily && is_date(seed));
        self.dailies.extend(dailies.map(|(_, date)| date.clone()));
        while self.dailies.len() > DAILIES_KEPT {
            self.dailies.pop_first();
        }
    }
}
