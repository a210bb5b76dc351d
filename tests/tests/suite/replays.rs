//! Recording, resuming and verifying replays.

use std::fs;
use std::path::Path;

use bots::{Bot, Style};
use integration::*;
use rules::replay::{self, ReplayError};
use rules::{Game, Options, Profile};
use store::{Notice, SavedGame, StoreError};

/// Opens a slot in the folder, starts an adventure if it has none, and lets a bot take some steps.
pub fn sitting(folder: &Path, slot: &str, style: Style, steps: usize) -> Game {
    let mut saved_game = SavedGame::open(&folder.join(slot), &pinned()).unwrap().recording_in(folder);
    if saved_game.game().view().is_none() {
        saved_game.start("replay", Options::default()).unwrap();
    }
    let mut bot = Bot::new(style, "replay");
    for _ in 0..steps {
        saved_game.act(&bot.choose(saved_game.game())).unwrap();
    }
    saved_game.game().clone()
}

fn recorded(folder: &Path) -> String {
    fs::read_to_string(folder.join("adventure-1.jsonl")).unwrap()
}

/// A new profile's first adventure, which is recorded and not saved.
fn started(folder: &Path) -> SavedGame {
    let mut saved_game = SavedGame::unsaved(Game::new(pinned(), Profile::default())).recording_in(folder);
    saved_game.start("another", Options::default()).unwrap();
    saved_game
}

fn kept(folder: &Path) -> String {
    fs::read_to_string(folder.join("adventure-1.jsonl.kept-1")).unwrap()
}

pub fn replayed(text: &str) -> Result<String, ReplayError> {
    replay::play(pinned(), text, |_, _, _| {}).map(|game| game.to_save())
}

#[test]
fn a_replay_made_over_several_sittings_reaches_the_saved_game() {
    let folder = tempfile::tempdir().unwrap();
    sitting(folder.path(), "slot", Style::Expert, 7);
    let game = sitting(folder.path(), "slot", Style::Novice, 9);
    assert_eq!(replayed(&recorded(folder.path())).unwrap(), game.to_save());
}

#[test]
fn steps_that_were_recorded_but_never_saved_are_cut_off() {
    let folder = tempfile::tempdir().unwrap();
    let earlier = sitting(folder.path(), "slot", Style::Expert, 3);
    sitting(folder.path(), "slot", Style::Expert, 2);
    fs::write(folder.path().join("slot"), earlier.to_save()).unwrap();
    let game = sitting(folder.path(), "slot", Style::Random, 5);
    assert_eq!(replayed(&recorded(folder.path())).unwrap(), game.to_save());
}

#[test]
fn going_back_to_an_older_save_keeps_the_longer_replay() {
    let folder = tempfile::tempdir().unwrap();
    let earlier = sitting(folder.path(), "slot", Style::Expert, 3);
    let later = sitting(folder.path(), "slot", Style::Expert, 5);
    fs::write(folder.path().join("slot"), earlier.to_save()).unwrap();
    sitting(folder.path(), "slot", Style::Expert, 0);
    assert_eq!(replayed(&kept(folder.path())).unwrap(), later.to_save());
}

#[test]
fn a_new_adventure_keeps_the_replay_that_is_in_its_way() {
    let folder = tempfile::tempdir().unwrap();
    let first = sitting(folder.path(), "first", Style::Expert, 4);
    let mut second = started(folder.path());
    assert!(matches!(second.take_notices()[..], [Notice::SetAside { .. }]));
    assert_eq!(replayed(&kept(folder.path())).unwrap(), first.to_save());
    let expected = second.game().to_save();
    drop(second);
    assert_eq!(replayed(&recorded(folder.path())).unwrap(), expected);
}

#[test]
fn a_replay_has_one_recorder_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let first = started(folder.path());
    let mut second = started(folder.path());
    assert!(matches!(second.take_notices()[..], [Notice::NotRecording(StoreError::InUse { .. })]));
    assert!(first.is_recording() && !second.is_recording());
}

#[test]
fn a_replay_whose_header_cannot_be_read_is_never_changed() {
    let folder = tempfile::tempdir().unwrap();
    sitting(folder.path(), "slot", Style::Expert, 3);
    let steps = recorded(folder.path()).split_once('\n').unwrap().1.to_owned();
    for (header, newer) in [(r#"{"replay": 99, "any": "shape"}"#, true), ("{\"rep", false)] {
        let text = format!("{header}\n{steps}");
        fs::write(folder.path().join("adventure-1.jsonl"), &text).unwrap();
        let resumed = || SavedGame::open(&folder.path().join("slot"), &pinned()).unwrap().recording_in(folder.path());
        for mut saved_game in [resumed(), started(folder.path())] {
            saved_game.act(&Bot::new(Style::Expert, "replay").choose(saved_game.game())).unwrap();
            let [Notice::NotRecording(error)] = &saved_game.take_notices()[..] else { panic!("{header}") };
            assert_eq!(error.is_newer(), newer, "{error}");
        }
        assert_eq!(recorded(folder.path()), text);
    }
}

#[test]
fn a_newer_replay_outlasts_the_history() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("adventure-1.jsonl"), r#"{"replay": 99}"#).unwrap();
    let mut saved_game = started(folder.path());
    for _ in 0..pinned().numbers.legacy.history + 3 {
        saved_game.start("again", Options::default()).unwrap();
    }
    assert!(!folder.path().join("adventure-2.jsonl").exists());
    assert_eq!(recorded(folder.path()), r#"{"replay": 99}"#);
}

#[test]
fn the_replay_of_another_game_on_the_same_seed_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    sitting(folder.path(), "mine", Style::Random, 4);
    sitting(folder.path(), "theirs", Style::Expert, 9);
    let theirs = recorded(folder.path());
    sitting(folder.path(), "mine", Style::Random, 1);
    assert_eq!(recorded(folder.path()), theirs);
}

#[test]
fn a_fault_in_a_replay_is_named_by_its_line() {
    let folder = tempfile::tempdir().unwrap();
    sitting(folder.path(), "slot", Style::Expert, 6);
    let text = recorded(folder.path());
    let with = |line: usize, other: &str| replayed(&text.replacen(text.lines().nth(line - 1).unwrap(), other, 1));
    assert!(matches!(with(4, r#"{"batch": [{"do": "stop"}], "check": "0"}"#), Err(ReplayError::Differs { line: 4 })));
    let misplaced = r#"{"batch": [{"do": "settle"}], "check": "0"}"#;
    assert!(matches!(with(2, misplaced), Err(ReplayError::Refused { line: 2, .. })));
    assert!(matches!(with(5, "{"), Err(ReplayError::Unreadable { line: 5, .. })));
    assert!(matches!(replayed(""), Err(ReplayError::Unreadable { line: 1, .. })));
    let newer = text.replacen("\"replay\":2", "\"replay\":99", 1);
    assert!(matches!(replayed(&newer), Err(ReplayError::Unreadable { line: 1, .. })));
}

#[test]
fn a_replay_plays_after_an_editor_has_saved_it() {
    let folder = tempfile::tempdir().unwrap();
    let game = sitting(folder.path(), "slot", Style::Expert, 4);
    let edited = format!("\u{feff}{}\r\n", recorded(folder.path()).replace('\n', "\r\n"));
    assert_eq!(replayed(&edited).unwrap(), game.to_save());
}

#[test]
fn a_change_of_aids_is_part_of_the_replay() {
    let folder = tempfile::tempdir().unwrap();
    sitting(folder.path(), "slot", Style::Expert, 3);
    let mut saved_game = SavedGame::open(&folder.path().join("slot"), &pinned()).unwrap().recording_in(folder.path());
    saved_game.act(&[rules::Action::Aid { guess_free: true, unlimited_hints: true }]).unwrap();
    drop(saved_game);
    let game = sitting(folder.path(), "slot", Style::Expert, 5);
    assert!(game.options().is_some_and(|options| options.guess_free && options.unlimited_hints));
    assert_eq!(replayed(&recorded(folder.path())).unwrap(), game.to_save());
}
