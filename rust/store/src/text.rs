//! Reads files whole, as editors really save them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::StoreError;

/// Reads up to one byte more than `limit`, so that the caller can tell a file that is too large.
pub(crate) fn read_bytes(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads UTF-8, or UTF-16 with a byte-order mark, of at most `limit` bytes.
pub fn read_text(path: &Path, limit: usize) -> Result<String, StoreError> {
    let read = read_bytes(path, limit).and_then(|bytes| text_of(&within(bytes, limit)?));
    read.map_err(StoreError::reading(path))
}

pub(crate) fn within(bytes: Vec<u8>, limit: usize) -> io::Result<Vec<u8>> {
    if bytes.len() > limit { Err(invalid(format!("the file is larger than {limit} bytes"))) } else { Ok(bytes) }
}

pub(crate) fn text_of(bytes: &[u8]) -> io::Result<String> {
    decode(bytes).ok_or_else(|| invalid("the file is neither UTF-8 nor UTF-16 text; save it as UTF-8"))
}

/// A byte-order mark chooses the encoding, and is dropped.
pub(crate) fn decode(bytes: &[u8]) -> Option<String> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    (!malformed).then(|| text.into_owned())
}

fn invalid(message: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message.into())
}
