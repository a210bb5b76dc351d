//! `dsweep`: the rules of Dungeon Sweeper without Godot.

mod boards;
mod check;
mod input;
mod loot;
mod play;
mod react;
mod recorded;
mod replay;
mod review;
mod sim;
mod solve;
mod tables;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// A simulation makes many small, short-lived allocations.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The rules of Dungeon Sweeper without Godot.
#[derive(Parser)]
#[command(name = "dsweep", version)]
enum Command {
    /// Play one adventure over JSON Lines
    Play(play::Args),
    /// List every fault in the tables, and what in a mod is missing or has no effect
    Check(check::Args),
    /// Let a bot play many adventures, and sum them up
    Sim(sim::Args),
    /// Print a recorded adventure as a timeline, and verify it
    Replay(replay::Args),
    /// Give a recorded adventure's sharpest deductions, missed proofs and better lines
    Review(review::Args),
    /// Give each covered cell's chance of a mine, for each position on standard input
    Solve,
    /// Deal guess-free boards
    Boards(boards::Args),
    /// Give each drop of a loot table with its chance, its interval and its count an hour
    Loot(loot::Args),
    /// Say what some elements do together
    React(react::Args),
    /// Write a JSON Schema for each table
    Schemas {
        /// The folder to write to
        folder: PathBuf,
    },
}

fn main() -> ExitCode {
    let done = match Command::parse() {
        Command::Play(args) => play::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Sim(args) => sim::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Solve => solve::run(),
        Command::Boards(args) => boards::run(&args),
        Command::Loot(args) => loot::run(&args),
        Command::React(args) => react::run(&args),
        Command::Schemas { folder } => store::write_schemas(&folder).map_err(Into::into),
    };
    match done {
        Err(error) if !is_closed_pipe(&error) => {
            warn(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Unlike `eprintln!`, it does not panic when standard error is closed.
fn warn(message: impl std::fmt::Display) {
    writeln!(std::io::stderr(), "dsweep: {message}").ok();
}

/// For an option that was understood, and changes nothing.
fn warn_of_no_effect(option: &str, reason: impl std::fmt::Display) {
    warn(format_args!("warning: {option} has no effect: {reason}"));
}

/// A reader that has seen enough, as `head` does, is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<std::io::Error>())
        .any(|io| io.kind() == ErrorKind::BrokenPipe)
}
