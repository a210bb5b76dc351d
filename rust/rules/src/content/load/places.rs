//! Finds the line of a value in a file that people edit.

use jsonc_parser::ast::Value as Node;
use jsonc_parser::common::Ranged;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

use crate::content::tables::{Fault, TableFile};
use crate::json::{clipped, line_at, make_whole, parse, with_line_feeds};

impl TableFile {
    /// Where each entry is written, with its id as the field; for an object, each top field. Empty if the file is no
    /// JSON.
    pub fn entries(&self) -> Vec<Fault> {
        let text = with_line_feeds(&self.text);
        let starts: Vec<_> = match parse(&text) {
            Ok(Node::Object(object)) => {
                object.properties.iter().map(|field| (field.name.as_str().to_owned(), field.start())).collect()
            }
            Ok(Node::Array(list)) => (list.elements.iter().filter_map(Node::as_object))
                .filter_map(|entry| Some((entry.get_string("id")?.value.to_string(), entry.start())))
                .collect(),
            _ => Vec::new(),
        };
        let (mut line, mut counted) = (1, 0);
        let place = |(name, start): (String, usize)| {
            line += text[counted..start].matches('\n').count();
            counted = start;
            Fault { line, field: clipped(&name).into(), ..Fault::in_file(&self.path, "") }
        };
        starts.into_iter().map(place).collect()
    }

    /// Reads an object that is no table, such as a mod's manifest. A fault has the line of its top field.
    pub fn read_as<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        let text = with_line_feeds(&self.text);
        let at_line = |line: usize, message: String| Fault { line, ..Fault::in_file(&self.path, message) };
        let root = parse(&text).map_err(|error| at_line(error.line.max(1), error.message))?;
        let object = root.as_object().cloned().ok_or_else(|| at_line(1, "expected an object in { }".into()))?;
        let mut value = Value::from(root);
        make_whole(&mut value);
        serde_path_to_error::deserialize(value).map_err(|error| {
            let fault = at_line(1, error.inner().to_string());
            let Some(Segment::Map { key }) = error.path().iter().next() else { return fault };
            let line = object.get(key).map_or(1, |field| line_at(&text, field.start()));
            Fault { line, field: clipped(key).into(), ..fault }
        })
    }
}
