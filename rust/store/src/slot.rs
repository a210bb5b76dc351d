//! One save file, with its lock and its last good copy.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rules::save::SAVE_LIMIT;
use rules::{Content, Game, Profile};

use crate::StoreError;
use crate::text::{beside, decode, read_bytes, remove_unfinished, write_whole};

pub struct Slot {
    path: PathBuf,
    /// The system releases it when the process ends, however that happens.
    lock: File,
}

impl Slot {
    /// Takes the slot for this process alone.
    pub fn lock(path: &Path) -> Result<Self, StoreError> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(StoreError::writing(path))?;
        }
        let lock = File::create(beside(path, "lock")).map_err(StoreError::writing(path))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse { path: path.into() }),
            // A file system without locks is still worth saving to.
            Ok(()) | Err(TryLockError::Error(_)) => {
                remove_unfinished(path);
                Ok(Self { path: path.into(), lock })
            }
        }
    }

    /// The profile in a slot, without taking or changing it; `None` if nothing has been saved. Failing the save, the
    /// backup answers, as it would on opening.
    pub fn peek(path: &Path, content: &Arc<Content>) -> Result<Option<Profile>, StoreError> {
        let game = load(path, content)
            .or_else(|error| load(&beside(path, "bak"), content).ok().flatten().map(Some).ok_or(error))?;
        Ok(game.map(|game| game.profile().clone()))
    }

    /// Where the game records the adventures of the slot at `path`.
    pub fn replays(path: &Path) -> PathBuf {
        path.with_extension("replays")
    }

    /// Removes a slot's save, backup and replays, unless it is in use. Damaged files that were set aside stay.
    pub fn delete(path: &Path) -> Result<(), StoreError> {
        let slot = Self::lock(path)?;
        let gone = |path: &Path, removed: std::io::Result<()>| match removed {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(StoreError::writing(path)(error)),
            _ => Ok(()),
        };
        let (replays, backup) = (Self::replays(path), slot.backup_path());
        gone(&replays, fs::remove_dir_all(&replays))?;
        gone(&backup, fs::remove_file(&backup))?;
        gone(path, fs::remove_file(path))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The save before the latest.
    pub fn backup_path(&self) -> PathBuf {
        beside(&self.path, "bak")
    }

    /// `None` if nothing has been saved. It never changes the file.
    pub fn load(&self, content: &Arc<Content>) -> Result<Option<Game>, StoreError> {
        load(&self.path, content)
    }

    pub fn load_backup(&self, content: &Arc<Content>) -> Result<Option<Game>, StoreError> {
        load(&self.backup_path(), content)
    }

    /// Makes the backup the save. Renaming needs no room, so a full disk cannot leave the slot looking empty.
    pub(crate) fn restore_backup(&self) -> Result<(), StoreError> {
        fs::rename(self.backup_path(), &self.path).map_err(StoreError::writing(&self.path))
    }

    pub fn save(&self, game: &Game) -> Result<(), StoreError> {
        let text = game.to_save();
        if text.len() > SAVE_LIMIT {
            // It could never be loaded, so the save before it is worth more.
            return Err(StoreError::writing(&self.path)(ErrorKind::FileTooLarge.into()));
        }
        self.keep_last_good();
        write_whole(&self.path, &text)
    }

    /// A link needs no room on a full disk, and the save itself is never absent. Failing costs only the spare copy.
    fn keep_last_good(&self) {
        let spare = beside(&self.path, "bak-new");
        fs::remove_file(&spare).ok();
        if fs::hard_link(&self.path, &spare).is_ok() || fs::copy(&self.path, &spare).is_ok() {
            fs::rename(&spare, self.backup_path()).ok();
        }
        fs::remove_file(&spare).ok();
    }
}

/// Closing is not enough: a program that is being started shares the open file, and so the lock, for a moment.
impl Drop for Slot {
    fn drop(&mut self) {
        self.lock.unlock().ok();
    }
}

fn load(path: &Path, content: &Arc<Content>) -> Result<Option<Game>, StoreError> {
    let bytes = match read_bytes(path, SAVE_LIMIT) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.map_err(StoreError::reading(path))?,
    };
    // What is too large or is no text goes on as it is, to be called damaged.
    let bytes = decode(&bytes).filter(|_| bytes.len() <= SAVE_LIMIT).map_or(bytes, String::into_bytes);
    Game::from_save(content.clone(), &bytes).map(Some).map_err(|cause| StoreError::Save { path: path.into(), cause })
}
