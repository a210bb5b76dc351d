//! A mod's strings, pictures, palettes and music load as people save them, or are named with the cause.

use std::sync::LazyLock;

use integration::*;
use mines::Rng;
use rules::wording;
use store::mods::{BuiltIn, Colour, Mod, Stack};

use crate::mods::{relic, told};

const HEADER: &str = "msgid \"\"\nmsgstr \"Language: en\\n\"\n\n";
const RAT: &str = "msgid \"enemy.rat\"\nmsgstr \"Café 鼠\"\n";

static BUILT_IN: LazyLock<BuiltIn> = LazyLock::new(|| {
    let mut built_in = BuiltIn { strings: strings_of("en"), ..BuiltIn::default() };
    let project = repository().join("godot_project");
    let mut paths = vec![project.join("art"), project.join("audio/music")];
    while let Some(path) = paths.pop() {
        paths.extend(std::fs::read_dir(&path).into_iter().flatten().map(|entry| entry.unwrap().path()));
        built_in.note_file(&path.strip_prefix(&project).unwrap().to_string_lossy().replace('\\', "/"));
    }
    built_in
});

/// With all that it is warned of.
fn load(files: &[(&str, impl AsRef<[u8]>)]) -> (Stack, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let stack = Stack::of(vec![Mod::open(&write_folder(folder.path(), files))], &BUILT_IN);
    let layer = &stack.layers[0];
    assert_eq!(layer.faults, []);
    let warnings = told(&[layer.warnings.clone(), layer.damaged_pictures()].concat(), folder.path());
    (stack, warnings)
}

fn rat(stack: &Stack) -> Option<&str> {
    stack.strings(&BUILT_IN).get(&("en", "enemy.rat")).copied()
}

fn svg(size: &str, inside: &str) -> Vec<u8> {
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size}>\n{inside}</svg>").into_bytes()
}

fn square() -> Vec<u8> {
    svg(r#"viewBox="0 0 64 64""#, r#"<circle r="9"/>"#)
}

#[track_caller]
fn assert_one(warnings: &[String], words: &str) {
    assert!(matches!(warnings, [only] if only.contains(words)), "wanted `{words}` in {warnings:#?}");
}

#[test]
fn strings_load_as_editors_save_them() {
    let clean = format!("{HEADER}{RAT}");
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let by_poedit = "#, fuzzy\nmsgid \"\"\nmsgstr \"\"\n\"Language: en_GB\\n\"\n\"Plural-Forms: nplurals=INTEGER;\\n\"\n\n\
                     #\n#note\n#: a.gd:1\nmsgid \"enemy.rat\"\nmsgstr \"\"\n\"Café \"\n\"鼠\"\n\n#~ msgid \"a\"\n#~ msgstr \"b\"";
    for (name, bytes) in [
        ("locale/en.po", clean.clone().into_bytes()),
        ("Locale/EN.PO", format!("\u{feff}{}", clean.replace('\n', " \r\n")).into_bytes()),
        ("locale/en.po", clean.replace("\n\n", "\n").replace("msgstr ", "  msgstr\t").into_bytes()),
        ("locale/en.po", utf16),
        ("locale/en.po", by_poedit.into()),
    ] {
        let (stack, warnings) = load(&[(name, &bytes)]);
        assert_eq!((rat(&stack), warnings), (Some("Café 鼠"), vec![]), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn strings_that_cannot_be_used_are_named_with_their_line() {
    let with = |more: &str| format!("{HEADER}{RAT}{more}").into_bytes();
    for (bytes, words, others_load) in [
        ([HEADER.as_bytes(), b"msgid \"enemy.rat\"\nmsgstr \"Caf\xe9\""].concat(), "save it as UTF-8", false),
        (with("msgid \"enemy.bat\"\nmsgstr \"open"), "en.po:7: expected `msgid", false),
        (format!("{}{RAT}", HEADER.replace("en", "fr")).into_bytes(), "`fr` is never shown", false),
        (HEADER.into(), "no translated string", false),
        (RAT.into(), "taken for English", true),
        (with("#, fuzzy\nmsgid \"enemy.bat\"\nmsgstr \"x\""), "en.po:7: enemy.bat: this string is marked fuzzy", true),
        (
            with("msgctxt \"a\"\nmsgid \"enemy.bat\"\nmsgstr \"x\""),
            "en.po:6: enemy.bat: a string with a `msgctxt`",
            true,
        ),
        (with(RAT), "en.po:6: enemy.rat: this is not used", true),
        (with("msgid \"enemy.bta\"\nmsgstr \"x\""), "nothing shows this string; did you mean `enemy.bat`?", true),
        (with("msgid \"slots.slot\"\nmsgstr \"{slto}\""), "nothing fills `{slto}`; did you mean `slot`?", true),
    ] {
        let (stack, warnings) = load(&[("locale/en.po", bytes)]);
        assert_one(&warnings, words);
        assert_eq!(rat(&stack).is_some(), others_load, "{words}");
    }
}

#[test]
fn no_jumble_of_a_po_files_words_is_a_panic() {
    let words = [
        "msgid ",
        "msgstr ",
        "msgstr[0] ",
        "msgid_plural ",
        "msgctxt ",
        "\"",
        "\"\"",
        "\n",
        "\n",
        "#",
        "\\",
        "鼠",
        "\r",
    ];
    let rng = &mut Rng::stream("jumble", "");
    let jumbles: Vec<_> = (0..400)
        .map(|number| {
            let text: String = (0..number % 12).map(|_| *rng.pick(&words).unwrap()).collect();
            (format!("locale/{number}.po"), format!("{HEADER}msgid \"{text}\""))
        })
        .collect();
    let files: Vec<_> = jumbles.iter().map(|(name, text)| (name.as_str(), text)).collect();
    assert!(!load(&files).1.is_empty());
}

#[test]
fn a_name_in_chinese_alone_is_shown_in_english_too_but_replaces_no_english() {
    let strings = format!("{}{RAT}msgid \"relic.tooth\"\nmsgstr \"牙\"", HEADER.replace("en", "zh"));
    let (stack, _) = load(&[("locale/zh.po", strings), ("relics.json", relic("tooth", 1))]);
    assert_eq!((stack.strings(&BUILT_IN)[&("en", "relic.tooth")], rat(&stack)), ("牙", None));
}

#[test]
fn pictures_load_in_every_format_and_a_painting_comes_first() {
    for (name, bytes) in [
        ("art/rat.SVG", square()),
        ("ART/Rat.PNG", painting("png", 64, 64)),
        ("art/enemy/rat.webp", painting("webp", 64, 64)),
        ("art/enemy.rat.png", painting("webp", 64, 64)),
        ("art/rat.svg", svg(r#"width="48pt" height="64px""#, "<path/>")),
    ] {
        let (stack, warnings) = load(&[(name, bytes)]);
        assert_eq!((stack.picture("enemy.rat").map(|it| it.value.width), warnings), (Some(64), vec![]), "{name}");
    }
    let (stack, warnings) = load(&[("art/rat.svg", square()), ("art/rat.png", painting("png", 1, 2))]);
    assert_eq!(stack.picture("enemy.rat").unwrap().value.pixels(), Some(Ok([10, 20, 30, 255].repeat(2))));
    assert_one(&warnings, "rat.svg:1: this is not used, since /art/rat.png");
}

#[test]
fn a_picture_that_would_be_wrong_is_named_with_the_cause() {
    let whole = painting("png", 64, 64);
    for (name, bytes, words, is_kept) in [
        ("rope.svg", Vec::new(), "this is no whole SVG", false),
        ("rope.svg", svg(r#"width="9" height="9""#, "<g/>"), "draws nothing", false),
        ("rope.svg", svg("", "<path/>"), "has no size", false),
        ("rope.svg", svg("", "<path></g>"), "rope.svg:2: this is no whole SVG", false),
        ("rope.svg", svg(r#"width="1e9" height="1e9""#, "<path/>"), "the most is 16384 a side", false),
        ("rope.svg", svg(r#"width="210mm" height="297mm""#, "<path/>"), "794×1123, and is shown in a square", true),
        ("rope.svg", svg(r#"viewBox="0 0 9 9""#, "<path/><text/>"), "rope.svg:2: text in an SVG is not drawn", true),
        ("rope.svg", svg("", &("<g>".repeat(200) + &"</g>".repeat(200))), "nest more than 128 deep", false),
        ("rope.png", painting("png", 4097, 1), "4097×1 pixels; the most is 4096 a side", false),
        ("rope.png", b"\xff\xd8\xff\xe0 a photograph".into(), "no whole PNG or WebP", false),
        ("rope.png", whole[..whole.len() - 40].into(), "no whole PNG or WebP", true),
        ("supply/roep.png", whole.clone(), "did you mean `supply.rope`?", false),
        ("supplies/rope.png", whole.clone(), "nothing shows a picture named `supplies.rope`", false),
    ] {
        let (stack, warnings) = load(&[(&*format!("art/{name}"), bytes)]);
        assert_one(&warnings, words);
        assert_eq!(stack.picture("supply.rope").is_some(), is_kept, "{words}");
    }
}

#[test]
fn a_picture_can_name_its_kind() {
    let (stack, warnings) = load(&[("art/gust.svg", square())]);
    assert!(stack.picture("move.gust").is_some() && stack.picture("boon.gust").is_some());
    assert_one(&warnings, "`boon.gust` and `move.gust`; for one of them, put it in `art/boon/`");
    let (stack, warnings) = load(&[("art/move/gust.svg", square())]);
    assert!(stack.picture("move.gust").is_some() && stack.picture("boon.gust").is_none() && warnings.is_empty());
}

#[test]
fn an_entry_without_its_strings_or_its_picture_is_named() {
    let event = r#"[{"id": "well", "weight": 1, "choices": [{"chance": 50}, {}]}]"#;
    let (_, warnings) = load(&[("events.json", event)]);
    let keys = "`event.well`, `event.well.text`, `event.well.1`, `event.well.1.success`, `event.well.1.failure`, \
                `event.well.2`, `event.well.2.success`,";
    assert!(warnings[0].starts_with("/events.json:1: well: ") && warnings[0].contains(keys), "{warnings:?}");
    assert_one(&warnings[1..], "there is no `art/event/well.png`");
}

#[test]
fn the_game_has_all_that_it_asks_of_a_mod() {
    let content = shipped();
    let asked = wording::authored(&content);
    assert!(asked.len() > 1000);
    let stack = Stack::of(vec![Mod::open(&repository().join("data"))], &BUILT_IN);
    assert_eq!(stack.layers[0].warnings, []);
}

#[test]
fn a_palette_and_music_are_read_or_named() {
    let (stack, warnings) = load(&[("palettes/upper_vaults.json", r##"{"stone": "#8fb3a0", "music": "frost",}"##)]);
    assert_eq!((stack.palette("upper_vaults").unwrap().stone, warnings), (Some(Colour([0x8f, 0xb3, 0xa0])), vec![]));
    for (name, text, words) in [
        ("palettes/upper_vaults.json", "{\n\"moss\": \"#12\"}", "upper_vaults.json:2: moss: expected a colour"),
        ("palettes/upper_vaults.json", "{\n\n\"mos\": \"red\"}", "upper_vaults.json:3: mos: unknown field"),
        ("palettes/upper_vaults.json", r#"{"like": "frozen_depe"}"#, "did you mean `frozen_deep`?"),
        ("palettes/upper_vaults.json", r#"{"music": "jazz"}"#, "there is no music `jazz`"),
        ("palettes/attic.json", "{}", "there is no level `attic`"),
        ("music/title.ogg", "ID3", "this is no Ogg Vorbis"),
    ] {
        assert_one(&load(&[(name, text)]).1, words);
    }
    let piece = std::fs::read(repository().join("godot_project/audio/music/camp.ogg")).unwrap();
    let (stack, warnings) = load(&[("music/title.ogg", &piece), ("music/titel.ogg", &piece)]);
    assert_eq!(stack.music("title"), Some(&piece[..]));
    assert_one(&warnings, "nothing plays `titel`; did you mean `title`?");
}

#[test]
fn the_example_mods_are_whole_and_do_not_clash() {
    let paths = ["v2/glow_caves", "v2/tinkers_trinkets"].map(|name| repository().join("tests/mods").join(name));
    let stack = Stack::of(paths.iter().map(|path| Mod::open(path)).collect(), &BUILT_IN);
    for layer in &stack.layers {
        assert_eq!([&layer.faults[..], &layer.clashes, &layer.warnings, &layer.damaged_pictures()].concat(), []);
    }
    assert!(stack.palette("glow_caves").is_some() && stack.music("glow_caves").is_some());
    let tooth = Stack::of(vec![Mod::open(&repository().join("tests/mods/v1/tooth"))], &BUILT_IN);
    assert_eq!(tooth.layers[0].warnings, []);
}
