//! The licences of what an export carries from elsewhere.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::godot::Godot;
use crate::godot::log::{Echo, Log};
use crate::godot::unpacked::Unpacked;
use crate::setup::fonts;
use crate::{files, paths, process};

const FOLDER: &str = "licences";
const TARGET: &str = "x86_64-unknown-linux-gnu";
const NOTICE_NAMES: [&str; 6] = ["LICENSE", "LICENCE", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE"];
/// The `godot` crates hold no licence file. Theirs names no holder, and its text is in `common-licenses/`.
const WITHOUT_NOTICE: &str = "MPL-2.0";

/// Adds the licences of the fonts, of Godot and of the Rust crates.
pub fn install(godot: &Godot, export: &Path) -> Result<()> {
    let folder = files::create_dir(export.join(FOLDER))?;
    copy_all(files::with_extension(&fonts::folder(), "txt"), &folder.join("fonts"))?;
    // Debian's notices, the fonts' among them, point here for the full texts.
    copy_all(files::walk(Path::new("/usr/share/common-licenses")), &folder.join("common-licenses"))?;
    write_godot(godot, &folder.join("godot.txt"))?;
    write_crates(&folder.join("rust-crates.txt"))?;
    copy_standard_library_notice(&folder)?;
    copy_crate_notices(&folder.join("rust-crates"))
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

/// Lists the crates in the game's library.
pub fn write_crates(to: &Path) -> Result<()> {
    let list = Vec::from_iter(crates("{p}: {l} {r}")?).join("\n");
    files::write(
        to,
        &format!("The game's library contains these crates, each with its licence and source:\n\n{list}\n"),
    )
}

/// A line in cargo's `format` for each crate from elsewhere that is linked into the library.
fn crates(format: &str) -> Result<BTreeSet<String>> {
    let tree = process::output(
        process::cargo()
            .args(["tree", "--package", "gdext", "--no-default-features", "--edges", "normal,no-proc-macro"])
            .args(["--prefix", "none", "--no-dedupe", "--format", format]),
    )?;
    // Cargo prints a path in brackets after the project's own crates.
    Ok(tree.lines().filter(|line| !line.contains(" (/")).map(String::from).collect())
}

/// Copies each crate's own licence files, since MIT and BSD ask for their copyright lines to be shipped.
fn copy_crate_notices(to: &Path) -> Result<()> {
    let linked = crates("{p}")?;
    let metadata =
        process::output(process::cargo().args(["metadata", "--format-version", "1", "--filter-platform", TARGET]))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata).context("cannot read cargo's metadata")?;
    for package in metadata["packages"].as_array().context("cargo's metadata has no packages")? {
        let [name, version, licence, manifest] =
            ["name", "version", "license", "manifest_path"].map(|field| package[field].as_str().unwrap_or_default());
        if linked.contains(&format!("{name} v{version}")) {
            let source = Path::new(manifest).with_file_name("");
            let notices: Vec<_> = files::walk(&source).filter(|file| is_notice(&source, file)).collect();
            ensure!(
                !notices.is_empty() || licence == WITHOUT_NOTICE,
                "the crate {name} ({licence}) has no licence file to ship"
            );
            copy_all(notices, &to.join(format!("{name}-{version}")))?;
        }
    }
    Ok(())
}

/// A toolchain from rustup has it; a distribution's may keep it elsewhere.
fn copy_standard_library_notice(folder: &Path) -> Result<()> {
    let sysroot = process::output(Command::new("rustc").args(["--print", "sysroot"]))?;
    let notice = Path::new(sysroot.trim()).join("share/doc/rust/COPYRIGHT-library.html");
    if !notice.is_file() {
        eprintln!("warning: there is no {}, so the export lacks the notice of Rust's library", notice.display());
        return Ok(());
    }
    files::copy(&notice, &folder.join("rust-standard-library.html"))
}

fn is_notice(source: &Path, file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    file.parent() == Some(source) && NOTICE_NAMES.iter().any(|start| name.starts_with(start))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_linked_crate_that_needs_a_notice_ships_its_own() -> Result<()> {
        let folder = tempfile::tempdir()?;
        copy_crate_notices(folder.path())?;
        let linked = crates("{p}: {l}")?;
        let needy: Vec<_> = linked.iter().filter(|line| !line.ends_with(WITHOUT_NOTICE)).collect();
        assert!(needy.iter().any(|line| line.starts_with("serde v")), "{needy:?}");
        for line in needy {
            let name = line.split(':').next().unwrap_or_default().replace(" v", "-");
            assert!(files::walk(&folder.path().join(&name)).next().is_some(), "{name} has no notice");
        }
        Ok(())
    }
}
