//! File operations whose errors name the file.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::process;

/// Creates a folder and its parents, and hands the path back.
pub fn create_dir(dir: PathBuf) -> Result<PathBuf> {
    fs::create_dir_all(&dir).with_context(|| format!("cannot create {}", dir.display()))?;
    Ok(dir)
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

/// Copies under another name and then renames, since writing over a loaded library kills its program.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    create_parent(to)?;
    let part = to.with_added_extension("part");
    fs::copy(from, &part)
        .and_then(|_| fs::rename(&part, to))
        .with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))
}

/// Copies unless `to` was written after `from`, so that an open editor reloads only what changed.
pub fn copy_if_newer(from: &Path, to: &Path) -> Result<()> {
    let modified = |file: &Path| file.metadata().and_then(|data| data.modified()).ok();
    match (modified(from), modified(to)) {
        (Some(source), Some(copy)) if source < copy => Ok(()),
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
    let file = File::create(&path).with_context(|| format!("cannot create {}", path.display()))?;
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
