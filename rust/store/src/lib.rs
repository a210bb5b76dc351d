//! The only crate that touches the player's disk: saves, replays, settings and mods.

mod error;
mod files;
pub mod mods;
mod notice;
mod recorder;
mod recovery;
mod saved_game;
mod schemas;
mod settings;
mod slot;
mod tables;
mod text;

pub use error::StoreError;
pub use notice::{Notice, local_date};
pub use saved_game::{SaveTrouble, SavedGame};
pub use schemas::write_schemas;
pub use settings::Settings;
pub use slot::Slot;
pub use tables::{LoadedContent, load_content, load_content_with_warnings};
pub use text::read_text;

#[deprecated(note = "renamed to `SavedGame`")]
pub type Keeper = SavedGame;
