//! The player's `mods` folder, in the order that they have given it.

use std::fs;
use std::path::{Path, PathBuf};

use super::files::{has_extension, is_hidden, is_note};
use crate::Settings;

#[derive(Clone, Debug, Default)]
pub struct Shelf {
    pub folder: PathBuf,
    /// The names of its folders and files. Those that the player has not placed come last.
    pub files: Vec<String>,
}

impl Shelf {
    /// A folder that is not there is empty. A file that is no zip is listed too, so that it can be explained.
    pub fn read(folder: &Path, settings: &Settings) -> Self {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_loose_note = |path: &Path| is_note(path) && path.is_file() && !has_extension(path, "zip");
        let mods = paths.filter(|path| !is_hidden(path) && !is_loose_note(path));
        let mut files: Vec<String> = mods.filter_map(|path| Some(path.file_name()?.to_string_lossy().into())).collect();
        let place = |file: &String| settings.mod_order.iter().position(|placed| placed == file).unwrap_or(usize::MAX);
        files.sort_by_cached_key(|file| (place(file), file.to_lowercase()));
        Self { folder: folder.into(), files }
    }

    /// The paths of those that are switched on, in order.
    pub fn switched_on(&self, settings: &Settings) -> Vec<PathBuf> {
        self.files.iter().filter(|file| settings.mods_on.contains(*file)).map(|file| self.folder.join(file)).collect()
    }

    /// This fixes the order too, so that a mod that comes later does not change it.
    pub fn switch(&self, settings: &mut Settings, file: &str, on: bool) {
        self.shift(settings, file, 0);
        if on {
            settings.mods_on.insert(file.into());
        } else {
            settings.mods_on.remove(file);
        }
    }

    /// Moves a mod by so many places, as far as it can go. One that is away from the folder keeps its place.
    pub fn shift(&self, settings: &mut Settings, file: &str, places: isize) {
        let order = &mut settings.mod_order;
        let unplaced: Vec<_> = self.files.iter().filter(|file| !order.contains(file)).cloned().collect();
        order.extend(unplaced);
        let present: Vec<_> = (0..order.len()).filter(|&index| self.files.contains(&order[index])).collect();
        if let Some(from) = present.iter().position(|&index| order[index] == file) {
            let to = from.saturating_add_signed(places).min(present.len() - 1);
            let moved = order.remove(present[from]);
            order.insert(present[to], moved);
        }
    }
}
