//! Every rule of Dungeon Sweeper, with no engine, files, clock or threads.
//!
//! There is one way through: [`Game::act`] checks an [`Action`], applies it and returns [`Event`]s; [`Game::view`]
//! then gives all that a player may know. A refused action changes nothing.

mod action;
mod adventure;
mod arithmetic;
mod asker;
mod battle;
mod board;
pub mod content;
mod debug;
mod event;
mod explorer;
pub mod fight;
mod game;
mod growth;
pub mod json;
pub mod loot;
mod profile;
mod refusal;
pub mod replay;
pub mod save;
mod setting;
pub mod view;
pub mod wording;

pub use action::{Action, parse_batch};
pub use adventure::{
    Change, Clue, Ending, Kind, Label, Offer, Options, Outset, Past, Record, Resolution, Shade, Stock, Subject, Ware,
};
pub use asker::Asker;
pub use battle::{Phase, RoundEnd};
pub use board::{Advice, Known, Mistake, Note, Reward};
pub use content::Content;
pub use debug::ConsoleError;
pub use event::Event;
pub use explorer::{Carried, Explorer};
pub use game::{Game, SEED_LIMIT};
pub use growth::{Growth, Heritage};
pub use profile::{Departure, Memoir, NAME_LIMIT, Profile, Unlock};
pub use refusal::Refusal;
pub use setting::{Setting, SettingError};
