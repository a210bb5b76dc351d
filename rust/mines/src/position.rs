//! What a player sees of a board.

use serde::{Deserialize, Serialize};

use crate::{Cell, Grid, GridError, Rune};

/// What a player knows of one cell. Notes and unjudged flags are no evidence, so they have no place here.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seen {
    /// Nothing is known.
    Covered,
    /// Covered, but known to be safe.
    Safe,
    /// A mine that is opened, sealed or detected.
    Mine,
    /// Opened, and showing how many mines it touches.
    Number(u8),
    /// Opened, and showing no number.
    Fog,
    /// An opened rune, with the number that it shows.
    Rune(Rune, u8),
}

/// All the public information about a board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// What is known of each cell.
    pub cells: Grid<Seen>,
    /// The board's total, known mines included.
    pub mines: u16,
}

/// Why some rows of text are not a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// The rows do not make a board.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// A character stands for no kind of cell.
    #[error("unknown cell {symbol:?} at [{x}, {y}]; cells are ? F S * ~ s and 0 to 8")]
    Symbol {
        /// The character.
        symbol: char,
        /// Its column.
        x: usize,
        /// Its row.
        y: usize,
    },
}

impl Seen {
    /// The entry for this kind of cell, in the order of the variants; a rune takes that of fog.
    /// Unlike a `match`, a table compiles to no branch.
    #[inline]
    pub(crate) fn look_up<T: Copy>(self, table: &[T; 5]) -> T {
        table[match self {
            Self::Covered => 0,
            Self::Safe => 1,
            Self::Mine => 2,
            Self::Number(_) => 3,
            Self::Fog | Self::Rune(..) => 4,
        }]
    }

    /// Reads one character of [`Position::from_rows`].
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '?' | 'F' => Some(Self::Covered),
            's' => Some(Self::Safe),
            '*' | 'S' => Some(Self::Mine),
            '0'..='8' => Some(Self::Number(symbol as u8 - b'0')),
            '~' => Some(Self::Fog),
            _ => None,
        }
    }
}

impl Position {
    /// The cells that the number or opened rune at `clue` counts, in reading order.
    pub fn counted_by(&self, clue: Cell) -> Vec<Cell> {
        match self.cells[clue] {
            Seen::Rune(rune, _) => rune.counts(self.cells.size(), clue).collect(),
            _ => self.cells.size().counted_by(clue).collect(),
        }
    }

    /// Each opened rune with its number, in reading order.
    pub fn runes(&self) -> Vec<(Cell, Rune, u8)> {
        // Most positions have none, and this pass has no branch.
        if !self.cells.values().iter().fold(false, |any, seen| any | matches!(seen, Seen::Rune(..))) {
            return Vec::new();
        }
        let rune = |(cell, &seen)| if let Seen::Rune(rune, shows) = seen { Some((cell, rune, shows)) } else { None };
        self.cells.iter().filter_map(rune).collect()
    }

    /// Reads a board drawn in text: `?` or `F` covered, `s` covered but safe, `*` or `S` a known mine,
    /// `0` to `8` a number, `~` opened fog. Whether the position is possible is for [`crate::solve`] to say.
    pub fn from_rows(rows: &[impl AsRef<str>], mines: u16) -> Result<Self, PositionError> {
        let read_row = |(y, row): (usize, &str)| {
            let read = |(x, symbol)| Seen::from_symbol(symbol).ok_or(PositionError::Symbol { symbol, x, y });
            row.chars().enumerate().map(read).collect()
        };
        let rows = rows.iter().map(AsRef::as_ref).enumerate().map(read_row).collect::<Result<_, _>>()?;
        Ok(Self { cells: Grid::from_rows(rows)?, mines })
    }
}
