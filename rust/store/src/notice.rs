//! What the player must be told about their files.

use std::path::PathBuf;
use std::time::SystemTime;

use jiff::ZonedDateTime;

use crate::StoreError;

/// Something about the save that the player must be told.
#[derive(Debug)]
pub enum Notice {
    /// The save was damaged and is kept at `aside`. If `recovered`, the backup was loaded, which dates from `saved_at`.
    Damaged { error: StoreError, aside: PathBuf, recovered: bool, saved_at: Option<SystemTime> },
    /// The save was missing, so the backup was loaded, which dates from `saved_at`.
    Missing { saved_at: Option<SystemTime> },
    /// The backup was needed, but was damaged. It is kept at `aside`.
    BackupDamaged { error: StoreError, aside: PathBuf },
    /// What `path` held was in the way of a new file, and is kept at `aside`.
    SetAside { path: PathBuf, aside: PathBuf },
    /// The slot cannot be used and is left alone, so nothing that is played now will be saved.
    NotSaving(StoreError),
    /// The slot was read but cannot be written, so nothing that is played now will be saved. If the backup had to
    /// stand in for the save, it dates from `backup_saved_at`.
    ReadOnly { error: StoreError, backup_saved_at: Option<SystemTime> },
    /// The last change could not be saved. The next one tries again.
    WriteFailed(StoreError),
    /// The last change was saved, but the backup is older than the one before it.
    BackupFailed(StoreError),
    /// The rest of this adventure is not recorded.
    NotRecording(StoreError),
}

/// A moment in the system's time zone, as `2031-04-09 18:05`; `?` if the file system did not give one.
pub fn local_date(time: Option<SystemTime>) -> String {
    let zoned = time.and_then(|time| ZonedDateTime::try_from(time).ok());
    zoned.map_or_else(|| "?".into(), |zoned| zoned.strftime("%Y-%m-%d %H:%M").to_string())
}
