//! The `.uid` and `.import` files that an import writes belong in the same commit as their source.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::godot::{Godot, editor};
use crate::{paths, process};

/// Fails if the import changed or added such a file for a source that is already committed.
pub fn require_committed(godot: &Godot) -> Result<()> {
    if let Some(author) = editor::other_author(godot)? {
        eprintln!("skipped: Godot {author} wrote these files, and this is Godot {}", godot.version);
        return Ok(());
    }
    if !paths::root().join(".git").exists() {
        eprintln!("skipped: this is not a Git checkout");
        return Ok(());
    }
    let mut git = Command::new("git");
    git.current_dir(paths::root());
    git.args(["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "godot_project"]);
    let status = process::output(&mut git)?;
    let stray = strays(&status);
    ensure!(stray.is_empty(), "the import changed or added these files; commit them:\n  {}", stray.join("\n  "));
    Ok(())
}

/// The unstaged generated files in a Git status, apart from those whose source is itself work in progress.
fn strays(status: &str) -> Vec<&str> {
    let entries: Vec<_> = status.split('\0').filter_map(|entry| entry.split_at_checked(3)).collect();
    let is_stray = |path: &str| {
        let source = path.strip_suffix(".uid").or_else(|| path.strip_suffix(".import"));
        source.is_some_and(|source| entries.iter().all(|(_, other)| *other != source))
    };
    entries.iter().filter(|(state, path)| !state.ends_with("  ") && is_stray(path)).map(|(_, path)| *path).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generated_files_of_committed_sources_are_strays() {
        assert_eq!(strays("?? a.gd.uid\0 M b c.svg.import\0 M d.tscn\0"), ["a.gd.uid", "b c.svg.import"]);
    }

    #[test]
    fn work_in_progress_and_staged_files_are_not() {
        assert!(strays("?? a.gd\0?? a.gd.uid\0M  b.svg.import\0").is_empty());
    }
}
