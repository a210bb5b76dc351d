//! Chooses between a slot's save and its backup, and moves what would be overwritten out of harm's way.

use std::sync::Arc;

use rules::{Content, Game};

use crate::files::set_aside;
use crate::{Notice, Slot, StoreError};

pub(crate) struct Loaded {
    /// `None` for a new profile.
    pub game: Option<Game>,
    pub from_backup: bool,
    pub notices: Vec<Notice>,
}

/// The save alone answers, so removing it starts anew. The backup of a removed save is kept.
pub(crate) fn load_strictly(slot: &Slot, content: &Arc<Content>) -> Result<Loaded, StoreError> {
    if let Some(game) = slot.load(content)? {
        return with_sound_save(slot, game, content);
    }
    let notices = match slot.load_backup(content) {
        Ok(None) => Vec::new(),
        Err(error) if error.is_newer() => return Err(error),
        _ => vec![keep_backup(slot)?],
    };
    Ok(Loaded { game: None, from_backup: false, notices })
}

/// The backup answers for a save that is missing or damaged. If either file cannot be opened for any other reason,
/// that is the error, and neither is touched.
pub(crate) fn load_or_recover(slot: &Slot, content: &Arc<Content>) -> Result<Loaded, StoreError> {
    let damage = match slot.load(content) {
        Ok(Some(game)) => return with_sound_save(slot, game, content),
        Ok(None) => None,
        Err(error) if error.is_damage() => Some(error),
        Err(error) => return Err(error),
    };
    let (game, backup_damage) = match slot.load_backup(content) {
        Ok(game) => (game, None),
        Err(error) if error.is_damage() => (None, Some(error)),
        Err(error) => return Err(error),
    };
    let recovered = game.is_some();
    let saved_at = slot.backup_saved_at().filter(|_| recovered);
    let mut notices = Vec::new();
    match (damage, backup_damage) {
        (Some(error), backup_damage) => {
            if backup_damage.is_some() {
                set_aside(&slot.backup_path(), "damaged")?;
            }
            notices.push(Notice::Damaged { error, aside: set_aside(slot.path(), "damaged")?, recovered, saved_at });
        }
        (None, Some(error)) => {
            notices.push(Notice::BackupDamaged { error, aside: set_aside(&slot.backup_path(), "damaged")? });
        }
        (None, None) if recovered => notices.push(Notice::Missing { saved_at }),
        (None, None) => {}
    }
    Ok(Loaded { game, from_backup: recovered, notices })
}

/// The next save replaces the backup, which must not befall one that a newer version wrote.
fn with_sound_save(slot: &Slot, game: Game, content: &Arc<Content>) -> Result<Loaded, StoreError> {
    let mut notices = Vec::new();
    if slot.load_backup(content).is_err_and(|error| error.is_newer()) {
        notices.push(keep_backup(slot)?);
    }
    Ok(Loaded { game: Some(game), from_backup: false, notices })
}

fn keep_backup(slot: &Slot) -> Result<Notice, StoreError> {
    let path = slot.backup_path();
    Ok(Notice::SetAside { aside: set_aside(&path, "kept")?, path })
}
