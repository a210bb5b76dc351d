//! The player's settings, which belong to no save slot.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::StoreError;
use crate::text::{read_text, set_aside, write_whole};

const SETTINGS_LIMIT: usize = 1 << 20;

/// Fields that this version does not know are kept for the version that wrote them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A locale such as `zh_CN`; empty for the system's.
    pub language: String,
    /// In percent.
    pub sound_volume: u8,
    pub music_volume: u8,
    /// In percent of the normal speed.
    pub animation_speed: u16,
    pub fullscreen: bool,
    /// New adventures have no boards with a gamble.
    pub guess_free: bool,
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: String::new(),
            sound_volume: 80,
            music_volume: 60,
            animation_speed: 100,
            fullscreen: false,
            guess_free: false,
            unknown: serde_json::Map::new(),
        }
    }
}

impl Settings {
    /// A file that cannot be read is set aside, and is an error; a missing one gives the defaults.
    pub fn load(path: &Path) -> Result<Self, StoreError> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let read = read_text(path, SETTINGS_LIMIT)
            .and_then(|text| serde_json::from_str(&text).map_err(|error| StoreError::reading(path)(error.into())));
        read.inspect_err(|_| drop(set_aside(path)))
    }

    pub fn save(&self, path: &Path) -> Result<(), StoreError> {
        write_whole(path, &(serde_json::to_string_pretty(self).unwrap_or_default() + "\n"))
    }
}
