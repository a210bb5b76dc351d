//! Debian testing's Godot, unpacked into the cache with its own C library and software OpenGL,
//! so that it runs on a Debian whose own release has only Godot 3.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use super::Godot;
use crate::debian::Apt;
use crate::{files, paths, process};

/// The dynamic loader's file name.
pub const LOADER: &str = "ld-linux-x86-64.so.2";

/// The export template's package and program. The release one logs two errors for every control that leaves a container,
/// even in a project of two nodes.
pub const TEMPLATE: &str = "godot-template-debug";

const SUITE: &str = "forky";
const PACKAGES: [&str; 7] = ["godot", TEMPLATE, "libgl1", "libegl1", "libglx-mesa0", "libgl1-mesa-dri", "patchelf"];

/// A complete unpacked tree.
pub struct Unpacked {
    dir: PathBuf,
}

impl Unpacked {
    /// Returns the tree in the cache, first making it if its editor does not run or its template is missing.
    pub fn get() -> Result<Self> {
        let unpacked = Self { dir: paths::cache("godot")? };
        let _lock = files::lock(&unpacked.dir)?;
        if Godot::at(unpacked.editor()).is_err() || !unpacked.usr("bin").join(TEMPLATE).is_file() {
            unpacked.fill()?;
        }
        Ok(unpacked)
    }

    /// The editor, which runs like any other Godot.
    pub fn editor(&self) -> PathBuf {
        self.dir.join("godot")
    }

    /// A path below the packages' `/usr`.
    pub fn usr(&self, path: &str) -> PathBuf {
        self.dir.join("root/usr").join(path)
    }

    /// The folder of shared libraries.
    pub fn libraries(&self) -> PathBuf {
        self.usr("lib/x86_64-linux-gnu")
    }

    fn library_path(&self) -> String {
        format!("{0}:{0}/pulseaudio", self.libraries().display())
    }

    /// The tree's loader, set to use the tree's libraries.
    pub fn loader(&self) -> Command {
        let mut command = Command::new(self.libraries().join(LOADER));
        command.arg("--library-path").arg(self.library_path());
        command
    }

    fn patchelf(&self) -> Command {
        let mut command = self.loader();
        command.arg(self.usr("bin/patchelf"));
        command
    }

    /// Copies a program so that it starts with `loader` and takes its libraries from `library_path`.
    ///
    /// Unlike a wrapper script, this lets Godot know its own path, and its children keep the machine's libraries.
    pub fn relink(&self, program: &str, loader: &Path, library_path: &str, to: &Path) -> Result<()> {
        let draft = to.with_added_extension("draft");
        files::copy(&self.usr("bin").join(program), &draft)?;
        let mut patch = self.patchelf();
        patch.arg("--set-interpreter").arg(loader).args(["--force-rpath", "--set-rpath", library_path]);
        process::run(patch.arg(&draft))?;
        fs::rename(draft, to).with_context(|| format!("cannot write {}", to.display()))
    }

    fn fill(&self) -> Result<()> {
        let suite = env::var("DEBIAN_SUITE").unwrap_or_else(|_| SUITE.to_owned());
        process::announce(&format!("Fetching Godot from Debian {suite} into {} (once; 1 GB)", self.dir.display()));
        let apt = Apt::for_suite(&self.dir, &suite)?;
        let root = self.dir.join("root");
        if root.exists() {
            fs::remove_dir_all(&root).with_context(|| format!("cannot clear {}", root.display()))?;
        }
        apt.unpack_with_dependencies(&PACKAGES, &root)?;

        // A library with a search path of its own ignores the program's, and would load the machine's files.
        for library in files::walk(&self.libraries()) {
            let name = library.file_name().unwrap_or_default().to_string_lossy();
            if name.starts_with("libpulse") || name.starts_with("libLLVM") {
                process::run(self.patchelf().arg("--remove-rpath").arg(&library))?;
            }
        }
        // The editor comes last, so that a tree whose editor runs is complete.
        self.relink("godot", &self.libraries().join(LOADER), &self.library_path(), &self.editor())
    }
}
