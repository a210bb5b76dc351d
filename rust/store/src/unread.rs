//! Finds what in a folder of overrides has no effect.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use rules::content::{FAULT_LIMIT, FILE_LIMIT, Fault, TableFile};
use serde_json::{Value, json};

use crate::schemas::is_schema;
use crate::tables::{entries, fault, looks_like_a_table, lower_case_name};
use crate::text::read_text;

/// The subfolders that the game reads, each with the extension of its files.
const ASSET_FOLDERS: [(&str, &str); 2] = [("locale", "po"), ("art", "svg")];
/// Subfolders that a copy of `data/` brings along.
const TOOL_FOLDERS: [&str; 2] = ["schemas", "samples"];
/// How the names begin of files that are meant for people, or that a file manager leaves.
const NOTES: [&str; 9] =
    ["readme", "license", "licence", "copying", "changelog", "credits", "authors", "thumbs.db", "desktop.ini"];
/// How many folders deep a misplaced table is looked for.
const SEARCH_DEPTH: usize = 3;

static TABLES: LazyLock<BTreeSet<String>> =
    LazyLock::new(|| TableFile::embedded().iter().map(|file| lower_case_name(file.path.as_ref())).collect());

pub(crate) fn warnings(folder: &Path) -> Vec<Fault> {
    // A folder that cannot be read is a fault.
    let Ok(paths) = entries(folder) else { return Vec::new() };
    let mut warnings = Vec::new();
    let mut is_a_mod = false;
    for path in paths.iter().filter(|path| !is_note(path) || looks_like_a_table(path)) {
        if looks_like_a_table(path) {
            is_a_mod = true;
            if is_empty_table(path) {
                warnings.push(fault(path, "this table has no entries, so it changes nothing"));
            }
        } else if let Some((name, extension)) = ASSET_FOLDERS.iter().find(|(name, _)| is_folder_named(path, name)) {
            for asset in entries(path).unwrap_or_default().iter().filter(|asset| !is_note(asset)) {
                if asset.is_file() && asset.extension().is_some_and(|found| found == *extension) {
                    is_a_mod = true;
                } else {
                    warnings.push(fault(asset, format!("this is not read; only `{name}/*.{extension}` is")));
                }
            }
        } else if path.is_dir() {
            warnings.extend(unread_folder(path));
        } else {
            warnings.push(unread_file(path));
        }
    }
    if !is_a_mod {
        warnings.insert(0, fault(folder, "no table was found in this folder, so it changes nothing"));
    }
    if warnings.len() > FAULT_LIMIT {
        warnings.truncate(FAULT_LIMIT);
        warnings.push(fault(folder, format!("more warnings follow; only the first {FAULT_LIMIT} are listed")));
    }
    warnings
}

fn unread_folder(folder: &Path) -> Option<Fault> {
    if is_folder_named(folder, "editions") {
        return None;
    }
    if let Some(table) = first_table(folder, SEARCH_DEPTH) {
        let home = table.parent().unwrap_or(folder).display();
        return Some(fault(&table, format!("a table in a subfolder is not read; move it up, or give `{home}`")));
    }
    if TOOL_FOLDERS.iter().any(|name| is_folder_named(folder, name)) {
        return None;
    }
    Some(fault(folder, "this folder is not read; only `locale` and `art` are"))
}

fn unread_file(path: &Path) -> Fault {
    let name = lower_case_name(path);
    let table = format!("{}.json", name.split('.').next().unwrap_or_default());
    let home = ASSET_FOLDERS.iter().find(|(_, extension)| name.ends_with(&format!(".{extension}")));
    let advice = match home {
        Some((folder, _)) => format!("; it belongs in `{folder}/`"),
        None if TABLES.contains(&table) => format!("; did you mean `{table}`?"),
        None => String::new(),
    };
    fault(path, format!("this file is not read{advice}"))
}

fn first_table(folder: &Path, depth: usize) -> Option<PathBuf> {
    let paths = entries(folder).ok().filter(|_| depth > 0)?;
    let here = paths.iter().find(|path| TABLES.contains(&lower_case_name(path)) && !is_schema(path));
    here.cloned().or_else(|| paths.iter().find_map(|path| first_table(path, depth - 1)))
}

fn is_empty_table(path: &Path) -> bool {
    let table = read_text(path, FILE_LIMIT).ok().and_then(|text| rules::json::read_edited::<Value>(&text).ok());
    table.is_some_and(|table| table == json!([]) || table == json!({}))
}

fn is_folder_named(path: &Path, name: &str) -> bool {
    path.ends_with(name) && path.is_dir()
}

fn is_note(path: &Path) -> bool {
    let name = lower_case_name(path);
    NOTES.iter().any(|start| name.starts_with(start))
}
