//! Which event a site holds, and an event's choices as they stand for this explorer.

use std::borrow::Cow;

use super::Label;
use crate::adventure::journey::Journey;
use crate::arithmetic::{amount, bounded, percent};
use crate::content::{Choice, Condition, Content, Deed, Fact, Id, Measure, StoryEvent, Venue, WhichRelic};
use crate::fighters::Explorer;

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
    for (number, choice) in (1..=u8::MAX).zip(&mut choices) {
        choice.hidden &= !journey.knows(Fact::Outcome(event, number));
        name_relics(content, &journey.explorer, choice);
    }
    // A mod's event may leave no other way out.
    let is_free = |choice: &Choice| choice.needs().next().is_none() && choice.torch_needed().is_none();
    if content.numbers.switches.torch_binds && choices.iter().any(is_free) {
        choices.iter_mut().for_each(|choice| choice.when.extend(choice.torch_needed()));
    }
    (1..=u8::MAX).map(Label::Numbered).zip(choices).collect()
}

/// A relic that is given up as a cost is not there to be tempered.
fn name_relics(content: &Content, explorer: &Explorer, choice: &mut Choice) {
    let mut after = Cow::Borrowed(explorer);
    for cost in &mut choice.costs {
        *cost = after.naming_its_relic(content, *cost).unwrap_or(*cost);
        if let Deed::GiveUp(WhichRelic::Named(relic)) = *cost {
            after.to_mut().lose_relic(content, relic);
        }
    }
    let finds_none = |explorer: &Explorer, deed| explorer.naming_its_relic(content, deed).is_none();
    if !choice.hidden && choice.success.iter().any(|&gain| finds_none(&after, gain) && !finds_none(explorer, gain)) {
        choice.when.push(Condition::AtLeast { of: Measure::Relics, amount: amount(explorer.relics.len() + 1) });
    }
    for deed in choice.success.iter_mut().chain(&mut choice.failure) {
        *deed = after.naming_its_relic(content, *deed).unwrap_or(*deed);
    }
}

pub(super) fn remember(content: &Content, journey: &mut Journey, event: Id<StoryEvent>, number: u8, choice: &Choice) {
    if content.numbers.switches.remember {
        journey.story.chosen.insert((event, number));
    }
    if choice.hidden {
        journey.story.learnt.insert(Fact::Outcome(event, number));
    }
}
