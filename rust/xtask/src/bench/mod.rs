//! `cargo xtask bench`. `docs/performance.md` has the method and the figures.

mod release;
mod start;

use std::ffi::OsString;
use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;

use crate::godot::{self, Godot};
use crate::setup::library::{self, Profile};
use crate::setup::{self, Strictness};
use crate::{files, kit, process};

const TIME_LIMIT: Duration = Duration::from_secs(600);

/// A measurement that can run alone.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Part {
    /// The solver beside its peer
    Solver,
    /// An adventure beside the same peer, and the threads and memory of `dsweep sim`
    Simulator,
    /// `dsweep sim` beside the first release's
    Release,
    /// The export's start and memory beside an empty project's
    Start,
    /// The frames of the largest collapse and the longest settlement
    Frames,
}

/// Runs one part, or all of them.
pub fn run(only: Option<Part>, debug: bool, simulator_args: Vec<OsString>) -> Result<()> {
    let wanted = |part| only.is_none_or(|only| only == part);
    let profile = if debug { Profile::Debug } else { Profile::Release };
    if wanted(Part::Solver) {
        beside_the_peer("solver", Vec::new())?;
    }
    if wanted(Part::Simulator) {
        process::run(process::cargo().args(["build", "--release", "--bin", "dsweep"]))?;
        beside_the_peer("simulator", simulator_args)?;
    }
    if wanted(Part::Release) {
        release::compare()?;
    }
    if wanted(Part::Start) {
        start::compare(&setup::prepare(Strictness::Strict)?, profile)?;
    }
    if wanted(Part::Frames) {
        frames(&setup::prepare(Strictness::Strict)?, profile)?;
    }
    Ok(())
}

fn beside_the_peer(part: &str, args: Vec<OsString>) -> Result<()> {
    let manifest = "rust/mines/bench/Cargo.toml";
    process::run(process::cargo().args(["run", "--release", "--manifest-path", manifest, "--", part]).args(args))
}

/// An export cannot run a test's script, so this runs a copy of the project that has the export's library.
fn frames(godot: &Godot, profile: Profile) -> Result<()> {
    let folder = files::scratch()?;
    let project = kit::assemble(folder.path())?;
    files::copy(&library::build(profile)?, &project.join("bin").join(library::file_name()))?;
    process::announce("Timing the heaviest frames");
    let mut command = godot.command_in(&project);
    command.args(["--headless", "--fixed-fps", "60", "-s", "res://tests/bench.gd"]);
    godot::run_isolated(command, TIME_LIMIT)?.require_passed(None)
}
