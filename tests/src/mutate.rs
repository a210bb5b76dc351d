//! Spoils JSON in the ways that a slip of the hand might.

use std::collections::BTreeSet;

use mines::Rng;
use rules::Game;
use serde_json::{Value, json};

/// The `game` of a save: all of the state, hidden parts included.
pub fn saved_state(game: &Game) -> Value {
    serde_json::from_str::<Value>(&game.to_save()).unwrap()["game"].take()
}

/// A save of this state, with a checksum that matches.
pub fn resealed(state: &Value) -> Vec<u8> {
    json!({ "version": rules::save::VERSION, "checksum": rules::save::check_value(state), "game": state })
        .to_string()
        .into_bytes()
}

/// The same game, with a change to the saved form of its adventure.
#[track_caller]
pub fn edited(game: &Game, change: impl FnOnce(&mut Value)) -> Game {
    let mut state = saved_state(game);
    change(&mut state["adventure"]);
    Game::from_save(game.content().clone(), &resealed(&state)).unwrap()
}

/// Changes, removes or repeats one part of a value, and says what it did. The part is found by a random descent, so
/// that a board's many cells do not crowd out the other fields.
pub fn mutate(value: &mut Value, rng: &mut Rng) -> String {
    let text = value.to_string();
    let words: BTreeSet<_> = text.split('"').skip(1).step_by(2).collect();
    descend(value, &Vec::from_iter(words), rng)
}

/// `own_words` are from elsewhere in the same value, so that an id can turn into another that exists.
fn descend(value: &mut Value, own_words: &[&str], rng: &mut Rng) -> String {
    let go_on = rng.chance(95);
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let names: Vec<_> = fields.keys().cloned().collect();
            let name = rng.weighted(&names, |name| fields[name].to_string().len().ilog2().pow(2) + 1).unwrap();
            if go_on {
                return format!(".{name}{}", descend(&mut fields[name], own_words, rng));
            }
            fields.remove(name);
            format!(".{name} removed")
        }
        Value::Array(list) if !list.is_empty() => {
            let at = rng.below(list.len() as u32) as usize;
            match rng.below(12) {
                0 => list.clear(),
                1 => drop(list.remove(at)),
                2 => list.push(list[at].clone()),
                _ => return format!("[{at}]{}", descend(&mut list[at], own_words, rng)),
            }
            format!(" now has {} entries", list.len())
        }
        _ => {
            let numbers = [-999, -1, 0, 0, 1, 2, 7, 64, 100, 255, 999, 1_000_000, i32::MAX.into(), u32::MAX.into()];
            let words = ["", "nothing_has_this_id", "dig", "items", "open", "covered", "flag", "seal", "ice", "self"];
            *value = match value {
                Value::Bool(truth) if go_on => json!(!*truth),
                Value::Number(_) if go_on => json!(rng.pick::<i64>(&numbers)),
                Value::String(_) if go_on => {
                    let words = if rng.chance(50) { &words[..] } else { own_words };
                    json!(rng.pick(words))
                }
                _ => rng.pick(&[json!(null), json!([]), json!({}), json!(0.5), json!("地牢")]).unwrap().clone(),
            };
            format!(" = {value}")
        }
    }
}
