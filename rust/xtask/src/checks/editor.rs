//! Opens every scene in the real editor, as an artist would: in a copy of the kit, away from the checkout.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::godot::{self, Godot};
use crate::{files, kit};

const TIME_LIMIT: Duration = Duration::from_secs(300);
const PLUGINS: &str = "enabled=PackedStringArray(";
const TEST_PLUGIN: &str = "\"res://tests/editor/plugin.cfg\"";

/// Requires that no error is logged, and that no file of the project is added or changed.
pub fn open_every_scene(godot: &Godot) -> Result<()> {
    let folder = TempDir::with_prefix("artist kit 美术 ")?;
    let project = kit::assemble(folder.path())?;
    let settings = project.join("project.godot");
    files::write(&settings, &files::read(&settings)?.replace(PLUGINS, &format!("{PLUGINS}{TEST_PLUGIN}, ")))?;
    let before = contents(&project);
    let mut command = godot.command_in(&project);
    command.args(["--headless", "--editor"]);
    // The editor keeps its own settings, which are not the test's to change.
    command.env("XDG_CONFIG_HOME", folder.path().join("config"));
    godot::run_isolated(command, TIME_LIMIT)?.require_passed(None)?;
    let changed: Vec<_> = contents(&project).into_iter().filter(|it| !before.contains(it)).map(|it| it.0).collect();
    ensure!(changed.is_empty(), "opening the editor changed {changed:#?}");
    Ok(())
}

fn contents(project: &Path) -> Vec<(PathBuf, Option<Vec<u8>>)> {
    let sources = files::walk(project).filter(|file| !file.starts_with(project.join("bin")));
    sources.map(|file| (file.clone(), fs::read(file).ok())).collect()
}
