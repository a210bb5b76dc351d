//! Fetching pinned files. Nothing is unpacked before its checksum is right, and nothing is installed in part.

mod http;
pub mod pins;
#[cfg(test)]
mod tests;

use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use sha2::{Digest, Sha256, Sha512};

use crate::{files, paths, process};

/// Names a web folder that holds the same files under the same names.
const MIRROR: &str = "DUNGEON_SWEEPER_MIRROR";

/// A file on the web, and what it must be.
#[derive(Clone, Copy)]
pub struct Pin<'a> {
    /// The address of its folder.
    pub site: &'a str,
    pub name: &'a str,
    pub checksum: Checksum<'a>,
}

/// In hexadecimal, of whichever kind the file's publishers give.
#[derive(Clone, Copy)]
pub enum Checksum<'a> {
    Sha256(&'a str),
    Sha512(&'a str),
}

/// A folder in which downloads are installed.
pub struct Downloads {
    dir: PathBuf,
    mirror: Option<String>,
}

impl Downloads {
    /// The one in the user's cache.
    pub fn shared() -> Result<Self> {
        Ok(Self { dir: paths::cache("downloads")?, mirror: env::var(MIRROR).ok().filter(|site| !site.is_empty()) })
    }

    /// Returns the folder `name`. If it is missing, `unpack` first fills it from the pinned file, which is then deleted.
    pub fn install(&self, name: &str, pin: Pin, unpack: impl FnOnce(&Path, &Path) -> Result<()>) -> Result<PathBuf> {
        let folder = self.dir.join(name);
        let _lock = files::lock(&self.dir)?;
        if !folder.is_dir() {
            let file = self.get(pin)?;
            process::announce(&format!("Unpacking {}", pin.name));
            files::make_whole(&folder, |part| unpack(&file, &files::create_dir(part.to_owned())?))?;
            // If it stays, it only takes room.
            let _ = fs::remove_file(file);
        }
        Ok(folder)
    }

    fn get(&self, pin: Pin) -> Result<PathBuf> {
        let file = self.dir.join(pin.name);
        if file.exists() {
            return match pin.checksum.require(&file) {
                Ok(()) => Ok(file),
                Err(error) => Err(error.context(format!("{} is not the pinned file. Delete it", file.display()))),
            };
        }
        let address = format!("{}/{}", self.mirror.as_deref().unwrap_or(pin.site).trim_end_matches('/'), pin.name);
        process::announce(&format!("Downloading {address} (once)"));
        let fetch = |part: &Path| http::save(&address, part).and_then(|()| pin.checksum.require(part));
        files::make_whole(&file, fetch).map_err(|error| {
            anyhow!(
                "cannot download {address}: {error:#}\nNothing was installed. Run the command again, or save that file \
                 into {} yourself, or set {MIRROR} to a web folder that holds it",
                self.dir.display()
            )
        })?;
        Ok(file)
    }
}

impl Checksum<'_> {
    fn require(self, file: &Path) -> Result<()> {
        let (kind, expected, found) = match self {
            Self::Sha256(expected) => ("SHA-256", expected, hash::<Sha256>(file)),
            Self::Sha512(expected) => ("SHA-512", expected, hash::<Sha512>(file)),
        };
        let found = found.with_context(|| format!("cannot read {}", file.display()))?;
        ensure!(found == expected, "its {kind} checksum is wrong\n  expected {expected}\n  found    {found}");
        Ok(())
    }
}

fn hash<D: Digest>(file: &Path) -> Result<String> {
    let (mut file, mut hasher, mut block) = (File::open(file)?, D::new(), vec![0; 1 << 16]);
    while let length @ 1.. = file.read(&mut block)? {
        hasher.update(&block[..length]);
    }
    Ok(hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
}
