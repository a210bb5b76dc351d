//! Answering a mechanism's puzzle.

use super::{Encounter, Label, choices};
use crate::adventure::journey::Journey;
use crate::adventure::map::Riddle;
use crate::content::{Choice, Content};
use crate::protocol::{Action, Event, Refusal, Subject, require};
use crate::puzzles::Answer;

impl Encounter {
    /// The puzzle that it poses, answered or not.
    pub fn riddle<'j>(&self, journey: &'j Journey) -> Option<&'j Riddle> {
        journey.map.riddle_at(journey.map.at).filter(|riddle| self.subject == Subject::Mechanism(riddle.mechanism))
    }

    fn open_riddle<'j>(&self, journey: &'j Journey) -> Option<&'j Riddle> {
        self.riddle(journey).filter(|_| self.resolution.is_none())
    }

    /// What a right and a wrong answer bring.
    pub fn stakes(&self, content: &Content, riddle: &Riddle) -> Choice {
        choices::attempt(content, &content[riddle.mechanism], self.dark)
    }

    pub(super) fn check_answer(&self, journey: &Journey, setting: Answer) -> Result<(), Refusal> {
        let riddle = self.open_riddle(journey).ok_or(Refusal::WrongScreen)?;
        require(riddle.puzzle().contraption.takes(&setting), Refusal::BadSetting)
    }

    pub(super) fn answers(&self, journey: &Journey) -> impl Iterator<Item = Action> {
        let settings = self.open_riddle(journey).into_iter().flat_map(|riddle| riddle.puzzle().contraption.answers());
        settings.map(|setting| Action::Answer { setting })
    }

    pub(super) fn answer(
        &mut self,
        content: &Content,
        journey: &mut Journey,
        setting: Answer,
        events: &mut Vec<Event>,
    ) {
        let Some(riddle) = self.open_riddle(journey) else { return };
        let (mechanism, solved) = (riddle.mechanism, riddle.puzzle().is_solved_by(setting));
        events.push(if solved { Event::PuzzleSolved { mechanism } } else { Event::PuzzleFailed { mechanism } });
        let (stakes, rng) = (self.stakes(content, riddle), &mut journey.stream("choice"));
        self.resolve(content, journey, (Label::Answer(setting), stakes), solved, rng, events);
    }
}
