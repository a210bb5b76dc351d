//! `cargo xtask resave`: brings scenes, resources and settings into the form in which the editor saves them.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use crate::godot::Godot;
use crate::godot::editor::{self, Scratch};
use crate::{files, paths, process};

/// A file takes in the uids of others, so one pass may leave work for the next.
const MOST_PASSES: usize = 4;

/// The checkout is written only once a fresh editor has saved everything and changed nothing.
pub fn run(godot: &Godot) -> Result<()> {
    if let Some(author) = editor::other_author(godot)? {
        eprintln!("warning: Godot {author} wrote the project, and this is Godot {}", godot.version);
    }
    let scratch = Scratch::new()?;
    let mut changed = BTreeSet::new();
    let mut saved = Vec::new();
    for pass in 1..=MOST_PASSES {
        process::announce(&format!("Saving everything in the editor (pass {pass})"));
        saved = scratch.run(godot, &["resave"])?;
        println!("{} files changed", saved.len());
        if saved.is_empty() {
            return changed
                .iter()
                .try_for_each(|file| files::copy(&scratch.project.join(file), &paths::project().join(file)));
        }
        changed.extend(saved.iter().cloned());
    }
    bail!("these change with every save: {saved:#?}")
}
