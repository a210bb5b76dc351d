//! The check value of an adventure, which a replay holds for every step.
//!
//! It is taken from the file's types and not from the game's, so no refactoring can disturb it.

use serde_json::Value;

use super::adventure::AdventureFile;
use super::stored::Stored;
use crate::adventure::Adventure;
use crate::json::check_value;

pub(crate) fn of_adventure(adventure: Option<&Adventure>, edition: u32) -> String {
    let file = adventure.map(AdventureFile::store);
    // Edition 1's replays hold the value of the fields as they stand, in their order.
    if edition == 1 {
        return check_value(&file);
    }
    let mut value = serde_json::to_value(file).expect("a file is plain data");
    drop_empty_fields(&mut value);
    check_value(&value)
}

/// With the keys sorted too, neither the order of fields nor a new one that holds nothing changes the value.
fn drop_empty_fields(value: &mut Value) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(drop_empty_fields),
        Value::Object(fields) => {
            fields.values_mut().for_each(drop_empty_fields);
            // An object of one field is a choice among words, such as `{"enemy": 0}`.
            if fields.len() > 1 {
                fields.retain(|_, field| !is_empty(field));
            }
            fields.sort_keys();
        }
        _ => {}
    }
}

fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(truth) => !truth,
        Value::Number(number) => number.as_i64() == Some(0),
        Value::String(text) => text.is_empty(),
        Value::Array(list) => list.is_empty(),
        Value::Object(fields) => fields.is_empty(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn digest(mut value: Value) -> String {
        drop_empty_fields(&mut value);
        check_value(&value)
    }

    #[test]
    fn new_fields_that_hold_nothing_change_no_digest_and_any_value_does() {
        let before = digest(json!({ "ap": 3, "tiles": [{ "mine": true, "terrain": "fog" }] }));
        let grown =
            json!({ "tiles": [{ "rune": null, "terrain": "fog", "mine": true }], "focus": 0, "finds": [], "ap": 3 });
        assert_eq!(digest(grown), before);
        assert_ne!(digest(json!({ "ap": 3, "tiles": [{ "mine": false, "terrain": "fog" }] })), before);
        assert_ne!(digest(json!({ "gold": 0 })), digest(json!({ "rest": 0 })));
    }
}
