//! The artist's kit: the Godot project, ready to open without Rust. Its folders are the repository's own.

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::export::target::Target;
use crate::setup::library;
use crate::{archive, files, paths, process};

const FOLDER: &str = "dungeon-sweeper-artist-kit";

/// The part of `.godot/` that spares the first opening its errors: Godot loads the theme before importing its pictures.
const IMPORT_CACHE: [&str; 4] = ["imported", "extension_list.cfg", "global_script_class_cache.cfg", "uid_cache.bin"];

/// Writes the archive and returns its path.
pub fn archive() -> Result<PathBuf> {
    process::announce("Packing the artist's kit");
    let scratch = files::scratch()?;
    let project = assemble(&scratch.path().join(FOLDER))?;
    // Most of the library is debug information. Without `strip` the kit is only larger.
    let _ = process::output(Command::new("strip").arg("-S").arg(project.join("bin").join(library::file_name())));
    let archive = paths::output("dist")?.join(format!("{FOLDER}-{OS}-{ARCH}.{}", Target::host().extension()));
    archive::write(&scratch.path().join(FOLDER), &archive)?;
    Ok(archive)
}

/// Copies the set-up project, the tables and the guide into `folder`, and returns the copy of the project.
pub fn assemble(folder: &Path) -> Result<PathBuf> {
    let (root, project) = (paths::root(), paths::project());
    let cache = IMPORT_CACHE.map(|name| project.join(".godot").join(name));
    let others = [project.clone(), root.join("data"), root.join("docs/artists.md")];
    let release = project.join("bin/release");
    let wanted = |file: &PathBuf| !file.starts_with(&release) && !file.iter().any(|part| part == "__pycache__");
    let found = others.iter().chain(&cache).flat_map(|place| files::walk(place)).filter(wanted);
    for file in found.chain([project.join("audio/source/.gdignore")]) {
        files::copy(&file, &folder.join(file.strip_prefix(&root)?))?;
    }
    Ok(folder.join("godot_project"))
}
