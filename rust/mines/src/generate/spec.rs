//! What is asked of a board, and what is dealt.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Cell, Grid, Reasoning, Size};

/// The ground of a cell, visible while it is covered.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    /// Ordinary ground.
    #[default]
    Plain,
    /// Shows no number and carries no flood.
    Fog,
    /// A flood does not enter.
    Lava,
    /// A flood only cracks it.
    Ice,
}

/// What a board promises a walker who misses no deduction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fairness {
    /// Logic alone finishes it.
    GuessFree,
    /// Logic stalls once, about half-way. After any safe dig there, logic finishes it.
    Gamble,
}

/// The board that is wanted.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spec {
    /// The board's size.
    pub size: Size,
    /// The number of mines.
    pub mines: u16,
    /// How many cells of each terrain, all outside the opening.
    pub terrain: Vec<(Terrain, u16)>,
    /// A wish for one forced gamble.
    pub gamble: bool,
    /// A wish for the hardest reasoning that the board needs.
    pub grade: RangeInclusive<Reasoning>,
    /// The most that the opening may show, as a share of the safe cells.
    pub max_opening_percent: u8,
    /// Where the walker starts; by default, any cell with a whole 3x3 round it.
    pub start: Option<Cell>,
}

/// A dealt board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// Where the mines are.
    pub mines: Grid<bool>,
    /// The ground of each cell.
    pub terrain: Grid<Terrain>,
    /// The centre of the mine-free 3x3.
    pub start: Cell,
    /// What the board is, whatever was wished.
    pub fairness: Fairness,
    /// The hardest reasoning that the board needs, whatever was wished.
    pub grade: Reasoning,
}

/// Why a [`Spec`] gave no board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// A side is under 3.
    #[error("a {0} board has no room for the mine-free 3x3 at the start")]
    TooSmall(Size),
    /// The start is not on the board.
    #[error("the start {0} is off the board")]
    StartOffBoard(Cell),
    /// The mines do not fit round the start.
    #[error("impossible mine count: at most {0} mines fit outside the mine-free 3x3 at the start")]
    TooManyMines(usize),
    /// The terrain does not fit round the start.
    #[error("at most {0} cells of terrain fit outside the 3x3 at the start")]
    TooMuchTerrain(usize),
    /// The mines are so few, or so many, that the opening shows too much.
    #[error("with this mine count, no opening was found that shows at most {0}% of the safe cells")]
    OpeningTooLarge(u8),
    /// Every attempt stalled.
    #[error("no guess-free board was found within the bound on attempts; ask for fewer mines or less fog")]
    OutOfAttempts,
}

impl Spec {
    /// A guess-free board of any grade, without terrain, whose opening shows at most 45% of the safe cells.
    pub fn new(size: Size, mines: u16) -> Self {
        let grade = Reasoning::OneNumber..=Reasoning::MineCount;
        Self { size, mines, terrain: Vec::new(), gamble: false, grade, max_opening_percent: 45, start: None }
    }

    /// Refuses what no deal could meet.
    pub(super) fn check(&self) -> Result<(), GenerateError> {
        let clearing = match self.start {
            Some(start) if !self.size.contains(start) => return Err(GenerateError::StartOffBoard(start)),
            Some(start) => 1 + self.size.counted_by(start).count(),
            None if self.size.width() < 3 || self.size.height() < 3 => return Err(GenerateError::TooSmall(self.size)),
            None => 9,
        };
        let room = self.size.area() - clearing;
        if usize::from(self.mines) > room {
            return Err(GenerateError::TooManyMines(room));
        }
        if self.cells_of(|_| true) > room {
            return Err(GenerateError::TooMuchTerrain(room));
        }
        let smallest_opening = if self.mines == 0 { self.size.area() } else { clearing };
        if smallest_opening > self.max_opening() {
            return Err(GenerateError::OpeningTooLarge(self.max_opening_percent));
        }
        Ok(())
    }

    pub(super) fn safe_cells(&self) -> usize {
        self.size.area() - usize::from(self.mines)
    }

    /// The most cells that the opening may hold, leaving room for the terrain.
    pub(super) fn max_opening(&self) -> usize {
        (self.safe_cells() * usize::from(self.max_opening_percent) / 100)
            .min(self.size.area() - self.cells_of(|_| true))
    }

    /// How many cells are wanted of some kinds of terrain, other than plain.
    pub(super) fn cells_of(&self, kinds: impl Fn(Terrain) -> bool) -> usize {
        let wanted = self.terrain.iter().filter(|&&(kind, _)| kind != Terrain::Plain && kinds(kind));
        wanted.map(|&(_, cells)| usize::from(cells)).sum()
    }
}
