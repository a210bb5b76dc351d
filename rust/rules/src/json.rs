//! Reads the JSON of saves, replays, settings and action lines.

use serde::de::DeserializeOwned;
use serde_json::Value;

/// Passes over a byte-order mark, and reads `8.0` as 8: Godot and spreadsheets write whole numbers that way.
pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    let mut value = serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))?;
    make_whole(&mut value);
    serde_json::from_value(value)
}

/// Reads a file that people edit, which may also hold comments and trailing commas. An error names its line or field.
pub fn read_edited<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let text = with_line_feeds(text);
    let root =
        crate::content::parse("", &text).map_err(|fault| format!("line {}: {}", fault.line.max(1), fault.message))?;
    let mut value = Value::from(root);
    make_whole(&mut value);
    serde_path_to_error::deserialize(value).map_err(|error| error.to_string())
}

/// The parser ends a comment only at a line feed, and lines are counted by them.
pub(crate) fn with_line_feeds(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn make_whole(value: &mut Value) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        _ => {
            // Larger ones may have been rounded.
            if let Some(whole) = value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 1e15) {
                *value = (whole as i64).into();
            }
        }
    }
}
