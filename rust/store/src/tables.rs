//! Loads the tables with folders of overrides on top.

use std::fs;
use std::path::Path;

use rules::Content;
use rules::content::{FILE_LIMIT, Fault, Faults, TableFile, schemas};

use crate::StoreError;
use crate::text::{read_text, write_whole};

/// The built-in tables, and then each folder's in turn.
pub fn load_content<'a>(folders: impl IntoIterator<Item = &'a Path>) -> Result<Content, Faults> {
    let (mut files, mut faults) = (Vec::new(), Vec::new());
    for folder in folders {
        let fault = |path: &Path, message: String| Fault::in_file(&path.display().to_string(), message);
        let listed = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<_> = listed.unwrap_or_else(|error| {
            faults.push(fault(folder, format!("cannot read this folder: {error}")));
            Vec::new()
        });
        paths.sort();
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

/// Near misses such as `Relics.JSON` and `relics.json.txt` count, so that they are reported and not skipped.
fn looks_like_a_table(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    !name.starts_with('.') && [".json", ".jsonc", ".json.txt"].iter().any(|ending| name.ends_with(ending))
}

/// Writes a JSON Schema for each table.
pub fn write_schemas(folder: &Path) -> Result<(), StoreError> {
    fs::create_dir_all(folder).map_err(StoreError::writing(folder))?;
    schemas().into_iter().try_for_each(|(name, schema)| write_whole(&folder.join(name), &format!("{schema:#}\n")))
}
