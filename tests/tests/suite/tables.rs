//! Loading tables and folders of overrides.

use std::fs;
use std::sync::Arc;

use integration::*;
use rules::content::{FAULT_LIMIT, FILE_LIMIT, Faults, TableFile, schemas};
use rules::{Content, Scenario};
use serde_json::Value;

const RELIC: &str = "// 模组\n[\n  {\"id\": \"lucky_tooth\", \"price\": 9, \"modifiers\": [{\"quantity\": \"attack\", \"add\": 3}]},\n]\n";

/// A text as various editors save it.
pub fn encodings(text: &str) -> [Vec<u8>; 4] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |unit: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(unit).collect();
    [text.into(), windows.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

fn faults(files: &[(&str, &str)]) -> Faults {
    Content::with_overrides(files.iter().map(|&(name, text)| TableFile::new(name, text))).unwrap_err()
}

#[test]
fn all_faults_are_listed_at_once_by_file_line_and_field() {
    let enemies = r#"[
        {"id": "ogre", "health": -4, "attack": 1, "speed": 1,
         "behaviour": {"act": "no_such_move"}},
        {"id": "elf", "helth": 4, "attack": "1", "speed": 1, "behaviour": {"selector": []}}
    ]"#;
    let Faults(found) =
        faults(&[("mod/enemies.json", enemies), ("mod/relics.json", "[\n{]"), ("mod/relix.json", "[]")]);
    let places: Vec<_> = found.iter().map(|fault| (fault.file.as_str(), fault.line, fault.field.as_str())).collect();
    let expected = [
        ("mod/enemies.json", 2, "ogre.health"),
        ("mod/enemies.json", 3, "ogre.behaviour.act"),
        ("mod/enemies.json", 4, "elf"),
        ("mod/enemies.json", 4, "elf.attack"),
        ("mod/enemies.json", 4, "elf.helth"),
        ("mod/relics.json", 2, ""),
        ("mod/relix.json", 1, ""),
    ];
    assert_eq!(places, expected);
    assert!(found[4].message.contains("`health`") && found[6].message.contains("`relics.json`"));
}

#[test]
fn a_table_that_is_well_formed_but_cannot_be_played_is_a_fault() {
    let loot = r#"[{"id": "round", "entries": [{"weight": 1, "gives": {"table": "round"}}]}]"#;
    assert!(faults(&[("loot.json", loot)]).to_string().starts_with("loot.json:1: round.entries: "));
    let mut board = serde_json::to_value(shipped().boards.values().find(|plan| plan.shapes.is_empty())).unwrap();
    (board["width"], board["height"], board["mines"]) = (5.into(), 5.into(), 17.into());
    assert!(faults(&[("boards.json", &format!("[{board}]"))]).to_string().contains("no such board can be dealt"));
}

#[test]
fn encounters_reactions_and_loot_are_refused_by_file_and_field() {
    let event = |choice: &str| format!(r#"[{{"id": "x", "weight": 1, "choices": [{choice}]}}]"#);
    let loot = |entry: &str| format!(r#"[{{"id": "x", "entries": [{entry}]}}]"#);
    let reaction = |fields: &str| format!(r#"[{{"id": "x", {fields}, "effects": [{{"block": 1}}]}}]"#);
    let reflex = r#"[{"id": "x", "health": 1, "attack": 1, "speed": 1, "behaviour": {"act": "idle"},
                      "reflexes": [{"on": "kill", "then": "idle"}]}]"#;
    let cases = [
        ("events.json", event(r#"{"costs": [{"spend": "ladder"}]}"#), "x.choices[0].costs[0].spend"),
        ("events.json", event(r#"{"costs": [{"pay": 5}]}"#), "x.choices"),
        ("events.json", event(r#"{"success": [{"fight": "boss"}]}"#), "x.choices"),
        ("events.json", event(&["{}"; 7].join(",")), "x.choices"),
        (
            "mechanisms.json",
            r#"[{"id": "x", "failure": [], "reward": [{"gain": {"shard": "gold"}}]}]"#.into(),
            "x.reward",
        ),
        ("loot.json", loot(r#"{"weight": 0, "gives": "gold"}"#), "x.entries[0].weight"),
        ("loot.json", loot(""), "x.entries"),
        ("loot.json", loot(r#"{"weight": 1, "gives": {"treasure": "moon"}}"#), "x.entries[0].gives.treasure"),
        ("reactions.json", reaction(r#""of": ["oil", "oil"]"#), "x.of"),
        ("reactions.json", reaction(r#""of": ["fire", "oil"]"#), "x.of"),
        ("reactions.json", reaction(r#""of": ["oil"]"#), "x.of"),
        ("reactions.json", reaction(r#""of": ["oil", "fury"], "leaves": "fire""#), "x.leaves"),
        ("enemies.json", reflex.into(), "x.reflexes"),
    ];
    for (file, text, field) in cases {
        let Faults(found) = faults(&[(file, &text)]);
        assert_eq!((found[0].file.as_str(), found[0].field.as_str()), (file, field), "{text}");
    }
}

#[test]
fn an_empty_or_endlessly_nested_file_is_a_fault() {
    assert!(faults(&[("items.json", "")]).to_string().contains("empty"));
    assert!(faults(&[("items.json", &"[".repeat(100_000))]).to_string().contains("nest"));
}

#[test]
fn a_file_past_a_limit_gets_a_short_answer() {
    let list = |entry: &str, count| format!("[{}]", vec![entry; count].join(","));
    let strays: String = (0..50_000).map(|number| format!(r#""f{number}": 0,"#)).collect();
    let lost = format!(r#"{{"id": "x", "health": 1, "attack": 1, "speed": 1, "relics": {}}}"#, list(r#""lost""#, 64));
    for (text, cause) in [
        (" ".repeat(FILE_LIMIT + 1), "larger than"),
        (list("{}", 4097), "0 to 4096"),
        (format!(r#"[{{"id": "x", "relics": {}}}]"#, list("0", 100_000)), "0 to 64"),
        (format!(r#"[{{"id": "{}", {strays}}}]"#, "x".repeat(1 << 20)), "more faults follow"),
        (list(&lost, 100), "more faults follow"),
    ] {
        let found = faults(&[("explorers.json", &text)]);
        assert!(found.0.len() <= FAULT_LIMIT + 1 && found.to_string().len() < 100_000);
        assert!(found.to_string().contains(cause), "{cause}: {found}");
    }
}

#[test]
fn a_sign_that_json_lacks_is_shown() {
    assert!(faults(&[("relics.json", r#"[{"id": "x"，"price": 1}]"#)]).to_string().contains("at `，"));
}

#[test]
fn a_comment_ends_at_any_kind_of_line_ending() {
    let loaded = Content::with_overrides([TableFile::new("relics.json", RELIC.replace('\n', "\r"))]).unwrap();
    assert!(loaded.id::<rules::content::Relic>("lucky_tooth").is_some());
}

#[test]
fn an_override_folder_alone_adds_a_relic_and_an_enemy() {
    let folder = tempfile::tempdir().unwrap();
    let enemy = r#"[{"id": "ogre", "health": 30, "attack": 4, "speed": 1, "behaviour": {"act": "thump"}}]"#;
    fs::write(folder.path().join("relics.json"), RELIC).unwrap();
    fs::write(folder.path().join("enemies.json"), enemy).unwrap();
    let content = store::load_content([repository().join("tests/tables").as_path(), folder.path()]).unwrap();
    let mut play = Scene::on(CORRIDOR).tables(Arc::new(content)).against(&["ogre"]).relics(&["lucky_tooth"]).start();
    assert_eq!((play.settle().enemy(0).health, play.health()), (30 - 8, 50 - 4));
}

#[test]
fn tables_load_the_same_however_an_editor_saved_them() {
    let folder = tempfile::Builder::new().prefix("我的 模组").tempdir().unwrap();
    let expected = Content::with_overrides([TableFile::new("relics.json", RELIC)]).unwrap().fingerprint();
    for bytes in encodings(RELIC) {
        fs::write(folder.path().join("relics.json"), bytes).unwrap();
        assert_eq!(store::load_content([folder.path()]).unwrap().fingerprint(), expected);
    }
}

#[test]
fn a_misnamed_file_one_that_is_not_text_and_a_missing_folder_are_all_reported() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("relics.json.txt"), RELIC).unwrap();
    fs::write(folder.path().join("items.json"), [0xc4, 0xe3, 0xba, 0xc3]).unwrap();
    let faults = store::load_content([folder.path(), &folder.path().join("absent")]).unwrap_err().to_string();
    assert!(["relics.json.txt", "UTF-8", "absent"].iter().all(|cause| faults.contains(cause)), "{faults}");
}

#[test]
fn the_data_folder_loads_as_the_built_in_tables() {
    let from_disk = store::load_content([repository().join("data").as_path()]).unwrap();
    assert_eq!(from_disk.fingerprint(), shipped().fingerprint());
}

#[test]
fn the_built_in_tables_are_the_same_without_their_checks() {
    let unchecked = Content::unchecked().expect("`data/` is plain JSON, so that an export starts quickly");
    assert_eq!(serde_json::to_value(unchecked).unwrap(), serde_json::to_value(&*shipped()).unwrap());
}

#[test]
fn the_schemas_on_disk_are_current() {
    let folder = repository().join("data/schemas");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), schemas().len());
    for (name, schema) in schemas() {
        let written: Value = serde_json::from_slice(&fs::read(folder.join(name)).unwrap()).unwrap();
        assert!(written == schema, "{name} is stale: run `cargo run --bin dsweep -- schemas data/schemas`");
    }
}

#[test]
fn every_sample_starts_and_saves() {
    assert!(!Scenario::samples().is_empty());
    for (name, sample) in Scenario::samples() {
        let game = sample.start(&shipped()).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(rules::Game::from_save(shipped(), game.to_save().as_bytes()).is_ok(), "{name}");
    }
}
