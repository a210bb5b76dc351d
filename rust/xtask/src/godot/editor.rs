//! The real editor, at work on a copy of the artist's kit, away from the checkout.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

use super::Godot;
use super::version::Version;
use crate::{files, kit, paths};

const TIME_LIMIT: Duration = Duration::from_secs(900);
const PLUGINS: &str = "enabled=PackedStringArray(";
const TEST_PLUGIN: &str = "\"res://tests/editor/plugin.cfg\", ";

/// A copy of the project, which lasts until this is dropped.
pub struct Scratch {
    folder: TempDir,
    pub project: PathBuf,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let folder = TempDir::with_prefix("artist kit 美术 ")?;
        let project = kit::assemble(folder.path())?;
        Ok(Self { folder, project })
    }

    /// Runs these scripts of `tests/editor/`, and returns the files that were added or changed, from the project's folder.
    pub fn run(&self, godot: &Godot, jobs: &[&str]) -> Result<Vec<PathBuf>> {
        let before = contents(&self.project);
        let settings = self.project.join("project.godot");
        files::write(&settings, &files::read(&settings)?.replace(PLUGINS, &format!("{PLUGINS}{TEST_PLUGIN}")))?;
        let mut command = godot.command_in(&self.project);
        command.args(["--headless", "--editor", "--language", "en", "--"]).args(jobs);
        // The editor keeps its own settings, which are not ours to change.
        command.env("XDG_CONFIG_HOME", self.folder.path().join("config"));
        super::run_isolated(command, TIME_LIMIT)?.require_passed(None)?;
        files::write(&settings, &files::read(&settings)?.replace(TEST_PLUGIN, ""))?;
        let changed = contents(&self.project).into_iter().filter(|(file, bytes)| before.get(file) != Some(bytes));
        Ok(changed.map(|(file, _)| file).collect())
    }
}

/// The Godot that wrote the project's files, if `godot` would write them differently.
pub fn other_author(godot: &Godot) -> Result<Option<Version>> {
    let settings = files::read(&paths::project().join("project.godot"))?;
    Ok(Version::of_project(&settings).filter(|author| !author.same_minor(godot.version)))
}

fn contents(project: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let sources = files::walk(project).filter(|file| !file.starts_with(project.join("bin")));
    sources.filter_map(|file| Some((file.strip_prefix(project).ok()?.to_owned(), fs::read(&file).ok()))).collect()
}
