//! One save file, with its lock and its last good copy.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use rules::content::ModName;
use rules::save::{SAVE_LIMIT, SaveError};
use rules::{Content, Game, Profile};

use crate::StoreError;
use crate::files::{Locked, beside, follow_links, patiently, remove_unfinished, unused_name, write_whole};
use crate::text::{decode, read_bytes};

pub struct Slot {
    path: PathBuf,
    _lock: Locked,
}

/// The game that a slot would open with.
pub(crate) struct Readable {
    pub game: Game,
    /// If it is the backup's: when that was saved.
    pub backup_saved_at: Option<SystemTime>,
}

impl Slot {
    /// Takes the slot for this process alone.
    pub fn lock(path: &Path) -> Result<Self, StoreError> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(StoreError::writing(path))?;
        }
        // Beside the file itself, so that two links to one save share a lock.
        let target = follow_links(path);
        let lock_path = beside(&target, "lock");
        let created = File::options().write(true).create(true).truncate(false).open(&lock_path);
        // One that another user left can still be locked.
        let file = created.or_else(|error| File::open(&lock_path).map_err(|_| error));
        let lock = Locked::take(file.map_err(StoreError::writing(&target))?, path)?;
        remove_unfinished(path);
        Ok(Self { path: path.into(), _lock: lock })
    }

    /// The profile in a slot, without taking or changing it; `None` if nothing has been saved. For a save that is
    /// missing or damaged the backup answers, as it would on opening.
    pub fn peek(path: &Path, content: &Arc<Content>) -> Result<Option<Profile>, StoreError> {
        Ok(Self::read(path, content)?.map(|readable| readable.game.profile().clone()))
    }

    pub(crate) fn read(path: &Path, content: &Arc<Content>) -> Result<Option<Readable>, StoreError> {
        let damage = match load(path, content) {
            Ok(Some(game)) => return Ok(Some(Readable { game, backup_saved_at: None })),
            Ok(None) => None,
            Err(error) if error.is_damage() => Some(error),
            Err(error) => return Err(error),
        };
        let backup = backup_of(path);
        match load(&backup, content)? {
            Some(game) => Ok(Some(Readable { game, backup_saved_at: saved_at(&backup) })),
            None => damage.map_or(Ok(None), Err),
        }
    }

    /// The profile of a slot whose adventure these tables cannot hold, with the mods that it lacks.
    pub fn peek_without_adventure(path: &Path, content: &Arc<Content>) -> Result<Option<Game>, StoreError> {
        let alone = |path: &Path| load_with(Game::from_save_without_adventure, path, content);
        match alone(path) {
            Ok(Some(game)) => Ok(Some(game)),
            _ => alone(&backup_of(path)),
        }
    }

    /// The mods that the slot's adventure is played with, in order; none once it has ended.
    pub fn mods_named(path: &Path, content: &Arc<Content>) -> Vec<ModName> {
        let without_mods = Arc::new(Content::clone(content).naming_mods(Vec::new()));
        let game = Self::peek_without_adventure(path, &without_mods).ok().flatten();
        game.map(|game| game.missing_mods().to_vec()).unwrap_or_default()
    }

    /// Takes the adventure out of the slot, unpaid, and keeps the profile. Returns where the old save is kept.
    pub fn drop_adventure(path: &Path, content: &Arc<Content>) -> Result<Option<PathBuf>, StoreError> {
        let slot = Self::lock(path)?;
        let Some(game) = Self::peek_without_adventure(path, content)? else { return Ok(None) };
        let old = if path.exists() { path.into() } else { slot.backup_path() };
        let kept = unused_name(path, "kept");
        fs::copy(old, &kept).map_err(StoreError::writing(&kept))?;
        // Twice, so that the backup does not need the mod either.
        slot.save(&game).and_then(|()| slot.save(&game)).map(|()| Some(kept))
    }

    /// Where the game records the adventures of the slot at `path`.
    pub fn replays(path: &Path) -> PathBuf {
        path.with_extension("replays")
    }

    /// Removes a slot's save, backup and replays, unless it is in use. Files that were set aside beside the save stay,
    /// and so does whatever a symbolic link leads to.
    pub fn delete(path: &Path) -> Result<(), StoreError> {
        let slot = Self::lock(path)?;
        let replays = Self::replays(path);
        let backup = slot.backup_path();
        unless_absent(fs::remove_dir_all(&replays)).map_err(StoreError::writing(&replays))?;
        unless_absent(fs::remove_file(&backup)).map_err(StoreError::writing(&backup))?;
        unless_absent(fs::remove_file(path)).map_err(StoreError::writing(path))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The save before the latest.
    pub fn backup_path(&self) -> PathBuf {
        backup_of(&self.path)
    }

    /// `None` if nothing has been saved. It never changes the file.
    pub fn load(&self, content: &Arc<Content>) -> Result<Option<Game>, StoreError> {
        load(&self.path, content)
    }

    pub fn load_backup(&self, content: &Arc<Content>) -> Result<Option<Game>, StoreError> {
        load(&self.backup_path(), content)
    }

    pub(crate) fn backup_saved_at(&self) -> Option<SystemTime> {
        saved_at(&self.backup_path())
    }

    /// Makes the backup the save. Renaming needs no room, so it works on a full disk.
    pub(crate) fn restore_backup(&self) -> io::Result<()> {
        fs::rename(follow_links(&self.backup_path()), follow_links(&self.path))
    }

    /// Writes the save, and makes the one before it the backup. After [`StoreError::Backup`] the game has been saved;
    /// after any other error both files are as they were.
    pub fn save(&self, game: &Game) -> Result<(), StoreError> {
        let text = game.to_save();
        if text.len() > SAVE_LIMIT {
            // It could never be loaded, so the save before it is worth more.
            return Err(StoreError::writing(&self.path)(ErrorKind::FileTooLarge.into()));
        }
        let save = follow_links(&self.path);
        if !save.exists() {
            return write_whole(&save, text);
        }
        let backup = self.backup_target(&save);
        // The old save gets its second name first, so the save is never absent. It becomes the backup only once it has
        // been replaced, so the save and the backup are never one file.
        let spare = beside(&backup, "new");
        let spared = link_or_copy(&save, &spare);
        let saved = write_whole(&save, text).and_then(|()| {
            let kept = spared.and_then(|()| patiently(|| fs::rename(&spare, &backup)));
            kept.map_err(|cause| StoreError::Backup { path: backup, cause })
        });
        // It is still there only after a failure, and the next save removes it too.
        fs::remove_file(&spare).ok();
        saved
    }

    /// A link that leads back to the save is no backup, and is replaced.
    fn backup_target(&self, save: &Path) -> PathBuf {
        let backup = self.backup_path();
        if backup.is_symlink() && backup.canonicalize().ok() != save.canonicalize().ok() {
            follow_links(&backup)
        } else {
            backup
        }
    }
}

fn backup_of(save: &Path) -> PathBuf {
    beside(save, "bak")
}

/// Either way, the new name keeps the date of the old.
fn link_or_copy(from: &Path, to: &Path) -> io::Result<()> {
    unless_absent(fs::remove_file(to))?;
    if fs::hard_link(from, to).is_ok() {
        return Ok(());
    }
    fs::copy(from, to)?;
    let copy = File::options().write(true).open(to)?;
    copy.set_modified(from.metadata()?.modified()?)?;
    copy.sync_all()
}

fn unless_absent(removed: io::Result<()>) -> io::Result<()> {
    removed.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

fn saved_at(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}

fn load(path: &Path, content: &Arc<Content>) -> Result<Option<Game>, StoreError> {
    load_with(Game::from_save, path, content)
}

fn load_with(
    read: impl Fn(Arc<Content>, &[u8]) -> Result<Game, SaveError>,
    path: &Path,
    content: &Arc<Content>,
) -> Result<Option<Game>, StoreError> {
    let bytes = match read_bytes(path, SAVE_LIMIT) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.map_err(StoreError::reading(path))?,
    };
    // What is too large or is no text goes on as it is, to be called damaged.
    let bytes = decode(&bytes).filter(|_| bytes.len() <= SAVE_LIMIT).map_or(bytes, String::into_bytes);
    read(content.clone(), &bytes).map(Some).map_err(|cause| StoreError::Save { path: path.into(), cause })
}
