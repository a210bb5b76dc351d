//! The Godot class `PlayerSettings`.

use std::path::PathBuf;

use godot::prelude::*;
use store::Settings;

use crate::convert::{disk_path, string};

/// The player's settings. Change the members, and then call [method save].
#[derive(GodotClass)]
#[class(init)]
pub struct PlayerSettings {
    /// A locale such as `zh_CN`; empty for the system's.
    #[var]
    language: GString,
    /// From 0 to 100.
    #[var]
    master_volume: i32,
    /// From 0 to 100.
    #[var]
    sound_volume: i32,
    /// From 0 to 100.
    #[var]
    music_volume: i32,
    /// In percent of the normal speed, from 50.
    #[var]
    animation_speed: i32,
    /// In percent, from 75 to 150.
    #[var]
    interface_scale: i32,
    /// Whether the window fills the screen.
    #[var]
    fullscreen: bool,
    /// The size that the player gave the window; zero until they do.
    #[var]
    window_size: Vector2i,
    /// Whether the player left the window maximised.
    #[var]
    maximised: bool,
    /// Whether shakes, flashes and flying things are left out.
    #[var]
    reduced_motion: bool,
    /// A palette of the theme, such as `RedGreen`; empty for the standard one.
    #[var]
    palette: GString,
    /// Whether no board is dealt with a gamble.
    #[var]
    guess_free: bool,
    /// Whether hints never run out.
    #[var]
    unlimited_hints: bool,
    /// Whether the game asks before digging a cell that is provably a mine.
    #[var]
    guard_mines: bool,
    /// Whether one-time tips are shown.
    #[var]
    tips: bool,
    /// The profile slot last used, from 1 to 3.
    #[var]
    slot: i32,
    /// Why the file could not be read, so that these are the defaults; otherwise empty.
    #[var(no_set)]
    problem: GString,
    /// Why the last [method save] failed; empty if it worked.
    #[var(no_set)]
    write_problem: GString,
    path: PathBuf,
    pub kept: Settings,
}

#[godot_api]
impl PlayerSettings {
    /// Reads the file at `path`. One that cannot be read is kept under another name; see [member problem].
    #[func]
    fn open(path: GString) -> Gd<Self> {
        let path = disk_path(&path);
        let read = Settings::load(&path);
        let problem = string(read.as_ref().err().map(ToString::to_string).unwrap_or_default());
        let kept = read.unwrap_or_default();
        Gd::from_object(Self {
            language: string(&kept.language),
            master_volume: kept.master_volume,
            sound_volume: kept.sound_volume,
            music_volume: kept.music_volume,
            animation_speed: kept.animation_speed,
            interface_scale: kept.interface_scale,
            fullscreen: kept.fullscreen,
            window_size: Vector2i::from_array(kept.window_size),
            maximised: kept.maximised,
            reduced_motion: kept.reduced_motion,
            palette: string(&kept.palette),
            guess_free: kept.guess_free,
            unlimited_hints: kept.unlimited_hints,
            guard_mines: kept.guard_mines,
            tips: kept.tips,
            slot: kept.slot,
            problem,
            write_problem: GString::new(),
            path,
            kept,
        })
    }

    /// Writes the file. Returns why that failed, or an empty string.
    #[func]
    fn save(&mut self) -> GString {
        let kept = &mut self.kept;
        kept.language = self.language.to_string();
        kept.master_volume = self.master_volume;
        kept.sound_volume = self.sound_volume;
        kept.music_volume = self.music_volume;
        kept.animation_speed = self.animation_speed;
        kept.interface_scale = self.interface_scale;
        kept.fullscreen = self.fullscreen;
        kept.window_size = self.window_size.to_array();
        kept.maximised = self.maximised;
        kept.reduced_motion = self.reduced_motion;
        kept.palette = self.palette.to_string();
        kept.guess_free = self.guess_free;
        kept.unlimited_hints = self.unlimited_hints;
        kept.guard_mines = self.guard_mines;
        kept.tips = self.tips;
        kept.slot = self.slot;
        self.write_problem = string(kept.save(&self.path).err().map(|error| error.to_string()).unwrap_or_default());
        self.write_problem.clone()
    }

    /// Records that a one-time tip has been seen. Returns whether this is the first time.
    #[func]
    fn see_tip(&mut self, tip: GString) -> bool {
        self.kept.tips_seen.insert(tip.to_string())
    }

    /// The key or pad button bound under this name, or `usual` if it has not been rebound.
    #[func]
    fn binding(&self, name: GString, usual: i32) -> i32 {
        self.kept.bindings.get(&name.to_string()).copied().unwrap_or(usual)
    }

    /// Binds a key or a pad button under this name.
    #[func]
    fn rebind(&mut self, name: GString, code: i32) {
        self.kept.bindings.insert(name.to_string(), code);
    }

    /// Forgets every [method rebind].
    #[func]
    fn reset_bindings(&mut self) {
        self.kept.bindings.clear();
    }
}
