//! The subfolders of a mod that the game reads, and which files each takes.

use std::path::{Path, PathBuf};

use super::files::{Files, has_extension, is_note, lower_case_name};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Folder {
    Locale,
    Art,
    Palettes,
    Music,
}

impl Folder {
    pub const ALL: [Self; 4] = [Self::Locale, Self::Art, Self::Palettes, Self::Music];

    pub fn of(path: &Path) -> Option<Self> {
        Self::ALL.into_iter().find(|folder| folder.name() == lower_case_name(path))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Locale => "locale",
            Self::Art => "art",
            Self::Palettes => "palettes",
            Self::Music => "music",
        }
    }

    /// In the order in which they are read.
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Locale => &["po"],
            Self::Art => &["png", "webp", "svg"],
            Self::Palettes => &["json"],
            Self::Music => &["ogg"],
        }
    }

    pub fn pattern(self) -> String {
        let each: Vec<_> =
            self.extensions().iter().map(|extension| format!("`{}/*.{extension}`", self.name())).collect();
        each.join(" or ")
    }

    pub fn takes(self, path: &Path) -> bool {
        self.rank(path).is_some()
    }

    fn rank(self, path: &Path) -> Option<usize> {
        self.extensions().iter().position(|extension| has_extension(path, extension))
    }

    /// The files that are read, and all else. Pictures may lie in a folder for their kind.
    pub fn read_and_unread(self, files: &Files, folder: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
        let opened = |path: PathBuf| {
            if self == Self::Art && files.is_folder(&path) { files.inside(&path) } else { vec![path] }
        };
        let all = files.inside(folder).into_iter().flat_map(opened);
        let (mut read, mut unread): (Vec<_>, Vec<_>) = all.partition(|path| self.takes(path) && !files.is_folder(path));
        read.sort_by_key(|path| self.rank(path));
        unread.retain(|path| !is_note(path));
        (read, unread)
    }
}
