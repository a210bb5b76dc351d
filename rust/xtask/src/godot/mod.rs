//! Finding Godot and starting it on the project.

pub mod editor;
pub mod log;
pub mod shards;
pub mod unpacked;
pub mod version;

use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use self::log::{Echo, Log};
use self::unpacked::Unpacked;
use self::version::Version;
use crate::{paths, process};

/// A Godot editor that is new enough for the project.
pub struct Godot {
    pub program: PathBuf,
    pub version: Version,
}

impl Godot {
    /// Takes `$GODOT`, else a Godot on `PATH`, else Debian's, which it unpacks on first use.
    pub fn find() -> Result<Self> {
        if let Some(named) = env::var_os("GODOT").filter(|name| !name.is_empty()).map(PathBuf::from) {
            let program = if named.is_file() { path::absolute(named)? } else { named };
            return Self::at(program).context("GODOT does not name a usable Godot");
        }
        if let Some(godot) = ["godot", "godot4"].into_iter().find_map(|name| Self::at(name.into()).ok()) {
            return Ok(godot);
        }
        Unpacked::get().and_then(|unpacked| Self::at(unpacked.editor())).with_context(|| {
            format!(
                "Godot is missing. Install Godot {} or a later 4.x, then put it on PATH as `godot` or set GODOT \
                 to its path.\nUnpacking Debian's build instead did not work",
                Version::OLDEST
            )
        })
    }

    /// Asks `program` for its version, and refuses one that cannot open the project.
    pub fn at(program: PathBuf) -> Result<Self> {
        let printed = process::output(Command::new(&program).arg("--version"))?;
        let version = printed.lines().find_map(Version::parse);
        let version = version.with_context(|| format!("{} printed no Godot version", program.display()))?;
        ensure!(version.is_supported(), "it is Godot {version}; the project needs {} or a later 4.x", Version::OLDEST);
        Ok(Self { program, version })
    }

    /// A command that opens the project.
    pub fn command(&self) -> Command {
        self.command_in(&paths::project())
    }

    /// A command that opens the project in this folder.
    pub fn command_in(&self, project: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.arg("--path").arg(project).env("GODOT_SILENCE_ROOT_WARNING", "1");
        // Under `RUST_BACKTRACE`, the debug library would take a backtrace in every call from a script.
        command.env("RUST_LIB_BACKTRACE", env::var_os("RUST_LIB_BACKTRACE").unwrap_or_else(|| "0".into()));
        command
    }
}

/// Runs the game or one of its scripts with an empty user folder, so that no real save is read or written.
pub fn run_isolated(mut command: Command, limit: Duration) -> Result<Log> {
    let home = TempDir::with_prefix("dungeon-sweeper-")?;
    // Godot asks a different variable on each of Linux, Windows and macOS.
    let variable = match env::consts::OS {
        "windows" => "APPDATA",
        "macos" => "HOME",
        _ => "XDG_DATA_HOME",
    };
    command.env(variable, home.path());
    Log::record(command, limit, Echo::Everything)
}
