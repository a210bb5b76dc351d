//! A profile and its adventure, and the one way to change them.

use std::sync::Arc;

use mines::Cell;
use serde::{Deserialize, Serialize};

use crate::adventure::{Adventure, Stage};
use crate::battle::Battle;
use crate::fight::{Forecast, Outlook};
use crate::loot::Fortune;
use crate::refusal::require;
use crate::view::View;
use crate::{Action, Content, Ending, Event, Options, Profile, Refusal};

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

    /// Starts an adventure. One that is under way is abandoned first, and pays as such.
    pub fn start(&mut self, seed: &str, options: Options) -> Result<Vec<Event>, Refusal> {
        require((1..=SEED_LIMIT).contains(&seed.chars().count()), Refusal::BadSeed)?;
        require(options.explorer.is_none_or(|kind| self.content.has(kind)), Refusal::NoSuchExplorer)?;
        self.abandon().ok();
        let mut events = Vec::new();
        let fortune = Fortune::of(&self.content, &self.state.profile);
        self.state.adventure = Some(Adventure::begin(&self.content, seed, options, fortune, &mut events));
        self.state.profile.adventures = self.state.profile.adventures.saturating_add(1);
        Ok(self.credit(events))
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
        match &adventure.stage {
            Stage::Battle(battle) => Some((adventure, battle)),
            _ => None,
        }
    }

    /// Carries what these events earned over to the profile.
    pub(crate) fn credit(&mut self, events: Vec<Event>) -> Vec<Event> {
        let State { profile, adventure } = &mut self.state;
        for event in &events {
            match event {
                Event::TokensPaid { tokens } => profile.tokens = profile.tokens.saturating_add_signed(*tokens),
                Event::AdventureEnded { ending } => {
                    profile.wins = profile.wins.saturating_add(ending.is_alive().into())
                }
                _ => {}
            }
        }
        profile.pity = adventure.as_ref().map_or(profile.pity, |on| on.fortune.pity);
        profile.deepest_level = profile.deepest_level.max(adventure.as_ref().map_or(0, |on| on.level_number));
        events
    }
}
