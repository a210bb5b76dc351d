//! Importing the project without opening the editor.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::godot::Godot;
use crate::godot::log::{Echo, Log};
use crate::{files, paths, process};

const TIME_LIMIT: Duration = Duration::from_secs(300);
const EXTENSION: &str = "res://dungeon_sweeper.gdextension";

/// Godot completes this, and then redraws the picture for the window's scale instead of stretching one bitmap.
const VECTOR_STUB: &str = "[remap]\n\nimporter=\"svg\"\ntype=\"DPITexture\"\n";

/// Imports the project, unless nothing has changed since the last clean import.
pub fn refresh(godot: &Godot) -> Result<()> {
    let project = paths::project();
    register_extension(&project)?;
    mark_vector_art(&project.join("art"))?;

    let stamp = project.join(".godot/xtask_import_stamp");
    if files::read(&stamp).is_ok_and(|old| old == fingerprint(godot, &project)) {
        return Ok(());
    }
    process::announce(&format!("Importing the project with Godot {}", godot.version));
    // Godot loads the theme and the autoloads before it imports their pictures, so new ones cause errors once.
    import(godot).or_else(|_| import(godot)).context("the import failed")?;
    files::write(&stamp, &fingerprint(godot, &project))
}

fn import(godot: &Godot) -> Result<()> {
    let mut command = godot.command();
    command.args(["--headless", "--import"]);
    Log::record(command, TIME_LIMIT, Echo::Nothing)?.require_clean()
}

/// A headless import aborts if it discovers the extension by itself.
fn register_extension(project: &Path) -> Result<()> {
    let list = project.join(".godot/extension_list.cfg");
    let known = files::read(&list).unwrap_or_default();
    if known.lines().any(|line| line == EXTENSION) {
        return Ok(());
    }
    files::write(&list, &format!("{EXTENSION}\n{known}"))
}

/// Has every new SVG imported as a `DPITexture`, except the window's icon, which must be a bitmap.
fn mark_vector_art(art: &Path) -> Result<()> {
    for picture in files::with_extension(art, "svg") {
        let settings = picture.with_added_extension("import");
        if picture != art.join("icon.svg") && !settings.exists() {
            files::write(&settings, VECTOR_STUB)?;
        }
    }
    Ok(())
}

/// Changes with Godot's version and with any file but the staged library, which needs no import.
fn fingerprint(godot: &Godot, project: &Path) -> String {
    let mut hasher = DefaultHasher::new();
    let libraries = project.join("bin");
    for file in files::walk(project).filter(|file| !file.starts_with(&libraries)) {
        (&file, file.metadata().ok().map(|data| (data.len(), data.modified().ok()))).hash(&mut hasher);
    }
    format!("{} {:016x}\n", godot.version, hasher.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_new_pictures_other_than_the_icon_get_a_stub() -> Result<()> {
        let dir = tempfile::tempdir()?;
        let art = dir.path();
        for name in ["icon.svg", "relics/icon.svg", "tuned.svg", "tuned.svg.import"] {
            files::write(&art.join(name), "kept")?;
        }
        mark_vector_art(art)?;
        assert!(!art.join("icon.svg.import").exists());
        assert_eq!(files::read(&art.join("relics/icon.svg.import"))?, VECTOR_STUB);
        assert_eq!(files::read(&art.join("tuned.svg.import"))?, "kept");
        Ok(())
    }
}
