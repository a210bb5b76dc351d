//! The one game that every handle acts through.

use std::cell::{Ref, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use godot::classes::ProjectSettings;
use godot::prelude::*;
use rules::replay::Header;
use rules::view::Screen;
use rules::wording::Stakes;
use rules::{Action, Content, Event, Game, Profile, Refusal};
use store::SavedGame;

use crate::tables::own_content;
use crate::views::{Before, Reply};

/// A game and, if that is an attempt at a trial, the one whose profile takes its win.
#[derive(Clone)]
pub struct Shared(pub Rc<RefCell<SavedGame>>, Option<Rc<RefCell<SavedGame>>>, Earnings);

/// What was seen to be won and lost at this site. No rule reads it, so it is not saved.
type Earnings = Rc<RefCell<Vec<Stakes>>>;

/// A game with no adventure, for a handle that was made with `new()`.
impl Default for Shared {
    fn default() -> Self {
        Self::new(SavedGame::unsaved(Game::new(own_content(), Profile::default())))
    }
}

impl Shared {
    pub fn new(saved_game: SavedGame) -> Self {
        Self(Rc::new(RefCell::new(saved_game)), None, Rc::default())
    }

    pub fn for_trial(&self, attempt: Game) -> Self {
        Self(Rc::new(RefCell::new(SavedGame::unsaved(attempt))), Some(self.0.clone()), Rc::default())
    }

    /// Logs an error and gives `None` if there is no such sample.
    pub fn sample(name: &GString) -> Option<Self> {
        crate::samples::start(&name.to_string()).map(SavedGame::unsaved).map(Self::new)
    }

    /// From now on the game is not saved.
    pub fn detach(&self) {
        let game = self.game().clone();
        self.0.replace(SavedGame::unsaved(game));
    }

    pub fn game(&self) -> Ref<'_, Game> {
        Ref::map(self.0.borrow(), SavedGame::game)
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
        let saved_game = &mut *self.0.borrow_mut();
        let before = Before::of(saved_game.game());
        let changed = change(saved_game);
        if let Some(home) = &self.1 {
            home.borrow_mut().credit_trial(saved_game.game());
        }
        if let Ok(events) = &changed {
            self.note_earnings(saved_game.game().content(), screen, events);
        }
        match changed {
            Ok(events) => Reply::accepted(saved_game.game(), before, &events),
            Err(refusal) => Reply::refused(&refusal),
        }
    }

    /// `screen` is that on which the action was taken.
    fn note_earnings(&self, content: &Content, screen: Option<Screen>, events: &[Event]) {
        let earnings = &mut *self.2.borrow_mut();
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
        if has_offer { self.2.borrow().clone() } else { Vec::new() }
    }

    /// The battle that is being fought, as something that no other battle of this game has.
    fn battle_mark(&self) -> Option<(u32, u32)> {
        let game = self.game();
        let view = game.view().filter(|view| view.screen == Screen::Battle)?;
        Some((game.profile().adventures, view.record.battles_won.saturating_add(view.record.battles_fled)))
    }
}

/// A handle on one battle. Once that is over it refuses, even while another is fought.
#[derive(Clone, Default)]
pub struct BattleHandle {
    shared: Shared,
    mark: Option<(u32, u32)>,
}

impl BattleHandle {
    /// `None` unless a battle is being fought.
    pub fn on(shared: &Shared) -> Option<Self> {
        Some(Self { mark: Some(shared.battle_mark()?), shared: shared.clone() })
    }

    pub fn game(&self) -> Option<Ref<'_, Game>> {
        (self.mark.is_some() && self.mark == self.shared.battle_mark()).then(|| self.shared.game())
    }

    pub fn act(&self, action: Action) -> Gd<Reply> {
        if self.game().is_some() { self.shared.act(action) } else { Reply::refused(&Refusal::WrongScreen) }
    }
}

pub fn disk_path(path: &GString) -> PathBuf {
    ProjectSettings::singleton().globalize_path(path).to_string().into()
}
