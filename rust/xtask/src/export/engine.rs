//! Choosing the engine of an export.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::binary::Binary;
use super::target::Target;
use crate::download::pins;
use crate::godot::{Godot, official};
use crate::origin::Origin;
use crate::process;

pub enum Engine {
    /// An export template that runs on the player's own libraries and drivers.
    Template(PathBuf),
    /// Debian's, which needs its libraries shipped with it.
    Debian,
}

impl Engine {
    /// The user's own template, or the target's out of a `.tpz` file, which is unpacked into `scratch`.
    pub fn named(file: &Path, target: Target, scratch: &Path) -> Result<Self> {
        let mut template = path::absolute(file)?;
        ensure!(template.is_file(), "there is no template {}", file.display());
        if template.extension().is_some_and(|extension| extension == "tpz") {
            official::take_template(&template, target.template(), scratch)?;
            template = scratch.join(target.template());
        }
        match target {
            Target::Macos => ensure!(template.extension().is_some_and(|it| it == "zip"), "a macOS template is a zip"),
            _ => Binary::read(&template, target)?.check_needs("the template")?,
        }
        Ok(Self::Template(template))
    }

    /// The official template that the editor has installed, else the one of this machine's origin.
    pub fn find(godot: &Godot, target: Target) -> Result<Self> {
        if let Some(template) = installed(godot, target).filter(|_| Origin::chosen().is_none()) {
            process::announce(&format!("Using the template {}", template.display()));
            return Ok(Self::Template(template));
        }
        match (Origin::current(), target) {
            (Origin::Debian, Target::Linux) => Ok(Self::Debian),
            (Origin::Debian, _) => bail!(
                "Debian has no export template for {target}. Pass --official to download Godot's own, or name one \
                 with --template"
            ),
            (Origin::Official, _) => download(godot, target).with_context(|| missing(godot)),
        }
    }
}

/// What to tell a user who has no template.
pub fn missing(godot: &Godot) -> String {
    format!(
        "the export templates of Godot {} are missing. Install them in the editor, under Editor > Manage Export \
         Templates, or name one with --template.\nFetching them did not work",
        godot.version
    )
}

fn installed(godot: &Godot, target: Target) -> Option<PathBuf> {
    let editor = if Target::host() == Target::Linux { "godot" } else { "Godot" };
    let folder = dirs::data_dir()?.join(editor).join("export_templates").join(format!("{}.stable", godot.version));
    Some(folder.join(target.template())).filter(|template| template.is_file())
}

fn download(godot: &Godot, target: Target) -> Result<Engine> {
    ensure!(
        godot.version.same_minor(pins::GODOT),
        "those of {} are pinned; --official takes its editor too",
        pins::GODOT
    );
    Ok(Engine::Template(official::templates(&Target::ALL.map(Target::template))?.join(target.template())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{archive, files};

    #[test]
    fn a_named_template_must_be_of_the_target() -> Result<()> {
        let dir = tempfile::tempdir()?;
        let complaint = |name, target| Engine::named(&dir.path().join(name), target, dir.path()).err().unwrap();
        files::write(&dir.path().join("notes.exe"), "MZ and no more")?;
        assert!(complaint("absent", Target::Linux).to_string().starts_with("there is no template"));
        assert!(complaint("notes.exe", Target::Windows).to_string().ends_with("is not built for Windows on x86-64"));
        assert_eq!(complaint("notes.exe", Target::Macos).to_string(), "a macOS template is a zip");
        Ok(())
    }

    #[test]
    fn a_template_is_taken_out_of_the_whole_set() -> Result<()> {
        let dir = tempfile::tempdir()?;
        let all = dir.path().join("all.tpz");
        files::write(&dir.path().join("templates/macos.zip"), "the app")?;
        archive::write(&dir.path().join("templates"), &all)?;
        let Engine::Template(template) = Engine::named(&all, Target::Macos, dir.path())? else { bail!("Debian's") };
        assert_eq!(files::read(&template)?, "the app");
        Ok(())
    }
}
