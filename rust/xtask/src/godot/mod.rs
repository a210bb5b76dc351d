//! Finding Godot and starting it on the project.

pub mod editor;
pub mod log;
pub mod official;
pub mod shards;
pub mod unpacked;
pub mod version;

use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::Once;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use self::log::{Echo, Log};
use self::unpacked::Unpacked;
use self::version::Version;
use crate::download::pins;
use crate::origin::Origin;
use crate::{files, paths, process};

/// A Godot editor that is new enough for the project.
pub struct Godot {
    pub program: PathBuf,
    pub version: Version,
}

impl Godot {
    /// Takes the official Godot if that was asked for. Otherwise `$GODOT`, else a Godot on `PATH`, else it fetches one.
    pub fn find() -> Result<Self> {
        if Origin::chosen() == Some(Origin::Official) {
            return Self::at(official::editor()?);
        }
        if let Some(named) = env::var_os("GODOT").filter(|name| !name.is_empty()).map(PathBuf::from) {
            let program = if named.is_file() { path::absolute(named)? } else { named };
            return Self::at(program).context("GODOT does not name a usable Godot");
        }
        if let Some(godot) = ["godot", "godot4"].into_iter().find_map(|name| Self::at(name.into()).ok()) {
            return Ok(godot);
        }
        let (fetched, attempt) = match Origin::current() {
            Origin::Debian => (Self::from_debian(), ", or pass --official.\nUnpacking Debian's build"),
            Origin::Official => (official::editor().and_then(Self::at), ".\nFetching the official build"),
        };
        fetched.with_context(|| {
            format!(
                "Godot is missing. Install Godot {} or a later 4.x, then put it on PATH as `godot` or set GODOT \
                 to its path{attempt} instead did not work",
                Version::OLDEST
            )
        })
    }

    /// Debian testing moves on, and keeps no older version.
    fn from_debian() -> Result<Self> {
        static WARNING: Once = Once::new();
        let godot = Self::at(Unpacked::get()?.editor())?;
        if godot.version != pins::GODOT {
            let (found, pinned) = (godot.version, pins::GODOT);
            WARNING.call_once(|| {
                eprintln!("warning: Debian's Godot is {found}, and the project pins {pinned}; --official fetches that");
            });
        }
        Ok(godot)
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

/// A path as it stands between quotes in one of Godot's configuration files.
pub fn quotable(path: &Path) -> String {
    path.to_string_lossy().replace(path::MAIN_SEPARATOR, "/").replace('\\', "\\\\").replace('"', "\\\"")
}

/// Has an exported program run a script. It takes none from its command line.
pub fn add_autoload(program: &Path, name: &str, script: &Path) -> Result<()> {
    files::write(&program.with_file_name("override.cfg"), &format!("[autoload]\n{name}=\"*{}\"\n", quotable(script)))
}

/// Runs the game or one of its scripts with an empty user folder, so that no real save is read or written.
pub fn run_isolated(mut command: Command, limit: Duration) -> Result<Log> {
    let home = files::scratch()?;
    // The tests look for this on every system, and check that the user folder lies in it.
    command.env("XDG_DATA_HOME", home.path());
    if cfg!(windows) {
        command.env("APPDATA", home.path());
    } else if cfg!(target_os = "macos") {
        command.env("HOME", home.path());
    }
    Log::record(command, limit, Echo::Everything)
}
