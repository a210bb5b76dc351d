//! The review of an adventure: its sharpest deductions, and the rounds in which there was something better to do.
//!
//! Every verdict rests on what the player could see at the time, and on how the round came out or would have.

mod deductions;
mod evidence;
mod line;
mod moment;
mod round;
mod sketch;
mod words;

use std::cmp::Reverse;
use std::sync::Arc;

use serde::Serialize;

pub use evidence::Why;
pub use moment::{Comparison, Finding, Moment, Outcome, ProvenMove};
pub use sketch::cell_of;

use crate::content::Content;
use crate::game::Game;
use crate::protocol::{Action, Event};
use crate::recording::Recording;
use crate::replay::{self, ReplayError};
use deductions::Deductions;
use round::{Decision, Round};

/// The most rounds that are shown, the fatal one included…
const LESSONS: usize = 5;
/// …and of those, how many places are kept for lines, and how many for slips, if there are enough of each.
const PLACES_KEPT: usize = 2;
/// Lines are sought in this many of the costliest rounds, and in the fatal one.
const ROUNDS_SEARCHED: usize = 12;
/// Playing the replay takes about this percentage of the time, and the search the rest.
const READING_SHARE: usize = 50;

#[derive(Clone, Default, Serialize)]
pub struct Review {
    pub counts: Counts,
    /// The sharpest first.
    pub deductions: Vec<Moment>,
    /// In the order in which they were played.
    pub lessons: Vec<Moment>,
    /// The explorer fell in a round from which the search found no sure way out.
    pub no_way_out: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    pub rounds: u32,
    /// Safe digs that no chain of single numbers showed.
    pub sharp_digs: u32,
    /// Stirs and wrong controls on cells that could be proven…
    pub missed_proofs: u32,
    /// …on others, while a dig was certain…
    pub needless_gambles: u32,
    /// …and while none was. These are no mistakes…
    pub forced_gambles: u32,
    /// …nor are those taken at good odds, for a tether or a find.
    pub fair_gambles: u32,
}

/// What came of reviewing a replay.
pub struct Reviewed {
    /// Of the steps that agree with their check values.
    pub review: Review,
    pub recording: Recording,
    /// Why the rest, or all of it, could not be played.
    pub error: Option<ReplayError>,
}

/// `goes_on` is told the percentage done, many times a second. Once it answers false, the result is `None`.
pub fn of_replay(content: Arc<Content>, replay: &str, mut goes_on: impl FnMut(usize) -> bool) -> Option<Reviewed> {
    let (mut reviewer, mut recording, mut wanted) = (Reviewer::default(), Recording::default(), true);
    let lines = replay.lines().count().max(1);
    let played = replay::play_while(content, replay, |game, batch, events| {
        recording.note(game, batch, events);
        reviewer.watch(game, batch, events);
        wanted = goes_on(READING_SHARE * recording.steps() / lines);
        wanted
    });
    let searching = |percent| goes_on(READING_SHARE + (100 - READING_SHARE) * percent / 100);
    let review = wanted.then(|| reviewer.finish(searching))??;
    Some(Reviewed { review, recording, error: played.err() })
}

/// Watches an adventure step by step, and then reviews it.
#[derive(Default)]
pub struct Reviewer {
    before: Option<Game>,
    steps: usize,
    /// Of the round under way.
    decisions: Vec<Decision>,
    counts: Counts,
    deductions: Deductions,
    /// The costliest so far of each.
    slips: Vec<Moment>,
    to_search: Vec<Round>,
    fatal: Option<Round>,
}

impl Reviewer {
    /// Takes the game after each batch. The first call gives the game to start from.
    pub fn watch(&mut self, game: &Game, batch: &[Action], events: &[Event]) {
        let (Some(before), Some(&action)) = (self.before.replace(game.clone()), batch.last()) else { return };
        self.steps += 1;
        let Some(decision) = Decision::of(self.steps - 1, before, action, events) else { return };
        self.counts.sharp_digs += u32::from(self.deductions.consider(&decision, game, events));
        self.decisions.push(decision);
        if action == Action::Settle {
            let decisions = std::mem::take(&mut self.decisions);
            Round::of(decisions, events, &mut self.counts).into_iter().for_each(|round| self.take(round));
        }
    }

    /// `goes_on` is as for [`of_replay`].
    pub fn finish(self, mut goes_on: impl FnMut(usize) -> bool) -> Option<Review> {
        let total = self.to_search.len() + 1;
        let mut lines = Vec::new();
        for (done, round) in self.to_search.iter().enumerate() {
            lines.extend(line::better(round, &mut || goes_on(100 * done / total)));
        }
        let last = self.fatal.as_ref().and_then(|round| {
            round.slip.clone().or_else(|| line::way_out(round, &mut || goes_on(100 * (total - 1) / total)))
        });
        let no_way_out = self.fatal.is_some() && last.is_none();
        let mut lessons = costliest(self.slips, lines, LESSONS - usize::from(last.is_some()));
        lessons.extend(last);
        lessons.sort_by_key(|moment| moment.step);
        goes_on(100).then(|| Review { counts: self.counts, deductions: self.deductions.best(), lessons, no_way_out })
    }

    fn take(&mut self, mut round: Round) {
        if round.is_fatal() {
            self.fatal = Some(round);
        } else if let Some(slip) = round.slip.take() {
            self.slips.push(slip);
            self.slips.sort_by_key(|slip| Reverse(slip.cost));
            self.slips.truncate(LESSONS);
        } else if round.may_hold_a_better_line() {
            self.to_search.push(round);
            self.to_search.sort_by_key(|round| Reverse(round.loss()));
            self.to_search.truncate(ROUNDS_SEARCHED);
        }
    }
}

/// Five ambushes would all teach the same, so each kind gets its places first.
fn costliest(slips: Vec<Moment>, lines: Vec<Moment>, room: usize) -> Vec<Moment> {
    let ranked = |mut moments: Vec<Moment>| {
        moments.sort_by_key(|moment| Reverse(moment.cost));
        moments.into_iter().enumerate()
    };
    let mut all: Vec<_> = ranked(slips).chain(ranked(lines)).collect();
    all.sort_by_key(|(place, moment)| (*place >= PLACES_KEPT, Reverse(moment.cost)));
    all.into_iter().map(|(_, moment)| moment).take(room).collect()
}
