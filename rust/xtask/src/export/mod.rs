//! The archive that a player gets: engine, pack, library and licences in one folder.

mod binary;
mod debian;
mod engine;
mod launcher;
pub mod licences;
mod project;
pub mod target;
mod toolchain;

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempDir;

use self::binary::Binary;
use self::engine::Engine;
use self::target::Target;
use self::toolchain::Toolchain;
use crate::godot::Godot;
use crate::setup::{self, Strictness};
use crate::{archive, files, paths, process};

/// The engine's file on Linux. It loads the pack that has the same stem.
const ENGINE: &str = "dungeon-sweeper.x86_64";

/// What to export, and from what.
#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct Options {
    /// The players' platform [default: this one]
    #[arg(long)]
    pub target: Option<Target>,
    /// Use this export template, or the target's out of this .tpz file
    #[arg(long, value_name = "FILE")]
    pub template: Option<PathBuf>,
    /// Use this build of the game's library instead of making one
    #[arg(long, value_name = "FILE")]
    pub library: Option<PathBuf>,
}

impl Options {
    fn target(&self) -> Target {
        self.target.unwrap_or_else(Target::host)
    }
}

/// Sets up, writes the archive and returns its path.
pub fn run(options: &Options) -> Result<PathBuf> {
    // Nobody should wait for the set-up, or for a download, to hear that this cannot work.
    match &options.library {
        Some(library) => Binary::read(library, options.target()).map(drop)?,
        None => Toolchain::find(options.target(), false).map(drop)?,
    }
    let godot = Godot::find()?;
    let scratch = files::scratch()?;
    let engine = engine(&godot, options, scratch.path())?;
    write(&setup::prepare(Strictness::Strict)?, options, &engine)
}

/// Writes the archive for this platform, and returns its path.
pub fn archive(godot: &Godot) -> Result<PathBuf> {
    write(godot, &Options::default(), &Engine::find(godot, Target::host())?)
}

/// Fills `folder` with the game for this platform, around a library that is already built.
pub fn assemble(godot: &Godot, library: PathBuf, folder: &Path) -> Result<()> {
    let options = Options { library: Some(library), ..Options::default() };
    fill(godot, &options, &Engine::find(godot, Target::host())?, folder)
}

/// Writes a project's pack where the Linux engine in `folder` looks for it.
pub fn pack(godot: &Godot, project: &Path, folder: &Path) -> Result<()> {
    project::pack(godot, project, &folder.join(ENGINE).with_extension("pck"))
}

fn engine(godot: &Godot, options: &Options, scratch: &Path) -> Result<Engine> {
    match &options.template {
        Some(file) => Engine::named(file, options.target(), scratch),
        None => Engine::find(godot, options.target()),
    }
}

fn write(godot: &Godot, options: &Options, engine: &Engine) -> Result<PathBuf> {
    let (target, dist) = (options.target(), paths::output("dist")?);
    let scratch = TempDir::with_prefix_in(".export-", &dist)?;
    let folder = files::create_dir(scratch.path().join(target.folder()))?;
    fill(godot, options, engine, &folder)?;
    process::announce("Compressing the archive");
    let archive = dist.join(format!("{}.{}", target.folder(), target.extension()));
    archive::write(&folder, &archive)?;
    Ok(archive)
}

fn fill(godot: &Godot, options: &Options, engine: &Engine, folder: &Path) -> Result<()> {
    let target = options.target();
    match (engine, target) {
        (Engine::Debian, _) => debian::install(godot, folder).with_context(|| engine::missing(godot))?,
        (Engine::Template(template), Target::Linux) => {
            files::copy(template, &folder.join(ENGINE))?;
            files::make_executable(&folder.join(ENGINE))?;
        }
        // Godot writes these itself, below.
        (Engine::Template(_), _) => {}
    }
    let library = library(options, engine)?;
    let scratch = files::scratch()?;
    let project = project::copy(target, &library, scratch.path())?;
    if let (Engine::Template(template), Target::Windows | Target::Macos) = (engine, target) {
        project::build(godot, &project, target, template, folder)?;
    } else {
        files::copy(&library, &folder.join(target.library()))?;
        pack(godot, &project, folder)?;
        launcher::install(folder)?;
    }
    licences::install(godot, target, folder)
}

/// Builds the library unless the user has, and checks what it needs of a player's machine.
fn library(options: &Options, engine: &Engine) -> Result<PathBuf> {
    let (target, brings_glibc) = (options.target(), matches!(engine, Engine::Debian));
    let library = match &options.library {
        Some(library) => path::absolute(library)?,
        None => Toolchain::find(target, brings_glibc)?.build(target)?,
    };
    let binary = Binary::read(&library, target)?;
    if !brings_glibc {
        binary.check_needs("the game's library")?;
        binary.advice()?.inspect(|advice| eprintln!("{advice}"));
    }
    Ok(library)
}
