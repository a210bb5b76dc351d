//! The save format: a JSON snapshot of profile and adventure, with a version and a checksum.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::game::State;
use crate::{Content, Game};

/// The format that this build writes. A new version adds a step to [`migrate`].
pub const VERSION: u64 = 1;
/// The largest save, in bytes.
pub const SAVE_LIMIT: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("the save is damaged: {0}")]
    Damaged(String),
    #[error("the save is from a newer version of the game (format {0}; this one reads up to {VERSION})")]
    Newer(u64),
    #[error("the save needs `{0}`, which these tables do not have; was it made with a mod?")]
    UnknownContent(String),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope {
    version: u64,
    /// Of `game` with its keys sorted and no spaces, so that reformatting the file does no harm.
    checksum: String,
    game: Value,
}

/// A short digest of a value, against accidents.
pub fn check_value(value: &impl Serialize) -> String {
    format!("{:016x}", mines::hash(&serde_json::to_vec(value).unwrap_or_default()))
}

impl Game {
    pub fn to_save(&self) -> String {
        let game = serde_json::to_value(&self.state).expect("the state is plain data");
        let envelope = Envelope { version: VERSION, checksum: check_value(&game), game };
        serde_json::to_string_pretty(&envelope).expect("the state is plain data") + "\n"
    }

    pub fn from_save(content: Arc<Content>, bytes: &[u8]) -> Result<Self, SaveError> {
        if bytes.len() > SAVE_LIMIT {
            return Err(damaged(format!("it is larger than {SAVE_LIMIT} bytes")));
        }
        let file: Value =
            serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)).map_err(damaged)?;
        // A newer file may have any shape, so its version is read before all else.
        if let Some(version) = file["version"].as_u64().filter(|&version| version > VERSION) {
            return Err(SaveError::Newer(version));
        }
        let Envelope { version, checksum, game } = serde_json::from_value(file).map_err(damaged)?;
        if checksum != check_value(&game) {
            return Err(damaged("its checksum does not match"));
        }
        let state: State = serde_path_to_error::deserialize(migrate(version, game)?).map_err(damaged)?;
        state.adventure.iter().try_for_each(|adventure| adventure.validate(&content))?;
        Ok(Self { content, state })
    }

    /// Differs between games whose adventures differ in any way, hidden ones included.
    pub fn check_value(&self) -> String {
        check_value(&self.state.adventure)
    }
}

/// Brings a released format up to [`VERSION`].
fn migrate(version: u64, game: Value) -> Result<Value, SaveError> {
    match version {
        VERSION => Ok(game),
        _ => Err(damaged(format!("no release wrote format {version}"))),
    }
}

fn damaged(cause: impl ToString) -> SaveError {
    SaveError::Damaged(cause.to_string())
}
