//! A value for every cell of a board.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cell, Size, SizeError};

/// A value for every cell of a board. Serialised as a list of rows.
///
/// Indexing panics for a cell that is off the board; [`Grid::get`] does not.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

/// Why some rows do not make a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    /// There are too many rows or columns, or none.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The rows differ in length.
    #[error("ragged rows: row {row} has {found} cells, but row 0 has {expected}")]
    Ragged {
        /// The first row whose length differs, counted from 0.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
}

impl<T> Grid<T> {
    /// Calls `value` for each cell, in reading order.
    #[inline]
    pub fn from_fn(size: Size, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut next = cursor(size);
        Self { size, values: (0..size.area()).map(|_| value(next())).collect() }
    }

    /// `values` has one for each cell, in reading order.
    pub(crate) fn from_values(size: Size, values: Vec<T>) -> Self {
        debug_assert_eq!(values.len(), size.area());
        Self { size, values }
    }

    /// Fails if the rows are ragged or do not make a valid [`Size`].
    pub fn from_rows(rows: Vec<Vec<T>>) -> Result<Self, GridError> {
        let expected = rows.first().map_or(0, Vec::len);
        if let Some(row) = rows.iter().position(|row| row.len() != expected) {
            return Err(GridError::Ragged { row, found: rows[row].len(), expected });
        }
        Ok(Self { size: Size::new(expected, rows.len())?, values: rows.into_iter().flatten().collect() })
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `cell`, or `None` off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self.values[self.size.index(cell)])
    }

    /// Every cell with its value, in reading order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> + Clone {
        let mut next = cursor(self.size);
        self.values.iter().map(move |value| (next(), value))
    }

    /// Every value, in reading order.
    #[inline]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The rows, from the top.
    #[inline]
    pub fn rows(&self) -> impl Iterator<Item = &[T]> + Clone {
        self.values.chunks_exact(self.size.width().into())
    }

    /// A grid of the same size, with `convert` applied to each value.
    #[inline]
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(convert).collect() }
    }
}

/// Gives the cells in reading order, to a loop that already knows where to end.
#[inline]
fn cursor(size: Size) -> impl FnMut() -> Cell + Clone {
    let mut next = Cell::new(0, 0);
    move || {
        let cell = next;
        next = size.after(cell);
        cell
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[checked_index(self.size, cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[checked_index(self.size, cell)]
    }
}

#[inline]
fn checked_index(size: Size, cell: Cell) -> usize {
    if !size.contains(cell) {
        off_the_board(size, cell);
    }
    size.index(cell)
}

/// Kept apart, so that indexing is small enough to inline.
#[cold]
#[inline(never)]
fn off_the_board(size: Size, cell: Cell) -> ! {
    panic!("{cell} is off a {size} board")
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_rows(Vec::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
