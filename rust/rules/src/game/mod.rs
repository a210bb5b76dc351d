//! A profile and its adventure, and the one way to change them.

mod debug;
mod questions;
mod saving;
mod scenario;
mod trial;

use std::sync::Arc;

pub use debug::ConsoleError;
pub use scenario::{Scenario, ScenarioError};
pub use trial::TrialResult;

use crate::adventure::journey::{AdventureStart, Journey, Options};
use crate::adventure::{Adventure, Stage};
use crate::battle::sway_morale;
use crate::content::{Content, EndReason, Id, ModName, Recipe, Talent};
use crate::profile::{Departure, Profile};
use crate::protocol::{Action, Advice, Event, Refusal};
use crate::save;

#[derive(Clone)]
pub struct Game {
    profile_content: Arc<Content>,
    content: Arc<Content>,
    profile: Profile,
    adventure: Option<Adventure>,
    /// Only for a game that is an attempt at a trial, which is never saved.
    attempt: Option<trial::Attempt>,
    /// What the save named, and the tables lack.
    missing_mods: Vec<ModName>,
}

impl Game {
    /// A game with no adventure under way.
    pub fn new(content: Arc<Content>, profile: Profile) -> Self {
        let profile_content = content.clone();
        Self { profile_content, content, profile, adventure: None, attempt: None, missing_mods: Vec::new() }
    }

    /// Differs between games whose adventures differ in any way, hidden ones included.
    pub fn check_value(&self) -> String {
        save::digest(self.adventure.as_ref(), self.content.numbers.edition)
    }

    /// The tables of the adventure, which every view and event refers to.
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// The tables that the game was opened with, for the profile and for every new adventure.
    pub fn profile_content(&self) -> &Arc<Content> {
        &self.profile_content
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Starts a seeded adventure: see [`Self::depart`].
    pub fn start(&mut self, seed: &str, options: Options) -> Result<Vec<Event>, Refusal> {
        self.depart(&Departure { seed: seed.into(), options, ..Departure::default() })
    }

    /// Starts an adventure. One that is under way is abandoned first, and pays as such.
    pub fn depart(&mut self, departure: &Departure) -> Result<Vec<Event>, Refusal> {
        self.profile.check_departure(&self.profile_content, departure)?;
        self.abandon().ok();
        let start = self.profile.equip(&self.profile_content, departure);
        Ok(self.set_out(
            self.profile_content.clone(),
            &departure.seed,
            departure.options_in(&self.profile_content),
            start,
        ))
    }

    pub(crate) fn set_out(
        &mut self,
        content: Arc<Content>,
        seed: &str,
        options: Options,
        start: AdventureStart,
    ) -> Vec<Event> {
        let (profile, mut events) = (&mut self.profile, Vec::new());
        profile.adventures = profile.adventures.saturating_add(1);
        profile.unlocked.clear();
        if !start.name.is_empty() {
            profile.name.clone_from(&start.name);
        }
        let journey = Journey::begin(&content, seed, options, start, &mut events);
        self.adventure = Some(Adventure { journey, stage: Stage::Map });
        self.attempt = None;
        self.missing_mods.clear();
        self.content = content;
        self.take_in(events)
    }

    /// Gives up the adventure. This is no [`Action`], so that nothing which plays from `legal` can do it.
    pub fn abandon(&mut self) -> Result<Vec<Event>, Refusal> {
        let (content, adventure) = self.under_way().ok_or(Refusal::NoAdventure)?;
        let mut events = Vec::new();
        adventure.end(content, EndReason::Abandoned, &mut events);
        self.missing_mods.clear();
        Ok(self.take_in(events))
    }

    /// Takes a batch, all or nothing: any number of moves, and then one action.
    pub fn act(&mut self, batch: &[Action]) -> Result<Vec<Event>, Refusal> {
        if self.attempt.is_some() { self.act_in_trial(batch) } else { self.act_in_adventure(batch) }
    }

    fn act_in_adventure(&mut self, batch: &[Action]) -> Result<Vec<Event>, Refusal> {
        let adventure = self.adventure.as_mut().ok_or(Refusal::NoAdventure)?;
        let only_digs = adventure.battle().is_some() && batch.last() != Some(&Action::Settle);
        let (mut events, gambles) = (Vec::new(), adventure.journey.record.gambles);
        adventure.act(&self.content, batch, &mut events)?;
        let gambled = adventure.journey.record.gambles > gambles;
        if only_digs && !events.iter().any(|event| matches!(event, Event::Advised { advice: Advice::Sharp(_) })) {
            // Most actions are these, and none brings anything for the codex or the profile.
            react_to(&self.content, adventure, &events, gambled);
            return Ok(events);
        }
        Ok(self.take_in(events))
    }

    pub fn learn(&mut self, talent: Id<Talent>) -> Result<(), Refusal> {
        self.profile.learn(&self.profile_content, talent)
    }

    pub fn craft(&mut self, recipe: Id<Recipe>) -> Result<(), Refusal> {
        self.profile.craft(&self.profile_content, recipe)
    }

    pub(crate) fn journey(&self) -> Option<&Journey> {
        self.adventure.as_ref().map(|adventure| &adventure.journey)
    }

    fn under_way(&mut self) -> Option<(&Content, &mut Adventure)> {
        Some((&self.content, self.adventure.as_mut().filter(|adventure| adventure.journey.end.is_none())?))
    }

    /// Lets the explorer learn from these events and answer them, and carries what they earned over to the profile.
    fn take_in(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        if let Some(adventure) = &mut self.adventure {
            let fight = if let Stage::Battle(battle) = &adventure.stage { Some(&battle.fight) } else { None };
            adventure.journey.learn_from(&self.content, fight, &events);
            react_to(&self.content, adventure, &events, false);
            self.profile.credit(&self.profile_content, &self.content, adventure, &mut events);
        }
        events
    }
}

/// What an action does to the explorer afterwards: their morale, their knacks and their remark.
fn react_to(content: &Content, Adventure { journey, stage }: &mut Adventure, events: &[Event], gambled: bool) {
    sway_morale(content, &mut journey.explorer, events);
    if !matches!(stage, Stage::Battle(_) | Stage::Ended(_)) {
        journey.settle_knacks(content);
    }
    journey.remark_on(content, stage, events, gambled);
}
