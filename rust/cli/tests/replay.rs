//! `dsweep replay`, on what `dsweep play --record` writes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Arc;

use bots::{Bot, Style};
use rules::{Content, Game, Options, Profile};

const STEPS: usize = 25;

fn dsweep() -> Command {
    Command::new(env!("CARGO_BIN_EXE_dsweep"))
}

fn record(folder: &Path) -> PathBuf {
    let mut game = Game::new(Arc::new(Content::with_overrides([]).unwrap()), Profile::default());
    game.start("recorded", Options::default()).unwrap();
    let (mut bot, mut input) = (Bot::new(Style::Expert, "recorded"), String::new());
    for _ in 0..STEPS {
        let batch = bot.choose(&game);
        game.act(&batch).unwrap();
        input += &format!("{}\nnot an action\n", serde_json::json!(batch));
    }
    fs::write(folder.join("input"), input).unwrap();
    let mut play = dsweep();
    play.args(["play", "--seed", "recorded", "--record"]).arg(folder).stdin(File::open(folder.join("input")).unwrap());
    assert!(play.output().unwrap().status.success());
    folder.join("adventure-1.jsonl")
}

fn replay(file: &Path) -> Output {
    dsweep().arg("replay").arg(file).output().unwrap()
}

#[test]
fn a_recorded_adventure_is_printed_and_verified() {
    let folder = tempfile::tempdir().unwrap();
    let output = replay(&record(folder.path()));
    let timeline = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
    assert!(timeline.contains("Round 1") && timeline.contains(&format!("All {STEPS} steps agree")), "{timeline}");
}

#[test]
fn it_fails_at_the_first_check_value_that_differs() {
    let folder = tempfile::tempdir().unwrap();
    let file = record(folder.path());
    let mut lines: Vec<_> = fs::read_to_string(&file).unwrap().lines().map(String::from).collect();
    for line in [7, 12] {
        lines[line - 1] = lines[line - 1].replace("\"check\":\"", "\"check\":\"0");
    }
    fs::write(&file, lines.join("\n")).unwrap();
    let output = replay(&file);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("line 7 "));
}

#[test]
fn a_missing_file_is_named() {
    let output = replay(&tempfile::tempdir().unwrap().path().join("absent.jsonl"));
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("absent.jsonl"));
}

#[test]
fn a_released_adventure_is_reviewed_and_a_save_is_refused() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/replays/v1/plain");
    let review = |file: &str| dsweep().arg("review").arg(released.join(file)).arg("--json").output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&review("sapper-novice-died.jsonl").stdout).unwrap();
    assert_eq!(report["counts"]["rounds"], 19);
    assert_eq!(report["deductions"][0]["kind"], "deduction");
    let refused = review("sapper-novice-died.save.json");
    assert_eq!(refused.status.code(), Some(1));
    assert!(String::from_utf8(refused.stderr).unwrap().contains("save.json: line 1 cannot be read"));
}
