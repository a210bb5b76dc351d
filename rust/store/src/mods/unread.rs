//! Finds the files of a mod that have no effect, as far as their names tell.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use rules::content::{FILE_LIMIT, Fault, TableFile};
use serde_json::{Value, json};

use super::files::{Files, fault, is_note, lower_case_name};
use super::folder::Folder;
use super::{looks_like_a_table, manifest};
use crate::schemas::is_schema;

/// Subfolders that a copy of `data/` brings along.
const TOOL_FOLDERS: [&str; 2] = ["schemas", "samples"];
/// How many folders deep a misplaced table is looked for.
const SEARCH_DEPTH: usize = 3;

static TABLES: LazyLock<BTreeSet<String>> =
    LazyLock::new(|| TableFile::embedded().iter().map(|file| lower_case_name(file.path.as_ref())).collect());

pub(super) fn warnings(files: &Files) -> Vec<Fault> {
    let mut warnings = Vec::new();
    let mut is_a_mod = false;
    for path in files.top().iter().filter(|path| !is_note(path) || looks_like_a_table(path)) {
        if looks_like_a_table(path) {
            is_a_mod = true;
            if is_empty_table(files, path) {
                warnings.push(fault(path, "this table has no entries, so it changes nothing"));
            }
        } else if !files.is_folder(path) {
            warnings.extend(unread_file(path));
        } else if let Some(folder) = Folder::of(path) {
            let (read, unread) = folder.read_and_unread(files, path);
            is_a_mod |= !read.is_empty();
            let advice = format!("this is not read; only {} is", folder.pattern());
            warnings.extend(unread.iter().map(|path| fault(path, &advice)));
        } else {
            warnings.extend(unread_folder(files, path));
        }
    }
    if !is_a_mod {
        warnings.insert(0, fault(&files.root, "no table was found in this folder, so it changes nothing"));
    }
    warnings
}

fn unread_folder(files: &Files, folder: &Path) -> Option<Fault> {
    if folder.ends_with("editions") {
        return None;
    }
    if let Some(table) = first_table(files, folder, SEARCH_DEPTH) {
        let home = table.parent().unwrap_or(folder).display();
        return Some(fault(&table, format!("a table in a subfolder is not read; move it up, or give `{home}`")));
    }
    if TOOL_FOLDERS.iter().any(|name| folder.ends_with(name)) {
        return None;
    }
    let read = Folder::ALL.map(|folder| format!("`{}`", folder.name())).join(", ");
    Some(fault(folder, format!("this folder is not read; only these are: {read}")))
}

fn unread_file(path: &Path) -> Option<Fault> {
    let name = lower_case_name(path);
    let json = format!("{}.json", name.split('.').next().unwrap_or_default());
    let advice = match Folder::ALL.into_iter().find(|folder| folder.takes(path)) {
        _ if name == manifest::FILE => return None,
        _ if TABLES.contains(&json) || json == manifest::FILE => format!("; did you mean `{json}`?"),
        Some(folder) => format!("; it belongs in `{}/`", folder.name()),
        None => String::new(),
    };
    Some(fault(path, format!("this file is not read{advice}")))
}

fn first_table(files: &Files, folder: &Path, depth: usize) -> Option<PathBuf> {
    let paths = files.inside(folder);
    let is_table = |path: &&PathBuf| {
        TABLES.contains(&lower_case_name(path)) && !files.text(path, FILE_LIMIT).is_ok_and(|text| is_schema(&text))
    };
    let mut deeper = paths.iter().filter(|_| depth > 1);
    paths.iter().find(is_table).cloned().or_else(|| deeper.find_map(|path| first_table(files, path, depth - 1)))
}

fn is_empty_table(files: &Files, path: &Path) -> bool {
    let table = files.text(path, FILE_LIMIT).ok().and_then(|text| rules::json::read_edited::<Value>(&text).ok());
    table.is_some_and(|table| table == json!([]) || table == json!({}))
}
