//! What in a folder of overrides has no effect is named, and stops nothing.

use std::fs;
use std::path::Path;

use integration::repository;

const TABLE: &str = r#"[{"id": "lucky_tooth", "price": 9}]"#;

fn warnings_of(folder: &Path) -> Vec<String> {
    let loaded = store::load_content_with_warnings([folder]);
    loaded.content.unwrap();
    loaded.warnings.iter().map(|warning| warning.to_string().replace('\\', "/")).collect()
}

fn warnings_with(files: &[&str]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for file in files {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, TABLE).unwrap();
    }
    warnings_of(folder.path())
}

#[test]
fn a_folder_without_a_table_is_named_with_the_mod_inside_it() {
    assert!(matches!(&warnings_with(&[])[..], [only] if only.contains("no table was found")));
    let [none, inner] = &warnings_with(&["mods/tooth/relics.json"])[..] else { panic!("not two warnings") };
    assert!(none.contains("no table was found") && inner.ends_with("mods/tooth`"), "{inner}");
}

#[test]
fn each_file_or_folder_that_is_not_read_is_named() {
    for (stray, words) in [
        ("items.jsn", "items.jsn:1: this file is not read; did you mean `items.json`?"),
        ("Items.txt", "did you mean `items.json`?"),
        ("tables/items.json", "tables/items.json:1: a table in a subfolder"),
        ("schemas/items.json", "schemas/items.json:1: a table in a subfolder"),
        ("en.po", "it belongs in `locale/`"),
        ("locales/en.po", "locales:1: this folder is not read"),
        ("locale/en.po.txt", "only `locale/*.po` is"),
        ("art/tooth.jpg", "only `art/*.png` or `art/*.webp` or `art/*.svg` is"),
        ("art/relic/old/tooth.svg", "art/relic/old:1: this is not read"),
        ("tooth.png", "it belongs in `art/`"),
        ("music/cave.mp3", "only `music/*.ogg` is"),
        ("mod.json.txt", "did you mean `mod.json`?"),
    ] {
        let warnings = warnings_with(&["relics.json", stray]);
        assert!(matches!(&warnings[..], [only] if only.contains(words)), "{stray}: {warnings:?}");
    }
}

#[test]
fn a_table_without_entries_is_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("relics.json"), "[ /* later */ ]").unwrap();
    assert!(matches!(&warnings_of(folder.path())[..], [only] if only.contains("no entries")));
}

#[test]
fn sound_mods_give_no_warning() {
    for files in [&["locale/en.po"][..], &["art/rat.svg"], &["relics.json", "README.md", "LICENSE", ".git/config"]] {
        assert_eq!(warnings_with(files), [""; 0]);
    }
    for folder in ["data", "tests/mods/v1/tooth", "tests/mods/v1/every_table"] {
        assert_eq!(warnings_of(&repository().join(folder)), [""; 0]);
    }
}

fn warnings_for(file: &str, text: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), text).unwrap();
    warnings_of(folder.path())
}

#[test]
fn an_entry_that_play_never_comes_to_is_named() {
    let mut level = integration::spelt_out(&integration::shipped())["levels.json"][0].clone();
    level["id"] = "cellar".into();
    let [only] = &warnings_for("levels.json", &format!("[{level}]"))[..] else { panic!("not one warning") };
    assert!(only.contains("levels.json:1") && only.contains("cellar") && only.contains("is never played"), "{only}");
    let [only] = &warnings_for("moves.json", r#"[{"id": "sulk", "effects": []}]"#)[..] else { panic!("not one") };
    assert!(only.contains("sulk") && only.contains("never comes up in play"), "{only}");
}

#[test]
fn a_hook_that_can_never_act_is_named() {
    for (hook, words) in [
        (r#""on": "dig", "when": [{"at_least": {"of": {"count": "stirs"}, "amount": 1}}]"#, "never hold in a fight"),
        (r#""on": "kill", "when": [{"not": {"not": "dug_at_edge"}}]"#, "never hold"),
        (r#""on": "dig", "when": [{"not": {"from_level": 1}}]"#, "never hold"),
        (r#""on": "battle_end", "when": ["ally_hurt"]"#, "never hold here"),
        (r#""on": "stop", "times": {"of": "number"}"#, "`times` is always 0"),
    ] {
        let relic = format!(r#"[{{"id": "dud", "price": 9, "hooks": [{{{hook}, "effects": [{{"gold": 1}}]}}]}}]"#);
        let warnings = warnings_for("relics.json", &relic);
        assert!(matches!(&warnings[..], [only] if only.contains("dud") && only.contains(words)), "{warnings:?}");
    }
    assert_eq!(warnings_of(&repository().join("tests/mods/v2/every_word")), [""; 0]);
}

#[test]
fn a_level_after_the_last_can_be_asked_for_only_where_there_is_a_deep() {
    let hook = r#"{"on": "dig", "when": [{"from_level": 9}], "effects": [{"gold": 1}]}"#;
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("relics.json"), format!(r#"[{{"id": "dud", "price": 9, "hooks": [{hook}]}}]"#))
        .unwrap();
    assert_eq!(warnings_of(folder.path()), [""; 0]);
    fs::write(folder.path().join("rules.json"), r#"{"deep": null}"#).unwrap();
    let warnings = warnings_of(folder.path());
    assert!(matches!(&warnings[..], [only] if only.contains("dud") && only.contains("never hold")), "{warnings:?}");
}
