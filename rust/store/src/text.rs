//! Reads and writes files whole, as editors really save them.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::StoreError;

/// Reads up to one byte more than `limit`, so that the caller can tell a file that is too large.
pub(crate) fn read_bytes(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads UTF-8, or UTF-16 with a byte-order mark, of at most `limit` bytes.
pub fn read_text(path: &Path, limit: usize) -> Result<String, StoreError> {
    let invalid = |message: String| io::Error::new(io::ErrorKind::InvalidData, message);
    let read = read_bytes(path, limit).and_then(|bytes| {
        if bytes.len() > limit {
            return Err(invalid(format!("the file is larger than {limit} bytes")));
        }
        decode(&bytes).ok_or_else(|| invalid("the file is neither UTF-8 nor UTF-16 text".into()))
    });
    read.map_err(StoreError::reading(path))
}

pub(crate) fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |body: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = body.as_chunks();
        String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>()).ok().filter(|_| odd.is_empty())
    };
    match bytes {
        [0xff, 0xfe, body @ ..] => utf16(body, u16::from_le_bytes),
        [0xfe, 0xff, body @ ..] => utf16(body, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, body @ ..] | body => String::from_utf8(body.into()).ok(),
    }
}

/// A new file, synced and then renamed over the old: the path holds either all of the text or none of it.
pub(crate) fn write_whole(path: &Path, text: &str) -> Result<(), StoreError> {
    let written = AtomicWriteFile::open(path).and_then(|mut file| {
        file.write_all(text.as_bytes())?;
        file.commit()
    });
    written.map_err(StoreError::writing(path))
}

/// Removes the new files that ended processes left in the middle of [`write_whole`]: `.NAME.` and six letters or digits.
pub(crate) fn remove_unfinished(path: &Path) {
    let prefix = format!(".{}.", path.file_name().unwrap_or_default().display());
    let is_tag = |tag: &str| tag.len() == 6 && tag.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().strip_prefix(&prefix).is_some_and(is_tag) {
            std::fs::remove_file(entry.path()).ok();
        }
    }
}

/// The path with `.suffix` after its whole name.
pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}

/// Renames a file that cannot be used to a name that nothing will overwrite.
pub(crate) fn set_aside(path: &Path) -> Result<PathBuf, StoreError> {
    let mut names = (1..=u32::MAX).map(|number| beside(path, &format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    std::fs::rename(path, &aside).map_err(StoreError::writing(&aside))?;
    Ok(aside)
}
