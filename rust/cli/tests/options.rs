//! An option that has no effect is named, and stops nothing.

use std::path::Path;
use std::process::Command;

/// The options that a command which succeeds warns of.
fn idle_options(folder: &Path, line: &str) -> Vec<String> {
    let output = Command::new(env!("CARGO_BIN_EXE_dsweep")).current_dir(folder).args(line.split(' ')).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{said}");
    let option = |line: &str| Some(line.strip_prefix("dsweep: warning: ")?.split_once(" has no effect")?.0.into());
    said.lines().filter_map(option).collect()
}

#[test]
fn a_resumed_adventure_names_the_options_that_come_too_late() {
    let folder = tempfile::tempdir().unwrap();
    let play = |options: &str| idle_options(folder.path(), &format!("play --seed a --save s {options}"));
    assert_eq!([play("--explorer sapper"), play("--explorer sapper")], [[""; 0]; 2]);
    assert_eq!(play("--explorer warden --guess-free --record ."), ["--explorer", "--guess-free", "--record"]);
    assert_eq!(play("--bot random"), [""; 0]);
    assert_eq!(play("--bot random"), ["--bot"]);
}

#[test]
fn a_simulation_names_the_options_that_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let line = "sim --runs 1 --bot random --versus random --standard --career 2 --walk-out 99";
    assert_eq!(idle_options(folder.path(), line), ["--versus", "--career", "--walk-out"]);
    let line = "sim --runs 1 --bot random --challenge glass_pick --explorer warden --career 2 --deep --walk-out 99";
    assert_eq!(idle_options(folder.path(), line), ["--explorer", "--career"]);
}

#[test]
fn loot_names_the_options_that_leave_the_odds_as_they_are() {
    let folder = tempfile::tempdir().unwrap();
    let table = r#"[{"id": "plain", "entries": [{"gives": {"shard": "gold"}, "weight": 1}]}]"#;
    std::fs::write(folder.path().join("loot.json"), table).unwrap();
    assert_eq!(idle_options(folder.path(), "loot plain --data . --level 2 --generous"), ["--level", "--generous"]);
    assert_eq!(idle_options(folder.path(), "loot relics --generous"), [""; 0]);
}
