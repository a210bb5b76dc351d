//! Every rule of Dungeon Sweeper, with no engine, files, clock or threads.
//!
//! There is one way through: [`Game::act`] checks an [`Action`], applies it and returns [`Event`]s; [`Game::view`]
//! then gives all that a player may know. A refused action changes nothing.

// Each module uses only those before it in the list of `tests/layers.rs`.
mod adventure;
mod arithmetic;
mod battle;
pub mod content;
mod fighters;
mod game;
pub mod json;
mod ledger;
pub mod loot;
mod past;
mod paths;
mod profile;
pub mod prompts;
mod protocol;
pub mod puzzles;
pub mod recording;
mod released_names;
pub mod replay;
pub mod review;
pub mod save;
mod script;
pub mod trials;
pub mod view;
mod what_if;
pub mod wording;

pub use adventure::encounter::{Label, Resolution};
pub use adventure::journey::{AdventureStart, Kind, Options, Shade};
pub use adventure::offer::{Offer, Stock};
pub use battle::board::{Known, Note};
pub use battle::{Phase, Tether};
pub use content::{Content, EndReason};
pub use fighters::{Carried, Counter, CounterKind, Explorer, Growth, HeldKnack, HookId, Owner, ProfileBonuses};
pub use game::{ConsoleError, Game, Scenario, ScenarioError, TrialResult};
pub use ledger::{Gift, Ledger};
pub use past::{Harm, Killer, Marks, Past, Record, Score};
pub use profile::{Bests, Departure, HistoryEntry, Profile, TrialState};
pub use protocol::{
    Action, Advice, Change, DoorClue, Event, Mistake, NAME_LIMIT, Refusal, Reward, RoundEnd, SEED_LIMIT, Sharp,
    Subject, Unlock, Ware, parse_batch,
};
pub use released_names::*;
pub use script::Situation;
pub use what_if::{WhatIf, WhatIfError};

/// The automatic fight: the fighters, what a settlement reads, and its lines.
pub mod fight {
    pub use crate::battle::settlement::{
        Aftermath, Choices, Cut, Forecast, Outlook, Rehearsal, Stir, Supposed, Sweep, Tally, Threat, Wounds, mix,
    };
    pub use crate::fighters::{ActiveStatus, Fight, Foe, Who};
    pub use crate::protocol::{Blow, Cause, Line, Outcome, Verdict};
    pub use crate::script::{DigReport, Firing, SafeDig};

    #[deprecated(note = "renamed to `ActiveStatus`")]
    pub type Borne = ActiveStatus;
}
