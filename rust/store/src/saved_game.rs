//! A game that is saved after every change, before anyone hears of that change.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rules::content::{Id, Recipe, Talent};
use rules::{Action, Content, Departure, Event, Game, Options, Profile, Refusal};

use crate::files::check_writable;
use crate::mods::Stack;
use crate::recorder::Recorder;
use crate::recovery::{self, Loaded};
use crate::{Notice, Slot, StoreError};

/// How far behind the history a departure looks for replays: more than a history can lose at once.
const REPLAYS_SWEPT: usize = 256;

/// Why a game that should be saved is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveTrouble {
    /// The last write failed. Each change tries again.
    Failing,
    /// The slot could not be taken, so nothing is tried.
    Off,
}

pub struct SavedGame {
    game: Game,
    slot: Option<Slot>,
    replays: Option<PathBuf>,
    recorder: Option<Recorder>,
    notices: Vec<Notice>,
    last_events: Vec<Event>,
    trouble: Option<SaveTrouble>,
    /// Whether the game has changed since it was last written.
    changed: bool,
    /// So that it is reported once, not at every action.
    backup_failing: bool,
}

impl SavedGame {
    /// A game that never touches the disk.
    pub fn unsaved(game: Game) -> Self {
        Self {
            game,
            slot: None,
            replays: None,
            recorder: None,
            notices: Vec::new(),
            last_events: Vec::new(),
            trouble: None,
            changed: false,
            backup_failing: false,
        }
    }

    /// Opens a slot, or says why it cannot. The save is left as it is. Without one the profile is new, and a backup is
    /// set aside.
    pub fn open(path: &Path, content: &Arc<Content>) -> Result<Self, StoreError> {
        let slot = Slot::lock(path)?;
        let loaded = recovery::load_strictly(&slot, content)?;
        Ok(Self::in_slot(slot, loaded, content))
    }

    /// Opens a slot for a player, who can play whatever state it is in. [`Self::take_notices`] says what was done.
    pub fn open_or_recover(path: &Path, content: &Arc<Content>) -> Self {
        match Self::recover(path, content) {
            Ok(opened) => opened,
            Err(error @ StoreError::Write { .. }) => Self::read_only(path, content, error),
            Err(error) => Self::unopened(path, content, error),
        }
    }

    /// As [`Self::open_or_recover`]. An adventure that is under way goes on without the mods that have been switched on
    /// since it began.
    pub fn open_on(path: &Path, stack: &Stack) -> Self {
        let named = || Slot::mods_named(path, &stack.content);
        let mut opened = Self::open_or_recover(path, &stack.tables_for(named));
        opened.game.set_profile_content(stack.content.clone());
        opened
    }

    fn recover(path: &Path, content: &Arc<Content>) -> Result<Self, StoreError> {
        let slot = Slot::lock(path)?;
        let loaded = recovery::load_or_recover(&slot, content)?;
        let from_backup = loaded.from_backup;
        // The player should not have to lose an action to learn that the folder is read-only.
        let written = match &loaded.game {
            Some(game) if from_backup => slot.save(game),
            _ => check_writable(path),
        };
        if from_backup && written.is_err() {
            // If this fails too, the backup stays where the next opening finds it.
            slot.restore_backup().ok();
        }
        let mut opened = Self::in_slot(slot, loaded, content);
        opened.note_write(written);
        Ok(opened)
    }

    fn read_only(path: &Path, content: &Arc<Content>, error: StoreError) -> Self {
        match Slot::read(path, content) {
            Ok(Some(read)) => {
                Self::not_saving(read.game, Notice::ReadOnly { error, backup_saved_at: read.backup_saved_at })
            }
            Ok(None) => Self::not_saving(new_game(content), Notice::ReadOnly { error, backup_saved_at: None }),
            Err(unreadable) => Self::unopened(path, content, unreadable),
        }
    }

    /// A missing mod costs the player no sight of their profile.
    fn unopened(path: &Path, content: &Arc<Content>, error: StoreError) -> Self {
        let profile = error.needs_mod().then(|| Slot::peek_without_adventure(path, content).ok()?).flatten();
        Self::not_saving(profile.unwrap_or_else(|| new_game(content)), Notice::NotSaving(error))
    }

    fn not_saving(game: Game, why: Notice) -> Self {
        Self { notices: vec![why], trouble: Some(SaveTrouble::Off), ..Self::unsaved(game) }
    }

    fn in_slot(slot: Slot, loaded: Loaded, content: &Arc<Content>) -> Self {
        let game = loaded.game.unwrap_or_else(|| new_game(content));
        Self { slot: Some(slot), notices: loaded.notices, ..Self::unsaved(game) }
    }

    /// Records each adventure in this folder, as `adventure-N.jsonl`.
    pub fn recording_in(mut self, folder: &Path) -> Self {
        if self.trouble == Some(SaveTrouble::Off) {
            return self;
        }
        self.replays = Some(folder.into());
        self.recorder = None;
        if let Some(path) = self.replay_path().filter(|_| self.game.is_under_way()) {
            match Recorder::resume(&path, &self.game, &mut self.notices) {
                Ok(recorder) => self.recorder = recorder,
                Err(error) => self.stop_recording(error),
            }
        }
        self
    }

    /// Whether the next action will be added to a replay.
    pub fn is_recording(&self) -> bool {
        self.recorder.is_some()
    }

    /// Fails if a file is in the way of this departure's replay. It changes nothing.
    pub fn check_recording(&self, departure: &Departure) -> Result<(), StoreError> {
        let Some(path) = self.replay_of(self.game.profile().adventures.saturating_add(1)) else { return Ok(()) };
        let mut game = self.game.clone();
        if game.depart(departure).is_ok() { Recorder::check(&path, &game) } else { Ok(()) }
    }

    /// Where the current adventure is recorded.
    pub fn replay_path(&self) -> Option<PathBuf> {
        self.replay_of(self.game.profile().adventures)
    }

    /// Where the profile's adventure with this number, from 1, is recorded.
    pub fn replay_of(&self, number: u32) -> Option<PathBuf> {
        Some(self.replays.as_ref()?.join(format!("adventure-{number}.jsonl")))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the last accepted batch did.
    pub fn last_events(&self) -> &[Event] {
        &self.last_events
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// `None` while saving works, and for a game that was made [`Self::unsaved`].
    pub fn trouble(&self) -> Option<SaveTrouble> {
        self.trouble
    }

    /// Tries once more to write what could not be written. `false` if leaving now would lose something.
    pub fn save_pending(&mut self) -> bool {
        if self.changed {
            self.save();
        }
        !self.changed || self.trouble.is_none()
    }

    pub fn start(&mut self, seed: &str, options: Options) -> Result<Vec<Event>, Refusal> {
        self.depart(&Departure { seed: seed.into(), options, ..Departure::default() })
    }

    pub fn depart(&mut self, departure: &Departure) -> Result<Vec<Event>, Refusal> {
        let events = self.game.depart(departure)?;
        if let Some(path) = self.replay_path() {
            match Recorder::begin(&path, &self.game, &mut self.notices) {
                Ok(recorder) => self.recorder = Some(recorder),
                Err(error) => self.stop_recording(error),
            }
        }
        self.save();
        // Until the save is written, the history on disk still names them.
        if self.trouble.is_none() {
            self.remove_forgotten_replays();
        }
        Ok(events)
    }

    pub fn act(&mut self, batch: &[Action]) -> Result<Vec<Event>, Refusal> {
        let events = self.game.act(batch)?;
        self.last_events.clone_from(&events);
        if let Some(Err(error)) = self.recorder.as_mut().map(|recorder| recorder.step(batch, &self.game)) {
            self.stop_recording(error);
        }
        self.save();
        Ok(events)
    }

    pub fn abandon(&mut self) -> Result<Vec<Event>, Refusal> {
        let events = self.game.abandon()?;
        self.save();
        Ok(events)
    }

    /// Lets the adventure go on without its [`Game::missing_mods`].
    pub fn forget_missing_mods(&mut self) {
        self.game.forget_missing_mods();
        self.save();
    }

    pub fn learn(&mut self, talent: Id<Talent>) -> Result<(), Refusal> {
        self.game.learn(talent).map(|()| self.save())
    }

    pub fn craft(&mut self, recipe: Id<Recipe>) -> Result<(), Refusal> {
        self.game.craft(recipe).map(|()| self.save())
    }

    /// Saves the win of an attempt that [`Game::begin_trial`] gave, if it has been won.
    pub fn credit_trial(&mut self, attempt: &Game) {
        if self.game.credit_trial(attempt) {
            self.save();
        }
    }

    /// A replay is kept for as long as its adventure is in the profile's history.
    fn remove_forgotten_replays(&self) {
        let oldest = self.game.profile().history.first().map_or(0, |entry| entry.number);
        for path in (1..oldest).rev().take(REPLAYS_SWEPT).filter_map(|number| self.replay_of(number)) {
            // Most are gone already, and one that stays only takes room.
            Recorder::remove(&path).ok();
        }
    }

    /// A replay with a gap is worthless, so one failure ends it.
    fn stop_recording(&mut self, error: StoreError) {
        self.recorder = None;
        self.notices.push(Notice::NotRecording(error));
    }

    fn save(&mut self) {
        if !self.game.is_under_way() {
            // On Windows, nobody can read a replay while it is locked.
            self.recorder = None;
        }
        self.changed = true;
        if let Some(slot) = &self.slot {
            self.note_write(slot.save(&self.game));
            self.changed = self.trouble.is_some();
        }
    }

    /// A failure is reported when it begins, not at every action.
    fn note_write(&mut self, written: Result<(), StoreError>) {
        match written {
            Ok(()) => {
                self.trouble = None;
                self.backup_failing = false;
            }
            Err(error @ StoreError::Backup { .. }) => {
                if !self.backup_failing {
                    self.notices.push(Notice::BackupFailed(error));
                }
                self.trouble = None;
                self.backup_failing = true;
            }
            Err(error) => {
                if self.trouble.is_none() {
                    self.notices.push(Notice::WriteFailed(error));
                }
                self.trouble = Some(SaveTrouble::Failing);
            }
        }
    }
}

fn new_game(content: &Arc<Content>) -> Game {
    Game::new(content.clone(), Profile::default())
}
