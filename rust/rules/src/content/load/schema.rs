//! JSON Schemas for the tables. Editors complete from them, and the loader checks against them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::Value;

use crate::content::tables::Content;

const LARGEST_AMOUNT: i32 = 999;
const LONGEST_LIST: usize = 64;
const LONGEST_TABLE: usize = 4096;

/// Each file's name, with its JSON Schema.
pub fn schemas() -> BTreeMap<&'static str, Value> {
    SCHEMAS.clone()
}

pub(super) static SCHEMAS: LazyLock<BTreeMap<&str, Value>> = LazyLock::new(|| {
    let generator = || SchemaSettings::draft2020_12().with_transform(RecursiveTransform(bound)).into_generator();
    let finish = |(file, schema): (_, Schema)| {
        let mut schema = schema.to_value();
        if let Some(longest) = schema.get_mut("maxItems") {
            *longest = LONGEST_TABLE.into();
        }
        (file, schema)
    };
    Content::raw_schemas(generator).into_iter().map(finish).collect()
});

/// Gives every amount and list the limits that its field does not state.
fn bound(schema: &mut Schema) {
    let Some(keywords) = schema.as_object_mut() else { return };
    if keywords.get("format").is_some_and(|format| format == "int32") {
        keywords.entry("minimum").or_insert(0.into());
        keywords.entry("maximum").or_insert(LARGEST_AMOUNT.into());
    }
    if keywords.contains_key("items") {
        keywords.entry("maxItems").or_insert(LONGEST_LIST.into());
    }
}
