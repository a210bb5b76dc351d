//! Formatters and linters, for Rust and GDScript.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use super::Skipped;
use crate::{files, paths, process};

/// Pinned, because another version may format differently.
const GDTOOLKIT_VERSION: &str = "4.5.0";

const SCRIPT_FOLDERS: [&str; 2] = ["godot_project", "rust/xtask"];

/// Requires formatted Rust.
pub fn rustfmt() -> Result<()> {
    process::run(process::cargo().args(["fmt", "--all", "--check"])).context("`cargo fmt --all` mends the format")
}

/// Requires Rust without warnings, tests included.
pub fn clippy() -> Result<()> {
    process::run(process::cargo().args(["clippy", "--workspace", "--all-targets", "--", "--deny", "warnings"]))
}

/// Requires formatted GDScript.
pub fn gdformat() -> Result<()> {
    let program = gdtoolkit("gdformat")?;
    process::run(on_all_scripts(&program).args(["--check", "--line-length=100"]))
        .with_context(|| format!("`{} godot_project` mends the format", program.display()))
}

/// Requires GDScript that follows `.gdlintrc`.
pub fn gdlint() -> Result<()> {
    process::run(&mut on_all_scripts(&gdtoolkit("gdlint")?))
}

fn on_all_scripts(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(paths::root()).args(SCRIPT_FOLDERS);
    command
}

/// One of gdtoolkit's programs, from a private Python environment that is made on first use.
fn gdtoolkit(program: &str) -> Result<PathBuf> {
    let cache = paths::cache(&format!("gdtoolkit-{GDTOOLKIT_VERSION}"))?;
    let _lock = files::lock(&cache)?;
    let environment = cache.join("venv");
    let programs = environment.join(if cfg!(windows) { "Scripts" } else { "bin" });
    let program = programs.join(program).with_extension(env::consts::EXE_EXTENSION);
    if process::output(Command::new(&program).arg("--version")).is_err() {
        let python = python()?;
        process::announce(&format!("Installing gdtoolkit into {} (once)", cache.display()));
        process::run(Command::new(python).args(["-m", "venv", "--clear"]).arg(&environment))
            .context("gdtoolkit needs Python 3 with venv (Debian's package python3-venv)")?;
        let mut pip = Command::new(programs.join("python"));
        pip.args([
            "-m",
            "pip",
            "install",
            "--quiet",
            "--disable-pip-version-check",
            &format!("gdtoolkit=={GDTOOLKIT_VERSION}"),
        ]);
        process::run(&mut pip).context("cannot install gdtoolkit")?;
    }
    Ok(program)
}

/// Windows and macOS come with stand-ins that only offer to install Python, so each name is tried.
fn python() -> Result<&'static str> {
    const MISSING: &str = "gdformat and gdlint need Python 3, which is not installed";
    let works =
        |name: &&str| process::output(Command::new(name).args(["-c", "import sys; sys.implementation"])).is_ok();
    match ["python3", "python", "py"].into_iter().find(works) {
        Some(python) => Ok(python),
        None if env::var_os("CI").is_some() => bail!(MISSING),
        None => bail!(Skipped(MISSING)),
    }
}
