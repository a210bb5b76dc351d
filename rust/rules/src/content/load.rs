//! Reads layers of table files into [`Content`], or into every fault they hold.

use std::collections::{BTreeMap, BTreeSet};

use jsonc_parser::ast::Value as Node;
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::fault::{FAULT_LIMIT, Fault, Faults, clipped, suggestion};
use super::shape::{Reference, Walk};
use super::{Content, EMBEDDED, Entry, Id, NUMBERS_FILE, Numbers, schemas, sense};

/// The largest table file, in bytes.
pub const FILE_LIMIT: usize = 4 << 20;
const NESTING_LIMIT: usize = 48;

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

    /// The tables that are built into the library.
    pub fn embedded() -> Vec<Self> {
        EMBEDDED.iter().map(|&(name, text)| Self::new(format!("data/{name}"), text)).collect()
    }
}

impl Content {
    /// The built-in tables with these files on top.
    pub fn with_overrides(overrides: impl IntoIterator<Item = TableFile>) -> Result<Self, Faults> {
        Self::load(TableFile::embedded().into_iter().chain(overrides))
    }

    /// Reads files in order. An entry replaces an earlier file's entry with the same id; a field of `rules.json`
    /// replaces that field.
    pub fn load(files: impl IntoIterator<Item = TableFile>) -> Result<Self, Faults> {
        let schemas = schemas();
        let mut read = Read::default();
        for file in files {
            let name = file.path.rsplit(['/', '\\']).next().unwrap_or_default();
            match schemas.get_key_value(name) {
                Some((table, schema)) => read.file(table, &file, schema),
                None => {
                    let message = format!("no table has this name{}", suggestion(name, schemas.keys().copied()));
                    read.faults.push(Fault::in_file(&file.path, message));
                }
            }
        }
        read.look_up_references();
        let content = if read.faults.is_empty() { Self::assemble(&mut read) } else { None };
        let senseless = content.iter().flat_map(sense::faults).map(|fault| read.locate(fault)).collect::<Vec<_>>();
        read.faults.extend(senseless);
        read.faults.sort();
        if let Some(first_left_out) = read.faults.get(FAULT_LIMIT) {
            let notice = first_left_out.saying(format!("more faults follow; only the first {FAULT_LIMIT} are listed"));
            read.faults.splice(FAULT_LIMIT.., [notice]);
        }
        content.filter(|_| read.faults.is_empty()).ok_or(Faults(read.faults))
    }
}

/// What has been read so far.
#[derive(Default)]
pub(super) struct Read {
    /// By table, then by id; for `rules.json`, by field.
    tables: BTreeMap<&'static str, Map<String, Value>>,
    places: BTreeMap<(&'static str, String), Fault>,
    /// Tables with a file that could not be parsed. Ids missing from them would only be noise.
    unreadable: BTreeSet<&'static str>,
    references: Vec<Reference>,
    faults: Vec<Fault>,
}

impl Read {
    fn file(&mut self, table: &'static str, file: &TableFile, schema: &Value) {
        let text = &crate::json::with_line_feeds(&file.text);
        let root = match parse(&file.path, text) {
            Ok(root) => root,
            Err(fault) => {
                self.unreadable.insert(table);
                return self.faults.push(fault);
            }
        };
        let mut walk = Walk::new(&file.path, text, schema);
        let entries = self.tables.entry(table).or_default();
        match &root {
            Node::Object(object) if table == NUMBERS_FILE => {
                entries.extend(walk.fields(object, schema, ""));
                walk.require(object, entries, schema, "");
                for property in object.properties.iter().filter(|it| entries.contains_key(it.name.as_str())) {
                    let name = property.name.as_str();
                    self.places.insert((table, name.into()), walk.place(property, name));
                }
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
                    entries.insert(id.clone(), walk.value(node, &schema["items"], &id));
                    self.places.insert((table, id.clone()), walk.place(node, &id));
                }
            }
            _ => {
                let wanted = if table == NUMBERS_FILE { "an object in { }" } else { "a list of entries in [ ]" };
                walk.fault(&root, "", format!("expected {wanted}"));
                self.unreadable.insert(table);
            }
        }
        self.faults.append(&mut walk.faults);
        self.references.append(&mut walk.references);
    }

    fn look_up_references(&mut self) {
        let none = Map::new();
        for Reference { table, id, place } in &self.references {
            if self.faults.len() > FAULT_LIMIT {
                return;
            }
            let entries = self.tables.get(table.as_str()).unwrap_or(&none);
            if !entries.contains_key(id) && !self.unreadable.contains(table.as_str()) {
                let nearest = suggestion(id, entries.keys().map(String::as_str));
                self.faults.push(place.saying(format!("{table} has no `{id}`{nearest}")));
            }
        }
    }

    fn locate(&self, fault: sense::Senseless) -> Fault {
        let place = self.places.get(&(fault.table, fault.entry)).cloned();
        let place = place.unwrap_or_else(|| Fault::in_file(fault.table, ""));
        Fault { field: format!("{}{}", place.field, fault.field), message: fault.message, ..place }
    }

    fn take<T: DeserializeOwned>(&mut self, table: &str) -> Option<T> {
        let value = Value::Object(self.tables.remove(table).unwrap_or_default());
        let read = serde_path_to_error::deserialize(value);
        read.map_err(|error| self.faults.push(Fault::in_file(table, error.to_string()))).ok()
    }

    pub fn numbers(&mut self) -> Option<Numbers> {
        self.take(NUMBERS_FILE)
    }

    pub fn table<T: Entry>(&mut self) -> Option<BTreeMap<Id<T>, T>> {
        self.take(T::FILE)
    }
}

pub(crate) fn parse<'a>(path: &str, text: &'a str) -> Result<Node<'a>, Fault> {
    if text.len() > FILE_LIMIT {
        return Err(Fault::in_file(path, format!("the file is larger than {FILE_LIMIT} bytes")));
    }
    if nests_too_deeply(text) {
        return Err(Fault::in_file(path, format!("brackets nest more than {NESTING_LIMIT} deep")));
    }
    let options =
        ParseOptions { allow_comments: true, allow_trailing_commas: true, allow_loose_object_property_names: false };
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options).map_err(|error| {
        let rest = text.get(error.range().start..).and_then(|rest| rest.lines().next()).unwrap_or_default();
        let place = if rest.is_empty() { String::new() } else { format!(" at `{}`", clipped(rest)) };
        Fault { line: error.line_display(), ..Fault::in_file(path, format!("{}{place}", error.kind())) }
    })?;
    parsed.value.ok_or_else(|| Fault::in_file(path, "the file is empty"))
}

/// The parser recurses, so depth is measured first.
fn nests_too_deeply(text: &str) -> bool {
    let mut scanner = Scanner::new(text);
    let mut depth = 0_usize;
    while let Ok(Some(token)) = scanner.scan() {
        match token {
            Token::OpenBrace | Token::OpenBracket => depth += 1,
            Token::CloseBrace | Token::CloseBracket => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > NESTING_LIMIT {
            return true;
        }
    }
    false
}
