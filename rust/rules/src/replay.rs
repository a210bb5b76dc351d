//! A replay is JSON Lines: a [`Header`], and then a [`Step`] for each accepted batch. It is never the save.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::adventure::journey::{AdventureStart, Options};
use crate::content::{Content, NEWEST_EDITION};
use crate::game::Game;
use crate::profile::{Departure, Profile};
use crate::protocol::{Action, Event, Refusal};
use crate::save;

/// The format that this build writes.
const VERSION: u32 = 2;
/// The largest replay, in bytes.
pub const REPLAY_LIMIT: usize = 64 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    pub replay: u32,
    /// Format 1 knew only the first.
    #[serde(default = "first_edition")]
    pub edition: u32,
    pub seed: String,
    #[serde(with = "save::as_options")]
    pub options: Options,
    /// What the adventure took from the profile.
    #[serde(with = "save::as_start")]
    pub outset: AdventureStart,
    /// As the adventure began.
    #[serde(with = "save::as_profile")]
    pub profile: Profile,
    /// The fingerprint of the tables that it was played with.
    pub tables: String,
}

fn first_edition() -> u32 {
    1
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
        let journey = game.journey()?;
        Some(Self {
            replay: VERSION,
            edition: game.content().numbers.edition,
            seed: journey.seed.clone(),
            options: journey.options,
            outset: journey.start.clone(),
            profile: game.profile().clone(),
            tables: game.content().fingerprint(),
        })
    }

    pub fn read(replay: &str) -> Result<Self, ReplayError> {
        let text = replay.lines().next().unwrap_or_default();
        // A newer header may have any shape, so these two are read before all else.
        let fields: serde_json::Value = read(text, 1)?;
        match (fields["replay"].as_u64(), fields["edition"].as_u64()) {
            (Some(0), _) => Err(in_the_header("no release wrote format 0".into())),
            (Some(format), _) if format > VERSION.into() => Err(in_the_header(format!(
                "the replay is from a newer version of the game (format {format}; this one reads up to {VERSION})"
            ))),
            (_, Some(edition)) if !(1..=NEWEST_EDITION.into()).contains(&edition) => Err(unknown_edition(edition)),
            _ => read(text, 1),
        }
    }

    /// The tables that it is played on: its own edition's, under the overrides of `content`.
    pub fn tables_from(&self, content: &Arc<Content>) -> Result<Arc<Content>, ReplayError> {
        content.of_edition(self.edition).ok_or_else(|| unknown_edition(self.edition.into()))
    }

    /// Whether those differ from the tables that it was made with, so that it may play differently.
    pub fn has_other_tables(&self, content: &Arc<Content>) -> bool {
        self.tables_from(content).is_ok_and(|tables| tables.fingerprint() != self.tables)
    }
}

fn in_the_header(cause: String) -> ReplayError {
    ReplayError::Unreadable { line: 1, cause }
}

fn unknown_edition(edition: u64) -> ReplayError {
    in_the_header(format!(
        "the replay is of edition {edition}, which this version of the game does not have (it has 1 to {NEWEST_EDITION})"
    ))
}

/// Plays a replay through on its own edition, checking every step, and shows each to `watch`.
pub fn play(
    content: Arc<Content>,
    replay: &str,
    mut watch: impl FnMut(&Game, &[Action], &[Event]),
) -> Result<Game, ReplayError> {
    play_while(content, replay, |game, batch, events| {
        watch(game, batch, events);
        true
    })
}

/// As [`play`], but it stops early once `watch` answers false.
pub fn play_while(
    content: Arc<Content>,
    replay: &str,
    mut watch: impl FnMut(&Game, &[Action], &[Event]) -> bool,
) -> Result<Game, ReplayError> {
    let header = Header::read(replay)?;
    let tables = header.tables_from(&content)?;
    let Header { seed, options, outset, profile, .. } = header;
    let departure = Departure { seed, options, ..Departure::default() };
    profile.check_departure(&tables, &departure).map_err(|refusal| ReplayError::Refused { line: 1, refusal })?;
    save::check_start(&tables, &outset).map_err(|cause| in_the_header(cause.to_string()))?;
    let mut game = Game::new(content, Profile { adventures: profile.adventures.saturating_sub(1), ..profile });
    let events = game.set_out(tables, &departure.seed, options, outset);
    if !watch(&game, &[], &events) {
        return Ok(game);
    }
    for (text, line) in replay.lines().zip(1..).skip(1).filter(|(text, _)| !text.trim().is_empty()) {
        let Step { batch, check } = read(text, line)?;
        let events = game.act(&batch).map_err(|refusal| ReplayError::Refused { line, refusal })?;
        if check != game.check_value() {
            return Err(ReplayError::Differs { line });
        }
        if !watch(&game, &batch, &events) {
            break;
        }
    }
    Ok(game)
}

fn read<T: DeserializeOwned>(text: &str, line: usize) -> Result<T, ReplayError> {
    crate::json::read(text.as_bytes()).map_err(|error| ReplayError::Unreadable { line, cause: error.to_string() })
}
