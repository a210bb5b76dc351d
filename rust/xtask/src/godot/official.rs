//! The pinned official Godot and its export templates, in the cache.

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::archive;
use crate::download::Downloads;
use crate::download::pins::{self, GODOT};

/// The editor's program, downloaded on first use.
pub fn editor() -> Result<PathBuf> {
    let editor = pins::EDITORS.iter().find(|editor| editor.os == OS && editor.archs.contains(&ARCH));
    let editor = editor.with_context(|| format!("no official build is pinned for {OS} on {ARCH}"))?;
    let folder = Downloads::shared()?.install(&format!("godot-{GODOT}-{OS}-{ARCH}"), editor.pin, archive::unpack)?;
    Ok(folder.join(editor.program))
}

/// The folder of export templates, downloaded on first use. Only those of these names are kept.
pub fn templates(names: &[&str]) -> Result<PathBuf> {
    let unpack = |all: &Path, folder: &Path| names.iter().try_for_each(|name| take_template(all, name, folder));
    Downloads::shared()?.install(&format!("templates-{GODOT}"), pins::TEMPLATES, unpack)
}

/// Unpacks one template of a `.tpz` file into `folder`.
pub fn take_template(all: &Path, name: &str, folder: &Path) -> Result<()> {
    archive::take(all, &format!("templates/{name}"), &folder.join(name))
}
