//! A game that is saved after every change, before anyone hears of that change.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rules::content::{Id, Recipe, Talent};
use rules::save::SaveError;
use rules::{Action, Content, Departure, Event, Game, Options, Profile, Refusal};

use crate::recorder::Recorder;
use crate::text::set_aside;
use crate::{Slot, StoreError};

/// How far behind the history a departure looks for replays: more than a history can lose at once.
const REPLAYS_SWEPT: usize = 256;

/// Something about the save that the player must be told.
#[derive(Debug)]
pub enum Notice {
    /// The save was damaged and is kept at `aside`. If `recovered`, the one before it was loaded.
    Damaged { error: StoreError, aside: PathBuf, recovered: bool },
    /// The slot cannot be used and is left alone, so nothing that is played now will be saved.
    NotSaving(StoreError),
    /// The last change could not be saved. The next one tries again.
    WriteFailed(StoreError),
}

pub struct Keeper {
    game: Game,
    slot: Option<Slot>,
    replays: Option<PathBuf>,
    recorder: Option<Recorder>,
    notices: Vec<Notice>,
    last_events: Vec<Event>,
    /// So that a full disk is reported once, not at every action.
    failing: bool,
}

impl Keeper {
    /// A game that never touches the disk.
    pub fn unsaved(game: Game) -> Self {
        Self {
            game,
            slot: None,
            replays: None,
            recorder: None,
            notices: Vec::new(),
            last_events: Vec::new(),
            failing: false,
        }
    }

    /// Opens a slot, or says why it cannot. The file is left as it is.
    pub fn open(path: &Path, content: &Arc<Content>) -> Result<Self, StoreError> {
        let slot = Slot::lock(path)?;
        let game = slot.load(content)?;
        Ok(Self::in_slot(slot, game, content))
    }

    /// Opens a slot for a player, who can play whatever state it is in. [`Self::take_notices`] says what was done.
    pub fn open_or_recover(path: &Path, content: &Arc<Content>) -> Self {
        let recovered = Slot::lock(path).and_then(|slot| match slot.load(content) {
            Err(error @ StoreError::Save { cause: SaveError::Damaged(_), .. }) => Self::recover(slot, error, content),
            loaded => Ok(Self::in_slot(slot, loaded?, content)),
        });
        recovered.unwrap_or_else(|error| Self {
            notices: vec![Notice::NotSaving(error)],
            ..Self::unsaved(Game::new(content.clone(), Profile::default()))
        })
    }

    fn recover(slot: Slot, error: StoreError, content: &Arc<Content>) -> Result<Self, StoreError> {
        let aside = set_aside(slot.path())?;
        let game = slot.load_backup(content).or_else(|_| set_aside(&slot.backup_path()).map(|_| None))?;
        if game.is_some() {
            slot.restore_backup()?;
        }
        let notice = Notice::Damaged { error, aside, recovered: game.is_some() };
        let mut keeper = Self { notices: vec![notice], ..Self::in_slot(slot, game, content) };
        keeper.save();
        Ok(keeper)
    }

    fn in_slot(slot: Slot, game: Option<Game>, content: &Arc<Content>) -> Self {
        Self {
            slot: Some(slot),
            ..Self::unsaved(game.unwrap_or_else(|| Game::new(content.clone(), Profile::default())))
        }
    }

    /// Records each adventure in this folder, as `adventure-N.jsonl`.
    pub fn recording_in(mut self, folder: &Path) -> Self {
        let unusable = self.notices.iter().any(|notice| matches!(notice, Notice::NotSaving(_)));
        self.replays = (!unusable).then(|| folder.into());
        self.recorder = self.replay_path().and_then(|path| Recorder::resume(&path, &self.game));
        self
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

    pub fn start(&mut self, seed: &str, options: Options) -> Result<Vec<Event>, Refusal> {
        self.depart(&Departure { seed: seed.into(), options, ..Departure::default() })
    }

    pub fn depart(&mut self, departure: &Departure) -> Result<Vec<Event>, Refusal> {
        let events = self.game.depart(departure)?;
        let begun = self.replay_path().map(|path| Recorder::begin(&path, &self.game)).transpose();
        self.recorder = begun.unwrap_or_else(|error| self.stop_recording(error));
        self.save();
        self.remove_forgotten_replays();
        Ok(events)
    }

    pub fn act(&mut self, batch: &[Action]) -> Result<Vec<Event>, Refusal> {
        let events = self.game.act(batch)?;
        self.last_events.clone_from(&events);
        if let Some(Err(error)) = self.recorder.as_mut().map(|recorder| recorder.step(batch, &self.game)) {
            self.recorder = self.stop_recording(error);
        }
        self.save();
        Ok(events)
    }

    pub fn abandon(&mut self) -> Result<Vec<Event>, Refusal> {
        let events = self.game.abandon()?;
        self.save();
        Ok(events)
    }

    pub fn learn(&mut self, talent: Id<Talent>) -> Result<(), Refusal> {
        self.game.learn(talent).map(|()| self.save())
    }

    pub fn craft(&mut self, recipe: Id<Recipe>) -> Result<(), Refusal> {
        self.game.craft(recipe).map(|()| self.save())
    }

    /// A replay is kept for as long as its adventure is in the profile's history.
    fn remove_forgotten_replays(&self) {
        let oldest = self.game.profile().history.first().map_or(0, |memoir| memoir.number);
        for path in (1..oldest).rev().take(REPLAYS_SWEPT).filter_map(|number| self.replay_of(number)) {
            std::fs::remove_file(path).ok();
        }
    }

    /// A replay with a gap is worthless, so one failure ends it.
    fn stop_recording(&mut self, error: StoreError) -> Option<Recorder> {
        self.notices.push(Notice::WriteFailed(error));
        None
    }

    fn save(&mut self) {
        let failure = self.slot.as_ref().and_then(|slot| slot.save(&self.game).err());
        let was_failing = std::mem::replace(&mut self.failing, failure.is_some());
        self.notices.extend(failure.filter(|_| !was_failing).map(Notice::WriteFailed));
    }
}
