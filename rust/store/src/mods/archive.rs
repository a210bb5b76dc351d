//! Reads a zip into memory. Nothing of it is written to the disk.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use rules::json::clipped;
use zip::ZipArchive;
use zip::result::ZipError;

/// The largest zip, both as it is and unpacked, in bytes.
pub const ZIP_LIMIT: u64 = 128 << 20;
/// The most files and folders in one.
pub const ZIP_FILES_LIMIT: usize = 4096;

pub(super) fn read(path: &Path) -> Result<BTreeMap<PathBuf, Vec<u8>>, String> {
    let too_large = |what: &str| format!("this zip {what} {} MiB, which is the most for a mod", ZIP_LIMIT >> 20);
    let file = File::open(path).map_err(|error| format!("cannot read this file: {error}"))?;
    if file.metadata().is_ok_and(|about| about.len() > ZIP_LIMIT) {
        return Err(too_large("is larger than"));
    }
    let mut zip = ZipArchive::new(BufReader::new(file))
        .map_err(|error| format!("a mod is a folder or a zip, and this is no whole zip ({error})"))?;
    if zip.len() > ZIP_FILES_LIMIT {
        return Err(format!("this zip holds more than {ZIP_FILES_LIMIT} files, which is the most for a mod"));
    }
    // Every name and size is judged before a byte is unpacked.
    let (mut wanted, mut total) = (Vec::new(), 0_u64);
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(damaged)?;
        let name = entry.name().map_err(damaged)?.replace('\\', "/");
        if entry.is_symlink() || leads_outside(&name) {
            return Err(format!("this zip names `{}`, which may lead outside its folder", clipped(&name)));
        }
        total = total.saturating_add(entry.size());
        if !name.ends_with('/') {
            wanted.push((index, name, entry.size()));
        }
    }
    if total > ZIP_LIMIT {
        return Err(too_large("unpacks to more than"));
    }
    let mut files = BTreeMap::new();
    for (index, name, size) in wanted {
        let unreadable = |cause: String| format!("`{}` in this zip cannot be unpacked: {cause}", clipped(&name));
        let entry = zip.by_index(index).map_err(|error| unreadable(error.to_string()))?;
        let mut bytes = Vec::new();
        entry.take(size + 1).read_to_end(&mut bytes).map_err(|error| unreadable(error.to_string()))?;
        if bytes.len() as u64 > size {
            return Err(unreadable("it is larger than the zip says".into()));
        }
        files.insert(name.split('/').filter(|part| *part != ".").collect(), bytes);
    }
    Ok(files)
}

/// On any system, since a zip is passed between them.
fn leads_outside(name: &str) -> bool {
    name.starts_with('/') || name.split('/').any(|part| part == ".." || part.get(1..2) == Some(":"))
}

fn damaged(error: ZipError) -> String {
    format!("this zip is damaged ({error})")
}
