//! Reads a mod's PO files.

use std::path::Path;

use polib::message::MessageView;
use rules::content::{FILE_LIMIT, Fault};
use rules::json::clipped;

use super::Placed;
use super::files::{Files, fault};

/// The parser reads no longer line whole.
const LINE_LIMIT: usize = 32 << 10;
/// The parser wants one before any entry.
const HEADER: &str = "msgid \"\"\nmsgstr \"Language: en\"\n\n";

type Key = (&'static str, String);

/// One entry, laid out as the parser needs it.
struct Entry {
    line: usize,
    text: String,
}

pub(super) fn read(files: &Files, path: &Path, warnings: &mut Vec<Fault>) -> Result<Vec<(Key, Placed<String>)>, Fault> {
    let at = |line: usize, message: &str| Fault { line, ..fault(path, message) };
    let entries = entries(&files.text(path, FILE_LIMIT)?).map_err(|(line, message)| at(line, &message))?;
    let (mut language, mut strings) = (None, Vec::new());
    for Entry { line, text } in &entries {
        let parsed = polib::po_file::parse_from_reader(format!("{HEADER}{text}").as_bytes());
        warnings.extend(parsed.as_ref().err().map(|error| at(*line, &error.to_string())));
        for message in parsed.iter().flat_map(|catalog| catalog.messages()) {
            let (key, words) = (message.msgid(), message.msgstr().unwrap_or_default());
            let place = Fault { field: clipped(key).into(), ..at(*line, "") };
            if key.is_empty() {
                language = language_in(words).map_err(|problem| place.saying(problem))?;
            } else if let Some(reason) = reason_to_skip(message) {
                warnings.push(place.saying(reason));
            } else if !words.is_empty() {
                strings.push((key.to_owned(), Placed { value: words.to_owned(), place }));
            }
        }
    }
    if strings.is_empty() {
        warnings.push(at(1, "this file has no translated string, so it changes nothing"));
    } else if language.is_none() {
        warnings.push(at(1, "the header names no `Language`, so these strings are taken for English"));
    }
    Ok(strings.into_iter().map(|(key, string)| ((language.unwrap_or("en"), key), string)).collect())
}

fn reason_to_skip(message: &dyn MessageView) -> Option<&'static str> {
    if message.is_fuzzy() {
        Some("this string is marked fuzzy (\"needs work\"), so it is not used")
    } else if message.is_plural() {
        Some("`msgid_plural` is not read; write `[cell|cells]` in one `msgstr`")
    } else if message.msgctxt().is_some() {
        Some("a string with a `msgctxt` is never used")
    } else {
        None
    }
}

fn language_in(header: &str) -> Result<Option<&'static str>, String> {
    let named = header.lines().find_map(|line| line.trim().strip_prefix("Language:")).unwrap_or_default().trim();
    match named.to_lowercase().split(['_', '-']).next() {
        None | Some("") => Ok(None),
        Some("en") => Ok(Some("en")),
        Some("zh") => Ok(Some("zh_CN")),
        Some(_) => Err(format!("the game is in `en` and `zh_CN` only, so `{}` is never shown", clipped(named))),
    }
}

/// The parser tells no lines, needs an empty one between entries, and trusts every quotation mark to be there.
fn entries(text: &str) -> Result<Vec<Entry>, (usize, String)> {
    let mut entries: Vec<Entry> = Vec::new();
    let (mut fuzzy, mut last_keyword) = (false, "");
    for (number, line) in (1..).zip(text.split('\n').map(str::trim)) {
        if line.len() > LINE_LIMIT {
            return Err((number, format!("this line is longer than {LINE_LIMIT} bytes")));
        }
        if line.is_empty() || line.starts_with('#') {
            fuzzy = !line.starts_with("#~") && (fuzzy || (line.starts_with("#,") && line.contains("fuzzy")));
            continue;
        }
        let misshapen = || (number, format!("expected `msgid \"…\"` or `msgstr \"…\"` at `{}`", clipped(line)));
        let (keyword, rest) = line.split_once('"').ok_or_else(misshapen)?;
        let (keyword, words) = (keyword.trim_end(), rest.strip_suffix('"').ok_or_else(misshapen)?);
        // Plural forms are not read, so their numbers do not matter.
        let keyword = if keyword.starts_with("msgstr[") { "msgstr[0]" } else { keyword };
        if !["", "msgctxt", "msgid", "msgid_plural", "msgstr", "msgstr[0]"].contains(&keyword) {
            return Err(misshapen());
        }
        if keyword == "msgctxt" || (keyword == "msgid" && last_keyword != "msgctxt") {
            let flags = if std::mem::take(&mut fuzzy) { "#, fuzzy\n" } else { "" };
            entries.push(Entry { line: number, text: flags.into() });
        }
        let entry = entries.last_mut().ok_or_else(misshapen)?;
        entry.text += format!("{keyword} \"{words}\"\n").trim_start();
        if !keyword.is_empty() {
            last_keyword = keyword;
        }
    }
    Ok(entries)
}
