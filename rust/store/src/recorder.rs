//! Writes an adventure's replay as it is played.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use rules::replay::{Header, Step};
use rules::{Action, Game};
use serde::Serialize;

use crate::StoreError;

pub(crate) struct Recorder {
    path: PathBuf,
    file: File,
}

impl Recorder {
    /// For an adventure that has just been started.
    pub fn begin(path: &Path, game: &Game) -> Result<Self, StoreError> {
        let file = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create(path));
        let mut recorder = Self { path: path.into(), file: file.map_err(StoreError::writing(path))? };
        recorder.append(&Header::of(game))?;
        Ok(recorder)
    }

    /// Goes on with a loaded adventure's replay, if that is whole and leads to this very game. A step is written
    /// before its save, so the replay may be ahead; those steps are cut off.
    pub fn resume(path: &Path, game: &Game) -> Option<Self> {
        let (text, view) = (fs::read(path).ok()?, game.view()?);
        Header::read(&String::from_utf8_lossy(&text)).ok().filter(|header| header.seed == view.seed)?;
        let mut line_ends = text.iter().enumerate().filter(|&(_, &byte)| byte == b'\n');
        let (end, _) = line_ends.nth(view.record.turns as usize)?;
        let last = text[..end].rsplit(|&byte| byte == b'\n').next()?;
        if view.record.turns > 0 && serde_json::from_slice::<Step>(last).ok()?.check != game.check_value() {
            return None;
        }
        let file = File::options().append(true).open(path).ok()?;
        file.set_len(end as u64 + 1).ok()?;
        Some(Self { path: path.into(), file })
    }

    pub fn step(&mut self, batch: &[Action], game: &Game) -> Result<(), StoreError> {
        self.append(&Step { batch: batch.into(), check: game.check_value() })
    }

    fn append(&mut self, line: &impl Serialize) -> Result<(), StoreError> {
        let line = serde_json::to_string(line).unwrap_or_default() + "\n";
        self.file.write_all(line.as_bytes()).map_err(StoreError::writing(&self.path))
    }
}
