//! The names of the game's own strings, pictures and music, which a mod's are checked against.

use std::collections::{BTreeMap, BTreeSet};

use rules::content::{Entry, Level};

/// What the game has of its own, by name.
#[derive(Clone, Debug, Default)]
pub struct BuiltIn {
    /// The English of each key.
    pub strings: BTreeMap<String, String>,
    /// Each as `kind.id`.
    pub pictures: BTreeSet<String>,
    pub music: BTreeSet<String>,
}

impl BuiltIn {
    /// Takes note of a file of the Godot project, such as `art/icons/relic/lamp.svg`.
    pub fn note_file(&mut self, path: &str) {
        let parts: Vec<_> = path.split('.').next().unwrap_or_default().split('/').collect();
        match parts[..] {
            ["art", "icons", kind, id] => self.pictures.insert(format!("{kind}.{id}")),
            ["art", "creatures", id, ..] => self.pictures.insert(format!("creature.{id}")),
            ["art", "scenes", id] => self.pictures.insert(format!("scene.{id}")),
            ["art", "biomes", id] => self.pictures.insert(format!("{}.{id}", Level::KIND)),
            ["audio", "music", piece] => self.music.insert(piece.into()),
            _ => false,
        };
    }

    pub(super) fn has_picture(&self, key: &str) -> bool {
        match key.split_once('.') {
            Some(("enemy" | "explorer", id)) => self.pictures.contains(&format!("creature.{id}")),
            _ => self.pictures.contains(key),
        }
    }
}
