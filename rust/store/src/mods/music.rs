//! Reads a mod's music.

use std::io::Cursor;
use std::path::Path;

use lewton::inside_ogg::OggStreamReader;
use rules::content::Fault;

use super::files::{Files, fault};

/// The largest piece, in bytes.
const MUSIC_LIMIT: usize = 32 << 20;

pub(super) fn read(files: &Files, path: &Path) -> Result<Vec<u8>, Fault> {
    let bytes = files.bytes(path, MUSIC_LIMIT)?;
    match OggStreamReader::new(Cursor::new(&bytes)).and_then(|mut piece| piece.read_dec_packet()) {
        Ok(Some(_)) => Ok(bytes),
        Ok(None) => Err(fault(path, "this piece has no sound in it")),
        Err(error) => Err(fault(path, format!("this is no Ogg Vorbis; Opus and MP3 are not played ({error})"))),
    }
}
