//! The `--data` option.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use rules::Content;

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
