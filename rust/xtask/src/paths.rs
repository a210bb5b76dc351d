//! Where things are kept.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::files;

/// The top of the checkout.
pub fn root() -> PathBuf {
    // Cargo's value at run time stays right when a checkout is moved or shares its target folder.
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&package).ancestors().nth(2).expect("this package lies in rust/xtask").to_owned()
}

/// The Godot project.
pub fn project() -> PathBuf {
    root().join("godot_project")
}

/// Cargo's build folder.
pub fn cargo_target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// A folder of results under the checkout's `target/`, created on demand.
pub fn output(name: &str) -> Result<PathBuf> {
    files::create_dir(root().join("target").join(name))
}

/// A folder of downloads that every checkout shares, created on demand.
pub fn cache(name: &str) -> Result<PathBuf> {
    let base = dirs::cache_dir().context("this account has no cache folder; set HOME or XDG_CACHE_HOME")?;
    files::create_dir(base.join("dungeon-sweeper").join(name))
}
