//! Save files on a real disk.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use integration::*;
use rules::save::{SaveError, VERSION};
use rules::{Action, Content, Game, Options};
use store::{Notice, SaveTrouble, SavedGame, StoreError};
use tempfile::TempDir;

/// A slot whose save has stirred a nest, and whose backup is from just before that.
pub fn slot() -> (TempDir, PathBuf) {
    let folder = tempfile::Builder::new().prefix("存档 ").tempdir().unwrap();
    let path = folder.path().join("slot.json");
    fs::write(&path, Scene::on(CORRIDOR).start().game.to_save()).unwrap();
    SavedGame::open(&path, &pinned()).unwrap().act(&[dig(1, 0)]).unwrap();
    (folder, path)
}

pub fn stirs(saved_game: &SavedGame) -> Option<u32> {
    saved_game.game().view().map(|view| view.record.stirs)
}

#[test]
fn an_action_is_saved_before_its_events_are_returned() {
    let (_folder, path) = slot();
    let mut saved_game = SavedGame::open(&path, &pinned()).unwrap();
    assert_eq!(stirs(&saved_game), Some(1));
    saved_game.act(&[Action::Stop]).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), saved_game.game().to_save());
}

#[test]
fn a_slot_is_for_one_game_at_a_time() {
    let (_folder, path) = slot();
    let (before, _first) = (fs::read(&path).unwrap(), SavedGame::open(&path, &pinned()).unwrap());
    let mut second = SavedGame::open_or_recover(&path, &pinned());
    assert!(matches!(second.take_notices()[..], [Notice::NotSaving(StoreError::InUse { .. })]));
    second.start("second", Options::default()).unwrap();
    assert_eq!(fs::read(&path).unwrap(), before);
    assert_eq!((second.trouble(), second.save_pending()), (Some(SaveTrouble::Off), false));
}

#[test]
fn a_damaged_save_is_kept_and_the_last_good_one_is_loaded() {
    let (_folder, path) = slot();
    let good = fs::read_to_string(&path).unwrap();
    let mut kept = Vec::new();
    for damaged in [String::new(), good[..good.len() / 2].into(), good.replace("\"health\": 50", "\"health\": 51")] {
        fs::remove_file(&path).unwrap();
        fs::write(&path, &damaged).unwrap();
        let mut saved_game = SavedGame::open_or_recover(&path, &pinned());
        let [Notice::Damaged { aside, recovered: true, .. }] = &saved_game.take_notices()[..] else {
            panic!("{damaged}")
        };
        assert_eq!(stirs(&saved_game), Some(0));
        kept.push((aside.clone(), damaged));
    }
    assert!(kept.iter().all(|(aside, damaged)| fs::read_to_string(aside).unwrap() == *damaged));
    assert_eq!(stirs(&SavedGame::open(&path, &pinned()).unwrap()), Some(0));
}

#[test]
fn with_the_backup_damaged_too_both_are_kept_and_the_player_starts_anew() {
    let (folder, path) = slot();
    fs::write(&path, "first").unwrap();
    fs::write(folder.path().join("slot.json.bak"), "second").unwrap();
    let mut saved_game = SavedGame::open_or_recover(&path, &pinned());
    assert!(matches!(saved_game.take_notices()[..], [Notice::Damaged { recovered: false, .. }]));
    saved_game.start("anew", Options::default()).unwrap();
    let files: Vec<_> = fs::read_dir(&folder).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    assert!(files.contains(&b"first".into()) && files.contains(&b"second".into()));
}

/// Opens a save that cannot be used, plays on, and returns why it could not.
pub fn left_untouched(path: &Path, content: &Arc<Content>) -> SaveError {
    let before = fs::read(path).unwrap();
    let mut saved_game = SavedGame::open_or_recover(path, content);
    saved_game.start("unsaved", Options::default()).unwrap();
    assert_eq!(fs::read(path).unwrap(), before);
    match &saved_game.take_notices()[..] {
        [Notice::NotSaving(StoreError::Save { cause, .. })] => cause.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_newer_save_is_left_untouched() {
    let (_folder, path) = slot();
    fs::write(&path, format!(r#"{{"version": {}, "any": "shape"}}"#, VERSION + 1)).unwrap();
    assert_eq!(left_untouched(&path, &pinned()), SaveError::Newer(VERSION + 1));
}

#[test]
fn a_save_that_needs_a_missing_mod_is_left_untouched() {
    let (_folder, path) = slot();
    assert!(matches!(left_untouched(&path, &shipped()), SaveError::UnknownContent(_)));
}

/// Runs a test again in a process that can write no byte to any file, as on a full disk.
#[cfg(unix)]
pub fn on_a_full_disk(test: &str, path: &Path) {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"trap '' XFSZ; ulimit -f 0; exec "$0" --exact "$1""#]).arg(std::env::current_exe().unwrap());
    let output = shell.arg(test).env("FULL_DISK_SLOT", path).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && report.contains("1 passed"), "{report}");
}

#[test]
#[cfg(unix)]
fn on_a_full_disk_the_player_is_told_once_and_the_last_save_survives() {
    if let Some(path) = std::env::var_os("FULL_DISK_SLOT") {
        let mut saved_game = SavedGame::open_or_recover(path.as_ref(), &pinned());
        saved_game.act(&[dig(1, 2)]).unwrap();
        saved_game.act(&[Action::Stop]).unwrap();
        return assert!(matches!(saved_game.take_notices()[..], [Notice::WriteFailed(_)]));
    }
    let (_folder, path) = slot();
    on_a_full_disk("saves::on_a_full_disk_the_player_is_told_once_and_the_last_save_survives", &path);
    assert_eq!(stirs(&SavedGame::open(&path, &pinned()).unwrap()), Some(1));
}

#[test]
#[cfg(unix)]
fn a_recovery_on_a_full_disk_is_not_lost() {
    if let Some(path) = std::env::var_os("FULL_DISK_SLOT") {
        return assert_eq!(stirs(&SavedGame::open_or_recover(path.as_ref(), &pinned())), Some(0));
    }
    let (_folder, path) = slot();
    fs::write(&path, "{").unwrap();
    on_a_full_disk("saves::a_recovery_on_a_full_disk_is_not_lost", &path);
    assert_eq!(stirs(&SavedGame::open(&path, &pinned()).unwrap()), Some(0));
}

#[test]
fn saving_goes_on_once_the_disk_is_back() {
    let (folder, path) = slot();
    let mut saved_game = SavedGame::open(&path, &pinned()).unwrap();
    fs::remove_dir_all(&folder).unwrap();
    saved_game.act(&[Action::Stop]).unwrap();
    assert!(matches!(saved_game.take_notices()[..], [Notice::WriteFailed(_)]));
    fs::create_dir(&folder).unwrap();
    saved_game.act(&[Action::Settle]).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), saved_game.game().to_save());
}

#[test]
fn what_could_not_be_saved_is_known_and_is_tried_once_more() {
    let (folder, path) = slot();
    let mut saved_game = SavedGame::open(&path, &pinned()).unwrap();
    fs::remove_dir_all(&folder).unwrap();
    assert!(saved_game.save_pending());
    saved_game.act(&[Action::Stop]).unwrap();
    assert_eq!((saved_game.save_pending(), saved_game.trouble()), (false, Some(SaveTrouble::Failing)));
    fs::create_dir(&folder).unwrap();
    assert_eq!((saved_game.save_pending(), saved_game.trouble()), (true, None));
    assert_eq!(fs::read_to_string(&path).unwrap(), saved_game.game().to_save());
}

#[test]
fn added_and_reordered_entries_relabel_no_save() {
    let newer = rearranged();
    assert_ne!(newer.fingerprint(), shipped().fingerprint());
    wander(begun(&shipped(), "relabel"), 25, |step| {
        let mut game = Game::from_save(newer.clone(), step.before.to_save().as_bytes()).unwrap();
        assert_eq!(game.act(step.batch).unwrap(), step.events);
    });
}

#[test]
fn large_seeds_are_not_rounded() {
    for (seed, rounded) in [("9007199254740993", "9007199254740992"), ("18446744073709551615", "18446744073709552000")]
    {
        let loaded = Game::from_save(pinned(), begun(&pinned(), seed).to_save().as_bytes()).unwrap();
        assert_eq!(loaded.view().unwrap().seed, seed);
        assert_ne!(Scene::dealt(seed).start().rows(), Scene::dealt(rounded).start().rows());
    }
}

#[test]
fn a_save_loads_however_an_editor_or_a_json_tool_saved_it() {
    fn as_doubles(value: &mut serde_json::Value) {
        match value {
            serde_json::Value::Array(list) => list.iter_mut().for_each(as_doubles),
            serde_json::Value::Object(fields) => fields.values_mut().for_each(as_doubles),
            _ => value.as_f64().into_iter().for_each(|number| *value = number.into()),
        }
    }
    let ((_folder, path), save) = (slot(), Scene::dealt("editor").start().game.to_save());
    let mut rounded = serde_json::from_str(&save).unwrap();
    as_doubles(&mut rounded);
    for bytes in crate::tables::encodings(&save).into_iter().chain([rounded.to_string().into()]) {
        fs::write(&path, bytes).unwrap();
        assert_eq!(SavedGame::open(&path, &pinned()).unwrap().game().to_save(), save);
    }
}

#[test]
fn an_ended_adventure_from_a_missing_mod_does_not_lock_the_profile() {
    let mut game = Scene::on(CORRIDOR).relics(&["rampart"]).start().game;
    game.abandon().unwrap();
    let loaded = Game::from_save(shipped(), game.to_save().as_bytes()).unwrap();
    assert_eq!((loaded.profile(), loaded.view()), (game.profile(), None));
}

#[test]
fn an_abyss_step_from_a_missing_mod_is_no_damage() {
    let mut state = saved_state(&begun(&shipped(), "abyss"));
    for holder in ["outset", "explorer"] {
        state["adventure"][holder]["heritage"]["abyss"] = 64.into();
    }
    assert!(matches!(Game::from_save(shipped(), &resealed(&state)), Err(SaveError::UnknownContent(_))));
}

#[test]
fn replays_are_kept_as_long_as_the_history_names_them() {
    let folder = tempfile::tempdir().unwrap();
    let mut saved_game = SavedGame::unsaved(begun(&shipped(), "first")).recording_in(folder.path());
    let kept = shipped().numbers.legacy.history as usize;
    for _ in 0..kept + 5 {
        saved_game.start("again", Default::default()).unwrap();
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), kept + 1);
    assert!(
        saved_game.game().profile().history.iter().all(|entry| saved_game.replay_of(entry.number).unwrap().exists())
    );
}
