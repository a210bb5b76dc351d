//! Mods: folders and zips of tables, strings, pictures, palettes and music. No script is ever read from one.

mod archive;
mod assets;
mod built_in;
mod clashes;
mod files;
mod folder;
mod manifest;
mod music;
mod names;
mod palettes;
mod pictures;
mod shelf;
mod stack;
mod strings;
mod unread;

use std::path::{Path, PathBuf};

use rules::Content;
use rules::content::{FAULT_LIMIT, FILE_LIMIT, Fault, Faults, ModName, TableFile};

pub use archive::{ZIP_FILES_LIMIT, ZIP_LIMIT};
pub use assets::{Assets, Placed};
pub use built_in::BuiltIn;
use files::{Files, fault, lower_case_name};
pub use manifest::Manifest;
pub use palettes::{Colour, Palette};
pub use pictures::{PICTURE_SIDE_LIMIT, Picture, Pixels};
pub use shelf::Shelf;
pub use stack::{Layer, Stack};

/// One mod, read as far as its manifest and its tables.
#[derive(Debug)]
pub struct Mod {
    pub path: PathBuf,
    pub manifest: Manifest,
    pub origin: Origin,
    files: Files,
    tables: Vec<TableFile>,
    /// What could not be read.
    faults: Vec<Fault>,
    manifest_fault: Option<Fault>,
}

/// How a mod came to be loaded. They are laid in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// It is the game's own `data/`, which no save names and no mod clashes with.
    Checkout,
    /// It is switched on in the `mods` folder.
    Shelf,
    /// With `--data`. It is laid on an adventure that is under way too.
    Given,
}

impl Mod {
    /// What cannot be read is kept as a fault, for whoever lays the tables.
    pub fn open(path: &Path) -> Self {
        let mut faults = Vec::new();
        let files = Files::open(path).unwrap_or_else(|error| {
            faults.push(fault(path, error));
            Files::none(path)
        });
        let mut tables = Vec::new();
        for table in files.top().iter().filter(|path| looks_like_a_table(path)) {
            match files.text(table, FILE_LIMIT) {
                Ok(text) => tables.push(TableFile::new(table.display().to_string(), text)),
                Err(unreadable) => faults.push(unreadable),
            }
        }
        let (manifest, manifest_fault) = Manifest::of(path, &files);
        Self { path: path.into(), manifest, files, tables, faults, manifest_fault, origin: Origin::Given }
    }

    pub fn open_as(origin: Origin, path: &Path) -> Self {
        Self { origin, ..Self::open(path) }
    }

    /// Each entry and each field of `rules.json` that it brings, with its table's name.
    pub fn entries(&self) -> impl Iterator<Item = (&str, Fault)> {
        self.tables.iter().flat_map(|table| table.entries().into_iter().map(|place| (table.parts().1, place)))
    }

    /// The files that have no effect, as far as their names tell.
    pub(crate) fn warnings(&self) -> Vec<Fault> {
        if self.files.top().is_empty() && !self.faults.is_empty() {
            return Vec::new();
        }
        limited(self.manifest_fault.iter().cloned().chain(unread::warnings(&self.files)).collect())
    }

    /// A save has no need of a mod without tables.
    fn name_in_a_save(&self) -> Option<ModName> {
        let Manifest { name, version, .. } = self.manifest.clone();
        (!self.tables.is_empty() && self.origin != Origin::Checkout).then_some(ModName { name, version })
    }
}

/// The built-in tables with those of these mods on top.
pub(crate) fn lay(mods: &[&Mod]) -> Result<Content, Faults> {
    let unread: Vec<_> = mods.iter().flat_map(|each| each.faults.clone()).collect();
    match Content::with_overrides(mods.iter().flat_map(|each| each.tables.clone())) {
        Ok(content) if unread.is_empty() => {
            Ok(content.naming_mods(mods.iter().filter_map(|each| each.name_in_a_save()).collect()))
        }
        Ok(_) => Err(Faults(unread)),
        Err(Faults(more)) => Err(Faults([unread, more].concat())),
    }
}

/// Near misses such as `Relics.JSON` and `relics.json.txt` count, so that they are reported and not skipped.
fn looks_like_a_table(path: &Path) -> bool {
    let name = lower_case_name(path);
    !name.starts_with(manifest::FILE) && [".json", ".jsonc", ".json.txt"].iter().any(|ending| name.ends_with(ending))
}

fn limited(mut warnings: Vec<Fault>) -> Vec<Fault> {
    if let Some(first_left_out) = warnings.get(FAULT_LIMIT) {
        let notice = first_left_out.saying(format!("more warnings follow; only the first {FAULT_LIMIT} are listed"));
        warnings.splice(FAULT_LIMIT.., [notice]);
    }
    warnings
}
