//! Writes the tables' JSON Schemas.

use std::fs;
use std::path::Path;

use rules::content::{FILE_LIMIT, schemas};
use serde_json::Value;

use crate::StoreError;
use crate::files::write_whole;
use crate::text::read_text;

/// Writes a JSON Schema for each table, under the table's name. If any other file has such a name, as a mod's table
/// does, nothing is written.
pub fn write_schemas(folder: &Path) -> Result<(), StoreError> {
    let schemas = schemas();
    let mut paths = schemas.keys().map(|name| folder.join(name));
    let holds_schema = |path: &Path| read_text(path, FILE_LIMIT).is_ok_and(|text| is_schema(&text));
    if let Some(path) = paths.find(|path| path.exists() && !holds_schema(path)) {
        return Err(StoreError::Occupied { path, expected: "a schema" });
    }
    fs::create_dir_all(folder).map_err(StoreError::writing(folder))?;
    schemas.into_iter().try_for_each(|(name, schema)| write_whole(&folder.join(name), format!("{schema:#}\n")))
}

/// A table may have a `$schema` too, but only a schema's is the standard itself.
pub(crate) fn is_schema(text: &str) -> bool {
    let json = serde_json::from_str::<Value>(text).ok();
    json.is_some_and(|json| json["$schema"].as_str().is_some_and(|uri| uri.starts_with("https://json-schema.org/")))
}
