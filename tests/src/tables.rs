//! The tables that tests play on.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use rules::Content;
use rules::content::{Id, TableFile};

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
    let paths = std::fs::read_dir(repository().join("tests/tables")).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.map(|path| TableFile::new(path.display().to_string(), std::fs::read_to_string(path).unwrap()));
    load(files.chain(more.iter().map(|&(name, text)| TableFile::new(name, text))).collect())
}

fn load(overrides: Vec<TableFile>) -> Arc<Content> {
    Arc::new(Content::with_overrides(overrides).unwrap_or_else(|faults| panic!("{faults}")))
}
