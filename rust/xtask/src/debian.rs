//! Downloads and unpacks Debian packages without root, and without touching the machine's own package state.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::{files, process};

const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

/// An apt with private lists and downloads, which are deleted with it.
pub struct Apt {
    dir: TempDir,
    options: Vec<OsString>,
}

impl Apt {
    /// Reads the package lists of the machine's own sources.
    pub fn for_this_machine(scratch: &Path) -> Result<Self> {
        let apt = Self::new(scratch)?;
        // One dead third-party source fails the update, while the lists that matter still arrive.
        if let Err(error) = process::output(apt.command().arg("update")) {
            eprintln!("warning: {error:#}");
        }
        Ok(apt)
    }

    /// Reads the package list of another Debian suite, from the mirror that this machine already uses.
    pub fn for_suite(scratch: &Path, suite: &str) -> Result<Self> {
        let mut apt = Self::new(scratch)?;
        let source = format!("deb [signed-by={KEYRING}] {} {suite} main\n", mirror()?);
        files::write(&apt.dir.path().join("sources.list"), &source)?;
        apt.redirect("Dir::Etc::SourceList", "sources.list");
        apt.redirect("Dir::Etc::SourceParts", "empty");
        process::output(apt.command().args(["update", "--error-on=any"]))?;
        Ok(apt)
    }

    fn new(scratch: &Path) -> Result<Self> {
        let mut apt = Self { dir: TempDir::with_prefix_in("apt-", scratch)?, options: Vec::new() };
        for folder in ["lists/partial", "cache/archives/partial", "empty"] {
            files::create_dir(apt.dir.path().join(folder))?;
        }
        // With nothing recorded as installed, apt downloads every dependency, down to the C library.
        files::write(&apt.dir.path().join("status"), "")?;
        apt.redirect("Dir::State::status", "status");
        apt.redirect("Dir::State::Lists", "lists");
        apt.redirect("Dir::Cache", "cache");
        Ok(apt)
    }

    fn redirect(&mut self, setting: &str, name: &str) {
        let mut option = OsString::from(format!("-o{setting}="));
        option.push(self.dir.path().join(name));
        self.options.push(option);
    }

    fn command(&self) -> Command {
        let mut command = Command::new("apt-get");
        command.arg("-qq").args(&self.options).current_dir(self.dir.path().join("cache/archives"));
        command
    }

    /// Unpacks just these packages under `root`.
    pub fn unpack(self, packages: &[&str], root: &Path) -> Result<()> {
        process::output(self.command().arg("download").args(packages))?;
        self.extract(root)
    }

    /// Unpacks these packages and all that they need under `root`.
    pub fn unpack_with_dependencies(self, packages: &[&str], root: &Path) -> Result<()> {
        let download = ["install", "--yes", "--download-only", "--no-install-recommends"];
        process::output(self.command().args(download).args(packages))?;
        self.extract(root)
    }

    fn extract(self, root: &Path) -> Result<()> {
        let packages = files::with_extension(self.dir.path(), "deb");
        process::announce(&format!("Unpacking {} packages", packages.len()));
        packages.iter().try_for_each(|package| process::run(Command::new("dpkg").arg("-x").arg(package).arg(root)))
    }
}

/// Whether this machine runs Debian itself, and so has its mirror and its keys.
pub fn runs_here() -> bool {
    cfg!(target_os = "linux") && field(&os_release(), "ID") == Some("debian")
}

fn os_release() -> String {
    files::read(Path::new("/etc/os-release")).unwrap_or_default()
}

fn mirror() -> Result<String> {
    let system = os_release();
    let release = field(&system, "VERSION_CODENAME").context("/etc/os-release names no Debian release")?;
    let mirrors = process::output(
        Command::new("apt-get")
            .args(["indextargets", "--no-release-info", "--format", "$(REPO_URI)", "Component: main"])
            .arg(format!("Release: {release}")),
    )?;
    mirrors.lines().next().map(str::to_owned).with_context(|| format!("apt knows no mirror of Debian {release}"))
}

fn field<'a>(os_release: &'a str, key: &str) -> Option<&'a str> {
    os_release.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('=')).map(|value| value.trim_matches('"'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_is_found_by_its_whole_name() {
        let text = "VERSION_ID=\"24.04\"\nID_LIKE=debian\nID=ubuntu\n";
        assert_eq!(field(text, "ID"), Some("ubuntu"));
        assert_eq!(field(text, "VERSION_ID"), Some("24.04"));
        assert_eq!(field(text, "VERSION_CODENAME"), None);
    }
}
