//! The `--data` option, and ids on the command line.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow};
use rules::Content;
use rules::content::{Entry, Fault, Id};

#[derive(clap::Args)]
pub struct Tables {
    /// A mod: a folder or a zip whose tables override the built-in ones. May be repeated; later ones go on top
    #[arg(long, value_name = "DIR")]
    pub data: Vec<PathBuf>,
    /// So that a second use does not warn again.
    #[arg(skip)]
    loaded: OnceLock<Arc<Content>>,
    /// Whether the folder is meant to change nothing.
    #[arg(skip)]
    is_baseline: bool,
}

impl Tables {
    /// An empty folder is how a comparison names the built-in tables, so it is not warned of.
    pub fn to_compare(folder: PathBuf) -> Self {
        let is_baseline = folder.read_dir().is_ok_and(|mut entries| entries.next().is_none());
        Self { data: vec![folder], loaded: OnceLock::new(), is_baseline }
    }

    /// `None` for the built-in tables.
    pub fn label(&self) -> Option<String> {
        self.data.iter().map(|path| path.display().to_string()).reduce(|all, next| format!("{all} + {next}"))
    }

    pub fn load(&self) -> Result<Arc<Content>> {
        if let Some(content) = self.loaded.get() {
            return Ok(content.clone());
        }
        let loaded = store::load_content_with_warnings(self.data.iter().map(PathBuf::as_path));
        if !self.is_baseline {
            print_warnings(&loaded.warnings);
        }
        let content = loaded.content.map_err(|faults| anyhow!("the tables have faults:\n{faults}"))?;
        Ok(self.loaded.get_or_init(|| Arc::new(content)).clone())
    }
}

pub fn print_warnings(warnings: &[Fault]) {
    for warning in warnings {
        crate::warn(format_args!("warning: {warning}"));
    }
}

/// As [`find`], for an option that may be left out.
pub fn find_if_given<T: Entry>(content: &Content, name: &Option<String>) -> Result<Option<Id<T>>> {
    name.as_deref().map(|name| find(content, name)).transpose()
}

/// The entry with this name, or an error that lists the table.
pub fn find<T: Entry>(content: &Content, name: &str) -> Result<Id<T>> {
    content.id(&name.to_lowercase()).ok_or_else(|| {
        let known: Vec<_> = T::table(content).keys().map(Id::as_str).collect();
        anyhow!("{} has no `{name}`; it has: {}", T::FILE, known.join(", "))
    })
}
