//! The story of one adventure: which events can be met, what is learnt, what the explorer says and how it closes.

use std::cmp::Reverse;

use super::Journey;
use crate::arithmetic::plus;
use crate::content::{Content, Fact, Moment, Pattern, StoryEvent, StoryEventKind, Trait, Venue};
use crate::fighters::Fight;
use crate::protocol::{Advice, Cause, Event, Line, Ware};

fn moment(event: &Event) -> Option<Moment> {
    Some(match event {
        Event::LevelStarted { .. } => Moment::Level,
        Event::Took { ware: Ware::Relic(_) } => Moment::Relic,
        Event::BattleStarted => Moment::Battle,
        Event::Stirred { .. } | Event::Judged { right: false, .. } => Moment::Mistake,
        Event::Swept { .. } => Moment::Sweep,
        Event::BattleEnded { won: true, .. } => Moment::Victory,
        Event::CampMade => Moment::Camp,
        Event::Rested => Moment::Rested,
        Event::AdventureEnded { .. } => Moment::End,
        _ => return None,
    })
}

impl Journey {
    /// The events that could be met here now.
    pub fn possible_events<'c>(&self, content: &'c Content, at: Venue, dark: bool) -> Vec<&'c StoryEvent> {
        let (situation, ahead) = (self.situation(content, dark), self.explorer.heritage.ahead(content));
        let fits = |event: &&StoryEvent| {
            let repeats = event.kind == StoryEventKind::Everyday && at == Venue::Site;
            let is_open = || !ahead.iter().any(|rank| rank.events.contains(&event.id));
            event.at == at && is_open() && (repeats || !self.met.contains(&event.id)) && situation.all(&event.when)
        };
        content.events.values().filter(fits).collect()
    }

    pub fn show_trait(&mut self, content: &Content, shown: Trait) {
        let points = self.story.traits.entry(shown).or_default();
        *points = plus(*points, content.numbers.growth.trait_per_choice);
    }

    pub fn choose_epilogue(&mut self, content: &Content) {
        let situation = self.situation(content, self.is_dark(content, false));
        let fitting = content.endings.values().filter(|ending| situation.all(&ending.when));
        self.story.epilogue = fitting.min_by_key(|ending| ending.order).map(|ending| ending.id);
        self.story.learnt.extend(self.story.epilogue.map(Fact::Ending));
    }

    /// Notes for the codex what has been held, met and seen.
    pub fn learn_from(&mut self, fight: Option<&Fight>, events: &[Event]) {
        let learnt = &mut self.story.learnt;
        for event in events {
            match event {
                Event::Settled { line: Line { cause: Cause::Reaction(id), .. } } => {
                    learnt.extend([Fact::Reaction(*id)])
                }
                Event::Weathered { element, .. } => learnt.extend([Fact::Weathering(*element)]),
                Event::Advised { advice: Advice::Sharp(sharp) } => {
                    learnt.insert(Fact::Pattern(sharp.pattern));
                    if sharp.reduced {
                        learnt.insert(Fact::Pattern(Pattern::Reduced));
                    }
                }
                _ => {}
            }
        }
        let enemies = fight.iter().flat_map(|fight| &fight.enemies).map(|foe| Fact::Enemy(foe.kind));
        learnt.extend(enemies.chain(self.explorer.relics.iter().copied().map(Fact::Relic)));
    }

    /// Picks what the explorer says about an action, if it calls for a remark.
    pub fn remark_on(&mut self, content: &Content, events: &[Event]) {
        let Some(moment) = events.iter().filter_map(moment).max() else { return };
        let situation = self.situation_by_torch(content);
        let fitting = content.remarks.values().filter(|remark| remark.on == moment && situation.all(&remark.when));
        let best = fitting.min_by_key(|remark| (self.story.said.contains(&remark.id), Reverse(remark.when.len())));
        self.story.remark = best.map(|remark| remark.id);
        // Once all that fits has been said, the moment's lines are fresh again.
        if self.story.remark.is_some_and(|remark| self.story.said.contains(&remark)) {
            self.story.said.retain(|&said| content[said].on != moment);
        }
        self.story.said.extend(self.story.remark);
    }
}
