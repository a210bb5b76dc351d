//! A board's size, and the cells that it holds.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Cell;
use crate::directions::{DIRECTIONS, directions};

/// A side of 0, or of more than [`Size::MAX_SIDE`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("each side of a board must be 1 to {max} cells, not {width}x{height}", max = Size::MAX_SIDE)]
pub struct SizeError {
    /// The width that was asked for.
    pub width: usize,
    /// The height that was asked for.
    pub height: usize,
}

/// A board's width and height, each 1 to 64. Serialised as `[width, height]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[usize; 2]", into = "[usize; 2]")]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The longest side that a board may have.
    pub const MAX_SIDE: usize = 64;

    /// Fails if a side is 0 or over [`Size::MAX_SIDE`].
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let sides = 1..=Self::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Self { width: width as u8, height: height as u8 })
        } else {
            Err(SizeError { width, height })
        }
    }

    /// The number of columns.
    #[inline]
    pub fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(self) -> u8 {
        self.height
    }

    /// The number of cells.
    #[inline]
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The place in reading order of a cell that is on the board.
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    /// The next cell in reading order; after the last, the first of a row that is off the board.
    #[inline]
    pub(crate) fn after(self, cell: Cell) -> Cell {
        if cell.x + 1 == self.width { Cell::new(0, cell.y + 1) } else { Cell::new(cell.x + 1, cell.y) }
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Cells { size: self, next: Cell::new(0, 0) }
    }

    /// The cells of the board that touch `cell`, in reading order.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        // The directions that lead into the line before, the cell's own line and the line after, where those exist.
        let inside = |at: u8, side: u8, [before, own, after]: [u8; 3]| {
            let keep = |line: i16, directions| if (0..side.into()).contains(&line) { directions } else { 0 };
            keep(i16::from(at) - 1, before) | keep(at.into(), own) | keep(i16::from(at) + 1, after)
        };
        let columns = inside(cell.x, self.width, [0b0010_1001, 0b0100_0010, 0b1001_0100]);
        let rows = inside(cell.y, self.height, [0b0000_0111, 0b0001_1000, 0b1110_0000]);
        directions(columns & rows).map(move |direction| {
            let (dx, dy) = DIRECTIONS[direction];
            Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy))
        })
    }

    /// The cells whose mines a number at `cell` counts, in reading order.
    #[inline]
    pub fn counted_by(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.neighbours(cell)
    }

    /// The cells that one step from `cell` leads to, for a walker or a flood, in reading order.
    #[inline]
    pub fn steps_from(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.neighbours(cell)
    }
}

/// The cells from `next` on. Unlike nested ranges, it makes a tight loop and knows its length.
#[derive(Clone)]
struct Cells {
    size: Size,
    next: Cell,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.next;
        if cell.y == self.size.height {
            return None;
        }
        self.next = self.size.after(cell);
        Some(cell)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.size.area() - self.size.index(self.next);
        (left, Some(left))
    }
}

impl TryFrom<[usize; 2]> for Size {
    type Error = SizeError;

    fn try_from([width, height]: [usize; 2]) -> Result<Self, SizeError> {
        Self::new(width, height)
    }
}

impl From<Size> for [usize; 2] {
    fn from(size: Size) -> Self {
        [size.width.into(), size.height.into()]
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
