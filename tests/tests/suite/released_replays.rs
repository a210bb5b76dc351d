//! Adventures as each release recorded them, in `tests/replays/`, each with a save from the middle of a battle. They are
//! never edited. Every step's check value covers the whole hidden state, so they guard each refactoring.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use integration::*;
use rules::replay::{self, Header, Step};
use rules::wording::tag;
use rules::{Content, Game};
use serde_json::Value;

use crate::released::{is_within, screen};

/// Its file is named `EXPLORER-HABIT-END.jsonl`, in a folder named `plain` or after a mod of the same release.
struct Recording {
    path: PathBuf,
    text: String,
    content: Arc<Content>,
}

fn listed(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn recordings() -> Vec<Recording> {
    let tests = repository().join("tests");
    let mut recordings = Vec::new();
    for folder in listed(&tests.join("replays")).iter().flat_map(|release| listed(release)) {
        let used = tests.join("mods").join(folder.strip_prefix(tests.join("replays")).unwrap());
        let content = Arc::new(store::load_content((!folder.ends_with("plain")).then_some(used.as_path())).unwrap());
        for path in listed(&folder).into_iter().filter(|path| path.extension().unwrap() == "jsonl") {
            recordings.push(Recording { text: fs::read_to_string(&path).unwrap(), path, content: content.clone() });
        }
    }
    recordings
}

#[track_caller]
fn assert_ended_as_named(game: &Game, path: &Path) {
    let (name, view) = (path.file_stem().unwrap().to_string_lossy(), game.view().unwrap());
    assert!(name.starts_with(view.explorer.kind.as_str()) && name.ends_with(&tag(view.ending.unwrap())), "{name}");
}

#[test]
fn every_released_replay_agrees_at_each_step_and_reaches_its_end() {
    let (mut explorers, mut screens) = (BTreeSet::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for Recording { path, text, content } in recordings() {
        let seen = screens.entry(Header::read(&text).unwrap().replay).or_default();
        let game = replay::play(content, &text, |game, _, _| seen.extend([screen(game)]));
        let game = game.unwrap_or_else(|error| panic!("{path:?}: {error}"));
        assert_ended_as_named(&game, &path);
        assert_eq!(Header::read(&text).unwrap().tables, game.content().fingerprint(), "{path:?}");
        explorers.insert(game.view().unwrap().explorer.kind.to_string());
    }
    assert_eq!(Vec::from_iter(explorers), ["gambler", "sapper", "stargazer", "torchbearer", "warden"]);
    assert_eq!(Vec::from_iter(screens.keys()), [&1, &2]);
    for seen in screens.into_values() {
        assert_eq!(Vec::from_iter(seen), ["battle", "camp", "encounter", "ended", "map", "reward", "stairs"]);
    }
}

#[test]
fn every_released_save_of_a_recorded_adventure_opens_whole_and_goes_on_as_the_release_did() {
    for Recording { path, text, content } in recordings() {
        let bytes = fs::read(path.with_extension("save.json")).unwrap();
        let mut game = Game::from_save(content.clone(), &bytes).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        assert!(is_within(&serde_json::from_slice::<Value>(&bytes).unwrap()["game"], &saved_state(&game)), "{path:?}");
        let mut reopened = BTreeSet::new();
        let taken = game.view().unwrap().record.turns as usize;
        for (number, line) in text.lines().enumerate().skip(1 + taken) {
            let Step { batch, check, .. } = serde_json::from_str(line).unwrap();
            let before = screen(&game);
            game.act(&batch).unwrap();
            assert_eq!(game.check_value(), check, "{path:?}, step {number}");
            if number % 50 == 0 || screen(&game) != before && reopened.insert(screen(&game)) {
                game = Game::from_save(content.clone(), game.to_save().as_bytes()).unwrap();
            }
        }
        assert_ended_as_named(&game, &path);
    }
}
