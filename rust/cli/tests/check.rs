//! `dsweep check`, as a designer would use it.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use integration::{painting, repository, write_folder, write_zip};
use serde_json::Value;

fn dsweep(args: &[&str], folder: &Path) -> Output {
    Command::new(env!("CARGO_BIN_EXE_dsweep")).args(args).arg(folder).output().unwrap()
}

fn report(folder: &Path) -> Value {
    serde_json::from_slice(&dsweep(&["check", "--json"], folder).stdout).unwrap()
}

#[test]
fn sound_tables_pass_and_are_counted_by_kind() {
    let folder = tempfile::tempdir().unwrap();
    let counts = report(folder.path())["counts"].take();
    let kinds = "explorers enemies elites bosses relics items boons reactions mechanisms activities events endings \
                 talents achievements trials";
    assert!(kinds.split(' ').all(|kind| counts[kind].is_u64()), "{counts}");
    fs::write(folder.path().join("relics.json"), r#"[{"id": "lucky_tooth", "price": 9}]"#).unwrap();
    assert!(dsweep(&["check"], folder.path()).status.success());
    assert_eq!(report(folder.path())["counts"]["relics"], counts["relics"].as_u64().unwrap() + 1);
}

#[test]
fn every_fault_is_listed_and_no_command_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let relics = "[\n{\"id\": \"one\", \"price\": -1},\n{\"id\": \"two\", \"price\": 1, \"colour\": 2}\n]";
    fs::write(folder.path().join("relics.json"), relics).unwrap();
    for args in [&["check"][..], &["play", "--seed", "1", "--data"], &["sim", "--data"]] {
        let output = dsweep(args, folder.path());
        let text = String::from_utf8(if args == ["check"] { output.stdout } else { output.stderr }).unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(text.contains("relics.json:2: one.price: ") && text.contains("relics.json:3: two.colour: "), "{text}");
    }
    assert_eq!(report(folder.path())["faults"].as_array().unwrap().len(), 2);
}

#[test]
fn a_trial_that_needs_a_guess_fails_the_check() {
    let folder = tempfile::tempdir().unwrap();
    let trial = r#"[{"id": "toss", "order": 0, "chapter": "numbers", "level": 1, "goal": "survive", "ap": 1, "health": 1,
        "attack": 2, "enemies": [{"kind": "rat", "health": 40, "attack": 9, "intent": "strike"}],
        "board": ["* 1", "@ ."]}]"#;
    fs::write(folder.path().join("trials.json"), trial).unwrap();
    let output = dsweep(&["check"], folder.path());
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stdout).unwrap().contains("trials.json:1: toss: cannot be won without a guess"));
}

#[test]
fn a_missing_folder_is_a_fault() {
    let output = dsweep(&["check"], &tempfile::tempdir().unwrap().path().join("absent"));
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stdout).unwrap().contains("absent"));
}

#[test]
fn faults_fail_the_check_without_a_panic_even_if_nobody_reads_them() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_dsweep"));
    command.args(["check", "--json", "absent"]).stdout(writer.try_clone().unwrap()).stderr(writer);
    assert_eq!(command.status().unwrap().code(), Some(1));
}

#[test]
fn every_command_warns_once_of_a_folder_without_a_table_and_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("tooth")).unwrap();
    fs::write(folder.path().join("tooth/relics.json"), "[]").unwrap();
    let sim = "sim --runs 1 --bot random --versus novice --walk-out 1 --data";
    for line in ["check", "play --seed 1 --data", "loot relics --data", "react oil --data", sim] {
        let output = dsweep(&line.split(' ').collect::<Vec<_>>(), folder.path());
        let warned = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success() && warned.matches("no table was found").count() == 1, "{line}: {warned}");
    }
    let report = report(folder.path());
    assert!(report["ok"] == true && report["warnings"][1]["line"] == 1, "{report}");
    assert!(report["warnings"][1]["file"].as_str().unwrap().ends_with("relics.json"));
}

#[test]
fn names_strings_pictures_and_clashes_are_warnings_and_a_zip_is_checked_as_a_folder_is() {
    let home = tempfile::tempdir().unwrap();
    let relics = br#"[{"id": "lucky_tooth", "price": 9}]"#.to_vec();
    let folder = write_folder(&home.path().join("a"), &[("relics.json", &relics)]);
    let files = [("relics.json", relics), ("art/lucky_toth.png", painting("png", 8, 8))];
    let zip = write_zip(&home.path().join("b.zip"), &files);
    let output = dsweep(&["check", "--json", "--data", folder.to_str().unwrap(), "--data"], &zip);
    let warned = String::from_utf8(output.stderr).unwrap();
    for words in ["has `relic.lucky_tooth`", "no `art/relic/lucky_tooth.png`", "did you mean `lucky_tooth`?", "clash: "]
    {
        assert!(warned.contains(words), "{words}: {warned}");
    }
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.success() && report["clashes"].as_array().unwrap().len() == 2, "{report}");
    assert_eq!(dsweep(&["check"], &repository().join("tests/mods/v2/glow_caves")).stderr, b"");
}

#[test]
fn a_saved_adventure_names_the_mod_that_it_lacks() {
    let home = tempfile::tempdir().unwrap();
    let (save, tooth) = (home.path().join("save.json"), repository().join("tests/mods/v1/tooth"));
    assert!(dsweep(&["play", "--seed", "a", "--data", tooth.to_str().unwrap(), "--save"], &save).status.success());
    let without = dsweep(&["play", "--seed", "a", "--save"], &save);
    assert!(!without.status.success() && String::from_utf8(without.stderr).unwrap().contains("played with `tooth`"));
}
