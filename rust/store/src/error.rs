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
}

impl StoreError {
    pub(crate) fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Read { path: path.into(), cause }
    }

    pub(crate) fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Write { path: path.into(), cause }
    }
}
