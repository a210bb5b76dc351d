//! A level's puzzles in a file. Each is dealt again from its key, so no file can hold one that has no answer.

use mines::Cell;
use serde::{Deserialize, Serialize};

use super::error::Loaded;
use super::stored::{Name, Stored, Tables};
use crate::adventure::map::Riddle;
use crate::content::{Mechanism, PuzzleKind};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RiddleFile {
    mechanism: Name<Mechanism>,
    kind: PuzzleKind,
    key: u32,
    at: Cell,
    clue_at: Cell,
    seen: bool,
    found: bool,
    spent: bool,
}

impl Stored for RiddleFile {
    type Live = Riddle;

    fn store(&Riddle { mechanism, kind, key, dealt: _, at, clue_at, seen, found, spent }: &Riddle) -> Self {
        Self { mechanism: Stored::store(&mechanism), kind, key, at, clue_at, seen, found, spent }
    }

    fn restore(self, tables: Tables) -> Loaded<Riddle> {
        let Self { mechanism, kind, key, at, clue_at, seen, found, spent } = self;
        let (mechanism, dealt) = (mechanism.restore(tables)?, Default::default());
        Ok(Riddle { mechanism, kind, key, dealt, at, clue_at, seen, found, spent })
    }
}
