//! The `--data` option, and ids on the command line.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use rules::Content;
use rules::content::{Entry, Id};

#[derive(clap::Args)]
pub struct Tables {
    /// A folder of tables that override the built-in ones
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
}

impl Tables {
    pub fn load(&self) -> Result<Arc<Content>> {
        let content = store::load_content(self.data.as_deref());
        content.map(Arc::new).map_err(|faults| anyhow!("the tables have faults:\n{faults}"))
    }
}

/// The entry with this name, or an error that lists the table.
pub fn find<T: Entry>(content: &Content, name: &str) -> Result<Id<T>> {
    content.id(&name.to_lowercase()).ok_or_else(|| {
        let known: Vec<_> = T::table(content).keys().map(Id::as_str).collect();
        anyhow!("{} has no `{name}`; it has: {}", T::FILE, known.join(", "))
    })
}
