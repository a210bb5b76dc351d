//! Numbers the cells of a board inside a margin, so that inner loops need no test for the edge.

use std::ops::Range;

use crate::directions::{DIRECTIONS, directions};
use crate::{Cell, Size};

/// A cell's number in a [`Frame`].
pub type Place = usize;

/// Two cells, because two numbers that far apart can still share a neighbour.
const MARGIN: usize = 2;

/// A board with a margin all round. One row's right margin is the next row's left.
#[derive(Debug, Clone, Copy)]
pub struct Frame {
    pub size: Size,
    pub stride: usize,
    steps: [isize; 8],
}

impl Frame {
    pub fn new(size: Size) -> Self {
        let stride = usize::from(size.width()) + MARGIN;
        Self { size, stride, steps: DIRECTIONS.map(|(dx, dy)| isize::from(dy) * stride as isize + isize::from(dx)) }
    }

    /// The number of places, margin included.
    #[inline]
    pub fn len(&self) -> usize {
        (usize::from(self.size.height()) + 2 * MARGIN) * self.stride + MARGIN
    }

    #[inline]
    pub fn place(&self, cell: Cell) -> Place {
        (usize::from(cell.y) + MARGIN) * self.stride + usize::from(cell.x) + MARGIN
    }

    #[inline]
    pub fn cell(&self, place: Place) -> Cell {
        let (inner, stride) = ((place - MARGIN) as u32, self.stride as u32);
        Cell::new((inner % stride) as u8, (inner / stride) as u8 - MARGIN as u8)
    }

    /// From the board's first place to its last, with the margins between its rows.
    pub fn span(&self) -> Range<Place> {
        self.place(Cell::new(0, 0))..self.place(Cell::new(self.size.width(), self.size.height() - 1))
    }

    /// The places of the board itself, in reading order.
    pub fn places(self) -> impl Iterator<Item = Place> {
        (0..self.size.height()).flat_map(move |y| {
            let first = self.place(Cell::new(0, y));
            first..first + usize::from(self.size.width())
        })
    }

    /// The place next to a cell of the board, in one of the [`DIRECTIONS`].
    #[inline]
    pub fn step(&self, place: Place, direction: usize) -> Place {
        place.wrapping_add_signed(self.steps[direction])
    }

    /// The neighbours of `place` whose directions are set in `mask`.
    #[inline]
    pub fn select(&self, place: Place, mask: u8) -> impl Iterator<Item = Place> {
        directions(mask).map(move |direction| self.step(place, direction))
    }
}
