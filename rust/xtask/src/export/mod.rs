//! The Linux archive: launcher, engine, pack, library and licences in one folder.

mod engine;
mod launcher;
pub mod licences;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::godot::Godot;
use crate::godot::log::{Echo, Log};
use crate::setup::library::{self, Profile};
use crate::{files, paths, process};

/// The archive's name, and that of the one folder in it.
pub const FOLDER: &str = "dungeon-sweeper-linux-x86_64";
/// The file that a player starts.
pub const LAUNCHER: &str = "dungeon-sweeper";

/// The engine's file. It loads the pack that has the same stem.
const ENGINE: &str = "dungeon-sweeper.x86_64";
const PACK_TIME_LIMIT: Duration = Duration::from_secs(300);

/// Writes the archive and returns its path.
pub fn archive(godot: &Godot) -> Result<PathBuf> {
    let dist = paths::output("dist")?;
    let scratch = TempDir::with_prefix_in(".export-", &dist)?;
    let folder = files::create_dir(scratch.path().join(FOLDER))?;
    assemble(godot, Profile::Release, &folder)?;

    process::announce("Compressing the archive");
    let name = format!("{FOLDER}.tar.gz");
    let mut tar = Command::new("tar");
    process::run(tar.current_dir(scratch.path()).args(["--owner=0", "--group=0", "-czf", &name, FOLDER]))?;
    let archive = dist.join(&name);
    fs::rename(scratch.path().join(name), &archive).with_context(|| format!("cannot write {}", archive.display()))?;
    Ok(archive)
}

/// Fills `folder` with the game as a player gets it.
pub fn assemble(godot: &Godot, profile: Profile, folder: &Path) -> Result<()> {
    ensure!(
        (env::consts::OS, env::consts::ARCH) == ("linux", "x86_64"),
        "this command exports on Linux x86_64 only; docs/building.md has the steps for other platforms"
    );
    engine::install(godot, folder)?;
    files::copy(&library::build(profile)?, &folder.join(library::file_name()))?;
    pack(godot, &paths::project(), folder)?;
    launcher::install(folder)?;
    licences::install(godot, folder)
}

/// Writes a project's pack where the engine in `folder` looks for it.
pub fn pack(godot: &Godot, project: &Path, folder: &Path) -> Result<()> {
    let to = &folder.join(ENGINE).with_extension("pck");
    process::announce("Packing the project");
    // Godot converts a scene again only when its own file has changed, and not when its script has.
    let converted = project.join(".godot/exported");
    if converted.exists() {
        fs::remove_dir_all(&converted).with_context(|| format!("cannot remove {}", converted.display()))?;
    }
    let mut command = godot.command_in(project);
    command.args(["--headless", "--export-pack", "Linux"]).arg(to);
    Log::record(command, PACK_TIME_LIMIT, Echo::Nothing)?.require_clean()?;
    ensure!(to.is_file(), "Godot wrote no pack");
    Ok(())
}

fn make_executable(file: &Path) -> Result<()> {
    process::run(Command::new("chmod").arg("755").arg(file))
}
