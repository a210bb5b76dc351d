//! Which event a site holds, and an event's choices as they stand for this explorer.

use super::Label;
use crate::adventure::journey::Journey;
use crate::arithmetic::{bounded, percent};
use crate::content::{Choice, Condition, Content, Deed, Fact, Id, Measure, StoryEvent, Venue};

pub(super) fn draw(content: &Content, journey: &Journey, dark: bool) -> Option<Id<StoryEvent>> {
    let mut events = journey.possible_events(content, Venue::Site, dark);
    if events.iter().any(|event| !journey.met.contains(&event.id)) {
        events.retain(|event| !journey.met.contains(&event.id));
    }
    let weight = |event: &&StoryEvent| {
        let more =
            if journey.start.known.contains(&Fact::Event(event.id)) { 0 } else { content.numbers.new_event_percent };
        percent(bounded(event.weight.into()), 100 + more).unsigned_abs()
    };
    journey.stream("subject").weighted(&events, weight).map(|event| event.id)
}

/// Each names the relic that it would take or change, and needs the torch that it burns.
pub(super) fn choices(content: &Content, journey: &Journey, event: Id<StoryEvent>) -> Vec<(Label, Choice)> {
    let mut choices = content[event].choices.clone();
    // A mod's event may leave no other way out.
    let binds = content.numbers.switches.torch_binds
        && choices.iter().any(|choice| choice.needs().next().is_none() && burnt_by(choice) == 0);
    for (number, choice) in (1..=u8::MAX).zip(&mut choices) {
        for deed in choice.costs.iter_mut().chain(&mut choice.success).chain(&mut choice.failure) {
            *deed = journey.explorer.naming_its_relic(content, *deed).unwrap_or(*deed);
        }
        if binds && burnt_by(choice) > 0 {
            choice.when.push(Condition::AtLeast { of: Measure::Torch, amount: burnt_by(choice) });
        }
        choice.hidden &= !journey.knows(Fact::Outcome(event, number));
    }
    (1..=u8::MAX).map(Label::Numbered).zip(choices).collect()
}

fn burnt_by(choice: &Choice) -> i32 {
    choice.costs.iter().map(|cost| if let Deed::Burn(steps) = cost { *steps } else { 0 }).sum()
}

pub(super) fn remember(content: &Content, journey: &mut Journey, event: Id<StoryEvent>, number: u8, choice: &Choice) {
    if content.numbers.switches.remember {
        journey.story.chosen.insert((event, number));
    }
    if choice.hidden {
        journey.story.learnt.insert(Fact::Outcome(event, number));
    }
}
