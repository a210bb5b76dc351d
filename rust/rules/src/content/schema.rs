//! JSON Schemas for the tables. Editors complete from them, and the loader checks against them.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::Value;

const LARGEST_AMOUNT: i32 = 999;
const LONGEST_LIST: usize = 64;
const LONGEST_TABLE: usize = 4096;

pub(super) fn of<T: JsonSchema>() -> Value {
    let generator = SchemaSettings::draft2020_12().with_transform(RecursiveTransform(bound)).into_generator();
    let mut schema = generator.into_root_schema_for::<T>().to_value();
    if let Some(longest) = schema.get_mut("maxItems") {
        *longest = LONGEST_TABLE.into();
    }
    schema
}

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
