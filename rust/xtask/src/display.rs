//! A window for Godot. A headless Godot draws nothing, so pictures need a real one.

use std::env;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use crate::process::Running;

const RESOLUTION: &str = "1280x720";

/// Where windows open. A virtual screen lasts until this is dropped.
pub struct Display(Option<(Running, String)>);

impl Display {
    /// The user's display, or else a virtual X server.
    pub fn get() -> Result<Self> {
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        if env::consts::OS != "linux" || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") {
            return Ok(Self(None));
        }
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", &format!("{RESOLUTION}x24")]);
        let mut server = Running::start(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()))
            .context("there is no display, so this needs Xvfb (Debian's package xvfb)")?;
        // Xvfb picks a free display, and prints its number once it is ready.
        let number = server.0.stdout.take().and_then(|output| BufReader::new(output).lines().next()?.ok());
        Ok(Self(Some((server, format!(":{}", number.context("Xvfb ended without opening a display")?)))))
    }

    /// Whether its windows are out of the way of all others.
    pub fn is_virtual(&self) -> bool {
        self.0.is_some()
    }

    /// Has a Godot open a silent window here.
    pub fn show(&self, godot: &mut Command) {
        godot.args(["--audio-driver", "Dummy", "--windowed", "--resolution", RESOLUTION]);
        if let Some((_, name)) = &self.0 {
            godot.env("DISPLAY", name);
        }
    }
}
