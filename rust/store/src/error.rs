//! What can go wrong on disk.

use std::io;
use std::path::{Path, PathBuf};

use rules::save::SaveError;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} is in use by another copy of the game", path.display())]
    InUse { path: PathBuf },
    #[error("{}: {cause}", path.display())]
    Save { path: PathBuf, cause: SaveError },
    /// The save itself was written.
    #[error("cannot write the backup {}: {cause}", path.display())]
    Backup { path: PathBuf, cause: io::Error },
    #[error("{} is a replay from a newer version of the game (format {format}), and is left as it is", path.display())]
    NewerReplay { path: PathBuf, format: u64 },
    #[error("{} is a replay of edition {edition}, which this version of the game does not have, and is left as it is", path.display())]
    ReplayEdition { path: PathBuf, edition: u64 },
    /// The file that would be overwritten is not of the kind that would replace it.
    #[error("{} is not {expected}, and is left as it is", path.display())]
    Occupied { path: PathBuf, expected: &'static str },
}

impl StoreError {
    /// Whether a save is beyond use. Any other that cannot be opened may be sound, so nothing takes its place.
    pub fn is_damage(&self) -> bool {
        matches!(self, Self::Save { cause: SaveError::Damaged(_), .. })
    }

    /// Whether a save's adventure needs other mods than the tables have.
    pub fn needs_mod(&self) -> bool {
        matches!(self, Self::Save { cause: SaveError::UnknownContent(_) | SaveError::OtherMods(_), .. })
    }

    /// Whether only a later version of the game can read a save or a replay.
    pub fn is_newer(&self) -> bool {
        match self {
            Self::Save { .. } => !self.is_damage() && !self.needs_mod(),
            _ => matches!(self, Self::NewerReplay { .. } | Self::ReplayEdition { .. }),
        }
    }

    pub(crate) fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Read { path: path.into(), cause }
    }

    pub(crate) fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Write { path: path.into(), cause }
    }
}
