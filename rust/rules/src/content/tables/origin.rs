//! Where a set of tables came from, and what loading found out about it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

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
    pub fn parts(&self) -> (&str, &str) {
        self.path.rsplit_once(['/', '\\']).unwrap_or(("", &self.path))
    }
}

/// A mod with tables, as a save names it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModName {
    pub name: String,
    /// Empty if its manifest gives none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub version: String,
}

impl Content {
    /// Says which mods the overrides came from, so that a save can name them.
    pub fn naming_mods(mut self, mods: Vec<ModName>) -> Self {
        self.origin.mods = mods;
        self
    }

    pub fn mods(&self) -> &[ModName] {
        &self.origin.mods
    }

    /// Those of `needed` that these tables lack. Another version of a mod stands in for it.
    pub fn lacking(&self, mut needed: Vec<ModName>) -> Vec<ModName> {
        needed.retain(|wanted| self.mods().iter().all(|held| held.name != wanted.name));
        needed
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    pub mods: Vec<ModName>,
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
