//! `cargo xtask test`: runs every check, even after one fails, and sums up.

mod editor;
mod generated;
mod lint;
mod smoke;

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::display::Display;
use crate::godot::{self, Godot};
use crate::setup::library::{self, Profile};
use crate::setup::{self, Strictness};
use crate::{process, shots};

const SCRIPTS_TIME_LIMIT: Duration = Duration::from_secs(120);
const TESTS_TIME_LIMIT: Duration = Duration::from_secs(3600);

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
    let wanted = |suite| only.is_none_or(|only| only == suite);
    let mut report = Report::default();
    if wanted(Suite::Lint) {
        report.check("rustfmt", lint::rustfmt);
        report.check("clippy", lint::clippy);
        report.check("gdformat", lint::gdformat);
        report.check("gdlint", lint::gdlint);
    }
    if wanted(Suite::Rust) {
        report.check("Rust tests", || process::run(process::cargo().args(["test", "--no-fail-fast"]).args(filter)));
    }
    if [Suite::Godot, Suite::Pixels, Suite::Shots, Suite::Editor, Suite::Export].into_iter().any(wanted)
        && let Some(godot) = report.check("Set-up", || setup::prepare(Strictness::Strict))
    {
        if wanted(Suite::Godot) {
            report.check("Import files", || generated::require_committed(&godot));
            report.check("Script types", || script_types(&godot));
            thread::scope(|scope| {
                // The tests leave a core idle. If this build fails, the export repeats it and says why.
                if wanted(Suite::Export) {
                    scope.spawn(|| library::build(Profile::Release));
                }
                report.check("Godot tests", || godot_tests(&godot, filter));
            });
        }
        if wanted(Suite::Pixels) {
            report.check("Pixel tests", || pixel_tests(&godot, filter));
        }
        if wanted(Suite::Shots) {
            report.check("Screenshots", || shots::take(&godot, None));
        }
        if wanted(Suite::Editor) {
            report.check("Editor", || editor::open_every_scene(&godot));
        }
        if wanted(Suite::Export) {
            report.check("Exported game", || smoke::export_and_play(&godot));
        }
    }
    report.finish()
}

fn script_types(godot: &Godot) -> Result<()> {
    let mut command = godot.command();
    command.args(["--headless", "-s", "res://tests/check_scripts.gd"]);
    godot::run_isolated(command, SCRIPTS_TIME_LIMIT)?.require_passed(None)
}

fn godot_tests(godot: &Godot, filter: Option<&str>) -> Result<()> {
    let mut command = godot.command();
    command.args(["--headless", "--fixed-fps", "60", "-s", "res://tests/run.gd", "--"]).args(filter);
    godot::run_isolated(command, TESTS_TIME_LIMIT)?.require_passed(filter)
}

fn pixel_tests(godot: &Godot, filter: Option<&str>) -> Result<()> {
    let mut command = godot.command();
    let display = Display::get()?;
    display.show(&mut command);
    command.args(["--fixed-fps", "20", "-s", "res://tests/run_pixels.gd", "--"]).args(filter);
    godot::run_isolated(command, TESTS_TIME_LIMIT)?.require_passed(filter)
}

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
        let verdict = if result.is_ok() { "ok" } else { "FAILED" };
        self.rows.push(format!("{name:<14} {verdict:<6} {:>6.1} s", start.elapsed().as_secs_f32()));
        if let Err(error) = &result {
            eprintln!("error: {name}: {error:#}");
            self.failed.push(name);
        }
        result.ok()
    }

    fn finish(self) -> Result<()> {
        println!("\n{}", self.rows.join("\n"));
        ensure!(self.failed.is_empty(), "these checks failed: {}", self.failed.join(", "));
        Ok(())
    }
}
