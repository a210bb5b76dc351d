//! What a mod says of itself, in its optional `mod.json`.

use std::path::Path;

use rules::content::{Fault, TableFile, suggestion};
use serde::Deserialize;

use super::files::{Files, has_extension, lower_case_name};

pub(super) const FILE: &str = "mod.json";
const MANIFEST_LIMIT: usize = 64 << 10;
/// Each field, and the most characters that it may have.
const FIELDS: [(&str, usize); 4] = [("name", 64), ("version", 32), ("author", 64), ("description", 2000)];

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Manifest {
    /// A save knows the mod by it. Without one, it is the name of the folder or the zip.
    pub name: String,
    pub version: String,
    pub author: String,
    pub description: String,
}

impl Manifest {
    /// A fault in it stops nothing.
    pub(super) fn of(path: &Path, files: &Files) -> (Self, Option<Fault>) {
        let file = files.top().into_iter().find(|file| lower_case_name(file) == FILE);
        let (mut manifest, fault) = match file.map(|file| read(&file, files)) {
            Some(Ok(read)) => read,
            Some(Err(fault)) => (Self::default(), Some(fault)),
            None => (Self::default(), None),
        };
        manifest.name = manifest.name.split_whitespace().collect::<Vec<_>>().join(" ");
        if manifest.name.is_empty() {
            // A path such as `.` has no name of its own.
            let named = if path.file_name().is_some() { path.into() } else { path.canonicalize().unwrap_or_default() };
            let name = if has_extension(&named, "zip") { named.file_stem() } else { named.file_name() };
            manifest.name = name.unwrap_or_default().to_string_lossy().into();
        }
        (manifest, fault)
    }
}

/// With the first field that is not known.
fn read(path: &Path, files: &Files) -> Result<(Manifest, Option<Fault>), Fault> {
    let file = TableFile::new(path.display().to_string(), files.text(path, MANIFEST_LIMIT)?);
    let manifest: Manifest = file.read_as()?;
    let texts = [&manifest.name, &manifest.version, &manifest.author, &manifest.description];
    let mut unknown = None;
    for place in file.entries() {
        match FIELDS.iter().zip(texts).find(|((name, _), _)| *name == place.field) {
            Some((&(_, most), text)) if text.chars().count() > most => {
                return Err(place.saying(format!("this is longer than {most} characters")));
            }
            Some(_) => {}
            None => {
                let close = suggestion(&place.field, FIELDS.map(|(name, _)| name));
                unknown.get_or_insert(place.saying(format!("this field is not read{close}")));
            }
        }
    }
    Ok((manifest, unknown))
}
