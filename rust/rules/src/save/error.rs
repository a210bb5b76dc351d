//! Why a save cannot be loaded.

use super::migrations::VERSION;
use crate::content::NEWEST_EDITION;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("the save is damaged: {0}")]
    Damaged(String),
    #[error("the save is from a newer version of the game (format {0}; this one reads up to {VERSION})")]
    Newer(u64),
    #[error("the save needs `{0}`, which these tables do not have; was it made with a mod?")]
    UnknownContent(String),
    #[error(
        "the save's adventure is of edition {0}, which this version of the game does not have (it has 1 to \
         {NEWEST_EDITION})"
    )]
    UnknownEdition(u32),
    #[error("the save's adventure does not fit these mods ({0})")]
    OtherMods(String),
}

pub(super) type Loaded<T> = Result<T, SaveError>;

pub(super) fn damaged(cause: impl ToString) -> SaveError {
    SaveError::Damaged(cause.to_string())
}

pub(super) fn ensure(holds: bool, otherwise: &str) -> Loaded<()> {
    if holds { Ok(()) } else { Err(damaged(otherwise)) }
}

impl SaveError {
    /// Says in which field the damage lies.
    pub(super) fn within(self, field: &str) -> Self {
        if let Self::Damaged(cause) = self { Self::Damaged(format!("{field}: {cause}")) } else { self }
    }
}
