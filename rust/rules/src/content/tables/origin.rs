//! Where a set of tables came from, and what loading found out about it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

use super::{Content, Fault};

/// The text of one file of a data or override folder.
#[derive(Clone, Debug)]
pub struct TableFile {
    /// As shown in faults. Its last part names the table.
    pub path: String,
    pub text: String,
}

impl TableFile {
    pub fn new(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into() }
    }

    /// The file's folder, and its name.
    pub(crate) fn parts(&self) -> (&str, &str) {
        self.path.rsplit_once(['/', '\\']).unwrap_or(("", &self.path))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    /// The files that were given, to be laid on another edition too.
    pub files: Arc<[TableFile]>,
    /// The other editions that have been asked for.
    pub editions: Arc<Mutex<BTreeMap<u32, Arc<Content>>>>,
    pub warnings: Vec<Fault>,
    /// Whether any hook reads the order of a round's digs, which is otherwise not kept.
    pub reads_dig_order: bool,
    /// Where each trial is written, by id. Their proof comes after loading.
    pub trial_places: BTreeMap<String, Fault>,
    /// The trials that are as they were built in, while an override has changed something else.
    pub inherited_trials: BTreeSet<String>,
}
