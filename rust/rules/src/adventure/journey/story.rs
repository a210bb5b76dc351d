//! The story of one adventure: which events can be met, what is learnt and how it closes.

use super::Journey;
use crate::arithmetic::{count, plus};
use crate::content::{Content, Fact, Folk, Id, Memory, Pattern, StoryEvent, StoryEventKind, Trait, Venue};
use crate::fighters::Fight;
use crate::protocol::{Advice, Cause, Event, Line, Subject};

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

    /// The event that is due where there is no draw.
    pub fn due_event(&self, content: &Content, at: Venue, dark: bool) -> Option<Id<StoryEvent>> {
        self.possible_events(content, at, dark).into_iter().max_by_key(|event| event.weight).map(|event| event.id)
    }

    pub fn knows(&self, fact: Fact) -> bool {
        self.start.known.contains(&fact) || self.story.learnt.contains(&fact)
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
    pub fn learn_from(&mut self, content: &Content, fight: Option<&Fight>, events: &[Event]) {
        let learnt = &mut self.story.learnt;
        for event in events {
            match event {
                Event::Settled { line: Line { cause: Cause::Reaction(id), .. } } => {
                    learnt.extend([Fact::Reaction(*id)])
                }
                Event::Breached { hollow: true, .. } => learnt.extend([Fact::Hollow]),
                Event::EncounterStarted { subject: Subject::Event(id) } if content.numbers.switches.remember => {
                    learnt.extend([Fact::Event(*id)])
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
        if content.numbers.switches.remember {
            learnt.extend(self.explorer.bag.iter().map(|carried| Fact::Item(carried.item)));
            learnt.extend(self.explorer.knacks.iter().map(|held| Fact::Knack(held.id)));
        }
    }

    /// What the ending recalls, the most telling first.
    pub fn memories(&self, content: &Content) -> Vec<Id<Memory>> {
        let situation = self.situation_by_torch(content);
        let mut fitting: Vec<_> = content.memories.values().filter(|memory| situation.all(&memory.when)).collect();
        fitting.sort_by_key(|memory| memory.order);
        fitting.into_iter().take(count(content.numbers.memories)).map(|memory| memory.id).collect()
    }

    /// The scenes of the bonds that have grown since they were last shown.
    pub fn scenes_due(&self, content: &Content) -> Vec<(Id<Folk>, i32)> {
        let due = |folk: &Folk| {
            let (id, shown) = (folk.id, self.story.scenes.get(&folk.id).copied().unwrap_or(0));
            (shown + 1..=self.explorer.growth.bond(id).min(folk.scenes)).map(move |bond| (id, bond))
        };
        content.folk.values().flat_map(due).collect()
    }
}
