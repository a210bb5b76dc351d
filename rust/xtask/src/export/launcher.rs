//! The script that a player starts on Linux.

use std::path::Path;

use anyhow::Result;

use super::target::Target;
use crate::files;

/// Writes the launcher into `folder`.
pub fn install(folder: &Path) -> Result<()> {
    let launcher = folder.join(Target::Linux.game());
    files::write(&launcher, include_str!("launcher.sh"))?;
    files::make_executable(&launcher)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::os::unix::fs::symlink;
    use std::process::Command;

    use super::*;
    use crate::export::ENGINE;
    use crate::process;

    /// What the engine receives when the launcher is started from `/usr`.
    fn launch(args: &str) -> String {
        let folder = tempfile::TempDir::with_prefix("a game ").unwrap();
        install(folder.path()).unwrap();
        symlink("/bin/echo", folder.path().join(ENGINE)).unwrap();
        let mut bash = Command::new("bash");
        bash.arg(folder.path().join(Target::Linux.game())).args(args.split_whitespace()).current_dir("/usr");
        process::output(&mut bash).unwrap().trim().to_owned()
    }

    #[test]
    fn game_arguments_need_no_separator() {
        assert_eq!(launch(""), "--");
        assert_eq!(launch("--seed moss --debug"), "-- --seed moss --debug");
        assert_eq!(launch("-- --seed moss --debug"), "-- --seed moss --debug");
    }

    #[test]
    fn other_arguments_go_to_the_side_of_the_separator_they_are_on() {
        assert_eq!(launch("--seed moss --quit-after 9 -- --odd"), "--quit-after 9 -- --seed moss --odd");
    }

    #[test]
    fn paths_become_absolute() {
        assert_eq!(launch("--data mod --replay=a.json"), "-- --data /usr/mod --replay /usr/a.json");
        assert_eq!(launch("--data /mod --replay"), "-- --data /mod --replay");
    }
}
