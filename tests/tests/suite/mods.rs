//! Several mods together: their manifests, order, clashes and faults.

use std::path::{Path, PathBuf};

use integration::*;
use rules::content::{Fault, Relic, suggestion};
use store::Settings;
use store::mods::{BuiltIn, Mod, Origin, Shelf, Stack};

pub fn relic(id: &str, price: i32) -> String {
    format!("[\n{{\"id\": \"{id}\", \"price\": {price}}}]")
}

pub fn shelved(paths: &[&PathBuf]) -> Stack {
    Stack::of(paths.iter().map(|path| Mod::open_as(Origin::Shelf, path)).collect(), &BuiltIn::default())
}

/// With paths from `folder` on.
pub fn told(faults: &[Fault], folder: &Path) -> Vec<String> {
    let short = |fault: &Fault| fault.to_string().replace(&folder.display().to_string(), "").replace('\\', "/");
    faults.iter().map(short).collect()
}

fn price(stack: &Stack, name: &str) -> Option<i32> {
    stack.content.id::<Relic>(name).map(|id| stack.content[id].price)
}

#[test]
fn the_later_mod_wins_a_clash_and_both_are_told_where() {
    let home = tempfile::tempdir().unwrap();
    let a = write_folder(&home.path().join("a"), &[("relics.json", relic("tooth", 1))]);
    let b = write_zip(&home.path().join("b.zip"), &[("relics.json", format!("\n{}", relic("tooth", 2)))]);
    let stack = shelved(&[&a, &b]);
    assert_eq!([price(&stack, "tooth"), price(&shelved(&[&b, &a]), "tooth")], [Some(2), Some(1)]);
    assert_eq!(
        told(&stack.layers[0].clashes, home.path()),
        ["/a/relics.json:2: tooth: replaced by /b.zip/relics.json:3"]
    );
    assert_eq!(told(&stack.layers[1].clashes, home.path()), ["/b.zip/relics.json:3: tooth: replaces /a/relics.json:2"]);
}

#[test]
fn strings_pictures_and_palettes_clash_too_but_nothing_clashes_with_the_games_own_tables() {
    let home = tempfile::tempdir().unwrap();
    let files = |words: &str| {
        let strings = format!("msgid \"\"\nmsgstr \"Language: en\"\nmsgid \"enemy.rat\"\nmsgstr \"{words}\"");
        [
            ("locale/en.po", strings.into_bytes()),
            ("art/enemy/rat.png", painting("png", 4, 4)),
            ("palettes/upper_vaults.json", b"{}".into()),
            ("rules.json", br#"{"edition": 2}"#.into()),
        ]
    };
    let [a, b] = ["a", "b"].map(|name| write_folder(&home.path().join(name), &files(name)));
    let stack = shelved(&[&a, &b]);
    assert_eq!(stack.layers[1].clashes.len(), 3);
    assert_eq!(stack.strings(&BuiltIn::default())[&("en", "enemy.rat")], "b");

    let own = Mod::open_as(Origin::Checkout, &repository().join("data"));
    let stack = Stack::of(vec![own, Mod::open(&repository().join("tests/mods/v1/tooth"))], &BuiltIn::default());
    assert!(stack.layers.iter().all(|layer| layer.is_laid() && layer.clashes.is_empty()));
    assert_eq!(stack.content.mods().len(), 1);
}

#[test]
fn a_mod_with_faults_is_left_out_and_the_others_stay_even_if_one_needs_a_later_one() {
    let home = tempfile::tempdir().unwrap();
    let holder = r#"[{"id": "torchbearer", "health": 50, "attack": 2, "speed": 5, "relics": ["tooth"]}]"#;
    let needy = write_folder(&home.path().join("needy"), &[("explorers.json", holder)]);
    let broken = write_folder(&home.path().join("broken"), &[("relics.json", relic("claw", -1))]);
    let tooth = write_folder(&home.path().join("tooth"), &[("relics.json", relic("tooth", 3))]);
    let stack = shelved(&[&needy, &broken, &tooth]);
    assert_eq!(stack.layers.iter().map(|layer| layer.is_laid()).collect::<Vec<_>>(), [true, false, true]);
    assert!(told(&stack.layers[1].faults, home.path())[0].starts_with("/broken/relics.json:2: claw.price"));
    assert_eq!([price(&stack, "tooth"), price(&stack, "claw")], [Some(3), None]);
    assert!(!shelved(&[&needy, &broken]).layers.iter().any(|layer| layer.is_laid()));
}

#[test]
fn a_manifest_is_optional_and_a_fault_in_it_stops_nothing() {
    let home = tempfile::tempdir().unwrap();
    let with = |manifest: &str| {
        let files = [("mod.json", manifest.to_owned()), ("relics.json", relic("tooth", 1))];
        let layer = shelved(&[&write_zip(&home.path().join("tooth.v2.ZIP"), &files)]).layers.remove(0);
        assert!(layer.is_laid());
        let warnings = told(&layer.warnings, home.path()).into_iter().filter(|line| line.contains("mod.json"));
        (layer.source.manifest, warnings.collect::<String>())
    };
    let (manifest, warned) =
        with("\u{feff}{\"name\": \" 牙 [b]Tooth\", \"version\": \"1.0\", /* x */ \"description\": \"d\",}");
    assert_eq!([&*manifest.name, &manifest.version, &manifest.description, &warned], ["牙 [b]Tooth", "1.0", "d", ""]);
    assert_eq!(with(r#"{"name": "\u7259 \ud83e\uddb7"}"#).0.name, "牙 🦷");
    for (text, words) in [
        ("{\n\"nmae\": \"x\"}", "mod.json:2: nmae: this field is not read; did you mean `name`?"),
        ("{\n\n\"version\": 1.5}", "mod.json:3: version: invalid type"),
        ("[]", "mod.json:1: expected an object"),
        (&format!("{{\"name\": \"{}\"}}", "x".repeat(65)), "longer than 64 characters"),
    ] {
        let (manifest, warned) = with(text);
        assert!(manifest.name == "tooth.v2" && warned.contains(words), "{manifest:?} {warned}");
    }
}

#[test]
fn the_shelf_keeps_its_order_and_what_is_on_while_a_mod_is_away() {
    let home = tempfile::tempdir().unwrap();
    write_folder(home.path(), &[("b/x", ""), ("C.zip", ""), ("a/x", ""), (".hidden", ""), ("README.txt", "")]);
    let (path, mut settings) = (home.path().join(".settings.json"), Settings::default());
    let read = |settings: &Settings| Shelf::read(home.path(), settings);
    assert_eq!(read(&settings).files, ["a", "b", "C.zip"]);
    assert!(read(&settings).switched_on(&settings).is_empty());
    for file in ["a", "C.zip"] {
        read(&settings).switch(&mut settings, file, true);
    }
    read(&settings).shift(&mut settings, "C.zip", -9);
    settings.save(&path).unwrap();
    let mut settings = Settings::load(&path).unwrap();
    assert_eq!(read(&settings).switched_on(&settings), ["C.zip", "a"].map(|file| home.path().join(file)));

    std::fs::remove_file(home.path().join("C.zip")).unwrap();
    read(&settings).shift(&mut settings, "a", 1);
    write_folder(home.path(), &[("C.zip", ""), ("A new one/x", "")]);
    assert_eq!(read(&settings).files, ["C.zip", "b", "a", "A new one"]);
    assert_eq!(read(&settings).switched_on(&settings).len(), 2);
}

#[test]
fn a_suggestion_is_offered_only_when_it_is_close() {
    let names = ["price", "rarity", "relic.lucky_tooth", "dig"];
    for (wrong, right) in [("prise", "price"), ("Rarety", "rarity"), ("relic.luky_toth", "relic.lucky_tooth")] {
        assert_eq!(suggestion(wrong, names), format!("; did you mean `{right}`?"));
    }
    for wrong in ["colour", "zap", "relic.lucky_penny", ""] {
        assert_eq!(suggestion(wrong, names), "", "{wrong}");
    }
}
