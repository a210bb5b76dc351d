//! Godot's part of an export. It works on a copy of the project, which is set up for one target.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::licences;
use super::target::Target;
use crate::godot::log::{Echo, Log};
use crate::godot::{self, Godot};
use crate::{files, kit, process};

const TIME_LIMIT: Duration = Duration::from_secs(600);

/// The side of the largest icon that macOS shows.
const ICON_SIDE: u32 = 1024;

/// Godot refuses a universal app without these, though no texture here is compressed.
const MACOS_SETTINGS: &str = "\n[rendering]\n\ntextures/vram_compression/import_etc2_astc=true\n\
    textures/vram_compression/import_s3tc_bptc=true\n";

/// Copies the project into `scratch` with the target's library and list of crates, and returns the copy.
pub fn copy(target: Target, library: &Path, scratch: &Path) -> Result<PathBuf> {
    let project = kit::assemble(scratch)?;
    files::copy(library, &project.join("bin/release").join(target.library()))?;
    licences::write_crates(target, &project.join("bin/crates.txt"))?;
    Ok(project)
}

/// Writes a project's pack, and nothing else.
pub fn pack(godot: &Godot, project: &Path, to: &Path) -> Result<()> {
    process::announce("Packing the project");
    export(godot, project, "--export-pack", Target::Linux, to)
}

/// Has Godot make the game in `folder` out of a template, with its icon, version, pack and library.
pub fn build(godot: &Godot, project: &Path, target: Target, template: &Path, folder: &Path) -> Result<()> {
    process::announce(&format!("Exporting the project for {target}"));
    // Godot would stretch the icon's small bitmap.
    let icon = project.with_file_name("icon.svg");
    files::write(&icon, &enlarged(&files::read(&project.join("art/icon.svg"))?))?;
    let presets = project.join("export_presets.cfg");
    let options = [("custom_template/release", template), ("application/icon", &icon)];
    files::write(&presets, &with_options(&files::read(&presets)?, target, &options)?)?;
    if target == Target::Macos {
        let settings = project.join("project.godot");
        files::write(&settings, &(files::read(&settings)? + MACOS_SETTINGS))?;
    }
    export(godot, project, "--export-release", target, &folder.join(target.game()))
}

fn export(godot: &Godot, project: &Path, mode: &str, target: Target, to: &Path) -> Result<()> {
    let mut command = godot.command_in(project);
    command.args(["--headless", mode, &target.to_string()]).arg(to);
    Log::record(command, TIME_LIMIT, Echo::Nothing)?.require_clean()?;
    ensure!(to.exists(), "Godot did not write {}", to.display());
    Ok(())
}

/// Adds paths to the options of a target's preset. Of two values for one key, Godot takes the later.
fn with_options(presets: &str, target: Target, options: &[(&str, &Path)]) -> Result<String> {
    let before = presets.split_once(&format!("\nname=\"{target}\"")).map(|(before, _)| before);
    let number = before.and_then(|before| Some(before.rsplit_once("[preset.")?.1.split_once(']')?.0));
    let number = number.with_context(|| format!("export_presets.cfg has no preset named {target}"))?;
    let lines = options.iter().map(|(key, path)| format!("{key}=\"{}\"\n", godot::quotable(path)));
    Ok(format!("{presets}\n[preset.{number}.options]\n\n{}", String::from_iter(lines)))
}

/// The same picture at the largest size. One without a `viewBox` would only get a larger canvas, and is left alone.
fn enlarged(svg: &str) -> String {
    let tag = svg.find("<svg").and_then(|start| svg[start..].split_inclusive('>').next());
    let Some(tag) = tag.filter(|tag| tag.contains("viewBox")) else { return svg.to_owned() };
    let mut words = Vec::from_iter(tag.split_inclusive('"').map(String::from));
    for index in 1..words.len() {
        if matches!(words[index - 1].split_whitespace().last(), Some("width=\"" | "height=\"")) {
            words[index] = format!("{ICON_SIDE}\"");
        }
    }
    svg.replacen(tag, &words.concat(), 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_go_to_the_preset_of_the_target() {
        let presets = "[preset.0]\n\nname=\"Linux\"\n\n[preset.0.options]\n\n[preset.1]\n\nname=\"Windows\"\n";
        let options = [("key", Path::new("/a \"b\"/c"))];
        let added = with_options(presets, Target::Windows, &options).unwrap().replace(presets, "");
        assert_eq!(added, "\n[preset.1.options]\n\nkey=\"/a \\\"b\\\"/c\"\n");
        assert!(with_options(presets, Target::Macos, &options).is_err());
    }

    #[test]
    fn only_the_size_of_the_whole_icon_changes() {
        let icon =
            |side| format!(r#"<svg width="{side}" stroke-width="2" height="{side}" viewBox="0 0 9 9"><a width="9"/>"#);
        assert_eq!(enlarged(&icon(9)), icon(ICON_SIDE));
        assert_eq!(enlarged(r#"<svg width="9">"#), r#"<svg width="9">"#);
    }
}
