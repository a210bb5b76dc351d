//! Events, mechanisms and the door: each is a list of choices.

mod choices;
mod door;
mod events;
mod puzzle;

use mines::Rng;
use serde::{Deserialize, Serialize};

pub use choices::Label;
pub(crate) use choices::draw_subject;
pub(crate) use door::{clue, clues};

use crate::adventure::journey::Journey;
use crate::adventure::next::Next;
use crate::content::{Choice, Content, Trigger};
use crate::protocol::{Action, Change, Event, Refusal, Subject, require};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resolution {
    pub label: Label,
    pub succeeded: bool,
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Encounter {
    pub subject: Subject,
    pub dark: bool,
    /// `None` until the explorer has chosen.
    pub resolution: Option<Resolution>,
}

impl Encounter {
    pub fn begin(journey: &mut Journey, subject: Subject, dark: bool, events: &mut Vec<Event>) -> Self {
        if let Subject::Event(event) = subject {
            journey.met.insert(event);
        }
        journey.map.here_mut().waiting = None;
        events.push(Event::EncounterStarted { subject });
        Self { subject, dark, resolution: None }
    }

    /// All of this may be shown, but for what is `hidden`: a code's chance is what the clues found make of it.
    pub fn choices(&self, content: &Content, journey: &Journey) -> Vec<(Label, Choice)> {
        match self.subject {
            _ if self.resolution.is_some() => vec![(Label::GoOn, Choice::default())],
            Subject::Event(event) => events::choices(content, journey, event),
            Subject::Mechanism(mechanism) => choices::ways_past(content, journey, &content[mechanism], self.dark),
        }
    }

    pub fn check(&self, content: &Content, journey: &Journey, action: Action) -> Result<(), Refusal> {
        if let Action::Answer { setting } = action {
            return self.check_answer(journey, setting);
        }
        let Action::Choose { choice } = action else { return Err(Refusal::WrongScreen) };
        let (_, choice) = self.choices(content, journey).into_iter().nth(choice.into()).ok_or(Refusal::NoSuchChoice)?;
        let situation = journey.situation(content, self.dark);
        require(choice.needs().all(|need| situation.holds(&need)), Refusal::ChoiceClosed)
    }

    /// Every action that might be accepted.
    pub fn candidates(&self, content: &Content, journey: &Journey) -> Vec<Action> {
        let choices = (0..=u8::MAX).take(self.choices(content, journey).len()).map(|choice| Action::Choose { choice });
        choices.chain(self.answers(journey)).collect()
    }

    pub fn apply(&mut self, content: &Content, journey: &mut Journey, action: Action, events: &mut Vec<Event>) -> Next {
        if let Action::Answer { setting } = action {
            self.answer(content, journey, setting, events);
        }
        let Action::Choose { choice: index } = action else { return Next::Stay };
        if let Some(resolution) = &self.resolution {
            return self.go_on(journey, resolution);
        }
        let (label, choice) = self.choices(content, journey).swap_remove(index.into());
        // The site's own stream decides, so coming back or reloading changes no luck.
        let rng = &mut journey.stream("choice");
        let succeeded =
            if let Label::Code(code) = label { code == door::code(journey) } else { rng.chance(choice.chance) };
        events.push(Event::Chose { choice: index, succeeded });
        if let (Label::Leave, Subject::Mechanism(mechanism)) = (label, self.subject) {
            journey.map.here_mut().waiting = Some(mechanism);
            return Next::Map;
        }
        if let (Label::Numbered(number), Subject::Event(event)) = (label, self.subject) {
            events::remember(content, journey, event, number, &choice);
        }
        self.resolve(content, journey, (label, choice), succeeded, rng, events);
        Next::Stay
    }

    fn resolve(
        &mut self,
        content: &Content,
        journey: &mut Journey,
        (label, choice): (Label, Choice),
        succeeded: bool,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        journey.map.riddle_here_mut().into_iter().for_each(|riddle| riddle.spent = true);
        if let Some(shown) = choice.shows {
            journey.show_trait(content, shown);
        }
        let deeds = choice.costs.iter().chain(if succeeded { &choice.success } else { &choice.failure });
        let mut changes = journey.do_deeds(content, deeds.copied(), self.dark, rng);
        events.extend(changes.iter().filter_map(Change::event));
        changes.extend(journey.trigger(content, Trigger::Choice, events));
        self.resolution = Some(Resolution { label, succeeded, changes });
    }

    fn go_on(&self, journey: &mut Journey, resolution: &Resolution) -> Next {
        for change in &resolution.changes {
            if let Change::Fight(site) = *change {
                journey.map.here_mut().site = site;
                return Next::EnterSite { dark: self.dark };
            }
        }
        Next::Map
    }
}
