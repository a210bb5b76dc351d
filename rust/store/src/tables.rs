//! Loads the tables with folders of overrides on top.

use std::path::{Path, PathBuf};
use std::{fs, io};

use rules::Content;
use rules::content::{FILE_LIMIT, Fault, Faults, TableFile};

use crate::text::read_text;
use crate::{StoreError, unread};

/// The tables or their faults, and either way what has no effect.
#[derive(Debug)]
pub struct LoadedContent {
    pub content: Result<Content, Faults>,
    pub warnings: Vec<Fault>,
}

/// As [`load_content`], but it also names what was passed over.
pub fn load_content_with_warnings<'a>(folders: impl IntoIterator<Item = &'a Path>) -> LoadedContent {
    let folders: Vec<_> = folders.into_iter().collect();
    let content = load_content(folders.iter().copied());
    let of_tables = content.iter().flat_map(Content::warnings).cloned();
    let warnings = folders.into_iter().flat_map(unread::warnings).chain(of_tables).collect();
    LoadedContent { content, warnings }
}

/// The built-in tables, and then each folder's in turn.
pub fn load_content<'a>(folders: impl IntoIterator<Item = &'a Path>) -> Result<Content, Faults> {
    let mut files = Vec::new();
    let mut faults = Vec::new();
    for folder in folders {
        let paths = entries(folder).unwrap_or_else(|error| {
            faults.push(fault(folder, format!("cannot read this folder: {error}")));
            Vec::new()
        });
        for path in paths.iter().filter(|path| looks_like_a_table(path)) {
            match read_text(path, FILE_LIMIT) {
                Ok(text) => files.push(TableFile::new(path.display().to_string(), text)),
                Err(StoreError::Read { cause, .. }) => faults.push(fault(path, cause.to_string())),
                Err(error) => faults.push(fault(path, error.to_string())),
            }
        }
    }
    match Content::with_overrides(files) {
        Ok(content) if faults.is_empty() => Ok(content),
        Ok(_) => Err(Faults(faults)),
        Err(Faults(more)) => Err(Faults([faults, more].concat())),
    }
}

/// What a folder holds, in order, without hidden files.
pub(crate) fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !lower_case_name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

/// Near misses such as `Relics.JSON` and `relics.json.txt` count, so that they are reported and not skipped.
pub(crate) fn looks_like_a_table(path: &Path) -> bool {
    let name = lower_case_name(path);
    [".json", ".jsonc", ".json.txt"].iter().any(|ending| name.ends_with(ending))
}

pub(crate) fn lower_case_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(crate) fn fault(path: &Path, message: impl Into<String>) -> Fault {
    Fault::in_file(&path.display().to_string(), message)
}
