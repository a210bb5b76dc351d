//! `cargo xtask`: sets up, plays, tests and exports the game. `docs/building.md` is the manual.

mod archive;
mod bench;
mod checks;
mod debian;
mod display;
mod download;
mod export;
mod files;
mod godot;
mod kit;
mod lanes;
mod origin;
mod paths;
mod play;
mod process;
mod resave;
mod setup;
mod shots;
mod soak;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::origin::Origin;
use crate::setup::Strictness;

/// Sets up, plays, tests and exports Dungeon Sweeper.
#[derive(Debug, PartialEq, Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
struct Line {
    #[command(subcommand)]
    task: Task,
    /// Download and use the pinned official Godot, even on Debian or when another is installed
    #[arg(long, global = true)]
    official: bool,
}

#[derive(Debug, PartialEq, Subcommand)]
enum Task {
    /// Get Godot and the fonts, build the library and import the project
    Setup,
    /// Set up, then start the game
    Play {
        /// For the game: --seed TEXT, --data DIR, --replay FILE, --debug
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
    /// Set up, then open the Godot editor
    Editor,
    /// Have the editor save every scene and resource, so that an artist's first save changes nothing
    Resave,
    /// Run every lint and test, or one suite
    Test {
        suite: Option<checks::Suite>,
        /// Run only the Rust and Godot tests whose names contain this
        #[arg(last = true)]
        filter: Option<String>,
    },
    /// Run the long forms of the tests that kill, spoil and play at random
    Soak {
        /// Run only the tests whose names contain this
        filter: Option<String>,
    },
    /// Save a picture of every screen under target/shots/
    Shots {
        /// Take only the pictures whose names contain this
        filter: Option<String>,
    },
    /// Write the archive for players to target/dist/
    Export(export::Options),
    /// Write the Godot project, ready to open without Rust, to an archive in target/dist/
    ArtistKit,
    /// Measure the solver, the simulator and the game, or one part
    Bench {
        part: Option<bench::Part>,
        /// Measure the game with the slower debug library, which spares the release build
        #[arg(long)]
        debug: bool,
        /// For the simulator's benchmark: the numbers of adventures to measure memory at
        #[arg(last = true)]
        args: Vec<OsString>,
    },
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Setup => setup::prepare(Strictness::Strict).map(|godot| println!("{}", godot.program.display())),
        Task::Play { args } => play::game(&setup::prepare(Strictness::Lenient)?, args),
        Task::Editor => play::editor(&setup::prepare(Strictness::Lenient)?),
        Task::Resave => {
            resave::run(&setup::prepare(Strictness::Strict)?)?;
            // The import takes in the new uids.
            setup::prepare(Strictness::Strict).map(drop)
        }
        Task::Test { suite, filter } => checks::run(suite, filter.as_deref()),
        Task::Soak { filter } => soak::run(filter.as_deref()),
        Task::Shots { filter } => shots::take(&setup::prepare(Strictness::Strict)?, filter.as_deref()),
        Task::Export(options) => export::run(&options).map(|it| println!("{}", it.display())),
        Task::ArtistKit => {
            setup::prepare(Strictness::Strict).and_then(|_| kit::archive()).map(|it| println!("{}", it.display()))
        }
        Task::Bench { part, debug, args } => bench::run(part, debug, args),
    }
}

fn main() -> ExitCode {
    let line = Line::parse();
    if line.official {
        Origin::Official.choose();
    }
    match run(line.task) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Option<Task> {
        Line::try_parse_from(line.split(' ')).ok().map(|line| line.task)
    }

    #[test]
    fn official_is_no_argument_of_the_game() {
        let line = Line::parse_from("xtask play --official --seed moss".split(' '));
        assert_eq!(line, Line { task: Task::Play { args: vec!["--seed".into(), "moss".into()] }, official: true });
    }

    #[test]
    fn an_export_takes_a_target_and_a_template() {
        let (target, template) = (Some(export::target::Target::Macos), Some("a.zip".into()));
        let expected = Task::Export(export::Options { target, template, library: None });
        assert_eq!(parse("xtask export --target macos --template a.zip --official"), Some(expected));
        assert_eq!(parse("xtask export --target android"), None);
    }

    #[test]
    fn play_takes_game_arguments_with_or_without_a_separator() {
        let expected = Some(Task::Play { args: vec!["--seed".into(), "moss".into()] });
        assert_eq!(parse("xtask play -- --seed moss"), expected);
        assert_eq!(parse("xtask play --seed moss"), expected);
    }

    #[test]
    fn suite_and_filter_are_each_optional() {
        let test = |suite, filter: Option<&str>| Some(Task::Test { suite, filter: filter.map(Into::into) });
        assert_eq!(parse("xtask test"), test(None, None));
        assert_eq!(parse("xtask test -- flag"), test(None, Some("flag")));
        assert_eq!(parse("xtask test godot -- flag"), test(Some(checks::Suite::Godot), Some("flag")));
        assert_eq!(parse("xtask test nonsense"), None);
    }
}
