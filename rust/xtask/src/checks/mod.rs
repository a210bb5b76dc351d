//! `cargo xtask test`: runs every check, even after one fails, and sums up.

mod editor;
mod generated;
mod lint;
mod smoke;

use std::env;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::display::Display;
use crate::godot::{self, Godot, shards};
use crate::setup::{self, Strictness};
use crate::{lanes, process, shots};

const SCRIPTS_TIME_LIMIT: Duration = Duration::from_secs(120);
const TESTS_TIME_LIMIT: Duration = Duration::from_secs(1800);
/// For each that `ADVENTURES` asks of the endurance test.
const ADVENTURE_TIME_LIMIT: Duration = Duration::from_secs(300);

/// A group of checks that can run alone.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Suite {
    /// rustfmt, clippy, gdformat and gdlint
    Lint,
    /// The Rust tests, without Godot
    Rust,
    /// The import, the scripts' type checks and the Godot tests
    Godot,
    /// Contrast and terrains, on rendered pixels
    Pixels,
    /// Take every screenshot without an error
    Shots,
    /// Open every scene in the editor, in a copy of the artist's kit
    Editor,
    /// Export, unpack and play the game
    Export,
}

/// Runs one suite, or all of them.
pub fn run(only: Option<Suite>, filter: Option<&str>) -> Result<()> {
    let lanes = [
        ("cargo", &[Suite::Lint, Suite::Rust][..]),
        // Those that use one core come first, while the other lane is busy.
        ("godot", &[Suite::Editor, Suite::Export, Suite::Pixels, Suite::Godot, Suite::Shots]),
    ];
    let jobs = lanes.into_iter().filter_map(|(name, suites)| {
        let wanted: Vec<_> = suites.iter().copied().filter(|&suite| only.is_none_or(|only| only == suite)).collect();
        (!wanted.is_empty()).then(|| (name.to_owned(), move || in_turn(&wanted, filter)))
    });
    sum_up(&lanes::side_by_side(jobs.collect()))
}

fn in_turn(suites: &[Suite], filter: Option<&str>) -> Report {
    let mut report = Report::default();
    let needs_godot = suites.iter().any(|suite| !matches!(suite, Suite::Lint | Suite::Rust));
    let godot = needs_godot.then(|| report.check("Set-up", || setup::prepare(Strictness::Strict))).flatten();
    for suite in suites {
        match (suite, &godot) {
            (Suite::Lint, _) => {
                report.check("rustfmt", lint::rustfmt);
                report.check("gdformat", lint::gdformat);
                report.check("gdlint", lint::gdlint);
                report.check("clippy", lint::clippy);
            }
            (Suite::Rust, _) => {
                report.check("Rust tests", || rust_tests(filter));
            }
            (_, None) => {}
            (Suite::Godot, Some(godot)) => {
                report.check("Import files", || generated::require_committed(godot));
                report.check("Script types", || script_types(godot));
                report.check("Godot tests", || godot_tests(godot, filter));
            }
            (Suite::Pixels, Some(godot)) => {
                report.check("Pixel tests", || pixel_tests(godot, filter));
            }
            (Suite::Shots, Some(godot)) => {
                report.check("Screenshots", || shots::rehearse(godot));
            }
            (Suite::Editor, Some(godot)) => {
                report.check("Editor", || editor::open_every_scene(godot));
            }
            (Suite::Export, Some(godot)) => {
                report.check("Exported game", || smoke::export_and_play(godot));
            }
        }
    }
    report
}

fn rust_tests(filter: Option<&str>) -> Result<()> {
    process::run(process::cargo().args(["test", "--no-fail-fast"]).args(filter))
}

fn script_types(godot: &Godot) -> Result<()> {
    let mut command = godot.command();
    command.args(["--headless", "-s", "res://tests/check_scripts.gd"]);
    godot::run_isolated(command, SCRIPTS_TIME_LIMIT)?.require_passed(None)
}

fn godot_tests(godot: &Godot, filter: Option<&str>) -> Result<()> {
    let shard = |_| {
        let mut command = godot.command();
        command.args(["--headless", "--fixed-fps", "60", "-s", "res://tests/run.gd", "--"]).args(filter);
        command
    };
    let adventures: u32 =
        env::var("ADVENTURES").map_or(Ok(0), |count| count.parse()).context("ADVENTURES is not a count")?;
    let limit = TESTS_TIME_LIMIT + ADVENTURE_TIME_LIMIT * adventures;
    shards::run((0..shards::count(filter)).map(shard).collect(), limit, filter)
}

fn pixel_tests(godot: &Godot, filter: Option<&str>) -> Result<()> {
    let mut command = godot.command();
    let display = Display::get()?;
    display.show(&mut command);
    command.args(["--fixed-fps", "20", "-s", "res://tests/run_pixels.gd", "--"]).args(filter);
    godot::run_isolated(command, TESTS_TIME_LIMIT)?.require_passed(filter)
}

/// The error of a check that this machine lacks a tool for. The summary shows it, and the run does not fail.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Skipped(&'static str);

#[derive(Default)]
struct Report {
    rows: Vec<String>,
    failed: Vec<&'static str>,
}

impl Report {
    fn check<T>(&mut self, name: &'static str, check: impl FnOnce() -> Result<T>) -> Option<T> {
        process::announce(name);
        let start = Instant::now();
        let result = check();
        if let Some(Skipped(reason)) = result.as_ref().err().and_then(anyhow::Error::downcast_ref) {
            self.rows.push(format!("{name:<14} SKIPPED: {reason}"));
            return None;
        }
        let verdict = if result.is_ok() { "ok" } else { "FAILED" };
        self.rows.push(format!("{name:<14} {verdict:<6} {:>6.1} s", start.elapsed().as_secs_f32()));
        if let Err(error) = &result {
            eprintln!("{}error: {name}: {error:#}", lanes::margin());
            self.failed.push(name);
        }
        result.ok()
    }
}

fn sum_up(reports: &[Report]) -> Result<()> {
    println!();
    reports.iter().flat_map(|report| &report.rows).for_each(|row| println!("{row}"));
    let failed: Vec<_> = reports.iter().flat_map(|report| report.failed.clone()).collect();
    ensure!(failed.is_empty(), "these checks failed: {}", failed.join(", "));
    Ok(())
}
