//! The one game that every handle acts through.

use std::cell::{Ref, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use godot::prelude::*;
use rules::replay::Header;
use rules::view::Screen;
use rules::wording::Stakes;
use rules::{Action, Content, Event, Game, Profile, Refusal};
use store::SavedGame;

use crate::tables::own_content;
use crate::views::{Before, Reply};

#[derive(Clone)]
pub struct Shared {
    pub saved_game: Rc<RefCell<SavedGame>>,
    /// For an attempt at a trial, the game whose profile takes its win.
    home: Option<Rc<RefCell<SavedGame>>>,
    /// What was seen to be won and lost at this site. No rule reads it, so it is not saved.
    earnings: Rc<RefCell<Vec<Stakes>>>,
}

/// A game with no adventure, for a handle that was made with `new()`.
impl Default for Shared {
    fn default() -> Self {
        Self::unsaved(Game::new(own_content(), Profile::default()))
    }
}

impl Shared {
    pub fn new(saved_game: SavedGame) -> Self {
        Self { saved_game: Rc::new(RefCell::new(saved_game)), home: None, earnings: Rc::default() }
    }

    pub fn unsaved(game: Game) -> Self {
        Self::new(SavedGame::unsaved(game))
    }

    pub fn for_trial(&self, attempt: Game) -> Self {
        Self { home: Some(self.saved_game.clone()), ..Self::unsaved(attempt) }
    }

    /// Logs an error and gives `None` if there is no such sample.
    pub fn sample(name: &GString) -> Option<Self> {
        crate::samples::start(&name.to_string()).map(Self::unsaved)
    }

    /// From now on the game is not saved.
    pub fn detach(&self) {
        let game = self.game().clone();
        self.saved_game.replace(SavedGame::unsaved(game));
    }

    pub fn game(&self) -> Ref<'_, Game> {
        Ref::map(self.saved_game.borrow(), SavedGame::game)
    }

    /// The tables that a replay was made with, if they are at hand, and otherwise those of new adventures.
    pub fn tables_for(&self, replay: &str) -> Arc<Content> {
        let (game, header) = (self.game(), Header::read(replay).ok());
        let fits = |tables: &Arc<Content>| header.as_ref().is_some_and(|header| !header.has_other_tables(tables));
        let at_hand = [game.profile_content().clone(), game.content().clone(), own_content()];
        at_hand.into_iter().find(fits).unwrap_or_else(|| game.profile_content().clone())
    }

    /// Takes an action, after the walk that it needs.
    pub fn act(&self, action: Action) -> Gd<Reply> {
        self.change(|saved_game| saved_game.act(&saved_game.game().walk_and(action)))
    }

    pub fn change(&self, change: impl FnOnce(&mut SavedGame) -> Result<Vec<Event>, Refusal>) -> Gd<Reply> {
        let screen = self.game().view().map(|view| view.screen);
        let saved_game = &mut *self.saved_game.borrow_mut();
        let before = Before::of(saved_game.game());
        let changed = change(saved_game);
        if let Some(home) = &self.home {
            home.borrow_mut().credit_trial(saved_game.game());
        }
        match changed {
            Ok(events) => {
                self.note_earnings(saved_game.game().content(), screen, &events);
                Reply::accepted(saved_game.game(), before, &events)
            }
            Err(refusal) => Reply::refused(&refusal),
        }
    }

    /// `screen` is that on which the action was taken.
    fn note_earnings(&self, content: &Content, screen: Option<Screen>, events: &[Event]) {
        let earnings = &mut *self.earnings.borrow_mut();
        if !matches!(screen, Some(Screen::Battle | Screen::Reward)) {
            earnings.clear();
        }
        for event in events {
            if matches!(event, Event::BattleStarted) {
                earnings.clear();
            }
            earnings.extend(Stakes::earned_by(content, event));
        }
    }

    /// None, unless there is an offer.
    pub fn earnings(&self) -> Vec<Stakes> {
        let has_offer = self.game().view().is_some_and(|view| view.offer.is_some());
        if has_offer { self.earnings.borrow().clone() } else { Vec::new() }
    }
}
