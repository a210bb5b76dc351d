//! Checks a parsed file against its schema. Serde stops at the first fault and keeps no positions; this walk finds
//! them all, by line and field, and leaves a clean value for serde to read.

use jsonc_parser::ast::{self, Value as Node};
use jsonc_parser::common::Ranged;
use serde_json::{Map, Value};

use crate::content::tables::{FAULT_LIMIT, Fault, Id, suggestion};
use crate::json::clipped;

const MOST_WORDS_LISTED: usize = 12;

type Schema = &'static Value;

/// An id as written in a file, to be looked up once every table is read.
pub(super) struct Reference {
    pub table: &'static str,
    pub id: String,
    pub place: Fault,
}

pub(super) struct Walk<'a> {
    file: &'a str,
    root: Schema,
    line_starts: Vec<usize>,
    pub faults: Vec<Fault>,
    pub references: Vec<Reference>,
}

impl<'a> Walk<'a> {
    pub fn new(file: &'a str, text: &str, root: Schema) -> Self {
        let line_starts = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        Self { file, root, line_starts, faults: Vec::new(), references: Vec::new() }
    }

    pub fn place(&self, node: &impl Ranged, field: &str) -> Fault {
        let line = self.line_starts.partition_point(|&start| start <= node.range().start) + 1;
        Fault { file: self.file.into(), line, field: field.into(), message: String::new() }
    }

    pub fn fault(&mut self, node: &impl Ranged, field: &str, message: impl Into<String>) -> Value {
        self.faults.push(self.place(node, field).saying(message));
        Value::Null
    }

    pub fn has_given_up(&self) -> bool {
        self.faults.len() > FAULT_LIMIT
    }

    fn resolve(&self, schema: Schema) -> Schema {
        let target = schema["$ref"].as_str().and_then(|path| self.root.pointer(path.trim_start_matches('#')));
        target.unwrap_or(schema)
    }

    pub fn value(&mut self, node: &Node, schema: Schema, field: &str) -> Value {
        if self.has_given_up() {
            return Value::Null;
        }
        let schema = self.resolve(schema);
        if let Some([some, _none]) = schema["anyOf"].as_array().map(Vec::as_slice) {
            return if matches!(node, Node::NullKeyword(_)) { Value::Null } else { self.value(node, some, field) };
        }
        if let Some(variants) = schema["oneOf"].as_array() {
            return self.variant(node, variants, field);
        }
        if schema.get("enum").is_some() {
            return self.variant(node, std::slice::from_ref(schema), field);
        }
        let nullable = schema["type"].is_array();
        let wanted = if nullable { &schema["type"][0] } else { &schema["type"] }.as_str().unwrap_or_default();
        let is_text = schema.get("maxLength").is_some();
        match (wanted, node) {
            (_, Node::NullKeyword(_)) if nullable => Value::Null,
            ("object", Node::Object(object)) => {
                let fields = self.fields(object, schema, field);
                self.require(object, &fields, schema, field);
                fields.into()
            }
            ("array", Node::Array(list)) => {
                if !self.length(list, schema, field) {
                    return Value::Null;
                }
                let elements = list.elements.iter().enumerate();
                elements.map(|(at, node)| self.value(node, &schema["items"], &format!("{field}[{at}]"))).collect()
            }
            ("integer", Node::NumberLit(number)) => self.integer(number, schema, field),
            ("boolean", Node::BooleanLit(truth)) => truth.value.into(),
            ("string", Node::StringLit(text)) if is_text => self.text(text, schema, field),
            ("string", _) if is_text => self.fault(node, field, "expected text in quotes"),
            ("string", Node::StringLit(name)) => self.id(name, schema, field),
            ("object", _) => self.fault(node, field, "expected an object in { }"),
            ("array", _) => self.fault(node, field, "expected a list in [ ]"),
            ("integer", _) => self.fault(node, field, "expected a whole number, without quotes"),
            ("boolean", _) => self.fault(node, field, "expected true or false, without quotes"),
            _ => self.fault(node, field, "expected an id in quotes"),
        }
    }

    /// The fields that are present.
    pub fn fields(&mut self, object: &ast::Object, schema: Schema, field: &str) -> Map<String, Value> {
        let mut fields = Map::new();
        for property in &object.properties {
            if self.has_given_up() {
                break;
            }
            let name = clipped(property.name.as_str());
            let inner = if field.is_empty() { name.to_owned() } else { format!("{field}.{name}") };
            if fields.contains_key(name) {
                self.fault(property, &inner, "this field is given twice");
            } else if let Some(schema) = schema["properties"].get(name) {
                fields.insert(name.into(), self.value(&property.value, schema, &inner));
            } else {
                let known = schema["properties"].as_object().into_iter().flat_map(Map::keys).map(String::as_str);
                self.fault(property, &inner, format!("unknown field{}", help(name, known.collect())));
            }
        }
        fields
    }

    pub fn require(&mut self, object: &ast::Object, fields: &Map<String, Value>, schema: &Value, field: &str) {
        for name in strings(&schema["required"]).filter(|&name| !fields.contains_key(name)) {
            self.fault(object, field, format!("the field `{name}` is missing"));
        }
    }

    /// Says whether the list is short enough to be read.
    pub fn length(&mut self, list: &ast::Array, schema: &Value, field: &str) -> bool {
        let (least, most) = (schema["minItems"].as_u64().unwrap_or(0), schema["maxItems"].as_u64().unwrap_or(u64::MAX));
        let length = list.elements.len() as u64;
        if !(least..=most).contains(&length) {
            self.fault(list, field, format!("has {length} entries, but needs {least} to {most}"));
        }
        length <= most
    }

    /// A choice: a bare word, or an object whose one field names it.
    fn variant(&mut self, node: &Node, variants: &'static [Value], field: &str) -> Value {
        let words = || variants.iter().flat_map(|variant| strings(&variant["enum"]).chain(variant["const"].as_str()));
        let tags = || variants.iter().flat_map(|variant| strings(&variant["required"]));
        let name = match node {
            Node::StringLit(word) if words().any(|known| known == word.value) => return word.value.as_ref().into(),
            Node::StringLit(word) => word.value.as_ref(),
            Node::Object(object) if object.properties.len() == 1 => {
                let tag = object.properties[0].name.as_str();
                match variants.iter().find(|variant| variant["required"][0] == tag) {
                    Some(variant) => return self.fields(object, variant, field).into(),
                    None => tag,
                }
            }
            _ => {
                let choices: Vec<_> = words().chain(tags()).collect();
                return self.fault(node, field, format!("expected exactly one of: {}", choices.join(", ")));
            }
        };
        let name = clipped(name);
        let message = if tags().any(|tag| tag == name) {
            format!("`{name}` needs a value: write {{\"{name}\": …}}")
        } else if words().any(|word| word == name) {
            format!("`{name}` takes no value: write \"{name}\"")
        } else {
            format!("`{name}` is not known{}", help(name, words().chain(tags()).collect()))
        };
        self.fault(node, field, message)
    }

    fn integer(&mut self, number: &ast::NumberLit, schema: &Value, field: &str) -> Value {
        let (least, most) = (schema["minimum"].as_i64().unwrap_or(0), schema["maximum"].as_i64().unwrap_or(0));
        // Spreadsheets write 8 as 8.0.
        let whole = number.value.split_once('.').filter(|(_, rest)| rest.bytes().all(|digit| digit == b'0'));
        match whole.map_or(number.value, |(whole, _)| whole).parse::<i64>() {
            Ok(value) if (least..=most).contains(&value) => value.into(),
            _ => self.fault(
                number,
                field,
                format!("{} is not a whole number from {least} to {most}", clipped(number.value)),
            ),
        }
    }

    fn text(&mut self, text: &ast::StringLit, schema: &Value, field: &str) -> Value {
        let (least, most) = (schema["minLength"].as_u64().unwrap_or(0), schema["maxLength"].as_u64().unwrap_or(0));
        let length = text.value.chars().count() as u64;
        if !(least..=most).contains(&length) {
            return self.fault(text, field, format!("has {length} characters, but needs {least} to {most}"));
        }
        text.value.as_ref().into()
    }

    fn id(&mut self, name: &ast::StringLit, schema: Schema, field: &str) -> Value {
        // Any other text, such as a row of a shape, is for the lints to judge.
        let Some(table) = schema["x-table"].as_str() else { return name.value.as_ref().into() };
        if let Err(error) = Id::<()>::new(&name.value) {
            return self.fault(name, field, error.to_string());
        }
        self.references.push(Reference { table, id: name.value.to_string(), place: self.place(name, field) });
        name.value.as_ref().into()
    }
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}

/// The word that was probably meant, or else all that may stand there, if they are few.
fn help(wrong: &str, valid: Vec<&str>) -> String {
    let close = suggestion(wrong, valid.iter().copied());
    if close.is_empty() && valid.len() <= MOST_WORDS_LISTED {
        return format!("; expected one of: {}", valid.join(", "));
    }
    close
}
