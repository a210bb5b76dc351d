//! The tables that tests play on.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use rules::Content;
use rules::content::{Faults, Id, TableFile};
use serde_json::Value;

/// Tables as JSON, by the name of their file.
pub type Tables = BTreeMap<String, Value>;

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

pub fn id<T>(name: &str) -> Id<T> {
    Id::new(name).unwrap()
}

pub fn shipped() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| load(Vec::new()));
    CONTENT.clone()
}

/// `tests/tables/` on top of the shipped tables. AP, costs, reach and the pool are left as shipped.
pub fn pinned() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| pinned_with(&[]));
    CONTENT.clone()
}

/// The pinned tables, and then more files, each as its name and its text.
pub fn pinned_with(more: &[(&str, &str)]) -> Arc<Content> {
    load(folder("tests/tables").chain(more.iter().map(|&(name, text)| TableFile::new(name, text))).collect())
}

/// The pinned tables, whose first level then has tethers, finds, Focus and a par of 2 rounds.
pub fn with_goals() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| with_goals_and([]));
    CONTENT.clone()
}

pub fn with_goals_and(more: impl IntoIterator<Item = TableFile>) -> Arc<Content> {
    let levels = std::fs::read_to_string(repository().join("tests/tables/levels.json")).unwrap();
    let levels = TableFile::new("par/levels.json", levels.replace(r#""strength":"#, r#""par": 2, "strength":"#));
    load(folder("tests/tables").chain(folder("tests/goal_tables")).chain([levels]).chain(more).collect())
}

fn folder(name: &str) -> impl Iterator<Item = TableFile> {
    let paths = std::fs::read_dir(repository().join(name)).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| TableFile::new(path.display().to_string(), std::fs::read_to_string(path).unwrap()))
}

fn load(overrides: Vec<TableFile>) -> Arc<Content> {
    Arc::new(Content::with_overrides(overrides).unwrap_or_else(|faults| panic!("{faults}")))
}

/// Whole entries with every default spelt out, and plain JSON whatever the files hold.
pub fn spelt_out(content: &Content) -> Tables {
    let Value::Object(tables) = serde_json::to_value(content).unwrap() else { panic!("content is an object") };
    let file = |(name, table): (String, Value)| match name.as_str() {
        "numbers" => ("rules.json".into(), table),
        _ => (format!("{name}.json"), table.as_object().unwrap().values().cloned().collect()),
    };
    tables.into_iter().map(file).collect()
}

/// These tables alone.
pub fn load_tables(tables: &Tables) -> Result<Content, Faults> {
    Content::load(tables.iter().map(|(file, table)| TableFile::new(format!("mod/{file}"), table.to_string())))
}

/// The shipped tables in reverse order, with a new first entry in several.
pub fn rearranged() -> Arc<Content> {
    let mut tables = spelt_out(&shipped());
    for (file, table) in &mut tables {
        let Some(entries) = table.as_array_mut() else { continue };
        entries.reverse();
        if ["enemies", "relics", "items", "moves", "boons", "statuses"].contains(&file.trim_end_matches(".json")) {
            entries.insert(0, entries[0].clone());
            entries[0]["id"] = "a_newcomer".into();
        }
    }
    Arc::new(load_tables(&tables).unwrap())
}

/// Whether the game has a picture at this path under `art/`, in any format.
pub fn is_pictured(stem: &str) -> bool {
    let art = repository().join("godot_project/art");
    ["png", "webp", "svg"].iter().any(|format| art.join(format!("{stem}.{format}")).is_file())
}
