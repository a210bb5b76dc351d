//! The platforms that the game is exported for, and what their files are called.

use std::env::consts::OS;
use std::fmt;

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Target {
    /// A tar.gz for x86-64
    Linux,
    /// A zip for x86-64
    Windows,
    /// A zip of the app, for Apple silicon and Intel
    Macos,
}

impl Target {
    pub const ALL: [Self; 3] = [Self::Linux, Self::Windows, Self::Macos];

    /// The platform that this program runs on.
    pub fn host() -> Self {
        match OS {
            "windows" => Self::Windows,
            "macos" => Self::Macos,
            _ => Self::Linux,
        }
    }

    /// The archive's name without its extension, and that of the one folder in it.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Linux => "dungeon-sweeper-linux-x86_64",
            Self::Windows => "dungeon-sweeper-windows-x86_64",
            Self::Macos => "dungeon-sweeper-macos-universal",
        }
    }

    /// The kind of archive that its users can open without another program.
    pub fn extension(self) -> &'static str {
        if self == Self::Linux { "tar.gz" } else { "zip" }
    }

    /// What a player opens, in the folder.
    pub fn game(self) -> &'static str {
        match self {
            Self::Linux => "dungeon-sweeper",
            Self::Windows => "dungeon-sweeper.exe",
            Self::Macos => "Dungeon Sweeper.app",
        }
    }

    /// What a command line starts, in the folder.
    pub fn program(self) -> &'static str {
        if self == Self::Macos { "Dungeon Sweeper.app/Contents/MacOS/Dungeon Sweeper" } else { self.game() }
    }

    /// The library's file name.
    pub fn library(self) -> &'static str {
        match self {
            Self::Linux => "libdungeon_sweeper.so",
            Self::Windows => "dungeon_sweeper.dll",
            Self::Macos => "libdungeon_sweeper.dylib",
        }
    }

    /// The file name of the official release template.
    pub fn template(self) -> &'static str {
        match self {
            Self::Linux => "linux_release.x86_64",
            Self::Windows => "windows_release_x86_64.exe",
            Self::Macos => "macos.zip",
        }
    }

    /// What Rust compiles the library for. Only Windows has Microsoft's linker.
    pub fn triples(self) -> &'static [&'static str] {
        match self {
            Self::Linux => &["x86_64-unknown-linux-gnu"],
            Self::Windows if cfg!(target_env = "msvc") => &["x86_64-pc-windows-msvc"],
            Self::Windows => &["x86_64-pc-windows-gnu"],
            Self::Macos => &["aarch64-apple-darwin", "x86_64-apple-darwin"],
        }
    }
}

/// Also the name of its preset in `export_presets.cfg`.
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Linux => "Linux",
            Self::Windows => "Windows",
            Self::Macos => "macOS",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{files, paths};

    #[test]
    fn the_project_has_each_library_and_preset() -> anyhow::Result<()> {
        let extension = files::read(&paths::project().join("dungeon_sweeper.gdextension"))?;
        let presets = files::read(&paths::project().join("export_presets.cfg"))?;
        for target in Target::ALL {
            assert!(extension.contains(&format!("\"res://bin/release/{}\"", target.library())), "{target}");
            assert!(presets.contains(&format!("\nname=\"{target}\"")), "{target}");
        }
        Ok(())
    }
}
