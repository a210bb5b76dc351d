//! Starting the game or the editor.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use crate::godot::Godot;
use crate::process;

const PATH_OPTIONS: [&str; 2] = ["--data", "--replay"];

/// Starts the game with the player's arguments.
pub fn game(godot: &Godot, args: Vec<OsString>) -> Result<()> {
    process::announce("Starting the game");
    process::run(godot.command().arg("--").args(with_absolute_paths(args, &env::current_dir()?)))
}

/// Opens the project in the editor.
pub fn editor(godot: &Godot) -> Result<()> {
    process::announce("Opening the editor");
    process::run(godot.command().arg("--editor"))
}

/// Godot changes to the project's folder, where a relative path would mean something else.
fn with_absolute_paths(args: Vec<OsString>, base: &Path) -> Vec<OsString> {
    let mut result = Vec::new();
    let mut args = args.into_iter();
    while let Some(arg) = args.next() {
        let text = arg.to_str().unwrap_or_default();
        if let Some((option, path)) = text.split_once('=').filter(|(option, _)| PATH_OPTIONS.contains(option)) {
            result.extend([option.into(), base.join(path).into()]);
        } else if PATH_OPTIONS.contains(&text) {
            result.push(arg);
            result.extend(args.next().map(|path| base.join(path).into()));
        } else if text == "--seed" {
            result.push(arg);
            result.extend(args.next());
        } else {
            result.push(arg);
        }
    }
    result
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn rewrite(line: &str) -> OsString {
        with_absolute_paths(line.split(' ').map(Into::into).collect(), Path::new("/here")).join(" ".as_ref())
    }

    #[test]
    fn relative_paths_become_absolute() {
        assert_eq!(rewrite("--data mod --debug --replay=a.json"), "--data /here/mod --debug --replay /here/a.json");
    }

    #[test]
    fn everything_else_is_left_for_the_game_to_judge() {
        for line in ["--data /there/mod", "--seed --data --debug", "--debug --replay"] {
            assert_eq!(rewrite(line), line);
        }
    }
}
