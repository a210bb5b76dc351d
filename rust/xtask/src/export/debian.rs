//! Debian's export template, with the libraries that it needs down to glibc and Mesa's drivers.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::{ENGINE, licences};
use crate::godot::Godot;
use crate::godot::unpacked::{LOADER, TEMPLATE, Unpacked};
use crate::{files, process};

/// Libraries that are opened by name while the game runs, so that the template does not list them.
/// The last two are asked for by a Rust library that was linked against an older C library.
const OPENED_LATER: [&str; 5] = ["libGL.so.1", "libGLX_mesa.so.0", "libudev.so.1", "libdl.so.2", "libpthread.so.0"];

/// Puts the engine, and whatever it needs, into `folder`.
pub fn install(godot: &Godot, folder: &Path) -> Result<()> {
    let debian = Unpacked::get()?;
    let version = Godot::at(debian.editor())?.version;
    ensure!(version.same_minor(godot.version), "Debian has Godot {version}");
    process::announce("Copying Debian's export template and its libraries");

    let opened_later = OPENED_LATER.map(|name| debian.libraries().join(name));
    let mut libraries = BTreeSet::from(opened_later.clone());
    libraries.insert(debian.libraries().join(LOADER));
    for user in opened_later.into_iter().chain([debian.usr("bin").join(TEMPLATE)]) {
        let listing = process::output(debian.loader().arg("--list").arg(user))?;
        libraries.extend(listed_libraries(&listing).map(PathBuf::from));
    }
    for library in libraries {
        ensure!(library.starts_with(debian.libraries()), "{} is not among the unpacked files", library.display());
        files::copy(&library, &folder.join("lib").join(library.file_name().unwrap_or_default()))?;
    }
    // The kernel looks for a relative loader from the working folder, which the launcher sets.
    debian.relink(TEMPLATE, &Path::new("./lib").join(LOADER), "$ORIGIN/lib", &folder.join(ENGINE))?;
    licences::install_debian(&debian, folder)
}

/// The paths in the loader's lines of the form `name => path (address)`.
fn listed_libraries(listing: &str) -> impl Iterator<Item = &str> {
    listing.lines().filter_map(|line| Some(line.split_once(" => ")?.1.rsplit_once(" (")?.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listing_gives_paths_even_with_spaces_and_brackets() {
        let listing = "\tlinux-vdso.so.1 (0x7f00)\n\tlibz.so.1 => /my cache (old)/libz.so.1 (0x7f01)\n";
        assert_eq!(listed_libraries(listing).collect::<Vec<_>>(), ["/my cache (old)/libz.so.1"]);
    }
}
