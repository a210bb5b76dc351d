//! Screenshots of every screen, and of the gallery.

use std::ffi::OsStr;
use std::fs;
use std::time::Duration;

use anyhow::Result;

use crate::display::Display;
use crate::godot::{Godot, shards};
use crate::{files, paths, process};

const TIME_LIMIT: Duration = Duration::from_secs(1800);

/// Saves the pictures. A run without a filter first removes the old ones.
pub fn take(godot: &Godot, filter: Option<&str>) -> Result<()> {
    let folder = paths::output("shots")?;
    if filter.is_none() {
        files::with_extension(&folder, "png").into_iter().try_for_each(fs::remove_file)?;
    }
    process::announce(&format!("Taking screenshots into {}", folder.display()));
    run(godot, Some(folder.as_os_str()), filter)
}

/// Draws every picture, and saves none.
pub fn rehearse(godot: &Godot) -> Result<()> {
    run(godot, None, None)
}

fn run(godot: &Godot, folder: Option<&OsStr>, filter: Option<&str>) -> Result<()> {
    // Windows on one display would take the focus and the pointer from each other.
    let mut displays = vec![Display::get()?];
    while displays[0].is_virtual() && displays.len() < shards::count(filter) {
        displays.push(Display::get()?);
    }
    let on = |display: &Display| {
        let mut command = godot.command();
        display.show(&mut command);
        command.args(["--fixed-fps", "60", "-s", "res://tests/shots.gd", "--"]).args(folder).args(filter);
        command
    };
    shards::run(displays.iter().map(on).collect(), TIME_LIMIT, filter)
}
