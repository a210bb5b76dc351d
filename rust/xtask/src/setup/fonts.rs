//! The fonts, which are dependencies taken from Debian's packages.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::debian::Apt;
use crate::{files, paths, process};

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
    let copy_from_cache = || {
        let cache = paths::cache("fonts")?;
        let _lock = files::lock(&cache)?;
        if !complete(&cache) {
            fetch(&cache)?;
        }
        FILES.iter().try_for_each(|(name, _)| files::copy(&cache.join(name), &folder().join(name)))
    };
    copy_from_cache().with_context(|| {
        let names = FILES.map(|(name, _)| name).join(", ");
        format!("the fonts are missing. Put {names} into {}.\nFetching them did not work", folder().display())
    })
}

fn complete(dir: &Path) -> bool {
    FILES.iter().all(|(name, _)| dir.join(name).is_file())
}

fn fetch(cache: &Path) -> Result<()> {
    process::announce(&format!("Fetching {} (once)", PACKAGES.join(" and ")));
    let root = TempDir::new_in(cache)?;
    Apt::for_this_machine(cache)?.unpack(&PACKAGES, root.path())?;
    FILES.iter().try_for_each(|(name, source)| files::copy(&root.path().join(source), &cache.join(name)))
}
