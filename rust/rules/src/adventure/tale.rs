//! The story of one adventure: traits, routes, what has been learnt, what the explorer says and how it closes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Adventure, Ending, Stage, Subject, Ware};
use crate::arithmetic::{bounded, plus};
use crate::content::*;
use crate::fight::Cause;
use crate::{Advice, Event};

/// No view holds this, since the traits are hidden.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Tale {
    /// From choices. What the digging shows is read from the record.
    pub traits: BTreeMap<Trait, i32>,
    pub routes: BTreeMap<Id<Route>, i32>,
    pub learnt: BTreeSet<Fact>,
    pub said: BTreeSet<Id<Remark>>,
    pub remark: Option<Id<Remark>>,
    pub epilogue: Option<Id<Epilogue>>,
}

/// An adventure's past, as conditions ask about it.
#[derive(Clone, Copy)]
pub struct Past<'a>(pub(super) &'a Adventure);

impl Past<'_> {
    pub(crate) fn count(self, count: Count) -> i32 {
        bounded(self.0.record.count(count).into())
    }

    pub(crate) fn leaning(self, content: &Content, shown: Trait) -> i32 {
        let habits = content.numbers.growth.habits.iter().filter(|habit| habit.shows == shown);
        let chosen = self.0.tale.traits.get(&shown).copied().unwrap_or(0);
        habits.map(|habit| self.count(habit.count) / habit.every).fold(chosen, plus)
    }

    pub(crate) fn steps(self, route: Id<Route>) -> i32 {
        self.0.tale.routes.get(&route).copied().unwrap_or(0)
    }

    pub(crate) fn defeats(self) -> i32 {
        bounded(self.0.outset.defeats.into())
    }

    pub(crate) fn knows(self, fact: Fact) -> bool {
        self.0.outset.known.contains(&fact) || self.0.tale.learnt.contains(&fact)
    }

    pub(crate) fn has_met(self, story: Id<Story>) -> bool {
        self.0.met.contains(&story)
    }

    pub(crate) fn ended(self, ending: Ending) -> bool {
        self.0.stage == Stage::Ended(ending)
    }
}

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

impl Adventure {
    /// The events that could be met here now.
    pub(super) fn stories<'c>(&self, content: &'c Content, at: Venue, dark: bool) -> Vec<&'c Story> {
        let (asker, ahead) = (self.asker(content, dark), self.explorer.heritage.ahead(content));
        let fits = |story: &&Story| {
            let repeats = story.kind == StoryKind::Everyday && at == Venue::Site;
            let open = !ahead.iter().any(|rank| rank.events.contains(&story.id));
            story.at == at && open && (repeats || !self.met.contains(&story.id)) && asker.all(&story.when)
        };
        content.events.values().filter(fits).collect()
    }

    pub(super) fn meet_what_is_due(&mut self, content: &Content, at: Venue, events: &mut Vec<Event>) {
        let dark = self.torch == 0;
        if let Some(story) = self.stories(content, at, dark).into_iter().max_by_key(|story| story.weight) {
            self.meet(Subject::Event(story.id), dark, events);
        }
    }

    pub(super) fn show_trait(&mut self, content: &Content, shown: Trait) {
        let points = self.tale.traits.entry(shown).or_default();
        *points = plus(*points, content.numbers.growth.trait_per_choice);
    }

    pub(super) fn close_story(&mut self, content: &Content) {
        let asker = self.asker(content, false);
        let fitting = content.endings.values().filter(|ending| asker.all(&ending.when));
        self.tale.epilogue = fitting.min_by_key(|ending| ending.order).map(|ending| ending.id);
        self.tale.learnt.extend(self.tale.epilogue.map(Fact::Ending));
    }

    /// Lets the explorer take in what an action did: learn from it, feel it and answer it.
    pub fn reflect(&mut self, content: &Content, events: &[Event]) {
        let rules = &content.numbers.growth;
        for event in events {
            match (event, moment(event)) {
                (Event::Settled { line }, _) => {
                    if let Cause::Reaction(reaction) = line.cause {
                        self.tale.learnt.insert(Fact::Reaction(reaction));
                    }
                }
                (Event::Advised { advice: Advice::Missed(_) }, _) => {
                    self.record.missed_proofs = self.record.missed_proofs.saturating_add(1);
                }
                (_, Some(Moment::Mistake)) => drop(self.grow(content, Deed::Dismay(rules.morale_per_mistake))),
                (_, Some(Moment::Sweep)) => drop(self.grow(content, Deed::Cheer(rules.morale_per_sweep))),
                _ => {}
            }
        }
        self.tale.learnt.extend(self.explorer.relics.iter().copied().map(Fact::Relic));
        if let Stage::Battle(battle) = &self.stage {
            self.tale.learnt.extend(battle.fight.enemies.iter().map(|foe| Fact::Enemy(foe.kind)));
        }
        if let Some(moment) = events.iter().filter_map(moment).max() {
            self.answer(content, moment);
        }
    }

    fn answer(&mut self, content: &Content, moment: Moment) {
        let asker = self.asker(content, self.torch == 0);
        let fitting = content.remarks.values().filter(|remark| remark.on == moment && asker.all(&remark.when));
        let best = fitting.min_by_key(|remark| (self.tale.said.contains(&remark.id), Reverse(remark.when.len())));
        self.tale.remark = best.map(|remark| remark.id);
        // Once all that fits has been said, the moment's lines are fresh again.
        if self.tale.remark.is_some_and(|remark| self.tale.said.contains(&remark)) {
            self.tale.said.retain(|&said| content[said].on != moment);
        }
        self.tale.said.extend(self.tale.remark);
    }
}
