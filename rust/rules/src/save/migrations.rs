//! Brings the `game` of an earlier format up to this one.

use serde_json::Value;

/// Each step rewrites one format as the next: the first takes format 1 to format 2.
const MIGRATIONS: &[Migration] = &[name_the_first_edition];
type Migration = fn(&mut Value);

/// The format that this build writes.
pub const VERSION: u64 = MIGRATIONS.len() as u64 + 1;

/// Format 1 knew only one set of tables.
fn name_the_first_edition(game: &mut Value) {
    if let Some(fields) = game.as_object_mut().filter(|fields| fields.get("adventure").is_some_and(Value::is_object)) {
        fields.insert("edition".into(), 1.into());
    }
}

/// `None` if no release wrote that format.
pub(super) fn migrate(version: u64, game: Value) -> Option<Value> {
    take_steps(MIGRATIONS, version, game)
}

fn take_steps(steps: &[Migration], version: u64, mut game: Value) -> Option<Value> {
    steps.get(version.checked_sub(1)? as usize..)?.iter().for_each(|step| step(&mut game));
    Some(game)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_save_takes_the_steps_after_its_own_format_in_order() {
        let steps: [Migration; 2] = [|game| *game = json!([game]), |game| *game = json!({ "third": game })];
        assert_eq!(take_steps(&steps, 1, json!(0)), Some(json!({ "third": [0] })));
        assert_eq!(take_steps(&steps, 2, json!(0)), Some(json!({ "third": 0 })));
        assert_eq!(take_steps(&steps, 3, json!(0)), Some(json!(0)));
        assert_eq!(take_steps(&steps, 0, json!(0)), None);
    }
}
