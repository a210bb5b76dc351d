//! Opens every scene in the real editor, as an artist would.

use anyhow::{Result, ensure};

use crate::godot::Godot;
use crate::godot::editor::{self, Scratch};

/// Requires that no error is logged, and that no file of the project is added or changed, not even by saving it.
pub fn open_every_scene(godot: &Godot) -> Result<()> {
    let author = editor::other_author(godot)?;
    if let Some(author) = author {
        eprintln!("not saving every scene: Godot {author} wrote them, and this is Godot {}", godot.version);
    }
    let scenes = if author.is_none() { "saved_scenes" } else { "scenes" };
    let changed = Scratch::new()?.run(godot, &["samples", scenes, "fonts", "help"])?;
    ensure!(changed.is_empty(), "the editor changed {changed:#?}\nRun `cargo xtask resave`, and commit the result");
    Ok(())
}
