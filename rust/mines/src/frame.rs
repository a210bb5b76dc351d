//! Numbers the cells of a board inside a margin, so that inner loops need no test for the edge.

use crate::cell::DIRECTIONS;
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
    pub fn len(&self) -> usize {
        (usize::from(self.size.height()) + 2 * MARGIN) * self.stride + MARGIN
    }

    pub fn place(&self, cell: Cell) -> Place {
        (usize::from(cell.y) + MARGIN) * self.stride + usize::from(cell.x) + MARGIN
    }

    pub fn cell(&self, place: Place) -> Cell {
        let (inner, stride) = ((place - MARGIN) as u32, self.stride as u32);
        Cell::new((inner % stride) as u8, (inner / stride) as u8 - MARGIN as u8)
    }

    /// The places of the board itself, in reading order.
    pub fn places(self) -> impl Iterator<Item = Place> {
        (0..self.size.height()).flat_map(move |y| {
            let first = self.place(Cell::new(0, y));
            first..first + usize::from(self.size.width())
        })
    }

    /// The eight places round a cell of the board, in the order of [`DIRECTIONS`].
    #[inline]
    pub fn around(&self, place: Place) -> [Place; 8] {
        self.steps.map(|step| place.wrapping_add_signed(step))
    }

    /// The neighbours of `place` whose directions are set in `mask`.
    #[inline]
    pub fn select(&self, place: Place, mut mask: u8) -> impl Iterator<Item = Place> + use<> {
        let steps = self.steps;
        std::iter::from_fn(move || {
            let step = steps.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(place.wrapping_add_signed(*step))
        })
    }
}
