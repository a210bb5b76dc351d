//! Times `dsweep sim` beside the first release's, on the same tables and seeds.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::{archive, files, paths, process};

const RELEASE: &str = "0e96fc3";
const ADVENTURES: &str = "300";
const ROUNDS: usize = 5;
const TARGET: f64 = 3.0;

pub fn compare() -> Result<()> {
    let released = build_the_release()?;
    let current = build(&paths::root(), &paths::cargo_target())?;
    let first_edition = paths::output("first-edition")?;
    files::write(&first_edition.join("rules.json"), r#"{"edition": 1}"#)?;

    process::announce("Timing both, turn and turn about");
    let mut seconds = [const { Vec::new() }; 3];
    for _ in 0..ROUNDS {
        let then = simulate(&released, None, &mut seconds[0])?;
        let now = simulate(&current, Some(&first_edition), &mut seconds[1])?;
        ensure!(is_kept(&then, &now), "the same bot on the same tables and seeds must give the same results");
        simulate(&current, None, &mut seconds[2])?;
    }
    let [then, now, newest] = seconds.map(|mut seconds| {
        seconds.sort_by(f64::total_cmp);
        seconds[ROUNDS / 2]
    });
    let verdict = if then / now >= TARGET { "met" } else { "MISSED" };
    println!("| {ADVENTURES} `expert` adventures | seconds | ratio | target |\n|---|---|---|---|");
    println!("| Release {RELEASE} | {then:.2} | | |");
    println!("| This build, on that release's tables | {now:.2} | {:.2}× | {TARGET}×, {verdict} |", then / now);
    println!("| This build, on its own | {newest:.2} | {:.2}× | |", then / newest);
    Ok(())
}

/// A summary only gains fields.
fn is_kept(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), now) => then.iter().all(|(name, then)| is_kept(then, &now[name])),
        (Value::Array(then), Value::Array(now)) => {
            then.len() == now.len() && then.iter().zip(now).all(|(then, now)| is_kept(then, now))
        }
        _ => then == now,
    }
}

/// From the history, with its own settings and lock file.
fn build_the_release() -> Result<PathBuf> {
    let folder = paths::output(&format!("release-{RELEASE}"))?;
    let archive = folder.join("source.tar.gz");
    process::run(Command::new("git").current_dir(paths::root()).args(["archive", RELEASE, "-o"]).arg(&archive))?;
    archive::unpack(&archive, &folder)?;
    build(&folder, &folder.join("target"))
}

fn build(checkout: &Path, target: &Path) -> Result<PathBuf> {
    let arguments = ["build", "--release", "--locked", "--bin", "dsweep", "--target-dir"];
    process::run(process::cargo().current_dir(checkout).args(arguments).arg(target))?;
    Ok(target.join(format!("release/dsweep{EXE_SUFFIX}")))
}

/// Gives the summary without its label, which names the tables' folder.
fn simulate(program: &Path, tables: Option<&Path>, seconds: &mut Vec<f64>) -> Result<Value> {
    let mut command = Command::new(program);
    command.args(["sim", "--seed", "bench", "--runs", ADVENTURES, "--threads", "1", "--json"]);
    if let Some(folder) = tables {
        command.arg("--data").arg(folder);
    }
    let start = Instant::now();
    let output = process::output(&mut command)?;
    seconds.push(start.elapsed().as_secs_f64());
    let mut summary: Value = serde_json::from_str(&output)?;
    summary["label"].take();
    Ok(summary)
}
