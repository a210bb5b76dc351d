//! Reads the files of `data/samples/`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use rules::Scenario;
use rules::json::read_edited;
use serde_json::Value;

use crate::tables::checkout_data;

/// The codex's boards, which lie among the samples.
const DIAGRAMS: &str = "diagrams.json";

pub struct Sample {
    pub file: String,
    pub scenario: Result<Scenario, String>,
}

/// Every sample, and what is wrong with their files.
#[derive(Default)]
pub struct Samples {
    pub by_name: BTreeMap<String, Sample>,
    pub problems: Vec<String>,
}

impl Samples {
    /// The editor reads the disk, so a new sample needs no rebuild.
    pub fn read() -> Self {
        let mut all = Self::default();
        for path in files() {
            all.add_file(&path);
        }
        // One bad comma must not empty every screen.
        if all.by_name.is_empty() || !all.problems.is_empty() {
            for (name, scenario) in Scenario::samples() {
                all.by_name.entry(name).or_insert(Sample { file: "samples.json".into(), scenario: Ok(scenario) });
            }
        }
        all
    }

    fn add_file(&mut self, path: &Path) {
        let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let text = fs::read_to_string(path).map_err(|error| error.to_string());
        match text.and_then(|text| read_edited::<BTreeMap<String, Value>>(&text)) {
            Err(cause) => self.problems.push(format!("data/samples/{file} cannot be read: {cause}")),
            Ok(entries) => entries.into_iter().for_each(|(name, entry)| self.add(&file, name, &entry)),
        }
    }

    fn add(&mut self, file: &str, name: String, entry: &Value) {
        if let Some(first) = self.by_name.get(&name) {
            self.problems.push(format!("The sample `{name}` is in both {} and {file} of data/samples/.", first.file));
        } else {
            self.by_name.insert(name, Sample { file: file.into(), scenario: read_edited(&entry.to_string()) });
        }
    }
}

/// None in an export.
fn files() -> Vec<PathBuf> {
    let folder = checkout_data().and_then(|data| fs::read_dir(data.join("samples")).ok());
    let is_wanted = |name: &str| name.ends_with(".json") && !name.starts_with('.') && name != DIAGRAMS;
    let entries =
        folder.into_iter().flatten().flatten().filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
