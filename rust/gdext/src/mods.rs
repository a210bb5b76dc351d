//! The Godot class `Mods`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::rc::Rc;

use godot::classes::Translation;
use godot::prelude::*;
use rules::wording::Text;
use store::Settings;
use store::mods::{Layer, Mod, Origin, Shelf, Stack};

use crate::convert::{disk_path, say, string};
use crate::settings::PlayerSettings;
use crate::tables::{built_in, stack};
use crate::views::{ModPalette, ModPicture, ModView};

/// The mods of a folder and those that were given by path, as they were when they were read.
///
/// Pass it to [method Adventure.open_with] for their tables. After [method switch] or [method shift], save the settings
/// and [method open] it again.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Mods {
    pub stack: Rc<Stack>,
    shelf: Shelf,
    settings: Settings,
    given: Vec<PathBuf>,
    notices: Vec<Text>,
}

impl Mods {
    fn on(shelf: Shelf, settings: Settings, given: &PackedStringArray) -> Gd<Self> {
        let given: Vec<_> = given.as_slice().iter().map(disk_path).collect();
        let stack = stack(&shelf.switched_on(&settings), &given);
        Gd::from_object(Self { stack, shelf, settings, given, notices: Vec::new() })
    }

    fn layer<'a>(&self, stack: &'a Stack, file: &str) -> Option<&'a Layer> {
        let is_it = |source: &Mod| match source.origin {
            Origin::Shelf => source.path == self.shelf.folder.join(file),
            Origin::Given => source.path == *file,
            Origin::Checkout => false,
        };
        stack.layers.iter().find(|layer| is_it(&layer.source))
    }
}

#[godot_api]
impl Mods {
    /// Reads those of `folder`, such as `user://mods`, that the settings switch on, and then the folders or zips of
    /// `given`.
    #[func]
    fn open(folder: GString, settings: Gd<PlayerSettings>, given: PackedStringArray) -> Gd<Self> {
        let settings = settings.bind().kept.clone();
        Self::on(Shelf::read(&disk_path(&folder), &settings), settings, &given)
    }

    /// Reads these folders or zips alone.
    #[func]
    fn of(given: PackedStringArray) -> Gd<Self> {
        Self::on(Shelf::default(), Settings::default(), &given)
    }

    /// How many are in use.
    #[func]
    fn count(&self) -> i64 {
        self.stack.layers.iter().filter(|layer| layer.is_laid() && layer.source.origin != Origin::Checkout).count()
            as i64
    }

    /// Whether any that is switched on has a fault or a warning.
    #[func]
    fn has_trouble(&self) -> bool {
        let mut mods = self.stack.layers.iter().filter(|layer| layer.source.origin != Origin::Checkout);
        mods.any(|layer| !(layer.is_laid() && layer.warnings.is_empty()))
    }

    /// Every mod, the lowest first. None has [member ModView.pictures], and one that is off has only its manifest.
    #[func]
    fn list(&self) -> Array<Gd<ModView>> {
        let given = self.given.iter().map(|path| path.to_string_lossy().into_owned());
        let view = |file: String| match self.layer(&self.stack, &file) {
            Some(layer) => ModView::of(&file, layer, &self.shelf.folder, true),
            None => ModView::unread(&file, &Mod::open_as(Origin::Shelf, &self.shelf.folder.join(&file))),
        };
        self.shelf.files.iter().cloned().chain(given).map(view).map(Gd::from_object).collect()
    }

    /// All about the mod with this [member ModView.file], with at most so many of its pictures. One that is off is
    /// judged as if it were on. `null` if there is no such mod.
    #[func]
    fn inspect(&self, file: GString, pictures: i32) -> Option<Gd<ModView>> {
        let file = file.to_string();
        let is_on = self.layer(&self.stack, &file).is_some();
        let with_it = if is_on {
            self.stack.clone()
        } else {
            let mut settings = self.settings.clone();
            self.shelf.switch(&mut settings, &file, true);
            stack(&self.shelf.switched_on(&settings), &self.given)
        };
        let layer = self.layer(&with_it, &file)?;
        let view = ModView::of(&file, layer, &self.shelf.folder, is_on);
        Some(Gd::from_object(view.with_pictures(layer, pictures.try_into().unwrap_or(0))))
    }

    /// Switches a mod of the folder on or off in the settings.
    #[func]
    fn switch(&self, mut settings: Gd<PlayerSettings>, file: GString, on: bool) {
        self.shelf.switch(&mut settings.bind_mut().kept, &file.to_string(), on);
    }

    /// Moves a mod of the folder by so many places in the settings. Later ones lie on top.
    #[func]
    fn shift(&self, mut settings: Gd<PlayerSettings>, file: GString, places: i32) {
        self.shelf.shift(&mut settings.bind_mut().kept, &file.to_string(), places as isize);
    }

    /// Their strings, one translation for each language.
    #[func]
    fn translations(&self) -> Array<Gd<Translation>> {
        if self.stack.laid().all(|assets| assets.strings.is_empty()) {
            return Array::new();
        }
        let mut by_language: BTreeMap<&str, Gd<Translation>> = BTreeMap::new();
        for ((language, key), words) in self.stack.strings(&built_in()) {
            let strings = by_language.entry(language).or_insert_with(Translation::new_gd);
            strings.set_locale(language);
            strings.add_message(key, words);
        }
        by_language.into_values().collect()
    }

    /// The picture for `kind.id`; `null` if no mod has one, or if it is damaged, which [method take_notices] tells.
    #[func]
    fn picture(&mut self, key: GString) -> Option<Gd<ModPicture>> {
        let picture = self.stack.picture(&key.to_string())?;
        let noted = |cause| Text::new("notice.mod_picture").with("cause", picture.place.saying(cause).to_string());
        ModPicture::of(&picture.value).map_err(|cause: String| self.notices.push(noted(cause))).ok()
    }

    /// The keys of the pictures that begin with `prefix`, in order.
    #[func]
    fn picture_keys(&self, prefix: GString) -> PackedStringArray {
        let (prefix, all) = (prefix.to_string(), self.stack.laid().flat_map(|assets| assets.pictures.keys()));
        all.filter(|key| key.starts_with(&prefix)).collect::<BTreeSet<_>>().iter().map(string).collect()
    }

    /// `null` if no mod has one for this level.
    #[func]
    fn palette(&self, level: GString) -> Option<Gd<ModPalette>> {
        self.stack.palette(&level.to_string()).map(ModPalette::of)
    }

    /// Whether a mod has music of this name.
    #[func]
    fn has_music(&self, piece: GString) -> bool {
        self.stack.music(&piece.to_string()).is_some()
    }

    /// That music as Ogg Vorbis; empty if no mod has it.
    #[func]
    fn music(&self, piece: GString) -> PackedByteArray {
        self.stack.music(&piece.to_string()).unwrap_or_default().into()
    }

    /// What went wrong since they were read, for the player. Each is given once.
    #[func]
    fn take_notices(&mut self) -> PackedStringArray {
        self.notices.drain(..).map(|text| say(&text)).collect()
    }
}
