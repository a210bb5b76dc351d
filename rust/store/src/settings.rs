//! The player's settings, which belong to no save slot.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::ops::RangeInclusive;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::StoreError;
use crate::files::{set_aside, write_whole};
use crate::text::read_text;

const SETTINGS_LIMIT: usize = 1 << 20;

/// Fields that this version does not know are kept for the version that wrote them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A locale such as `zh_CN`; empty for the system's.
    pub language: String,
    /// In percent.
    pub master_volume: i32,
    pub sound_volume: i32,
    pub music_volume: i32,
    /// In percent of the normal speed.
    pub animation_speed: i32,
    /// In percent.
    pub interface_scale: i32,
    pub fullscreen: bool,
    /// The width and height that the player gave the window; zeros until they do.
    pub window_size: [i32; 2],
    pub maximised: bool,
    pub reduced_motion: bool,
    /// A palette of the front end's theme; empty for the standard one.
    pub palette: String,
    /// No board is dealt with a gamble.
    pub guess_free: bool,
    /// Hints never run out.
    pub unlimited_hints: bool,
    /// The game asks before digging a cell that is provably a mine.
    pub guard_mines: bool,
    /// One-time tips are shown.
    pub tips: bool,
    pub tips_seen: BTreeSet<String>,
    /// The key or pad button of each action that has been rebound.
    pub bindings: BTreeMap<String, i32>,
    /// The profile slot last used, from 1.
    pub slot: i32,
    /// Files of the `mods` folder, the lowest first.
    pub mod_order: Vec<String>,
    /// Those of them that are switched on.
    pub mods_on: BTreeSet<String>,
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: String::new(),
            master_volume: 100,
            sound_volume: 80,
            music_volume: 60,
            animation_speed: 100,
            interface_scale: 100,
            fullscreen: false,
            window_size: [0, 0],
            maximised: false,
            reduced_motion: false,
            palette: String::new(),
            guess_free: false,
            unlimited_hints: false,
            guard_mines: false,
            tips: true,
            tips_seen: BTreeSet::new(),
            bindings: BTreeMap::new(),
            slot: 1,
            mod_order: Vec::new(),
            mods_on: BTreeSet::new(),
            unknown: serde_json::Map::new(),
        }
    }
}

impl Settings {
    /// A file that cannot be read is set aside, and is an error; a missing one gives the defaults.
    pub fn load(path: &Path) -> Result<Self, StoreError> {
        Self::read(path).map_err(|cause| {
            let fate = match set_aside(path, "damaged") {
                Ok(aside) => format!("it is kept at {}", aside.display()),
                Err(error) => format!("it stays where it is: {error}"),
            };
            StoreError::reading(path)(io::Error::new(cause.kind(), format!("{cause}; {fate}")))
        })
    }

    fn read(path: &Path) -> io::Result<Self> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let text = read_text(path, SETTINGS_LIMIT).map_err(|error| match error {
            StoreError::Read { cause, .. } => cause,
            other => io::Error::other(other),
        })?;
        rules::json::read_edited(&text).map(Self::within_range).map_err(io::Error::other)
    }

    /// Brings each number to the nearest value that the game can use.
    pub fn within_range(mut self) -> Self {
        let ranges: [(_, RangeInclusive<i32>); 6] = [
            (&mut self.master_volume, 0..=100),
            (&mut self.sound_volume, 0..=100),
            (&mut self.music_volume, 0..=100),
            (&mut self.animation_speed, 50..=100_000),
            (&mut self.interface_scale, 75..=150),
            (&mut self.slot, 1..=3),
        ];
        for (value, range) in ranges {
            *value = (*value).clamp(*range.start(), *range.end());
        }
        self
    }

    /// A file that cannot be read is set aside first: it may have been edited since it was loaded.
    pub fn save(&self, path: &Path) -> Result<(), StoreError> {
        if Self::read(path).is_err() {
            set_aside(path, "damaged")?;
        }
        write_whole(path, serde_json::to_string_pretty(self).expect("settings are plain data") + "\n")
    }
}
