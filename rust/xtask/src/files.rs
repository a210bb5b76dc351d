//! File operations whose errors name the file.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{io, thread};

use anyhow::{Context, Result};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::process;

/// Creates a folder and its parents, and hands the path back.
pub fn create_dir(dir: PathBuf) -> Result<PathBuf> {
    fs::create_dir_all(&dir).with_context(|| format!("cannot create {}", dir.display()))?;
    Ok(dir)
}

/// An empty folder that lasts until it is dropped.
pub fn scratch() -> Result<TempDir> {
    TempDir::with_prefix("dungeon-sweeper-").context("cannot create a temporary folder")
}

fn create_parent(file: &Path) -> Result<()> {
    file.parent().map_or(Ok(()), |dir| create_dir(dir.to_owned()).map(drop))
}

/// Reads a text file.
pub fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))
}

/// Writes a text file, creating its folder.
pub fn write(file: &Path, text: &str) -> Result<()> {
    create_parent(file)?;
    fs::write(file, text).with_context(|| format!("cannot write {}", file.display()))
}

/// Has `make` write a file or a folder under another name, and renames it once it is complete.
pub fn make_whole(path: &Path, make: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    create_parent(path)?;
    let part = path.with_added_extension("part");
    // Usually there is nothing to remove, and what cannot be removed makes the next step fail.
    let clear = || drop(fs::remove_file(&part).or_else(|_| fs::remove_dir_all(&part)));
    clear();
    let moved = || rename(&part, path).with_context(|| format!("cannot replace {}", path.display()));
    make(&part).and_then(|()| moved()).inspect_err(|_| clear())
}

/// On Windows a virus scanner holds each new file for a moment.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let retries = if cfg!(windows) { 8 } else { 0 };
    (0..retries).fold(fs::rename(from, to), |result, retry| {
        result.or_else(|_| {
            thread::sleep(Duration::from_millis(20 << retry));
            fs::rename(from, to)
        })
    })
}

/// Copies under another name and then renames, since writing over a loaded library kills its program.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    make_whole(to, |part| Ok(fs::copy(from, part).map(drop)?))
        .with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))
}

/// Lets everybody run a file, where files have modes.
pub fn make_executable(file: &Path) -> Result<()> {
    #[cfg(unix)]
    let changed = fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o755));
    #[cfg(not(unix))]
    let changed = file.metadata().map(drop);
    changed.with_context(|| format!("cannot make {} executable", file.display()))
}

/// When a file was last written; `None` if it is not there.
pub fn modified(file: &Path) -> Option<SystemTime> {
    file.metadata().and_then(|data| data.modified()).ok()
}

/// Copies unless `to` is as new as `from`, so that an open editor reloads only what changed.
pub fn copy_if_newer(from: &Path, to: &Path) -> Result<()> {
    match (modified(from), modified(to)) {
        // On Windows and macOS a copy keeps the time of its source.
        (Some(source), Some(copy)) if source <= copy => Ok(()),
        _ => copy(from, to),
    }
}

/// Every file under `dir`, sorted, without hidden files and folders.
pub fn walk(dir: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    WalkDir::new(dir)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.'))
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .map(walkdir::DirEntry::into_path)
}

/// The files under `dir` that end in `.extension`.
pub fn with_extension(dir: &Path, extension: &str) -> Vec<PathBuf> {
    walk(dir).filter(|file| file.extension().is_some_and(|found| found == extension)).collect()
}

/// Keeps other runs of this program out of `dir` until the result is dropped.
pub fn lock(dir: &Path) -> Result<File> {
    let path = dir.join(".lock");
    create_parent(&path)?;
    // Windows lets nobody truncate a file that is locked.
    let file = File::options().read(true).write(true).create(true).truncate(false).open(&path);
    let file = file.with_context(|| format!("cannot create {}", path.display()))?;
    if file.try_lock().is_err() {
        process::announce(&format!("Waiting for another run to finish with {}", dir.display()));
        file.lock().with_context(|| format!("cannot lock {}", path.display()))?;
    }
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_walk_skips_hidden_folders_but_may_start_in_one() -> Result<()> {
        let dir = tempfile::Builder::new().prefix(".hidden").tempdir()?;
        for name in ["b/two.gd", "a.gd", "a.gd.uid", ".godot/cached.gd"] {
            write(&dir.path().join(name), "")?;
        }
        assert_eq!(with_extension(dir.path(), "gd"), ["a.gd", "b/two.gd"].map(|name| dir.path().join(name)));
        Ok(())
    }
}
