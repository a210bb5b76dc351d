//! The only crate that touches the player's disk: saves, replays, settings and folders of tables.

mod error;
mod keeper;
mod recorder;
mod settings;
mod slot;
mod tables;
mod text;

pub use error::StoreError;
pub use keeper::{Keeper, Notice};
pub use settings::Settings;
pub use slot::Slot;
pub use tables::{load_content, write_schemas};
pub use text::read_text;
