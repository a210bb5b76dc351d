//! Building the Rust library and staging it where `dungeon_sweeper.gdextension` looks.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::PathBuf;

use anyhow::Result;

use crate::{files, paths, process};

/// Which build of the library.
#[derive(Clone, Copy)]
pub enum Profile {
    /// For the editor, `play` and the tests.
    Debug,
    /// For an export: optimised, and without the `development` feature.
    Release,
}

/// The library's file name on this platform.
pub fn file_name() -> String {
    format!("{DLL_PREFIX}dungeon_sweeper{DLL_SUFFIX}")
}

/// Builds and stages the library, and returns the staged file.
pub fn build(profile: Profile) -> Result<PathBuf> {
    let (name, flags, folder): (_, &[&str], _) = match profile {
        // With every package selected the dependencies get the tests' features, so `rules` is built once for both.
        Profile::Debug => ("debug", &["--workspace", "--lib"], "bin"),
        Profile::Release => ("release", &["--package", "gdext", "--release", "--no-default-features"], "bin/release"),
    };
    process::announce(&format!("Building the {name} library (some minutes the first time)"));
    let target = paths::cargo_target();
    process::run(process::cargo().args(["build", "--target-dir"]).arg(&target).args(flags))?;
    let staged = paths::project().join(folder).join(file_name());
    files::copy_if_newer(&target.join(name).join(file_name()), &staged)?;
    Ok(staged)
}
