//! Starts the exported game the way a player would get it.

use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

use crate::godot::{self, Godot};
use crate::{export, process};

const TIME_LIMIT: Duration = Duration::from_secs(120);

/// Exports, unpacks into an awkwardly named folder, and requires that an adventure starts without errors.
pub fn export_and_start(godot: &Godot) -> Result<()> {
    let archive = export::archive(godot)?;
    process::announce("Unpacking and starting the exported game");
    let folder = TempDir::with_prefix("dungeon sweeper 地牢扫雷 ")?;
    process::run(Command::new("tar").arg("-xzf").arg(archive).arg("-C").arg(folder.path()))?;
    let mut game = Command::new(folder.path().join(export::FOLDER).join(export::LAUNCHER));
    game.current_dir(folder.path()).args(["--headless", "--quit-after", "120", "--", "--seed", "smoke"]);
    godot::run_isolated(game, TIME_LIMIT)?.require_line("Seed: smoke")
}
