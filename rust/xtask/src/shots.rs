//! Screenshots of every screen. A headless Godot draws nothing, so this needs a real window.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::godot::{self, Godot};
use crate::process::Running;
use crate::{files, paths, process};

const TIME_LIMIT: Duration = Duration::from_secs(600);
const RESOLUTION: &str = "1280x720";

/// Runs the project's screenshot script. A run without a filter first removes the old pictures.
pub fn take(godot: &Godot, filter: Option<&str>) -> Result<()> {
    let folder = paths::output("shots")?;
    if filter.is_none() {
        files::with_extension(&folder, "png").into_iter().try_for_each(fs::remove_file)?;
    }
    process::announce(&format!("Taking screenshots into {}", folder.display()));
    let mut command = godot.command();
    command.args(["--audio-driver", "Dummy", "--windowed", "--resolution", RESOLUTION]);
    command.args(["-s", "res://tests/shots.gd", "--"]).arg(&folder).args(filter);
    let _server = if has_display() { None } else { Some(lend_display(&mut command)?) };
    godot::run_isolated(command, TIME_LIMIT)?.require_passed(None)
}

fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    env::consts::OS != "linux" || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// Starts a virtual X server and points `command` at it.
fn lend_display(command: &mut Command) -> Result<Running> {
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", &format!("{RESOLUTION}x24")]);
    let mut server = Running::start(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()))
        .context("there is no display, so screenshots need Xvfb (Debian's package xvfb)")?;
    // Xvfb picks a free display, and prints its number once it is ready.
    let number = server.0.stdout.take().and_then(|output| BufReader::new(output).lines().next()?.ok());
    command.env("DISPLAY", format!(":{}", number.context("Xvfb ended without opening a display")?));
    Ok(server)
}
