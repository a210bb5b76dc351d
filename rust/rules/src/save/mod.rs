//! The save format: a JSON snapshot of profile and adventure, with a version and a checksum.
//!
//! The files have types of their own, so the game's can change freely. Those types only grow: a new field is optional,
//! and holds nothing unless the tables turn its rule on. So every released check value stays as it was.

mod adventure;
mod battle;
mod board;
mod digest;
mod error;
mod explorer;
mod migrations;
mod profile;
mod riddles;
mod stages;
mod stored;
mod words;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use adventure::AdventureFile;
pub(crate) use digest::of_adventure as digest;
pub use error::SaveError;
use error::{Loaded, damaged};
use explorer::{OptionsFile, StartFile};
pub use migrations::VERSION;
use profile::ProfileFile;
use stored::Stored;

use crate::adventure::Adventure;
use crate::adventure::journey::{AdventureStart, Options};
use crate::battle::board::Tile;
use crate::content::{Content, ModName};
pub use crate::json::check_value;
use crate::profile::Profile;

/// The largest save, in bytes.
pub const SAVE_LIMIT: usize = 16 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope {
    version: u64,
    /// Of `game` with its keys sorted and no spaces, so that reformatting the file does no harm.
    checksum: String,
    game: Value,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameFile {
    profile: ProfileFile,
    adventure: Option<AdventureFile>,
    /// The adventure's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    edition: Option<u32>,
    /// Those whose tables the adventure is played on, while it is under way.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mods: Vec<ModName>,
}

/// What a save holds, with the tables of its adventure.
pub(crate) struct Contents {
    pub profile: Profile,
    pub adventure: Option<(Adventure, Arc<Content>)>,
    pub mods: Vec<ModName>,
}

pub(crate) fn write(profile: &Profile, adventure: Option<&Adventure>, edition: u32, mods: Vec<ModName>) -> String {
    let file = GameFile {
        profile: Stored::store(profile),
        adventure: adventure.map(Stored::store),
        edition: adventure.map(|_| edition),
        mods,
    };
    let game = serde_json::to_value(file).expect("a file is plain data");
    let envelope = Envelope { version: VERSION, checksum: check_value(&game), game };
    serde_json::to_string_pretty(&envelope).expect("a file is plain data") + "\n"
}

pub(crate) fn read(content: &Arc<Content>, bytes: &[u8]) -> Loaded<Contents> {
    let game = open_envelope(bytes)?;
    // An unknown edition may use words that this version lacks, so it is looked for before the rest is read.
    let edition = game["edition"].as_u64().and_then(|edition| u32::try_from(edition).ok());
    let tables =
        edition.map(|edition| content.of_edition(edition).ok_or(SaveError::UnknownEdition(edition))).transpose()?;
    let file: GameFile = serde_path_to_error::deserialize(game).map_err(damaged)?;
    let profile = file.profile.restore(None)?;
    let Some(adventure) = file.adventure else { return Ok(Contents { profile, adventure: None, mods: Vec::new() }) };
    let tables = tables.ok_or_else(|| damaged("its adventure names no edition"))?;
    let has_ended = adventure.has_ended();
    let is_modded = !(file.mods.is_empty() && content.mods().is_empty());
    let restored = adventure.restore(Some(&tables)).map_err(|error| match error {
        // Its checksum holds, so a mod that came, went or changed is the likelier cause.
        SaveError::Damaged(cause) if is_modded => SaveError::OtherMods(cause),
        other => other,
    });
    let adventure = match restored {
        // It has paid all that it will, so its last screen is not worth locking the profile for.
        Err(SaveError::UnknownContent(_) | SaveError::OtherMods(_)) if has_ended => None,
        restored => Some((restored?, tables)),
    };
    Ok(Contents { profile, adventure, mods: file.mods })
}

/// Reads all but the adventure, and so needs no tables.
pub(crate) fn read_without_adventure(bytes: &[u8]) -> Loaded<Contents> {
    let file: GameFile = serde_path_to_error::deserialize(open_envelope(bytes)?).map_err(damaged)?;
    Ok(Contents { profile: file.profile.restore(None)?, adventure: None, mods: file.mods })
}

/// Returns the `game`, in this version's format.
fn open_envelope(bytes: &[u8]) -> Loaded<Value> {
    if bytes.len() > SAVE_LIMIT {
        return Err(damaged(format!("it is larger than {SAVE_LIMIT} bytes")));
    }
    let file: Value = crate::json::read(bytes).map_err(damaged)?;
    // A newer file may have any shape, so its version is read before all else.
    if let Some(version) = file["version"].as_u64().filter(|&version| version > VERSION) {
        return Err(SaveError::Newer(version));
    }
    let Envelope { version, checksum, game } = serde_json::from_value(file).map_err(damaged)?;
    if checksum != check_value(&game) {
        return Err(damaged("its checksum does not match"));
    }
    migrations::migrate(version, game).ok_or_else(|| damaged(format!("no release wrote format {version}")))
}

/// Whether an adventure that was put together by other means would load.
pub(crate) fn check_adventure(content: &Content, adventure: &Adventure) -> Loaded<()> {
    AdventureFile::store(adventure).restore(Some(content)).map(drop)
}

pub(crate) fn check_start(content: &Content, start: &AdventureStart) -> Loaded<()> {
    StartFile::store(start).restore(Some(content)).map(drop)
}

/// A tile as a save has it.
pub(crate) fn tile_as_json(tile: &Tile) -> Value {
    serde_json::json!(board::TileFile::store(tile))
}

/// Modules for `#[serde(with)]`, which write a part of a replay's header as a save does.
macro_rules! as_in_a_save {
    ($($module:ident: $file:ident for $live:ident,)*) => {$(
        pub(crate) mod $module {
            use serde::{Deserializer, Serializer, de};

            use super::*;

            pub fn serialize<S: Serializer>(live: &$live, serializer: S) -> Result<S::Ok, S::Error> {
                $file::store(live).serialize(serializer)
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<$live, D::Error> {
                $file::deserialize(deserializer)?.restore(None).map_err(de::Error::custom)
            }
        }
    )*};
}

as_in_a_save! {
    as_options: OptionsFile for Options,
    as_start: StartFile for AdventureStart,
    as_profile: ProfileFile for Profile,
}
