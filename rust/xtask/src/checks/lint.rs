//! Formatters and linters, for Rust and GDScript.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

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
    let (python, programs) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    let programs = environment.join(programs);
    let program = programs.join(program);
    if process::output(Command::new(&program).arg("--version")).is_err() {
        process::announce(&format!("Installing gdtoolkit into {} (once)", cache.display()));
        process::run(Command::new(python).args(["-m", "venv", "--clear"]).arg(&environment))
            .context("gdtoolkit needs Python 3 with venv (Debian's package python3-venv)")?;
        let mut pip = Command::new(programs.join("pip"));
        pip.args(["install", "--quiet", "--disable-pip-version-check", &format!("gdtoolkit=={GDTOOLKIT_VERSION}")]);
        process::run(&mut pip).context("cannot install gdtoolkit")?;
    }
    Ok(program)
}
