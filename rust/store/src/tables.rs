//! Loads the tables with mods on top, all or nothing.

use std::path::Path;

use rules::Content;
use rules::content::{Fault, Faults};

use crate::mods::{self, Mod};

/// The tables or their faults, and either way what has no effect.
#[derive(Debug)]
pub struct LoadedContent {
    pub content: Result<Content, Faults>,
    pub warnings: Vec<Fault>,
}

impl LoadedContent {
    pub fn of(mods: &[Mod]) -> Self {
        let content = mods::lay(&mods.iter().collect::<Vec<_>>());
        let of_tables = content.iter().flat_map(Content::warnings).cloned();
        let warnings = mods.iter().flat_map(Mod::warnings).chain(of_tables).collect();
        Self { content, warnings }
    }
}

/// As [`load_content`], but it also names what was passed over.
pub fn load_content_with_warnings<'a>(folders: impl IntoIterator<Item = &'a Path>) -> LoadedContent {
    LoadedContent::of(&folders.into_iter().map(Mod::open).collect::<Vec<_>>())
}

/// The built-in tables, and then each folder's or zip's in turn.
pub fn load_content<'a>(folders: impl IntoIterator<Item = &'a Path>) -> Result<Content, Faults> {
    let mods: Vec<_> = folders.into_iter().map(Mod::open).collect();
    mods::lay(&mods.iter().collect::<Vec<_>>())
}
