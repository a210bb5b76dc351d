//! Makes [`Content`] from an edition's tables and folders of overrides, or lists every fault that they hold.

mod editions;
mod places;
mod read;
mod schema;
mod schema_check;

use std::sync::{Arc, PoisonError};

pub use editions::NEWEST_EDITION;
use editions::{Claims, built_in};
pub use schema::schemas;

use crate::content::tables::{Content, Faults, NEWEST_FILES, TableFile};

impl TableFile {
    /// The newest edition's tables, as they are built into the library.
    pub fn embedded() -> Vec<Self> {
        built_in(NEWEST_EDITION).unwrap_or_default()
    }
}

impl Content {
    /// The built-in tables without their checks, which take most of a load and are left to the tests. `None` if a
    /// file needs the full reader, as one with a comment does.
    pub fn unchecked() -> Option<Self> {
        read::unchecked(NEWEST_FILES)
    }

    /// The built-in tables with these files on top. They are the newest edition's, unless a `rules.json` among the
    /// files names another.
    pub fn with_overrides(overrides: impl IntoIterator<Item = TableFile>) -> Result<Self, Faults> {
        let files: Arc<[_]> = overrides.into_iter().collect();
        let claims = Claims::of(&files).map_err(|fault| Faults(vec![fault]))?;
        let edition = claims.last.unwrap_or(NEWEST_EDITION);
        let mut content = read::layers(&built_in(edition).unwrap_or_default(), &claims.allowed(&files, edition))?;
        content.origin.warnings.extend(claims.left_out(edition));
        content.origin.files = files;
        Ok(content)
    }

    /// Reads files in order. An entry replaces an earlier file's entry with the same id; a field of `rules.json`
    /// replaces that field.
    pub fn load(files: impl IntoIterator<Item = TableFile>) -> Result<Self, Faults> {
        let files: Arc<[_]> = files.into_iter().collect();
        Claims::of(&files).map_err(|fault| Faults(vec![fault]))?;
        let mut content = read::layers(&[], &Vec::from_iter(files.iter()))?;
        content.origin.files = files;
        Ok(content)
    }

    /// The tables of an edition, with those of the same override folders that fit it; `None` if this version has no
    /// such edition. Each is loaded once, when it is first asked for.
    pub fn of_edition(self: &Arc<Self>, edition: u32) -> Option<Arc<Self>> {
        if edition == self.numbers.edition {
            return Some(self.clone());
        }
        let mut editions = self.origin.editions.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(loaded) = editions.get(&edition) {
            return Some(loaded.clone());
        }
        let loaded = Arc::new(on_another_edition(&self.origin.files, edition)?.naming_mods(self.mods().to_vec()));
        editions.insert(edition, loaded.clone());
        Some(loaded)
    }
}

/// A mod that was added after an adventure began may name entries that its edition lacks. Such a folder is left out.
fn on_another_edition(files: &Arc<[TableFile]>, edition: u32) -> Option<Content> {
    let base = built_in(edition)?;
    let claims = Claims::of(files).ok()?;
    let allowed = claims.allowed(files, edition);
    let mut content = read::layers(&base, &allowed).ok().or_else(|| {
        let mut fitting: Vec<&TableFile> = Vec::new();
        for folder in allowed.chunk_by(|one, next| one.parts().0 == next.parts().0) {
            if read::layers(&base, &[&fitting[..], folder].concat()).is_ok() {
                fitting.extend(folder);
            }
        }
        read::layers(&base, &fitting).ok()
    })?;
    content.origin.files = files.clone();
    Some(content)
}
