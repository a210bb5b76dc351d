//! What has happened in an adventure so far.

mod record;
mod score;

use std::collections::{BTreeMap, BTreeSet};

pub use record::Record;
pub use score::{Harm, Killer, Marks, Score};

use crate::arithmetic::{bounded, plus};
use crate::content::{
    Activity, Content, Count, EndReason, Enemy, Epilogue, Fact, Folk, Id, Remark, Route, Site, StoryEvent, Trait,
};

/// No view holds this, since the traits are hidden.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct StoryProgress {
    /// From choices. What the digging shows is read from the record.
    pub traits: BTreeMap<Trait, i32>,
    pub routes: BTreeMap<Id<Route>, i32>,
    pub learnt: BTreeSet<Fact>,
    pub said: BTreeSet<Id<Remark>>,
    pub remark: Option<Id<Remark>>,
    pub epilogue: Option<Id<Epilogue>>,
    /// Each with its number, from 1.
    pub chosen: BTreeSet<(Id<StoryEvent>, u8)>,
    /// At the latest camp.
    pub did: Vec<Id<Activity>>,
    /// In the latest battle.
    pub faced: Vec<Id<Enemy>>,
    /// The bond up to which each one's scenes have been shown.
    pub scenes: BTreeMap<Id<Folk>, i32>,
    /// The adventure's turns, as `remark` was said.
    pub said_at_turn: u32,
    /// The adventure's rounds, before which there is no more chatter.
    pub quiet_until: u32,
    /// The deepest level that the explorer has remarked on.
    pub greeted: u32,
    pub killer: Option<Killer>,
    /// An aid has been turned on since the start.
    pub aided: bool,
}

/// An adventure's past, as conditions ask about it.
#[derive(Clone, Copy)]
pub struct Past<'a> {
    pub(crate) record: &'a Record,
    pub(crate) story: &'a StoryProgress,
    pub(crate) met: &'a BTreeSet<Id<StoryEvent>>,
    /// What the codex had as the adventure began.
    pub(crate) known: &'a BTreeSet<Fact>,
    /// Deaths in a row before it.
    pub(crate) defeats: u32,
    pub(crate) end: Option<EndReason>,
    pub(crate) torch: i32,
    pub(crate) site: Id<Site>,
}

impl Past<'_> {
    pub(crate) fn count(self, count: Count) -> i32 {
        bounded(self.record.count(count).into())
    }

    pub(crate) fn leaning(self, content: &Content, shown: Trait) -> i32 {
        let habits = content.numbers.growth.habits.iter().filter(|habit| habit.shows == shown);
        let chosen = self.story.traits.get(&shown).copied().unwrap_or(0);
        habits.map(|habit| self.count(habit.count) / habit.every).fold(chosen, plus)
    }

    pub(crate) fn steps(self, route: Id<Route>) -> i32 {
        self.story.routes.get(&route).copied().unwrap_or(0)
    }

    pub(crate) fn knows(self, fact: Fact) -> bool {
        self.known.contains(&fact) || self.story.learnt.contains(&fact)
    }
}
