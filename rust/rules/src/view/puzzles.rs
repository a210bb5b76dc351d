//! Puzzles, as far as their clues have been found.

use mines::Cell;
use serde::Serialize;

use super::ChoiceView;
use crate::adventure::encounter::{Encounter, Label};
use crate::adventure::journey::Journey;
use crate::adventure::map::Riddle;
use crate::content::{Choice, Content, Deed, Id, Mechanism, PuzzleKind};
use crate::puzzles::{Answer, Contraption, Statement, allow};

/// A page of the notebook: the clues found to one mechanism.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct NoteView<'a> {
    pub mechanism: Id<Mechanism>,
    pub kind: PuzzleKind,
    /// Its site, once that has been entered.
    pub at: Option<Cell>,
    pub room_clue: Option<&'a [Statement]>,
    pub far_clue: Option<&'a [Statement]>,
    /// Where the far clue waits. `None` until the room is entered, and once that site has been.
    pub clue_at: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PuzzleView<'a> {
    pub contraption: &'a Contraption,
    #[serde(flatten)]
    pub note: NoteView<'a>,
    /// What the right answer brings…
    pub success: Vec<Deed>,
    /// …and any other.
    pub failure: Vec<Deed>,
}

impl<'a> NoteView<'a> {
    fn of(journey: &Journey, riddle: &'a Riddle) -> Self {
        let waits = riddle.seen && !riddle.found && !journey.map.is_visited(riddle.clue_at);
        Self {
            mechanism: riddle.mechanism,
            kind: riddle.kind,
            at: riddle.seen.then_some(riddle.at),
            room_clue: riddle.seen.then(|| &riddle.puzzle().room_clue[..]),
            far_clue: riddle.found.then(|| &riddle.puzzle().far_clue[..]),
            clue_at: waits.then_some(riddle.clue_at),
        }
    }

    /// A page for each mechanism of the level that is still shut, and to which a clue has been found.
    pub(super) fn notebook(journey: &'a Journey) -> Vec<Self> {
        let noted = journey.map.riddles.iter().filter(|riddle| !riddle.spent && (riddle.seen || riddle.found));
        noted.map(|riddle| Self::of(journey, riddle)).collect()
    }

    pub fn is_complete(&self) -> bool {
        self.room_clue.is_some() && self.far_clue.is_some()
    }
}

impl<'a> PuzzleView<'a> {
    pub(super) fn of(content: &Content, journey: &'a Journey, encounter: &Encounter) -> Option<Self> {
        let riddle = encounter.riddle(journey)?;
        let (stakes, note) = (encounter.stakes(content, riddle), NoteView::of(journey, riddle));
        Some(Self { contraption: &riddle.puzzle().contraption, note, success: stakes.success, failure: stakes.failure })
    }

    /// What hangs on an answer, in the shape of a choice.
    pub fn terms(&self) -> ChoiceView {
        let terms = Choice { success: self.success.clone(), failure: self.failure.clone(), ..Choice::default() };
        ChoiceView { label: Label::Answer(Answer::default()), terms, unmet: Vec::new() }
    }

    /// The answers that the clues found allow.
    pub fn fitting(&self) -> Vec<Answer> {
        let found = || self.note.room_clue.into_iter().chain(self.note.far_clue);
        let mut answers = self.contraption.answers();
        answers.retain(|answer| found().all(|clue| allow(clue, self.contraption, answer)));
        answers
    }
}
