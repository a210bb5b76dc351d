//! Only a relic or an explorer may change the AP of a round. A trial, which is no part of an adventure, sets its own.

use integration::*;
use serde_json::Value;

/// Whether the words `ap`, `sap` or `free_flags` occur anywhere within, as an effect or as a quantity.
fn touches_ap(value: &Value) -> bool {
    let is_ap = |word: &str| matches!(word, "ap" | "sap" | "free_flags");
    match value {
        Value::String(word) => is_ap(word),
        Value::Array(values) => values.iter().any(touches_ap),
        Value::Object(fields) => fields.iter().any(|(name, value)| is_ap(name) || touches_ap(value)),
        _ => false,
    }
}

#[test]
fn no_shard_boon_item_move_status_hazard_knack_or_talent_gives_or_takes_ap() {
    let Value::Object(tables) = serde_json::to_value(&*shipped()).unwrap() else { panic!("the tables are named") };
    let mut culprits = Vec::new();
    for (table, entries) in &tables {
        let entries = entries.as_object().unwrap().iter().filter(|(_, entry)| touches_ap(entry));
        culprits.extend(entries.map(|(id, _)| (table.as_str(), id.as_str())));
    }
    for allowed in ["relics", "explorers", "trials"] {
        assert!(culprits.iter().any(|&(table, _)| table == allowed), "the search finds nothing in {allowed}");
        culprits.retain(|&(table, _)| table != allowed);
    }
    assert_eq!(culprits, []);
}
