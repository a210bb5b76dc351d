//! Screenshots of every screen, and of the gallery.

use std::fs;
use std::time::Duration;

use anyhow::Result;

use crate::display::Display;
use crate::godot::{self, Godot};
use crate::{files, paths, process};

const TIME_LIMIT: Duration = Duration::from_secs(3600);

/// Runs the project's screenshot script. A run without a filter first removes the old pictures.
pub fn take(godot: &Godot, filter: Option<&str>) -> Result<()> {
    let folder = paths::output("shots")?;
    if filter.is_none() {
        files::with_extension(&folder, "png").into_iter().try_for_each(fs::remove_file)?;
    }
    process::announce(&format!("Taking screenshots into {}", folder.display()));
    let mut command = godot.command();
    let display = Display::get()?;
    display.show(&mut command);
    command.args(["--fixed-fps", "60", "-s", "res://tests/shots.gd", "--"]).arg(&folder).args(filter);
    godot::run_isolated(command, TIME_LIMIT)?.require_passed(None)
}
