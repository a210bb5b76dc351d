//! The save format: a JSON snapshot of profile and adventure, with a version and a checksum.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::adventure::Stage;
use crate::game::State;
use crate::{Content, Game};

/// Each step rewrites the `game` of one released format as the next: the first takes format 1 to format 2.
const MIGRATIONS: &[Migration] = &[];
type Migration = fn(&mut Value);

/// The format that this build writes.
pub const VERSION: u64 = MIGRATIONS.len() as u64 + 1;
/// The largest save, in bytes.
pub const SAVE_LIMIT: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("the save is damaged: {0}")]
    Damaged(String),
    #[error("the save is from a newer version of the game (format {0}; this one reads up to {VERSION})")]
    Newer(u64),
    #[error("the save needs `{0}`, which these tables do not have; was it made with a mod?")]
    UnknownContent(String),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope {
    version: u64,
    /// Of `game` with its keys sorted and no spaces, so that reformatting the file does no harm.
    checksum: String,
    game: Value,
}

/// A short digest of a value, against accidents.
pub fn check_value(value: &impl Serialize) -> String {
    format!("{:016x}", mines::hash(&serde_json::to_vec(value).unwrap_or_default()))
}

impl Game {
    pub fn to_save(&self) -> String {
        let game = serde_json::to_value(&self.state).expect("the state is plain data");
        let envelope = Envelope { version: VERSION, checksum: check_value(&game), game };
        serde_json::to_string_pretty(&envelope).expect("the state is plain data") + "\n"
    }

    pub fn from_save(content: Arc<Content>, bytes: &[u8]) -> Result<Self, SaveError> {
        if bytes.len() > SAVE_LIMIT {
            return Err(damaged(format!("it is larger than {SAVE_LIMIT} bytes")));
        }
        let file: Value = crate::json::read(bytes).map_err(damaged)?;
        // A newer file may have any shape, so its version is read before all else.
        if let Some(version) = file["version"].as_u64().filter(|&version| version > VERSION) {
            return Err(SaveError::Newer(version));
        }
        let Envelope { version, checksum, game } = serde_json::from_value(file).map_err(damaged)?;
        if checksum != check_value(&game) {
            return Err(damaged("its checksum does not match"));
        }
        let mut state: State =
            serde_path_to_error::deserialize(migrate(MIGRATIONS, version, game)?).map_err(damaged)?;
        match state.adventure.as_ref().map(|adventure| (adventure.validate(&content), &adventure.stage)) {
            // It has paid all that it will, so its last screen is not worth locking the profile for.
            Some((Err(SaveError::UnknownContent(_)), Stage::Ended(_))) => state.adventure = None,
            Some((checked, _)) => checked?,
            None => {}
        }
        Ok(Self { content, state })
    }

    /// Differs between games whose adventures differ in any way, hidden ones included.
    pub fn check_value(&self) -> String {
        check_value(&self.state.adventure)
    }
}

/// Takes a released format through every later step.
fn migrate(steps: &[Migration], version: u64, mut game: Value) -> Result<Value, SaveError> {
    let later = version.checked_sub(1).and_then(|done| steps.get(done as usize..));
    later.ok_or_else(|| damaged(format!("no release wrote format {version}")))?.iter().for_each(|step| step(&mut game));
    Ok(game)
}

fn damaged(cause: impl ToString) -> SaveError {
    SaveError::Damaged(cause.to_string())
}

/// Saves a stream of chance as 32 hexadecimal digits, since many JSON tools round a number above 2^53.
pub(crate) mod stream_as_text {
    use mines::Rng;
    use serde::{Deserialize, Deserializer, Serializer, de, ser};
    use serde_json::json;

    pub fn serialize<S: Serializer>(rng: &Rng, serializer: S) -> Result<S::Ok, S::Error> {
        let words = json!(rng);
        let word = |name: &str| words[name].as_u64().ok_or_else(|| ser::Error::custom("the generator has changed"));
        serializer.serialize_str(&format!("{:016x}{:016x}", word("state")?, word("increment")?))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rng, D::Error> {
        // With an even increment the generator can stick at 0, and a draw would then never end.
        let words = u128::from_str_radix(&String::deserialize(deserializer)?, 16).ok().filter(|words| words % 2 == 1);
        let words = words.ok_or_else(|| de::Error::custom("the state of chance is impossible"))?;
        Rng::deserialize(json!({ "state": (words >> 64) as u64, "increment": words as u64 })).map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_save_takes_the_steps_after_its_own_format_in_order() {
        let steps: [Migration; 2] = [|game| *game = json!([game]), |game| *game = json!({ "third": game })];
        assert_eq!(migrate(&steps, 1, json!(0)), Ok(json!({ "third": [0] })));
        assert_eq!(migrate(&steps, 2, json!(0)), Ok(json!({ "third": 0 })));
        assert_eq!(migrate(&steps, 3, json!(0)), Ok(json!(0)));
        assert!(matches!(migrate(&steps, 0, json!(0)), Err(SaveError::Damaged(_))));
    }
}
