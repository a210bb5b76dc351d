//! The licences of what an export carries from elsewhere.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use crate::godot::Godot;
use crate::godot::log::{Echo, Log};
use crate::godot::unpacked::Unpacked;
use crate::setup::fonts;
use crate::{files, paths, process};

const FOLDER: &str = "licences";

/// Adds the licences of the fonts, of Godot and of the Rust crates.
pub fn install(godot: &Godot, export: &Path) -> Result<()> {
    let folder = files::create_dir(export.join(FOLDER))?;
    copy_all(files::with_extension(&fonts::folder(), "txt"), &folder.join("fonts"))?;
    // Debian's notices, the fonts' among them, point here for the full texts.
    copy_all(files::walk(Path::new("/usr/share/common-licenses")), &folder.join("common-licenses"))?;
    write_godot(godot, &folder.join("godot.txt"))?;
    write_crates(&folder.join("rust-crates.txt"))
}

/// Adds the notice of each unpacked Debian package.
pub fn install_debian(debian: &Unpacked, export: &Path) -> Result<()> {
    for notice in files::walk(&debian.usr("share/doc")).filter(|file| file.ends_with("copyright")) {
        let package = notice.parent().and_then(Path::file_name).unwrap_or_default();
        files::copy(&notice, &export.join(FOLDER).join("debian").join(package).with_added_extension("txt"))?;
    }
    Ok(())
}

fn copy_all(sources: impl IntoIterator<Item = impl AsRef<Path>>, folder: &Path) -> Result<()> {
    sources.into_iter().try_for_each(|source| {
        files::copy(source.as_ref(), &folder.join(source.as_ref().file_name().unwrap_or_default()))
    })
}

fn write_godot(godot: &Godot, to: &Path) -> Result<()> {
    let mut command = Command::new(&godot.program);
    command.current_dir(paths::root().join("rust/xtask/src/export"));
    command.args(["--headless", "-s", "licences.gd", "--"]).arg(to);
    Log::record(command, Duration::from_secs(60), Echo::Nothing)?.require_clean()
}

pub fn write_crates(to: &Path) -> Result<()> {
    let tree = process::output(
        process::cargo()
            .args(["tree", "--package", "gdext", "--no-default-features", "--edges", "normal,no-proc-macro"])
            .args(["--prefix", "none", "--no-dedupe", "--format", "{p}: {l} {r}"]),
    )?;
    // Cargo prints a path in brackets after the project's own crates.
    let crates: BTreeSet<_> = tree.lines().filter(|line| !line.contains(" (/")).collect();
    let list = Vec::from_iter(crates).join("\n");
    files::write(
        to,
        &format!("The game's library contains these crates, each with its licence and source:\n\n{list}\n"),
    )
}
