//! Checks that a schema cannot make. A fault keeps the tables from being played; a warning names what has no effect.

mod idle;
mod playable;
mod scripts;
mod story;
mod unused;

pub(super) use idle::idle_words;
pub(super) use playable::faults;
pub(super) use unused::{EntryName, unused_entries};

use crate::content::tables::{Entry, Id, NUMBERS_FILE};

/// Something wrong with an entry. The loader knows its file and line.
#[derive(Clone)]
pub(super) struct Finding {
    pub table: &'static str,
    /// The entry's id; for `rules.json`, its top field.
    pub entry: String,
    pub field: &'static str,
    pub message: String,
}

impl Finding {
    fn at<T: Entry>(id: Id<T>, field: &'static str, message: &str) -> Self {
        Self { table: T::FILE, entry: id.to_string(), field, message: message.into() }
    }

    fn in_numbers(entry: &str, message: &str) -> Self {
        Self { table: NUMBERS_FILE, entry: entry.into(), field: "", message: message.into() }
    }

    fn saying(&self, message: &str) -> Self {
        Self { message: message.into(), ..self.clone() }
    }
}
