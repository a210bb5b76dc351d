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
    pub fn from_fn(size: Size, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        for y in 0..size.height() {
            values.extend((0..size.width()).map(|x| value(Cell { x, y })));
        }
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
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `cell`, or `None` off the board.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self.values[self.size.index(cell)])
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> + Clone {
        self.size.cells().zip(&self.values)
    }

    /// Every value, in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> + Clone {
        self.values.chunks_exact(self.size.width().into())
    }

    /// A grid of the same size, with `convert` applied to each value.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(convert).collect() }
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        assert!(self.size.contains(cell), "{cell} is off a {} board", self.size);
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        assert!(self.size.contains(cell), "{cell} is off a {} board", self.size);
        &mut self.values[self.size.index(cell)]
    }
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
