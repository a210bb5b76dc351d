//! All of a mod that is seen or heard. A file that cannot be used is a warning, and stops nothing.

use std::collections::BTreeMap;
use std::path::Path;

use rules::content::Fault;

use super::files::{Files, fault};
use super::folder::Folder;
use super::{Palette, Picture, music, strings};

/// A value, with the file and line that it came from.
#[derive(Clone, Debug)]
pub struct Placed<T> {
    pub value: T,
    pub place: Fault,
}

#[derive(Debug, Default)]
pub struct Assets {
    /// By language, `en` or `zh_CN`, and key.
    pub strings: BTreeMap<(&'static str, String), Placed<String>>,
    /// By `kind.id`, or by the id alone for every kind.
    pub pictures: BTreeMap<String, Placed<Picture>>,
    /// By level.
    pub palettes: BTreeMap<String, Placed<Palette>>,
    /// Ogg Vorbis, by the name of a level or of a piece.
    pub music: BTreeMap<String, Placed<Vec<u8>>>,
}

impl Assets {
    pub(super) fn read(files: &Files, warnings: &mut Vec<Fault>) -> Self {
        let mut assets = Self::default();
        for top in files.top() {
            let Some(folder) = Folder::of(&top) else { continue };
            for path in folder.read_and_unread(files, &top).0 {
                let name = path.strip_prefix(&top).unwrap_or(&path).with_extension("");
                let name = name.to_string_lossy().to_lowercase().replace(['/', '\\'], ".");
                let added = match folder {
                    Folder::Locale => strings::read(files, &path, warnings).map(|read| {
                        read.into_iter().for_each(|(key, string)| add(&mut assets.strings, key, string, warnings));
                    }),
                    Folder::Art => Picture::read(files, &path, warnings)
                        .map(|picture| add(&mut assets.pictures, name, placed(picture, &path), warnings)),
                    Folder::Palettes => Palette::read(files, &path)
                        .map(|palette| add(&mut assets.palettes, name, placed(palette, &path), warnings)),
                    Folder::Music => music::read(files, &path)
                        .map(|piece| add(&mut assets.music, name, placed(piece, &path), warnings)),
                };
                warnings.extend(added.err());
            }
        }
        assets
    }

    /// The picture for `kind.id`. One that names the kind comes first.
    pub fn picture(&self, key: &str) -> Option<&Placed<Picture>> {
        self.pictures.get(key).or_else(|| self.pictures.get(key.split_once('.')?.1))
    }
}

fn placed<T>(value: T, path: &Path) -> Placed<T> {
    Placed { value, place: fault(path, "") }
}

/// The first stays, so a painting comes before an SVG of the same name.
fn add<K: Ord, T>(all: &mut BTreeMap<K, Placed<T>>, key: K, new: Placed<T>, warnings: &mut Vec<Fault>) {
    match all.get(&key) {
        Some(Placed { place: Fault { file, line, .. }, .. }) => {
            warnings.push(new.place.saying(format!("this is not used, since {file}:{line} gives the same thing")));
        }
        None => drop(all.insert(key, new)),
    }
}
