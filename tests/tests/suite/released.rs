//! Saves and mods as each release took them, in `tests/saves/` and `tests/mods/`. They are never edited, and must open
//! for ever.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use integration::*;
use mines::Rng;
use rules::Game;
use rules::save::VERSION;
use rules::wording::tag;
use serde_json::Value;

pub fn folder(version: u64) -> PathBuf {
    repository().join(format!("tests/saves/v{version}"))
}

/// Each file's name, with its bytes. The name begins with the screen.
fn saves(version: u64) -> Vec<(String, Vec<u8>)> {
    let paths = fs::read_dir(folder(version)).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.file_stem().unwrap().to_string_lossy().into(), fs::read(path).unwrap())).collect()
}

pub fn screen(game: &Game) -> String {
    game.view().map_or("home".into(), |view| tag(view.screen))
}

/// Whether all that the old value says is in the new one, which may have further fields. It holds for every format:
/// a migration that moves a value must say here where it went.
pub fn is_within(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(name, field)| is_within(field, &new[name])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_within(old, new))
        }
        _ => old == new,
    }
}

#[test]
fn every_released_save_opens_whole_and_plays_on_whatever_entries_were_added_or_moved() {
    for (content, version) in [shipped(), rearranged()].iter().flat_map(|it| (1..=VERSION).map(move |at| (it, at))) {
        let mut screens = BTreeSet::new();
        for (name, bytes) in saves(version) {
            let game = Game::from_save(content.clone(), &bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
            let (old, new) = (serde_json::from_slice::<Value>(&bytes).unwrap()["game"].take(), saved_state(&game));
            assert!(name.starts_with(&screen(&game)), "{name}");
            assert!(is_within(&old, &new), "{name}");
            screens.insert(screen(&game));
            survives(game, 60, &mut Rng::stream(&name, ""), &name);
        }
        let all = ["battle", "camp", "encounter", "ended", "home", "map", "reward", "stairs"];
        assert_eq!(Vec::from_iter(screens), all);
    }
}

#[test]
fn every_released_mod_loads_and_plays() {
    let releases = fs::read_dir(repository().join("tests/mods")).unwrap();
    let mods: Vec<_> = releases.flat_map(|release| fs::read_dir(release.unwrap().path()).unwrap()).collect();
    assert!(!mods.is_empty());
    for folder in mods.into_iter().map(|entry| entry.unwrap().path()) {
        let name = folder.display().to_string();
        let content = store::load_content([folder.as_path()]).unwrap_or_else(|faults| panic!("{faults}"));
        survives(begun(&content.into(), "mod"), 200, &mut Rng::stream("mod", ""), &name);
    }
}
