//! No command destroys a file that it did not write.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Output, Stdio};

fn command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dsweep"));
    command.current_dir(folder).args(line.split(' '));
    command
}

/// The exit code and standard error.
fn run(folder: &Path, line: &str) -> (i32, String) {
    let Output { status, stderr, .. } = command(folder, line).output().unwrap();
    (status.code().unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn schemas_replace_schemas_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert_eq!([run(folder, "schemas out").0, run(folder, "schemas out").0], [0, 0]);
    for (name, table) in [("relics.json", "[]"), ("rules.json", r#"{"$schema": "out/rules.json"}"#)] {
        fs::write(folder.join(name), table).unwrap();
        let (code, said) = run(folder, "schemas .");
        assert!(code == 1 && said.contains(&format!("{name} is not a schema")), "{said}");
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), table);
        assert!(!folder.join("boards.json").exists());
        fs::remove_file(folder.join(name)).unwrap();
    }
}

#[test]
fn a_report_replaces_no_other_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("index.html");
    fs::write(&page, "<!doctype html><title>Mine</title>").unwrap();
    let (code, said) = run(folder.path(), "sim --runs 1 --report index.html");
    assert!(code == 1 && said.contains("not a report"), "{said}");
    assert_eq!(fs::read_to_string(page).unwrap(), "<!doctype html><title>Mine</title>");
}

#[test]
fn a_second_recording_in_one_folder_is_refused_before_it_saves() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let mut first = command(folder, "play --seed a --record .");
    let mut first = first.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(first.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let (code, said) = run(folder, "play --seed b --record . --save b.json");
    assert!(first.wait().unwrap().success());
    assert!(code == 1 && said.contains("in use") && !folder.join("b.json").exists(), "{said}");
    assert_eq!(run(folder, "replay adventure-1.jsonl"), (0, String::new()));
}

#[test]
fn a_new_adventure_keeps_the_backup_and_the_replay_of_a_removed_save() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert_eq!(run(folder, "play --seed a --save s --record . --bot random"), (0, String::new()));
    fs::remove_file(folder.join("s")).unwrap();
    let earlier = ["s.bak", "adventure-1.jsonl"].map(|name| (format!("{name}.kept-1"), fs::read(folder.join(name))));
    let (code, said) = run(folder, "play --seed b --save s --record .");
    for (kept, bytes) in earlier {
        assert!(code == 0 && said.contains(&kept), "{said}");
        assert_eq!(fs::read(folder.join(kept)).unwrap(), bytes.unwrap());
    }
}
