//! Runes, which change what a cell's number counts.

use serde::{Deserialize, Serialize};

use crate::directions::DIRECTIONS;
use crate::{Cell, Size};

/// Carved on a covered cell. Its number never floods.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rune {
    /// The mines 1 or 2 cells away in the four straight directions.
    Cross,
    /// The mines a knight's move away.
    Knight,
    /// The mines in its whole row.
    Row,
    /// The mines in its whole column.
    Column,
    /// 0 if its eight neighbours hold an even count, and 1 if odd.
    Parity,
    /// One more or one less than its eight neighbours hold.
    Liar,
}

const CROSS: [(i8, i8); 8] = [(0, -2), (0, -1), (-2, 0), (-1, 0), (1, 0), (2, 0), (0, 1), (0, 2)];
const KNIGHT: [(i8, i8); 8] = [(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)];
/// The most mines that a rune may count.
const MOST_MINES: usize = 8;

impl Rune {
    /// Every kind.
    pub const ALL: [Self; 6] = [Self::Cross, Self::Knight, Self::Row, Self::Column, Self::Parity, Self::Liar];

    /// The cells that it counts from `cell`, in reading order.
    pub fn counts(self, size: Size, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let offset =
            move |(dx, dy): (i8, i8)| Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy));
        let spots = match self {
            Self::Row => size.width(),
            Self::Column => size.height(),
            _ => 8,
        };
        let spot = move |index: u8| match self {
            Self::Cross => offset(CROSS[usize::from(index)]),
            Self::Knight => offset(KNIGHT[usize::from(index)]),
            Self::Row => Cell::new(index, cell.y),
            Self::Column => Cell::new(cell.x, index),
            Self::Parity | Self::Liar => offset(DIRECTIONS[usize::from(index)]),
        };
        (0..spots).map(spot).filter(move |&spot| spot != cell && size.contains(spot))
    }

    /// Its number when it counts so many mines; `None` if it has none, and the board is not dealt.
    ///
    /// `overstates` is the side to which a liar errs.
    pub fn shows(self, mines: usize, overstates: bool) -> Option<u8> {
        let mines = (mines <= MOST_MINES).then_some(mines as u8)?;
        match self {
            Self::Parity => Some(mines % 2),
            Self::Liar if overstates => Some(mines + 1),
            Self::Liar => mines.checked_sub(1),
            _ => Some(mines),
        }
    }

    /// Whether any layout makes it show `number` at `cell`.
    pub fn can_show(self, size: Size, cell: Cell, number: u8) -> bool {
        let fits = |mines| [false, true].into_iter().any(|overstates| self.shows(mines, overstates) == Some(number));
        (0..=self.counts(size, cell).count()).any(fits)
    }
}
