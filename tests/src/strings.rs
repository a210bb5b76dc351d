//! The game's strings, from the Godot project's PO files.

use std::collections::BTreeMap;
use std::fs;
use std::sync::LazyLock;

use rules::wording::{self, Text};

use crate::repository;

pub const LANGUAGES: [&str; 2] = ["en", "zh_CN"];

/// The messages of every `<part>.<language>.po`.
pub fn strings_of(language: &str) -> BTreeMap<String, String> {
    let mut messages = BTreeMap::new();
    for file in fs::read_dir(repository().join("godot_project/locale")).unwrap() {
        let path = file.unwrap().path();
        if !path.to_string_lossy().ends_with(&format!(".{language}.po")) {
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        let parsed =
            polib::po_file::parse_from_reader(source.as_bytes()).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        // The parser keeps only the last of two entries with one key. The header is an entry too.
        let entries = source.lines().filter(|line| line.starts_with("msgid ")).count();
        assert_eq!(parsed.count() + 1, entries, "{path:?} has a key twice, or no empty line between two entries");
        for message in parsed.messages() {
            let key = message.msgid();
            let earlier = messages.insert(key.to_owned(), message.msgstr().unwrap().to_owned());
            assert!(earlier.is_none(), "{language} has `{key}` twice");
        }
    }
    messages
}

/// It panics on a key that has no string.
pub fn in_english(text: &Text) -> String {
    static ENGLISH: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| strings_of("en"));
    wording::render(text, &|key| ENGLISH.get(key).unwrap_or_else(|| panic!("no `{key}`")).clone())
}
