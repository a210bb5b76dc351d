//! What `dsweep replay` and `dsweep review` share: reading a recorded adventure, and writing its actions.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use rules::replay::{Header, REPLAY_LIMIT};
use rules::{Action, Content};

/// A replay's header, and its whole text.
pub fn read(file: &Path, content: &Arc<Content>) -> Result<(Header, String)> {
    let text = store::read_text(file, REPLAY_LIMIT)?;
    let header = Header::read(&text).with_context(|| file.display().to_string())?;
    if header.has_other_tables(content) {
        crate::warn("this replay was made with other tables, so it may play differently");
    }
    Ok((header, text))
}

/// Such as `dig at [3,4]`.
pub fn decision(action: &Action) -> String {
    let fields = serde_json::to_value(action).unwrap_or_default();
    let details = fields.as_object().into_iter().flatten().filter(|(name, _)| *name != "do");
    let details: String = details.map(|(name, value)| format!(" {name} {value}")).collect();
    format!("{}{details}", fields["do"].as_str().unwrap_or_default())
}
