//! Recording, resuming and verifying replays.

use std::fs;
use std::path::Path;

use bots::{Bot, Style};
use integration::*;
use rules::replay::{self, ReplayError};
use rules::{Game, Options};
use store::Keeper;

/// Opens a slot in the folder, starts an adventure if it has none, and lets a bot take some steps.
fn sitting(folder: &Path, slot: &str, style: Style, steps: usize) -> Game {
    let mut keeper = Keeper::open(&folder.join(slot), &pinned()).unwrap().recording_in(folder);
    if keeper.game().view().is_none() {
        keeper.start("replay", Options::default()).unwrap();
    }
    let mut bot = Bot::new(style, "replay");
    for _ in 0..steps {
        keeper.act(&bot.choose(keeper.game())).unwrap();
    }
    keeper.game().clone()
}

fn recorded(folder: &Path) -> String {
    fs::read_to_string(folder.join("adventure-1.jsonl")).unwrap()
}

fn replayed(text: &str) -> Result<String, ReplayError> {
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
    let newer = text.replacen("\"replay\":1", "\"replay\":99", 1);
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
    let mut keeper = Keeper::open(&folder.path().join("slot"), &pinned()).unwrap().recording_in(folder.path());
    keeper.act(&[rules::Action::Aid { guess_free: true, unlimited_hints: true }]).unwrap();
    drop(keeper);
    let game = sitting(folder.path(), "slot", Style::Expert, 5);
    assert!(game.options().is_some_and(|options| options.guess_free && options.unlimited_hints));
    assert_eq!(replayed(&recorded(folder.path())).unwrap(), game.to_save());
}
