//! The fonts, which are dependencies: from Debian's packages, or from their makers.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::debian::Apt;
use crate::download::{Downloads, pins};
use crate::origin::Origin;
use crate::{archive, files, paths, process};

const PACKAGES: [&str; 2] = ["fonts-lato", "fonts-wqy-microhei"];

/// Each file's name in the project, and its path in the packages.
const FILES: [(&str, &str); 6] = [
    ("Lato-Regular.ttf", "usr/share/fonts/truetype/lato/Lato-Regular.ttf"),
    ("Lato-Bold.ttf", "usr/share/fonts/truetype/lato/Lato-Bold.ttf"),
    ("Lato-Black.ttf", "usr/share/fonts/truetype/lato/Lato-Black.ttf"),
    ("wqy-microhei.ttc", "usr/share/fonts/truetype/wqy/wqy-microhei.ttc"),
    ("Lato-LICENSE.txt", "usr/share/doc/fonts-lato/copyright"),
    ("wqy-microhei-LICENSE.txt", "usr/share/doc/fonts-wqy-microhei/copyright"),
];

/// Where the project keeps its fonts and their licences.
pub fn folder() -> PathBuf {
    paths::project().join("fonts")
}

/// Puts the fonts and their licences into the project, unless they are there.
pub fn install() -> Result<()> {
    if complete(&folder()) {
        return Ok(());
    }
    let installed = match Origin::current() {
        Origin::Debian => from_debian(&folder()),
        Origin::Official => from_their_makers(&folder()),
    };
    installed.with_context(|| {
        let names = FILES.map(|(name, _)| name).join(", ");
        format!("the fonts are missing. Put {names} into {}.\nFetching them did not work", folder().display())
    })
}

fn complete(dir: &Path) -> bool {
    FILES.iter().all(|(name, _)| dir.join(name).is_file())
}

fn from_debian(to: &Path) -> Result<()> {
    let cache = paths::cache("fonts")?;
    let _lock = files::lock(&cache)?;
    if !complete(&cache) {
        process::announce(&format!("Fetching {} (once)", PACKAGES.join(" and ")));
        let root = TempDir::new_in(&cache)?;
        Apt::for_this_machine(&cache)?.unpack(&PACKAGES, root.path())?;
        FILES.iter().try_for_each(|(name, source)| files::copy(&root.path().join(source), &cache.join(name)))?;
    }
    FILES.iter().try_for_each(|(name, _)| files::copy(&cache.join(name), &to.join(name)))
}

fn from_their_makers(to: &Path) -> Result<()> {
    let downloads = Downloads::shared()?;
    let micro_hei = downloads.install("micro-hei", pins::MICRO_HEI, archive::unpack)?.join("wqy-microhei");
    let lato = downloads.install("lato", pins::LATO, archive::unpack)?.join("Lato2OFL");
    for name in ["Lato-Regular.ttf", "Lato-Bold.ttf", "Lato-Black.ttf"] {
        files::copy(&lato.join(name), &to.join(name))?;
    }
    files::copy(&micro_hei.join("wqy-microhei.ttc"), &to.join("wqy-microhei.ttc"))?;
    // The credits show the notices, so they must be UTF-8 with plain line ends.
    files::write(&to.join("Lato-LICENSE.txt"), &files::read(&lato.join("OFL.txt"))?.replace('\r', ""))?;
    let notice = read_latin_1(&micro_hei.join("README.txt"))? + &files::read(&micro_hei.join("LICENSE_Apache2.txt"))?;
    files::write(&to.join("wqy-microhei-LICENSE.txt"), &notice)
}

fn read_latin_1(file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(bytes.into_iter().map(char::from).collect())
}
