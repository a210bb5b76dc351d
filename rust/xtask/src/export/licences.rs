//! The licences of what an export carries from elsewhere.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::target::Target;
use crate::godot::Godot;
use crate::godot::log::{Echo, Log};
use crate::godot::unpacked::Unpacked;
use crate::setup::fonts;
use crate::{files, paths, process};

const FOLDER: &str = "licences";
const NOTICE_NAMES: [&str; 6] = ["LICENSE", "LICENCE", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE"];
/// The `godot` crates hold no licence file. Theirs names no holder, and Godot knows its text.
const WITHOUT_NOTICE: &str = "MPL-2.0";
/// Where Debian and its derivatives, Fedora and Arch keep the notice of MinGW-w64's runtime.
const MINGW_NOTICES: [&str; 3] = [
    "/usr/share/doc/mingw-w64-common/copyright",
    "/usr/share/licenses/mingw64-crt/COPYING",
    "/usr/share/licenses/mingw-w64-crt/COPYING.MinGW-w64-runtime.txt",
];

/// Adds the licences of the fonts, of Godot and of what is in the target's library.
pub fn install(godot: &Godot, target: Target, export: &Path) -> Result<()> {
    let folder = files::create_dir(export.join(FOLDER))?;
    copy_all(files::with_extension(&fonts::folder(), "txt"), &folder.join("fonts"))?;
    // Debian's notices, the fonts' among them, point here for the full texts.
    copy_all(files::walk(Path::new("/usr/share/common-licenses")), &folder.join("common-licenses"))?;
    let crate_notices = files::create_dir(folder.join("rust-crates"))?;
    write_godot(godot, &folder.join("godot.txt"), &crate_notices.join(format!("{WITHOUT_NOTICE}.txt")))?;
    write_crates(target, &folder.join("rust-crates.txt"))?;
    copy_standard_library_notice(&folder)?;
    if target.triples().iter().any(|triple| triple.ends_with("windows-gnu")) {
        copy_mingw_notice(&folder)?;
    }
    copy_crate_notices(target, &crate_notices)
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

fn write_godot(godot: &Godot, notices: &Path, crates_licence: &Path) -> Result<()> {
    let mut command = Command::new(&godot.program);
    command.current_dir(paths::root().join("rust/xtask/src/export"));
    command.args(["--headless", "-s", "licences.gd", "--"]).arg(notices).arg(WITHOUT_NOTICE).arg(crates_licence);
    Log::record(command, Duration::from_secs(60), Echo::Nothing)?.require_clean()
}

/// Lists the crates in the target's library.
pub fn write_crates(target: Target, to: &Path) -> Result<()> {
    let list = Vec::from_iter(crates(target, "{p}: {l} {r}")?).join("\n");
    files::write(
        to,
        &format!("The game's library contains these crates, each with its licence and source:\n\n{list}\n"),
    )
}

/// A line in cargo's `format`, which begins with `{p}`, for each crate from elsewhere that is linked into the library.
fn crates(target: Target, format: &str) -> Result<BTreeSet<String>> {
    let tree = process::output(
        process::cargo()
            .args(["tree", "--package", "gdext", "--no-default-features", "--edges", "normal,no-proc-macro"])
            .args(target.triples().iter().flat_map(|triple| ["--target", triple]))
            .args(["--prefix", "none", "--no-dedupe", "--format", format]),
    )?;
    Ok(tree.lines().filter(|line| is_from_elsewhere(line)).map(String::from).collect())
}

/// Cargo prints a path in brackets after the version of the project's own crates.
fn is_from_elsewhere(line: &str) -> bool {
    let mut words = line.split(' ').skip(1);
    words.next().is_some_and(|version| version.ends_with(':') || words.next().is_none())
}

/// Copies each crate's own licence files, since MIT and BSD ask for their copyright lines to be shipped.
fn copy_crate_notices(target: Target, to: &Path) -> Result<()> {
    let mut linked = crates(target, "{p}")?;
    let platforms = target.triples().iter().flat_map(|triple| ["--filter-platform", triple]);
    let metadata = process::output(process::cargo().args(["metadata", "--format-version", "1"]).args(platforms))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata).context("cannot read cargo's metadata")?;
    for package in metadata["packages"].as_array().context("cargo's metadata has no packages")? {
        let [name, version, licence, manifest] =
            ["name", "version", "license", "manifest_path"].map(|field| package[field].as_str().unwrap_or_default());
        if linked.remove(&format!("{name} v{version}")) {
            let source = Path::new(manifest).with_file_name("");
            let notices: Vec<_> = files::walk(&source).filter(|file| is_notice(&source, file)).collect();
            ensure!(
                !notices.is_empty() || licence == WITHOUT_NOTICE,
                "the crate {name} ({licence}) has no licence file to ship"
            );
            copy_all(notices, &to.join(format!("{name}-{version}")))?;
        }
    }
    ensure!(linked.is_empty(), "cargo's metadata lacks {linked:?}");
    Ok(())
}

/// A toolchain from rustup has it; a distribution's may keep it elsewhere.
fn copy_standard_library_notice(folder: &Path) -> Result<()> {
    let sysroot = process::output(process::rustc().args(["--print", "sysroot"]))?;
    let documents = Path::new(sysroot.trim()).join("share/doc/rust");
    let notice = documents.join("COPYRIGHT-library.html");
    if !notice.is_file() {
        eprintln!("warning: there is no {}, so the export lacks the notice of Rust's library", notice.display());
        return Ok(());
    }
    files::copy(&notice, &folder.join("rust-standard-library.html"))?;
    // The notice only names the licences of the library's own files.
    let text = files::read(&notice)?;
    let is_named = |file: &PathBuf| text.contains(&*file.file_stem().unwrap_or_default().to_string_lossy());
    copy_all(files::walk(&documents.join("licenses")).filter(is_named), &folder.join("rust-standard-library"))
}

/// The GNU linker puts parts of that runtime into the library.
fn copy_mingw_notice(folder: &Path) -> Result<()> {
    let Some(notice) = MINGW_NOTICES.into_iter().map(Path::new).find(|notice| notice.is_file()) else {
        eprintln!("warning: the notice of MinGW-w64's runtime was not found. Add it to {FOLDER}/ before you publish");
        return Ok(());
    };
    files::copy(notice, &folder.join("mingw-w64.txt"))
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
        for target in Target::ALL {
            let folder = tempfile::tempdir()?;
            copy_crate_notices(target, folder.path())?;
            let linked = crates(target, "{p}: {l}")?;
            let needy: Vec<_> = linked.iter().filter(|line| !line.ends_with(WITHOUT_NOTICE)).collect();
            assert!(needy.iter().any(|line| line.starts_with("serde v")), "{needy:?}");
            assert_eq!(needy.iter().any(|line| line.starts_with("windows-")), target == Target::Windows);
            for line in needy {
                let name = line.split(':').next().unwrap_or_default().replace(" v", "-");
                assert!(files::walk(&folder.path().join(&name)).next().is_some(), "{name} has no notice");
            }
        }
        Ok(())
    }

    #[test]
    fn the_projects_own_crates_are_told_by_their_paths_on_every_system() {
        assert!(["serde v1.0.1", "encoding_rs v0.8.4: (Apache-2.0 OR MIT)"].into_iter().all(is_from_elsewhere));
        assert!(!["rules v0.1.0 (/a/rules): ", r"rules v0.1.0 (C:\a\rules)", ""].into_iter().any(is_from_elsewhere));
    }
}
