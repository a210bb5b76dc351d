//! Reads layers of table files, keeping the place of every entry.

use std::collections::{BTreeMap, BTreeSet};

use jsonc_parser::ast::Value as Node;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::schema::SCHEMAS;
use super::schema_check::{Reference, Walk};
use crate::content::lint::{self, EntryName, Finding};
use crate::content::tables::{
    Content, Entry, FAULT_LIMIT, Fault, Faults, Measure, NUMBERS_FILE, Numbers, Table, TableFile, TableSource, Trial,
    suggestion,
};
use crate::json::{clipped, parse, with_line_feeds};

/// Warnings are given only for what the `overrides` change, since their author can mend nothing else.
///
/// It is not generic, or every caller would compile the reading of every table anew.
pub(super) fn layers(base: &[TableFile], overrides: &[&TableFile]) -> Result<Content, Faults> {
    let mut read = Read::default();
    base.iter().for_each(|file| read.file(file));
    read.changed.clear();
    overrides.iter().for_each(|file| read.file(file));
    read.look_up_references();
    let assembled = if read.faults.is_empty() { Content::assemble(&mut read) } else { None };
    let Some(mut content) = assembled else { return Err(Faults(listed(read.faults))) };

    let faults: Vec<_> = lint::faults(&content).into_iter().map(|finding| read.locate(finding)).collect();
    if !faults.is_empty() {
        return Err(Faults(listed(faults)));
    }
    if !read.changed.is_empty() {
        let findings = lint::idle_words(&content).into_iter().chain(lint::unused_entries(&content, &read.names));
        let own = findings.filter(|finding| read.changed.contains(&(finding.table, finding.entry.clone())));
        content.origin.warnings = listed(own.map(|finding| read.locate(finding)).collect());
    }
    for (name, place) in read.places.iter().filter(|(name, _)| name.0 == Trial::FILE) {
        content.origin.trial_places.insert(name.1.clone(), place.clone());
        if !read.changed.is_empty() && !read.changed.contains(name) {
            content.origin.inherited_trials.insert(name.1.clone());
        }
    }
    Ok(noting_dig_order(content))
}

/// For files that are known to have no fault. `None` if they are not plain JSON of the right shape.
pub(super) fn unchecked(files: &[(&'static str, &str)]) -> Option<Content> {
    let mut read = Read::default();
    for &(table, text) in files {
        let entries = match serde_json::from_str(text).ok()? {
            Value::Array(list) => {
                list.into_iter().map(|entry| Some((entry["id"].as_str()?.to_owned(), entry))).collect::<Option<_>>()?
            }
            Value::Object(fields) => fields,
            _ => return None,
        };
        read.tables.insert(table, entries);
    }
    Content::assemble(&mut read).map(noting_dig_order)
}

fn noting_dig_order(mut content: Content) -> Content {
    let reads_dig_order = content.hooks().any(|hook| hook.reads(&Measure::reads_the_digs));
    content.origin.reads_dig_order = reads_dig_order;
    content
}

/// In order, and no more than the limit.
fn listed(mut faults: Vec<Fault>) -> Vec<Fault> {
    faults.sort();
    if let Some(first_left_out) = faults.get(FAULT_LIMIT) {
        let notice = first_left_out.saying(format!("more faults follow; only the first {FAULT_LIMIT} are listed"));
        faults.splice(FAULT_LIMIT.., [notice]);
    }
    faults
}

/// What has been read so far.
#[derive(Default)]
struct Read {
    /// By table, then by id; for `rules.json`, by field.
    tables: BTreeMap<&'static str, Map<String, Value>>,
    places: BTreeMap<EntryName, Fault>,
    /// For each entry, those that it names.
    names: BTreeMap<EntryName, Vec<EntryName>>,
    /// The entries that a file has added, or replaced with something else.
    changed: BTreeSet<EntryName>,
    /// Tables with a file that could not be parsed. Ids missing from them would only be noise.
    unreadable: BTreeSet<&'static str>,
    references: Vec<Reference>,
    faults: Vec<Fault>,
}

impl Read {
    fn file(&mut self, file: &TableFile) {
        let name = file.parts().1;
        let Some((&table, schema)) = SCHEMAS.get_key_value(name) else {
            let message = format!("no table has this name{}", suggestion(name, SCHEMAS.keys().copied()));
            return self.faults.push(Fault::in_file(&file.path, message));
        };
        let text = &with_line_feeds(&file.text);
        let root = match parse(text) {
            Ok(root) => root,
            Err(error) => {
                self.unreadable.insert(table);
                return self.faults.push(Fault { line: error.line, ..Fault::in_file(&file.path, error.message) });
            }
        };
        let mut walk = Walk::new(&file.path, text, schema);
        match &root {
            Node::Object(object) if table == NUMBERS_FILE => {
                let mut fields = walk.fields(object, schema, "");
                for property in &object.properties {
                    let name = property.name.as_str();
                    let is_own =
                        |reference: &mut Reference| reference.place.field.split(['.', '[']).next() == Some(name);
                    if let Some(value) = fields.remove(name) {
                        let references = walk.references.extract_if(.., is_own).collect();
                        self.add(table, walk.place(property, name), value, references);
                    }
                }
                walk.require(object, self.tables.entry(table).or_default(), schema, "");
            }
            Node::Array(list) if table != NUMBERS_FILE => {
                if !walk.length(list, schema, "") {
                    self.unreadable.insert(table);
                    return self.faults.append(&mut walk.faults);
                }
                let mut seen = BTreeSet::new();
                for (at, node) in list.elements.iter().enumerate() {
                    let id = node.as_object().and_then(|entry| entry.get_string("id"));
                    let id = id.map_or_else(|| format!("[{at}]"), |id| clipped(&id.value).into());
                    if !seen.insert(id.clone()) {
                        walk.fault(node, &id, "this id is used twice in the file");
                    }
                    let value = walk.value(node, &schema["items"], &id);
                    self.add(table, walk.place(node, &id), value, std::mem::take(&mut walk.references));
                }
            }
            _ => {
                let wanted = if table == NUMBERS_FILE { "an object in { }" } else { "a list of entries in [ ]" };
                walk.fault(&root, "", format!("expected {wanted}"));
                self.unreadable.insert(table);
            }
        }
        self.faults.append(&mut walk.faults);
    }

    /// The place's field is the entry's name.
    fn add(&mut self, table: &'static str, place: Fault, value: Value, references: Vec<Reference>) {
        let name = (table, place.field.clone());
        let entries = self.tables.entry(table).or_default();
        if entries.get(&place.field) != Some(&value) {
            self.changed.insert(name.clone());
            entries.insert(place.field.clone(), value);
        }
        self.names.insert(name.clone(), references.iter().map(|named| (named.table, named.id.clone())).collect());
        self.places.insert(name, place);
        self.references.extend(references);
    }

    fn look_up_references(&mut self) {
        let none = Map::new();
        for Reference { table, id, place } in &self.references {
            if self.faults.len() > FAULT_LIMIT {
                return;
            }
            let entries = self.tables.get(table).unwrap_or(&none);
            if !entries.contains_key(id) && !self.unreadable.contains(table) {
                let nearest = suggestion(id, entries.keys().map(String::as_str));
                self.faults.push(place.saying(format!("{table} has no `{id}`{nearest}")));
            }
        }
    }

    fn locate(&self, finding: Finding) -> Fault {
        let place = self.places.get(&(finding.table, finding.entry)).cloned();
        let place = place.unwrap_or_else(|| Fault::in_file(finding.table, ""));
        Fault { field: format!("{}{}", place.field, finding.field), message: finding.message, ..place }
    }

    fn take<T: DeserializeOwned>(&mut self, table: &str) -> Option<T> {
        let value = Value::Object(self.tables.remove(table).unwrap_or_default());
        let read = serde_path_to_error::deserialize(value);
        read.map_err(|error| self.faults.push(Fault::in_file(table, error.to_string()))).ok()
    }
}

impl TableSource for Read {
    fn numbers(&mut self) -> Option<Numbers> {
        self.take(NUMBERS_FILE)
    }

    fn table<T: Entry>(&mut self) -> Option<Table<T>> {
        self.take(T::FILE)
    }
}
