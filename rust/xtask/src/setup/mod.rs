//! Everything between a fresh checkout and a project that runs. Each step is quick when it has nothing to do.

pub mod fonts;
mod import;
pub mod library;

use anyhow::{Result, ensure};

use crate::export::licences;
use crate::export::target::Target;
use crate::godot::Godot;
use crate::{files, paths};

/// What to do about faults that the game may survive: missing fonts, and errors in the import.
#[derive(Clone, Copy)]
pub enum Strictness {
    /// Fail.
    Strict,
    /// Warn and go on.
    Lenient,
}

impl Strictness {
    fn judge(self, result: Result<()>) -> Result<()> {
        match (self, result) {
            (Self::Lenient, Err(error)) => {
                eprintln!("warning: {error:#}");
                Ok(())
            }
            (_, result) => result,
        }
    }
}

/// Finds Godot, fetches the fonts, builds the library and imports the project.
pub fn prepare(strictness: Strictness) -> Result<Godot> {
    let settings = paths::project().join("project.godot");
    ensure!(settings.is_file(), "{} is missing", settings.display());
    let godot = Godot::find()?;
    let _lock = files::lock(&paths::project().join(".godot"))?;
    strictness.judge(fonts::install())?;
    library::build(library::Profile::Debug)?;
    strictness.judge(list_crates())?;
    strictness.judge(import::refresh(&godot))?;
    Ok(godot)
}

/// The game's credits show this list.
fn list_crates() -> Result<()> {
    let list = paths::project().join("bin/crates.txt");
    if files::modified(&list) < files::modified(&paths::root().join("Cargo.lock")) {
        licences::write_crates(Target::host(), &list)?;
    }
    Ok(())
}
