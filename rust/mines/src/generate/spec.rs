//! What is asked of a board, and what is dealt.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Cell, Grid, Reasoning, Rune, Size};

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
    /// No cell at all: it holds nothing, and cannot be dug or walked on. It comes from a [`Carving`].
    Rock,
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

/// What a board has besides its [`Spec`].
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Carving {
    /// How many runes of each kind, all on plain cells outside the opening.
    pub runes: Vec<(Rune, u16)>,
    /// The cells that are rock.
    pub rock: BTreeSet<Cell>,
    /// A wish, given up with the grade: the least number of times that single numbers run dry, and more must be read.
    pub hard_steps: u8,
}

/// A board that was dealt with a [`Carving`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Carved {
    /// The mines, the terrain and the labels.
    pub layout: Layout,
    /// Each rune, in reading order, with the number that it shows. One on a mine has a number too.
    pub runes: Vec<(Cell, Rune, u8)>,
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
    /// The runes do not fit round the start.
    #[error("at most {0} runes fit outside the 3x3 at the start")]
    TooManyRunes(usize),
    /// Some rock is not on the board.
    #[error("the rock at {0} is off the board")]
    RockOffBoard(Cell),
    /// The rock leaves no 3x3 to start in.
    #[error("the rock leaves no room for the mine-free 3x3 at the start")]
    NoClearing,
    /// Every attempt stalled, or could be finished without reading a rune.
    #[error(
        "no guess-free board that needs its runes was found within the bound on attempts; ask for other numbers of mines or runes"
    )]
    NoUseForRunes,
}

impl Spec {
    /// A guess-free board of any grade, without terrain, whose opening shows at most 45% of the safe cells.
    pub fn new(size: Size, mines: u16) -> Self {
        let grade = Reasoning::OneNumber..=Reasoning::MineCount;
        Self { size, mines, terrain: Vec::new(), gamble: false, grade, max_opening_percent: 45, start: None }
    }
}
