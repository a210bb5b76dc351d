//! A profile and its adventure, and the one way to change them.

use std::sync::Arc;

use mines::Cell;
use serde::{Deserialize, Serialize};

use crate::adventure::{Adventure, Stage};
use crate::battle::Battle;
use crate::fight::{Forecast, Outlook};
use crate::refusal::require;
use crate::view::View;
use crate::{Action, Content, Departure, Ending, Event, Options, Outset, Profile, Refusal};

/// The most characters in a seed.
pub const SEED_LIMIT: usize = 200;

/// All that is saved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct State {
    pub profile: Profile,
    pub adventure: Option<Adventure>,
}

#[derive(Clone)]
pub struct Game {
    pub(crate) content: Arc<Content>,
    pub(crate) state: State,
}

impl Game {
    /// A game with no adventure under way.
    pub fn new(content: Arc<Content>, profile: Profile) -> Self {
        Self { content, state: State { profile, adventure: None } }
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn profile(&self) -> &Profile {
        &self.state.profile
    }

    /// Whether an adventure has begun and not ended.
    pub fn is_under_way(&self) -> bool {
        self.state.adventure.as_ref().is_some_and(|adventure| !matches!(adventure.stage, Stage::Ended(_)))
    }

    /// The options of the adventure that is under way.
    pub fn options(&self) -> Option<Options> {
        self.state.adventure.as_ref().filter(|_| self.is_under_way()).map(|adventure| adventure.options)
    }

    /// Starts a seeded adventure: see [`Self::depart`].
    pub fn start(&mut self, seed: &str, options: Options) -> Result<Vec<Event>, Refusal> {
        self.depart(&Departure { seed: seed.into(), options, ..Departure::default() })
    }

    /// Starts an adventure. One that is under way is abandoned first, and pays as such.
    pub fn depart(&mut self, departure: &Departure) -> Result<Vec<Event>, Refusal> {
        self.state.profile.check_departure(&self.content, departure)?;
        self.abandon().ok();
        let outset = self.state.profile.equip(&self.content, departure);
        Ok(self.set_out(&departure.seed, departure.options, outset))
    }

    pub(crate) fn set_out(&mut self, seed: &str, options: Options, outset: Outset) -> Vec<Event> {
        let (profile, mut events) = (&mut self.state.profile, Vec::new());
        profile.adventures = profile.adventures.saturating_add(1);
        profile.unlocked.clear();
        if !outset.name.is_empty() {
            profile.name.clone_from(&outset.name);
        }
        self.state.adventure = Some(Adventure::begin(&self.content, seed, options, outset, &mut events));
        self.credit(events)
    }

    /// Gives up the adventure. This is no [`Action`], so that nothing which plays from `legal` can do it.
    pub fn abandon(&mut self) -> Result<Vec<Event>, Refusal> {
        let under_way = self.is_under_way();
        let adventure = self.state.adventure.as_mut().filter(|_| under_way).ok_or(Refusal::NoAdventure)?;
        let mut events = Vec::new();
        adventure.end(&self.content, Ending::Abandoned, &mut events);
        Ok(self.credit(events))
    }

    /// Takes a batch, all or nothing: any number of moves, and then one action.
    pub fn act(&mut self, batch: &[Action]) -> Result<Vec<Event>, Refusal> {
        let stood = self.battle().map(|(_, battle)| battle.board.explorer);
        let adventure = self.state.adventure.as_mut().ok_or(Refusal::NoAdventure)?;
        let (_, moves) = batch.split_last().ok_or(Refusal::BadBatch)?;
        require(moves.iter().all(|action| matches!(action, Action::Move { .. })), Refusal::BadBatch)?;
        let mut events = Vec::new();
        for &action in batch {
            if let Err(refusal) = adventure.check(&self.content, action) {
                // Only moves came before, and a move changes nothing else.
                if let (Stage::Battle(battle), Some(stood)) = (&mut adventure.stage, stood) {
                    battle.board.explorer = stood;
                }
                return Err(refusal);
            }
            adventure.apply(&self.content, action, &mut events);
        }
        adventure.record.turns = adventure.record.turns.saturating_add(1);
        Ok(self.credit(events))
    }

    /// Whether a single action would be accepted now.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        self.state.adventure.as_ref().ok_or(Refusal::NoAdventure)?.check(&self.content, action)
    }

    /// Whether a batch would be accepted now.
    pub fn would_accept(&self, batch: &[Action]) -> bool {
        self.clone().act(batch).is_ok()
    }

    /// The single actions that would be accepted now.
    pub fn legal(&self) -> Vec<Action> {
        self.state.adventure.as_ref().map(|adventure| adventure.legal(&self.content)).unwrap_or_default()
    }

    /// All that the player may know; `None` before the first adventure.
    pub fn view(&self) -> Option<View<'_>> {
        self.state.adventure.as_ref().map(|adventure| View::of(&self.content, adventure))
    }

    pub fn outlook(&self) -> Option<Outlook> {
        self.battle().map(|(adventure, battle)| battle.outlook(&adventure.explorer))
    }

    pub fn forecast(&self) -> Option<Forecast> {
        self.outlook().map(|outlook| outlook.forecast(&self.content))
    }

    /// Whether no certain dig remains. It runs the solver, so it is not part of the view.
    pub fn is_stuck(&self) -> bool {
        self.battle().is_some_and(|(adventure, battle)| battle.board.is_stuck(adventure.explorer.reach(&self.content)))
    }

    /// Whether what the player can see proves a covered cell to be a mine.
    pub fn is_proven_mine(&self, at: Cell) -> bool {
        let odds = self.battle().and_then(|(_, battle)| mines::solve(&battle.board.position()).ok());
        odds.is_some_and(|odds| odds.get(at) == Some(&Some(mines::Odds::Mine)))
    }

    /// The shortest walk onto an opened cell, or to within reach of a covered one; on the map, the way to a site.
    pub fn way_to(&self, at: Cell) -> Option<Vec<Cell>> {
        let Some((adventure, battle)) = self.battle() else { return self.state.adventure.as_ref()?.map.way_to(at) };
        let reach = if battle.board.tiles.get(at)?.is_open() { 0 } else { adventure.explorer.reach(&self.content) };
        battle.board.approach(at, reach)
    }

    /// The batch for one click: the walk that an action on a cell needs, and then the action.
    pub fn walk_and(&self, action: Action) -> Vec<Action> {
        let (Action::Dig { at } | Action::Flag { at } | Action::Unflag { at }) = action else { return vec![action] };
        let stand = self.way_to(at).and_then(|way| way.last().copied());
        stand.map(|at| Action::Move { at }).into_iter().chain([action]).collect()
    }

    fn battle(&self) -> Option<(&Adventure, &Battle)> {
        let adventure = self.state.adventure.as_ref()?;
        Some((adventure, adventure.battle()?))
    }

    /// Lets the explorer take these events in, and carries what they earned over to the profile.
    pub(crate) fn credit(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        if let State { profile, adventure: Some(adventure) } = &mut self.state {
            adventure.reflect(&self.content, &events);
            profile.credit(&self.content, adventure, &mut events);
        }
        events
    }
}
