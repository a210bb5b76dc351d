//! A replay is JSON Lines: a [`Header`], and then a [`Step`] for each accepted batch. It is never the save.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Action, Content, Departure, Event, Game, Options, Outset, Profile, Refusal};

/// The format that this build writes.
const VERSION: u32 = 1;
/// The largest replay, in bytes.
pub const REPLAY_LIMIT: usize = 64 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    pub replay: u32,
    pub seed: String,
    pub options: Options,
    /// What the adventure took from the profile.
    pub outset: Outset,
    /// As the adventure began.
    pub profile: Profile,
    /// The fingerprint of the tables that it was played with.
    pub tables: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub batch: Vec<Action>,
    /// The adventure's check value afterwards.
    pub check: String,
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("line {line} cannot be read: {cause}")]
    Unreadable { line: usize, cause: String },
    #[error("line {line} is refused: {refusal}")]
    Refused { line: usize, refusal: Refusal },
    #[error("line {line} leads to another state than was recorded")]
    Differs { line: usize },
}

impl Header {
    /// For an adventure that has just been started.
    pub fn of(game: &Game) -> Option<Self> {
        let adventure = game.state.adventure.as_ref()?;
        let (seed, options, profile) = (adventure.seed.clone(), adventure.options, game.profile().clone());
        Some(Self {
            replay: VERSION,
            seed,
            options,
            outset: adventure.outset.clone(),
            profile,
            tables: game.content.fingerprint(),
        })
    }

    pub fn read(replay: &str) -> Result<Self, ReplayError> {
        let header: Self = read(replay.lines().next().unwrap_or_default(), 1)?;
        if header.replay != VERSION {
            let cause = format!("the replay has format {}, and this version reads {VERSION}", header.replay);
            return Err(ReplayError::Unreadable { line: 1, cause });
        }
        Ok(header)
    }
}

/// Plays a replay through, checking every step, and shows each to `watch`.
pub fn play(
    content: Arc<Content>,
    replay: &str,
    mut watch: impl FnMut(&Game, &[Action], &[Event]),
) -> Result<Game, ReplayError> {
    let Header { seed, options, outset, profile, .. } = Header::read(replay)?;
    let departure = Departure { seed, options, ..Departure::default() };
    profile.check_departure(&content, &departure).map_err(|refusal| ReplayError::Refused { line: 1, refusal })?;
    outset.validate(&content).map_err(|cause| ReplayError::Unreadable { line: 1, cause: cause.to_string() })?;
    let mut game = Game::new(content, Profile { adventures: profile.adventures.saturating_sub(1), ..profile });
    let events = game.set_out(&departure.seed, options, outset);
    watch(&game, &[], &events);
    for (text, line) in replay.lines().zip(1..).skip(1).filter(|(text, _)| !text.trim().is_empty()) {
        let Step { batch, check } = read(text, line)?;
        let events = game.act(&batch).map_err(|refusal| ReplayError::Refused { line, refusal })?;
        if check != game.check_value() {
            return Err(ReplayError::Differs { line });
        }
        watch(&game, &batch, &events);
    }
    Ok(game)
}

fn read<T: DeserializeOwned>(text: &str, line: usize) -> Result<T, ReplayError> {
    crate::json::read(text.as_bytes()).map_err(|error| ReplayError::Unreadable { line, cause: error.to_string() })
}
