//! A save names its mods, and loses nothing while one is missing.

use std::fs;
use std::path::{Path, PathBuf};

use integration::*;
use rules::content::Relic;
use rules::{Action, Game, Options, Scenario, Subject};
use store::{Notice, SaveTrouble, SavedGame, Slot};
use tempfile::TempDir;

use crate::mods::{relic, shelved};

const MANIFEST: &str = r#"{"name": "Tooth", "version": "1.2"}"#;
const HOLDER: &str = r#"[{"id": "torchbearer", "health": 50, "attack": 2, "speed": 5, "relics": ["tooth"]}]"#;

/// A slot with a second adventure under way on a mod of these files.
fn begun_with(files: &[(&str, &str)]) -> (TempDir, PathBuf, PathBuf) {
    let home = tempfile::tempdir().unwrap();
    let (slot, folder) = (home.path().join("slot.json"), write_folder(&home.path().join("mod"), files));
    let mut saved_game = SavedGame::open_on(&slot, &shelved(&[&folder]));
    for seed in ["first", "second"] {
        saved_game.start(seed, Options::default()).unwrap();
    }
    saved_game.act(&[aid()]).unwrap();
    (home, slot, folder)
}

fn aid() -> Action {
    Action::Aid { guess_free: true, unlimited_hints: false }
}

fn missing(game: &Game) -> Vec<String> {
    game.missing_mods().iter().map(|it| format!("{} {}", it.name, it.version)).collect()
}

fn named(slot: &Path) -> Vec<String> {
    Slot::mods_named(slot, &shipped()).into_iter().map(|it| it.name).collect()
}

#[test]
fn a_save_waits_untouched_for_its_mod_and_goes_on_when_it_is_back_under_any_file_name() {
    let table = relic("tooth", 9);
    let files = [("mod.json", MANIFEST), ("relics.json", &table), ("explorers.json", HOLDER)];
    let (home, slot, _) = begun_with(&files);
    let before = fs::read(&slot).unwrap();
    let mut without = SavedGame::open_on(&slot, &shelved(&[]));
    assert_eq!((missing(without.game()), without.game().profile().adventures), (vec!["Tooth 1.2".into()], 2));
    assert_eq!(without.trouble(), Some(SaveTrouble::Off));
    without.start("unsaved", Options::default()).unwrap();
    assert_eq!(fs::read(&slot).unwrap(), before);

    let back = SavedGame::open_on(&slot, &shelved(&[&write_zip(&home.path().join("renamed.zip"), &files)]));
    assert!(back.game().is_under_way() && missing(back.game()).is_empty());
    assert_eq!(back.game().to_save().into_bytes(), before);
}

#[test]
fn giving_the_adventure_up_keeps_the_profile_and_a_copy_of_the_save() {
    let (_home, slot, folder) = begun_with(&[("relics.json", &relic("tooth", 9)), ("explorers.json", HOLDER)]);
    let (before, profile) = (fs::read(&slot).unwrap(), Slot::peek(&slot, &shelved(&[&folder]).content).unwrap());
    let kept = Slot::drop_adventure(&slot, &shipped()).unwrap().unwrap();
    assert_eq!(fs::read(kept).unwrap(), before);
    for _ in ["the save", "its backup"] {
        let opened = SavedGame::open_on(&slot, &shelved(&[]));
        assert!(opened.trouble().is_none() && !opened.game().is_under_way() && missing(opened.game()).is_empty());
        assert_eq!(Some(opened.game().profile()), profile.as_ref());
        fs::remove_file(&slot).unwrap();
    }
}

#[test]
fn an_adventure_that_holds_nothing_of_a_mod_asks_for_it_until_it_is_let_go() {
    let (_home, slot, _) = begun_with(&[("mod.json", MANIFEST), ("relics.json", &relic("tooth", 9))]);
    let mut without = SavedGame::open_on(&slot, &shelved(&[]));
    assert!(without.game().is_under_way() && without.take_notices().is_empty());
    without.act(&[Action::Aid { guess_free: false, unlimited_hints: true }]).unwrap();
    assert_eq!(named(&slot), ["Tooth"]);
    without.forget_missing_mods();
    assert_eq!(named(&slot), [""; 0]);
}

#[test]
fn a_save_names_no_mod_without_tables_and_none_once_its_adventure_has_ended() {
    let (_home, slot, _) = begun_with(&[("palettes/upper_vaults.json", "{}")]);
    assert!(!fs::read_to_string(&slot).unwrap().contains("\"mods\""));
    let (_home, slot, folder) = begun_with(&[("relics.json", &relic("tooth", 9))]);
    assert_eq!(named(&slot), ["mod"]);
    SavedGame::open_on(&slot, &shelved(&[&folder])).abandon().unwrap();
    assert_eq!(named(&slot), [""; 0]);
}

#[test]
fn a_mod_that_is_switched_on_or_moved_waits_for_the_next_adventure() {
    let (home, slot, first) = begun_with(&[("relics.json", &relic("tooth", 1))]);
    let second = write_folder(&home.path().join("second"), &[("relics.json", relic("tooth", 2))]);
    let price = |opened: &SavedGame| opened.game().content()[id::<Relic>("tooth")].price;
    let mut opened = SavedGame::open_on(&slot, &shelved(&[&first, &second]));
    opened.forget_missing_mods();
    assert_eq!((price(&opened), named(&slot)), (1, vec!["mod".into()]));
    opened.start("third", Options::default()).unwrap();
    assert_eq!((price(&opened), named(&slot)), (2, vec!["mod".into(), "second".into()]));
    drop(opened);
    assert_eq!(price(&SavedGame::open_on(&slot, &shelved(&[&second, &first]))), 2);
}

#[test]
fn an_adventure_that_no_longer_fits_its_mod_is_not_taken_for_damage() {
    let home = tempfile::tempdir().unwrap();
    let write = |deeds: &str, fight: &str| {
        let event = format!(r#"[{{"id": "well", "weight": 1, "choices": [{{"success": [{deeds}]}}]}}]"#);
        let files = [("events.json", event), ("sites.json", format!(r#"[{{"id": "pit"{fight}}}]"#))];
        let stack = shelved(&[&write_folder(&home.path().join("mod"), &files)]);
        assert_eq!(stack.layers[0].faults, []);
        stack
    };
    let (site, subject) = (Some(id("event")), Some(Subject::Event(id("well"))));
    let scenario = Scenario { site, subject, actions: vec![choose(0)], ..Scenario::default() };
    let about_to_fight = scenario.start(&write(r#"{"fight": "pit"}"#, r#", "fight": "ordinary""#).content).unwrap();
    let slot = home.path().join("slot.json");
    fs::write(&slot, about_to_fight.to_save()).unwrap();

    let mut opened = SavedGame::open_on(&slot, &write("", ""));
    let notices = opened.take_notices();
    assert!(matches!(&notices[..], [Notice::NotSaving(error)] if error.needs_mod()), "{notices:?}");
    assert!(slot.exists() && opened.game().profile().adventures == 1);
}
