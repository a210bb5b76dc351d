//! What is wrong with a table, and where.

use std::fmt;

use serde::Serialize;

use crate::json::clipped;

/// The search for faults stops at about this many. Each can cost a search of a whole table for the nearest name.
pub const FAULT_LIMIT: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Fault {
    pub file: String,
    pub line: usize,
    /// The way to the value, such as `rat.behaviour.pick[0].weight`; empty for the file as a whole.
    pub field: String,
    pub message: String,
}

impl Fault {
    /// A fault in a file as a whole.
    pub fn in_file(file: &str, message: impl Into<String>) -> Self {
        Self { file: file.into(), line: 1, field: String::new(), message: message.into() }
    }

    /// Another fault in the same place.
    pub fn saying(&self, message: impl Into<String>) -> Self {
        Self { message: message.into(), ..self.clone() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, line, field, message } = self;
        let separator = if field.is_empty() { "" } else { ": " };
        write!(formatter, "{file}:{line}: {field}{separator}{message}")
    }
}

/// Every fault that was found, one to a line.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Faults(pub Vec<Fault>);

/// `; did you mean …?`, for the valid name that is nearest to a wrong one; empty if none is close.
pub fn suggestion<'a>(wrong: &str, valid: impl IntoIterator<Item = &'a str>) -> String {
    let wrong = clipped(wrong).to_lowercase();
    // A slip in every third letter, but a long name is not close for sharing a long beginning.
    let most_slips = (wrong.chars().count() / 3).clamp(1, 3);
    let near_in_length = valid.into_iter().filter(|name| name.len().abs_diff(wrong.len()) <= most_slips);
    let nearest = near_in_length.map(|name| (strsim::osa_distance(&wrong, name), name)).min();
    let close = nearest.filter(|&(slips, _)| slips <= most_slips);
    close.map(|(_, name)| format!("; did you mean `{name}`?")).unwrap_or_default()
}
