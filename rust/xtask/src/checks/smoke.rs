//! Plays the exported game the way a player would get it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

use crate::export::target::Target;
use crate::godot::{self, Godot};
use crate::{archive, export, paths, process};

const TIME_LIMIT: Duration = Duration::from_secs(600);
const MOD: &str = "tests/mods/v1/tooth";
const LEVEL_MOD: &str = "tests/mods/v2/glow_caves";
const RELEASED_REPLAY: &str = "tests/replays/v1/tooth/torchbearer-expert-conquered.jsonl";

/// Exports, unpacks into an awkwardly named folder, and requires that an adventure starts, and that recorded ones with
/// a mod play to their ends, without errors.
pub fn export_and_play(godot: &Godot) -> Result<()> {
    let archive = export::archive(godot)?;
    process::announce("Unpacking and starting the exported game");
    let folder = TempDir::with_prefix("dungeon sweeper 地牢扫雷 ")?;
    archive::unpack(&archive, folder.path())?;
    let mut game = launcher(folder.path());
    game.args(["--quit-after", "120", "--", "--seed", "smoke"]);
    godot::run_isolated(game, TIME_LIMIT)?.require_line("Seed: smoke")?;
    play_with_a_mod(folder.path())
}

fn program(folder: &Path) -> PathBuf {
    folder.join(Target::host().folder()).join(Target::host().program())
}

fn launcher(folder: &Path) -> Command {
    let mut game = Command::new(program(folder));
    game.current_dir(folder).arg("--headless");
    game
}

fn play_with_a_mod(folder: &Path) -> Result<()> {
    process::announce("Playing whole adventures with a mod in the exported game");
    let [tables, level] = [MOD, LEVEL_MOD].map(|folder| format!("--data={}", paths::root().join(folder).display()));
    let mut record = process::cargo();
    record.args(["run", "--quiet", "--bin", "dsweep", "--", "play", "--seed", "export", "--bot", "expert"]);
    process::output(record.args([&tables, &level, "--record"]).arg(folder))?;

    godot::add_autoload(&program(folder), "Witness", &paths::project().join("tests/export/usher.gd"))?;
    let new = (folder.join("adventure-1.jsonl"), vec![&tables, &level]);
    for (replay, mods) in [new, (paths::root().join(RELEASED_REPLAY), vec![&tables])] {
        let mut game = launcher(folder);
        game.args(["--fixed-fps", "20", "--"]).args(mods).arg("--replay").arg(replay);
        godot::run_isolated(game, TIME_LIMIT)?.require_passed(None)?;
    }
    Ok(())
}
