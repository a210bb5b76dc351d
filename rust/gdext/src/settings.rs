//! The Godot class `PlayerSettings`.

use std::path::PathBuf;

use godot::prelude::*;
use store::Settings;

use crate::convert::string;
use crate::shared::disk_path;

/// The player's settings. Change the members, and then call [method save].
#[derive(GodotClass)]
#[class(init)]
pub struct PlayerSettings {
    /// A locale such as `zh_CN`; empty for the system's.
    #[var]
    language: GString,
    /// From 0 to 100.
    #[var]
    sound_volume: i32,
    /// From 0 to 100.
    #[var]
    music_volume: i32,
    /// In percent of the normal speed, from 50 to 1000.
    #[var]
    animation_speed: i32,
    /// Whether the window fills the screen.
    #[var]
    fullscreen: bool,
    /// Whether new adventures have no boards with a gamble.
    #[var]
    guess_free: bool,
    /// Why the file could not be read, so that these are the defaults; otherwise empty.
    #[var(no_set)]
    problem: GString,
    path: PathBuf,
    loaded: Settings,
}

#[godot_api]
impl PlayerSettings {
    /// Reads the file at `path`. One that cannot be read is kept under another name; see [member problem].
    #[func]
    fn open(path: GString) -> Gd<Self> {
        let path = disk_path(&path);
        let read = Settings::load(&path);
        let problem = string(read.as_ref().err().map(ToString::to_string).unwrap_or_default());
        let loaded = read.unwrap_or_default();
        Gd::from_object(Self {
            language: string(&loaded.language),
            sound_volume: loaded.sound_volume.min(100).into(),
            music_volume: loaded.music_volume.min(100).into(),
            animation_speed: loaded.animation_speed.clamp(50, 1000).into(),
            fullscreen: loaded.fullscreen,
            guess_free: loaded.guess_free,
            problem,
            path,
            loaded,
        })
    }

    /// Writes the file. Returns why that failed, or an empty string.
    #[func]
    fn save(&self) -> GString {
        let mut settings = self.loaded.clone();
        settings.language = self.language.to_string();
        settings.sound_volume = self.sound_volume.clamp(0, 100) as u8;
        settings.music_volume = self.music_volume.clamp(0, 100) as u8;
        settings.animation_speed = self.animation_speed.clamp(50, 1000) as u16;
        (settings.fullscreen, settings.guess_free) = (self.fullscreen, self.guess_free);
        string(settings.save(&self.path).err().map(|error| error.to_string()).unwrap_or_default())
    }
}
