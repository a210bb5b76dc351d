//! Reads the JSON of saves, replays, settings and action lines.

use serde::de::DeserializeOwned;
use serde_json::Value;

/// Passes over a byte-order mark, and reads `8.0` as 8: Godot and spreadsheets write whole numbers that way.
pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    let mut value = serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))?;
    make_whole(&mut value);
    serde_json::from_value(value)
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
