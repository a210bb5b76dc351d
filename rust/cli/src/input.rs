//! Reads lines whose length is bounded.

use std::io::{self, BufRead, Read};

/// The next line with its ending. Of one longer than `limit` bytes, only `limit + 1` are kept, so that the caller can tell.
pub fn next_line(input: &mut impl BufRead, limit: usize) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input.take(limit as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > limit && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then_some(line))
}
