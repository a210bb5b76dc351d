//! `dsweep boards`, as a script would use it.

use std::process::{Command, Output};

use serde_json::Value;

fn boards(size: &str, mines: &str, count: &str, seed: &str) -> Output {
    let args = ["boards", "--size", size, "--mines", mines, "--count", count, "--seed", seed];
    Command::new(env!("CARGO_BIN_EXE_dsweep")).args(args).output().unwrap()
}

#[test]
fn each_line_is_a_board_with_a_clear_start() {
    let output = boards("12x9", "30", "20", "seed");
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(text.lines().count(), 20);
    for line in text.lines() {
        let board: Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(board["rows"].clone()).unwrap();
        let [x, y]: [usize; 2] = serde_json::from_value(board["start"].clone()).unwrap();
        assert!(rows.len() == 9 && rows.iter().all(|row| row.len() == 12));
        assert_eq!(['*', '.'].map(|symbol| rows.concat().matches(symbol).count()), [30, 12 * 9 - 30]);
        assert!(rows[y - 1..=y + 1].iter().all(|row| &row[x - 1..=x + 1] == "..."));
    }
}

#[test]
fn the_seed_decides_the_boards() {
    let deal = |count, seed| boards("9x9", "10", count, seed).stdout;
    assert!(deal("5", "9007199254740993").starts_with(&deal("3", "9007199254740993")));
    assert_ne!(deal("3", "9007199254740993"), deal("3", "9007199254740992"));
}

#[test]
fn an_impossible_request_names_its_cause() {
    let cases = [
        ("2x2", "1", "3x3"),
        ("9x9", "0", "opening"),
        ("9x9", "72", "opening"),
        ("9x9", "73", "at most 72 mines"),
        ("65x9", "10", "1 to 64"),
        ("nine", "10", "such as 9x9"),
    ];
    for (size, mines, cause) in cases {
        let output = boards(size, mines, "1", "seed");
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(error.contains(cause) && !error.contains("panicked"), "{error}");
    }
}

#[test]
fn runes_are_listed_with_their_numbers_and_a_bad_request_names_its_cause() {
    let deal = |runes| {
        let args = ["boards", "--size", "10x10", "--mines", "18", "--seed", "seed", "--runes", runes];
        Command::new(env!("CARGO_BIN_EXE_dsweep")).args(args).output().unwrap()
    };
    let board: Value = serde_json::from_slice(&deal("row=3,liar=2").stdout).unwrap();
    let runes = board["runes"].as_array().unwrap();
    assert_eq!(runes.len(), 5);
    for rune in runes.iter().filter(|rune| rune["kind"] == "row") {
        let [x, y]: [usize; 2] = serde_json::from_value(rune["at"].clone()).unwrap();
        let row = board["rows"][y].as_str().unwrap();
        assert_eq!(rune["shows"], row.match_indices('*').filter(|&(at, _)| at != x).count());
    }
    for (runes, cause) in [("bishop=1", "knight"), ("row", "knight=2"), ("row=-1", "whole number"), ("row=92", "91")] {
        let output = deal(runes);
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause), "{runes}");
    }
}
