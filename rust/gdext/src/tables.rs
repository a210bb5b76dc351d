//! Finds the tables and the mods that lie on them.

use std::cell::{Cell, OnceCell, RefCell};
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

use godot::classes::{Os, ProjectSettings, ResourceLoader, Translation};
use godot::prelude::*;
use rules::Content;
use store::mods::{BuiltIn, Mod, Origin, Stack};

use crate::convert::disk_path;

/// Each file of a folder, with its size and when it was written.
type Stamp = Vec<(PathBuf, u64, Option<SystemTime>)>;

thread_local! {
    static UNMODDED: RefCell<Option<(Stamp, Rc<Stack>)>> = RefCell::default();
    static BUILT_IN: OnceCell<Rc<BuiltIn>> = OnceCell::default();
    static READ_AHEAD: Cell<Option<JoinHandle<Option<Content>>>> = Cell::default();
}

/// An export reads its tables while the engine starts, and unchecked, as they cannot have changed since their tests.
pub fn read_ahead() {
    if !Os::singleton().has_feature("editor") {
        READ_AHEAD.set(Some(thread::spawn(Content::unchecked)));
    }
}

/// The game's own tables.
pub fn own_content() -> Arc<Content> {
    stack(&[], &[]).content.clone()
}

/// The game's own tables with these mods on top. Without any, they are loaded again only when a file has changed.
pub fn stack(switched_on: &[PathBuf], given: &[PathBuf]) -> Rc<Stack> {
    let checkout = checkout_data();
    let load = |built_in: &BuiltIn| {
        let sources = [(Origin::Checkout, checkout.as_slice()), (Origin::Shelf, switched_on), (Origin::Given, given)];
        let mods = sources.into_iter().flat_map(|(origin, paths)| paths.iter().map(move |it| Mod::open_as(origin, it)));
        Rc::new(Stack::of(mods.collect(), built_in))
    };
    if !(switched_on.is_empty() && given.is_empty()) {
        return load(&built_in());
    }
    let now = checkout.as_deref().map(stamp).unwrap_or_default();
    let exported = || READ_AHEAD.take()?.join().ok()?;
    let bare = |content| Rc::new(Stack { content: Arc::new(content), layers: Vec::new() });
    UNMODDED.with_borrow_mut(|kept| {
        kept.take_if(|(then, _)| *then != now);
        kept.get_or_insert_with(|| (now, exported().map_or_else(|| load(&BuiltIn::default()), bare))).1.clone()
    })
}

/// The names of the project's own strings, pictures and music.
pub fn built_in() -> Rc<BuiltIn> {
    BUILT_IN.with(|kept| kept.get_or_init(|| Rc::new(list_built_in())).clone())
}

fn list_built_in() -> BuiltIn {
    let mut built_in = BuiltIn::default();
    let mut folders = vec!["art/".to_owned(), "audio/music/".to_owned()];
    while let Some(folder) = folders.pop() {
        for name in ResourceLoader::singleton().list_directory(&format!("res://{folder}")).as_slice() {
            let path = format!("{folder}{name}");
            if path.ends_with('/') { folders.push(path) } else { built_in.note_file(&path) }
        }
    }
    let paths = ProjectSettings::singleton().get_setting("internationalization/locale/translations");
    let paths = paths.try_to::<PackedStringArray>().unwrap_or_default();
    let all = paths.as_slice().iter().filter_map(|path| try_load::<Translation>(path).ok());
    for english in all.filter(|strings| strings.get_locale() == "en") {
        for key in english.get_message_list().as_slice() {
            built_in.strings.insert(key.to_string(), english.get_message(&StringName::from(key)).to_string());
        }
    }
    built_in
}

/// A game run from the editor reads `data/` from disk, so a changed table needs no rebuild.
pub fn checkout_data() -> Option<PathBuf> {
    let project = Os::singleton().has_feature("editor").then(|| disk_path(&"res://".into()))?;
    Some(project.parent()?.join("data")).filter(|folder| folder.is_dir())
}

fn stamp(folder: &Path) -> Stamp {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files.filter_map(|file| file.metadata().ok().map(|it| (file.path(), it.len(), it.modified().ok()))).collect()
}
