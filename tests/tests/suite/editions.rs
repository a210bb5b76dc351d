//! An adventure stays on the tables that it began with, and the profile moves on.

use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;

use integration::*;
use rules::content::{NEWEST_EDITION, TableFile};
use rules::replay::{self, Header};
use rules::save::SaveError;
use rules::{Content, Game, Options};
use store::{Notice, SavedGame, Slot};

const UNKNOWN: u32 = NEWEST_EDITION + 1;

fn released_save() -> Vec<u8> {
    fs::read(repository().join("tests/saves/v1/battle-ice.json")).unwrap()
}

fn with(files: &[(&str, &str)]) -> Result<Arc<Content>, String> {
    let files = files.iter().map(|&(path, text)| TableFile::new(path, text));
    Content::with_overrides(files).map(Arc::new).map_err(|faults| faults.to_string())
}

fn edition(game: &Game) -> u32 {
    game.view().unwrap().edition
}

#[test]
fn a_released_adventure_goes_on_in_its_edition_and_the_next_begins_in_the_newest() {
    let game = Game::from_save(shipped(), &released_save()).unwrap();
    let mut game = Game::from_save(shipped(), game.to_save().as_bytes()).unwrap();
    assert_eq!((edition(&game), game.profile_content().numbers.edition), (1, NEWEST_EDITION));
    assert_eq!(Header::of(&game).unwrap().edition, 1);
    game.start("next", Options::default()).unwrap();
    assert_eq!(edition(&game), NEWEST_EDITION);
    assert_eq!(game.content().fingerprint(), shipped().fingerprint());
}

#[test]
fn every_earlier_edition_is_whole_and_free_of_warnings() {
    for number in 1..=NEWEST_EDITION {
        let content = shipped().of_edition(number).unwrap();
        assert_eq!((content.numbers.edition, content.warnings()), (number, &[][..]));
    }
    assert!(shipped().of_edition(0).is_none() && shipped().of_edition(UNKNOWN).is_none());
}

#[test]
fn the_tables_of_a_released_edition_do_not_change_under_its_number() {
    let tables = |folder: &str| {
        let paths = fs::read_dir(repository().join(folder)).ok()?.map(|entry| entry.unwrap().path());
        let files = paths.filter(|path| path.is_file());
        Some(BTreeMap::from_iter(files.map(|path| (path.file_name().unwrap().to_owned(), fs::read(path).unwrap()))))
    };
    let frozen = tables(&format!("data/editions/{NEWEST_EDITION}"));
    let advice = "begin the next edition first; see Releasing in docs/building.md";
    assert!(frozen.is_none() || frozen == tables("data"), "edition {NEWEST_EDITION} is frozen: {advice}");
}

#[test]
fn a_mod_is_laid_on_every_edition_unless_it_names_one() {
    let ap = |content: &Arc<Content>, number| content.of_edition(number).unwrap().numbers.ap;
    let anywhere = with(&[("mod/rules.json", r#"{"ap": 11}"#)]).unwrap();
    assert_eq!([ap(&anywhere, 1), ap(&anywhere, NEWEST_EDITION)], [11, 11]);

    let newest_only = with(&[("mod/rules.json", &format!(r#"{{"edition": {NEWEST_EDITION}, "ap": 11}}"#))]).unwrap();
    assert_eq!([ap(&newest_only, 1), ap(&newest_only, NEWEST_EDITION)], [8, 11]);

    let first_only = with(&[("mod/rules.json", r#"{"edition": 1, "ap": 11}"#)]).unwrap();
    let game = begun(&first_only, "pinned");
    assert_eq!((edition(&game), game.content().numbers.ap), (1, 11));
}

#[test]
fn a_mod_of_an_unknown_edition_is_named_as_such_and_for_nothing_else() {
    let rules = format!("{{\n\"edition\": {UNKNOWN}, \"new_rule\": 1}}");
    let fault = with(&[("mod/rules.json", &rules), ("mod/relics.json", r#"[{"new_word": 1}]"#)]).err().unwrap();
    assert!(fault.starts_with("mod/rules.json:2") && fault.contains("a newer version of the game"), "{fault}");
    assert_eq!(fault.trim().lines().count(), 1, "{fault}");
}

#[test]
fn a_save_of_an_unknown_edition_is_named_and_left_untouched() {
    let mut state = saved_state(&begun(&shipped(), "future"));
    state["edition"] = UNKNOWN.into();
    let bytes = resealed(&state);
    assert_eq!(Game::from_save(shipped(), &bytes).err(), Some(SaveError::UnknownEdition(UNKNOWN)));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slot-1.json");
    fs::write(&path, &bytes).unwrap();
    assert!(Slot::peek(&path, &shipped()).unwrap_err().is_newer());
    let mut opened = SavedGame::open_or_recover(&path, &shipped());
    opened.depart(&rules::Departure { seed: "now".into(), ..Default::default() }).unwrap();
    assert!(format!("{:?}", opened.take_notices()).contains("UnknownEdition"));
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[test]
fn a_replay_of_an_unknown_edition_is_named_and_left_untouched() {
    let game = begun(&shipped(), "future");
    let line = serde_json::to_string(&Header { edition: UNKNOWN, ..Header::of(&game).unwrap() }).unwrap() + "\n";
    let error = replay::play(shipped(), &line, |_, _, _| {}).err().unwrap().to_string();
    assert!(error.contains(&format!("of edition {UNKNOWN}, which this version")), "{error}");

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("adventure-1.jsonl");
    fs::write(&path, &line).unwrap();
    let mut recording = SavedGame::unsaved(Game::new(shipped(), Default::default())).recording_in(folder.path());
    recording.start("now", Options::default()).unwrap();
    let [Notice::NotRecording(error)] = &recording.take_notices()[..] else { panic!("not one notice") };
    assert!(error.is_newer() && error.to_string().contains(&format!("edition {UNKNOWN}")), "{error}");
    assert_eq!(fs::read_to_string(&path).unwrap(), line);
}
