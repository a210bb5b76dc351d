//! Writes an adventure's replay as it is played.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use rules::content::NEWEST_EDITION;
use rules::replay::{Header, REPLAY_LIMIT, Step};
use rules::{Action, Game};
use serde::Serialize;
use serde_json::Value;

use crate::files::{Locked, unused_name, write_whole};
use crate::{Notice, StoreError};

pub(crate) struct Recorder {
    path: PathBuf,
    /// Not opened for appending: Windows cannot shorten a file through such a handle.
    file: Locked,
}

impl Recorder {
    /// For an adventure that has just been started. Another's steps at this path are kept under a new name.
    pub fn begin(path: &Path, game: &Game, notices: &mut Vec<Notice>) -> Result<Self, StoreError> {
        let created = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| open(path, true));
        let (mut recorder, old) = Self::claim(path, created, game)?;
        if lines(&old).count() > 1 {
            notices.push(recorder.keep_copy(&old)?);
        }
        recorder.cut_to(0)?;
        recorder.append(&Header::of(game))?;
        Ok(recorder)
    }

    /// Fails if the file at this path would make [`Self::begin`] fail. It changes nothing.
    pub fn check(path: &Path, game: &Game) -> Result<(), StoreError> {
        if path.exists() {
            Self::claim(path, open(path, false), game)?;
        }
        Ok(())
    }

    /// Goes on with a loaded adventure's replay; `None` unless that is whole and leads to this very game.
    pub fn resume(path: &Path, game: &Game, notices: &mut Vec<Notice>) -> Result<Option<Self>, StoreError> {
        if !path.exists() {
            return Ok(None);
        }
        let (mut recorder, old) = Self::claim(path, open(path, false), game)?;
        let Some(length) = length_up_to(game, &old) else { return Ok(None) };
        // A step is written before its save, so the replay may be ahead by one. More means that an older save is back.
        if lines(&old[length..]).count() > 1 {
            notices.push(recorder.keep_copy(&old)?);
        }
        recorder.cut_to(length as u64)?;
        Ok(Some(recorder))
    }

    pub fn step(&mut self, batch: &[Action], game: &Game) -> Result<(), StoreError> {
        self.append(&Step { batch: batch.into(), check: game.check_value() })
    }

    /// Removes a replay, unless its header cannot be read.
    pub fn remove(path: &Path) -> io::Result<()> {
        let mut first_line = Vec::new();
        BufReader::new(File::open(path)?.take(REPLAY_LIMIT as u64)).read_until(b'\n', &mut first_line)?;
        if first_line.is_empty() || header(&first_line).is_some() {
            fs::remove_file(path)?;
        }
        Ok(())
    }

    /// Locks the file and reads it. It must be empty, or a replay whose header this version reads.
    fn claim(path: &Path, opened: io::Result<File>, game: &Game) -> Result<(Self, Vec<u8>), StoreError> {
        let file = Locked::take(opened.map_err(StoreError::writing(path))?, path)?;
        let mut old = Vec::new();
        (&file.0).take(REPLAY_LIMIT as u64 + 1).read_to_end(&mut old).map_err(StoreError::reading(path))?;
        if let Some(error) = from_a_newer_game(path, &old, game) {
            return Err(error);
        }
        if old.len() > REPLAY_LIMIT {
            return Err(StoreError::reading(path)(ErrorKind::FileTooLarge.into()));
        }
        if !old.is_empty() && header(&old).is_none() {
            return Err(StoreError::Occupied { path: path.into(), expected: "a replay that this version can read" });
        }
        Ok((Self { path: path.into(), file }, old))
    }

    /// A copy, since renaming the file would take the lock away from its path.
    fn keep_copy(&self, old: &[u8]) -> Result<Notice, StoreError> {
        let aside = unused_name(&self.path, "kept");
        write_whole(&aside, old)?;
        Ok(Notice::SetAside { path: self.path.clone(), aside })
    }

    fn cut_to(&mut self, length: u64) -> Result<(), StoreError> {
        let file = &mut self.file.0;
        file.set_len(length).and_then(|()| file.seek(SeekFrom::End(0))).map_err(StoreError::writing(&self.path))?;
        Ok(())
    }

    fn append(&mut self, line: &impl Serialize) -> Result<(), StoreError> {
        let line = serde_json::to_string(line).expect("a replay is plain data") + "\n";
        let length = self.file.0.stream_position().map_err(StoreError::writing(&self.path))?;
        if let Err(cause) = self.file.0.write_all(line.as_bytes()) {
            // Half a line would spoil what has been recorded.
            self.cut_to(length)?;
            return Err(StoreError::writing(&self.path)(cause));
        }
        Ok(())
    }
}

fn open(path: &Path, create: bool) -> io::Result<File> {
    File::options().read(true).write(true).create(create).truncate(false).open(path)
}

/// Each with its ending.
fn lines(replay: &[u8]) -> impl Iterator<Item = &[u8]> {
    replay.split_inclusive(|&byte| byte == b'\n')
}

/// Only of a replay in UTF-8, since lines are added in that.
fn header(replay: &[u8]) -> Option<Header> {
    Header::read(str::from_utf8(lines(replay).next()?).ok()?).ok()
}

/// A newer header may have any shape, so only its format and its edition are read.
fn from_a_newer_game(path: &Path, replay: &[u8], game: &Game) -> Option<StoreError> {
    let header = rules::json::read::<Value>(lines(replay).next()?).ok()?;
    let format = header["replay"].as_u64()?;
    if format > Header::of(game)?.replay.into() {
        return Some(StoreError::NewerReplay { path: path.into(), format });
    }
    let edition = header["edition"].as_u64().filter(|&edition| edition > NEWEST_EDITION.into())?;
    Some(StoreError::ReplayEdition { path: path.into(), edition })
}

/// The bytes of a replay that lead to this game, if any do.
fn length_up_to(game: &Game, replay: &[u8]) -> Option<usize> {
    let recorded = header(replay)?;
    let own = Header::of(game)?;
    let turns = game.view()?.record.turns as usize;
    let last = lines(replay).nth(turns).filter(|line| line.ends_with(b"\n"))?;
    let arrives = if turns == 0 {
        recorded.options == own.options && recorded.outset == own.outset
    } else {
        leads_to(last, game)
    };
    (recorded.seed == own.seed && arrives).then(|| lines(replay).take(turns + 1).map(<[u8]>::len).sum())
}

/// Whether a line is the step that has just led to this game.
fn leads_to(line: &[u8], game: &Game) -> bool {
    serde_json::from_slice::<Step>(line).is_ok_and(|step| step.check == game.check_value())
}
