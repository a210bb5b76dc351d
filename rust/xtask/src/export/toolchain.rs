//! Building the release library for a target, with whatever this machine has for it.

use std::env::consts::ARCH;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail, ensure};

use super::binary::GLIBC;
use super::target::Target;
use crate::setup::library::{self, Profile};
use crate::{files, paths, process};

/// How to get the linker that can aim at an old glibc.
pub const GET_ZIGBUILD: &str = "install cargo-zigbuild and Zig, for example with `pip install cargo-zigbuild ziglang`";
const MINGW: &str = "x86_64-w64-mingw32-gcc";
const PREBUILT: &str = "or pass a library that was built elsewhere with --library";

/// A way to build the library.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Toolchain {
    /// For this machine, against its own C library.
    Host,
    /// For Linux with an old glibc, from any machine.
    Zig,
    /// For each of the target's triples, with Cargo's usual linker.
    Cross,
}

/// What decides the way.
#[derive(Clone, Copy)]
struct Machine {
    system: Target,
    is_x86_64: bool,
    has_zig: bool,
    has_mingw: bool,
}

impl Toolchain {
    /// Says what is missing if this machine cannot build for `target`. An engine may bring its own glibc.
    pub fn find(target: Target, brings_glibc: bool) -> Result<Self> {
        let runs = |program, args: &[&str]| process::output(Command::new(program).args(args).arg("--version")).is_ok();
        // This also fails if cargo-zigbuild cannot find Zig.
        let has_zig = !brings_glibc && runs("cargo-zigbuild", &["zig", "cc", "--"]);
        let has_mingw = runs(MINGW, &[]);
        let machine = Machine { system: Target::host(), is_x86_64: ARCH == "x86_64", has_zig, has_mingw };
        let toolchain = Self::choose(target, machine)?;
        if toolchain != Self::Host {
            target.triples().iter().try_for_each(|triple| require_standard_library(triple))?;
        }
        Ok(toolchain)
    }

    fn choose(target: Target, machine: Machine) -> Result<Self> {
        let is_native = machine.system == target;
        match target {
            Target::Linux if machine.has_zig => Ok(Self::Zig),
            Target::Linux | Target::Windows if is_native && machine.is_x86_64 => Ok(Self::Host),
            Target::Windows if is_native || machine.has_mingw => Ok(Self::Cross),
            Target::Macos if is_native => Ok(Self::Cross),
            Target::Linux => bail!("to build for Linux on x86-64 here, {GET_ZIGBUILD}, {PREBUILT}"),
            Target::Windows => bail!(
                "to build for Windows here, install MinGW-w64 (`{MINGW}`; the package is mingw-w64 in apt and \
                 Homebrew), {PREBUILT}"
            ),
            Target::Macos => bail!("only a Mac can build for macOS, which needs Apple's SDK. Export there, {PREBUILT}"),
        }
    }

    /// Returns the built library.
    pub fn build(self, target: Target) -> Result<PathBuf> {
        if self == Self::Host {
            return library::build(Profile::Release);
        }
        let mut built = Vec::new();
        for triple in target.triples() {
            process::announce(&format!("Building the release library for {triple} (some minutes the first time)"));
            let mut cargo = process::cargo();
            match self {
                Self::Zig => cargo.args(["zigbuild", "--target", &format!("{triple}.{GLIBC}")]),
                _ => cargo.args(["build", "--target", triple]),
            };
            cargo.args(["--package", "gdext", "--release", "--no-default-features", "--target-dir"]);
            process::run(cargo.arg(paths::cargo_target()))?;
            built.push(paths::cargo_target().join(triple).join("release").join(target.library()));
        }
        if built.len() == 1 {
            return Ok(built.remove(0));
        }
        let universal = files::create_dir(paths::cargo_target().join("universal"))?.join(target.library());
        process::run(Command::new("lipo").arg("-create").args(built).arg("-output").arg(&universal))?;
        Ok(universal)
    }
}

fn require_standard_library(triple: &str) -> Result<()> {
    let folder = process::output(process::rustc().args(["--print", "target-libdir", "--target", triple]))?;
    ensure!(Path::new(folder.trim()).is_dir(), "Rust cannot build for {triple} yet. Run `rustup target add {triple}`");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::Target::{Linux, Macos, Windows};
    use super::*;

    fn bare(system: Target) -> Machine {
        Machine { system, is_x86_64: true, has_zig: false, has_mingw: false }
    }

    #[test]
    fn each_system_builds_for_itself_and_says_what_another_needs() {
        for system in Target::ALL {
            for (target, need) in [(Linux, "cargo-zigbuild"), (Windows, "MinGW-w64"), (Macos, "only a Mac")] {
                match Toolchain::choose(target, bare(system)) {
                    Ok(_) => assert_eq!(target, system),
                    Err(error) => assert!(target != system && error.to_string().contains(need), "{error}"),
                }
            }
        }
    }

    #[test]
    fn linkers_for_other_systems_are_used() {
        for system in Target::ALL {
            let machine = Machine { has_zig: true, has_mingw: true, is_x86_64: false, system };
            assert_eq!(Toolchain::choose(Linux, machine).unwrap(), Toolchain::Zig);
            assert_eq!(Toolchain::choose(Windows, machine).unwrap(), Toolchain::Cross);
        }
    }

    #[test]
    fn an_arm_machine_does_not_pass_off_its_own_library() {
        assert!(Toolchain::choose(Linux, Machine { is_x86_64: false, ..bare(Linux) }).is_err());
        assert_eq!(
            Toolchain::choose(Windows, Machine { is_x86_64: false, ..bare(Windows) }).unwrap(),
            Toolchain::Cross
        );
    }
}
