//! Replaces, locks and sets aside files. Each of these acts on what a symbolic link leads to, and leaves the link.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

use crate::StoreError;

/// As on Linux. A longer chain is a loop, which the system reports when the file is opened.
const LINK_LIMIT: usize = 40;

/// The milliseconds between attempts on a file that another program holds.
const PAUSES: [u64; 5] = [5, 10, 20, 40, 80];
const WINDOWS_SHARING_VIOLATION: i32 = 32;

/// On Windows a virus scanner holds each new file for a moment, and meanwhile nothing can rename or replace it.
pub(crate) fn patiently(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let is_held = |error: &io::Error| {
        error.kind() == ErrorKind::PermissionDenied || error.raw_os_error() == Some(WINDOWS_SHARING_VIOLATION)
    };
    for pause in PAUSES {
        match attempt() {
            Err(error) if cfg!(windows) && is_held(&error) => thread::sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }
    attempt()
}

/// Where a path's symbolic links lead. Unlike with `fs::canonicalize`, no file need be there yet.
pub(crate) fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..LINK_LIMIT {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

/// A new file, synced and then renamed over the old: the path holds either all of the bytes or none of them.
pub(crate) fn write_whole(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), StoreError> {
    let path = follow_links(path);
    let written = patiently(|| {
        let mut file = AtomicWriteFile::open(&path)?;
        file.write_all(bytes.as_ref())?;
        // A commit that fails leaves its new file.
        file.commit().inspect_err(|_| remove_unfinished(&path))
    });
    written.map_err(StoreError::writing(&path))
}

/// Fails if [`write_whole`] could not even begin. It changes nothing.
pub(crate) fn check_writable(path: &Path) -> Result<(), StoreError> {
    let path = follow_links(path);
    AtomicWriteFile::open(&path).and_then(AtomicWriteFile::discard).map_err(StoreError::writing(&path))
}

/// Removes the new files that ended processes left in the middle of [`write_whole`]: `.NAME.` and six letters or digits.
pub(crate) fn remove_unfinished(path: &Path) {
    let path = follow_links(path);
    let prefix = format!(".{}.", path.file_name().unwrap_or_default().display());
    let is_tag = |tag: &str| tag.len() == 6 && tag.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().strip_prefix(&prefix).is_some_and(is_tag) {
            // One that stays only takes room.
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// The path with `.suffix` after its whole name.
pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}

/// The first of `PATH.label-1`, `PATH.label-2`… that is free. Nothing overwrites a file with such a name.
pub(crate) fn unused_name(path: &Path, label: &str) -> PathBuf {
    let mut names = (1..=u32::MAX).map(|number| beside(path, &format!("{label}-{number}")));
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

/// Renames a file to an [`unused_name`].
pub(crate) fn set_aside(path: &Path, label: &str) -> Result<PathBuf, StoreError> {
    let path = follow_links(path);
    let aside = unused_name(&path, label);
    patiently(|| fs::rename(&path, &aside)).map_err(StoreError::writing(&aside))?;
    Ok(aside)
}

/// An open file that no other process can lock. The system releases it when this one ends, however that happens.
pub(crate) struct Locked(pub File);

impl Locked {
    /// `guarded` is the path that a refusal names.
    pub fn take(file: File, guarded: &Path) -> Result<Self, StoreError> {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse { path: guarded.into() }),
            // A file system without locks is still worth writing to.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self(file)),
        }
    }
}

/// Closing is not enough: a program that is being started shares the open file, and so the lock, for a moment.
impl Drop for Locked {
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}
