//! A set of cells as bits, so that one step of a rule covers the whole board at once.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use crate::{Cell, Size};

/// A cell's number in a [`Bits`].
pub type Bit = u16;

/// A set of cells in `N` words. Rows follow one another, with at least one spare bit between them.
///
/// Shifting and spreading spill into the spare bits, so their results must be cut to a set of real cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bits<const N: usize>([u64; N]);

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);

    /// The bits to a row. It is a constant because shifts by constants are several times quicker.
    const STRIDE: usize = match N {
        2 => 11,
        3 => 13,
        5 => 17,
        8 => 31,
        17 => 33,
        _ => Size::MAX_SIDE + 1,
    };

    /// Whether a board of this size fits.
    pub fn holds(size: Size) -> bool {
        usize::from(size.width()) < Self::STRIDE && usize::from(size.height()) * Self::STRIDE <= 64 * N
    }

    pub fn bit(cell: Cell) -> Bit {
        Bit::from(cell.y) * Self::STRIDE as Bit + Bit::from(cell.x)
    }

    pub fn cell(bit: Bit) -> Cell {
        Cell::new((bit % Self::STRIDE as Bit) as u8, (bit / Self::STRIDE as Bit) as u8)
    }

    /// Every cell of a board.
    pub fn board(size: Size) -> Self {
        let mut board = Self::EMPTY;
        let row = u64::MAX >> (64 - size.width());
        for first in (0..usize::from(size.height())).map(|y| y * Self::STRIDE) {
            let placed = u128::from(row) << (first % 64);
            board.0[first / 64] |= placed as u64;
            if let Some(word) = board.0.get_mut(first / 64 + 1) {
                *word |= (placed >> 64) as u64;
            }
        }
        board
    }

    pub fn only(bit: Bit) -> Self {
        Self(from_fn(|word| u64::from(word == usize::from(bit / 64)) << (bit % 64)))
    }

    pub fn has(&self, bit: Bit) -> bool {
        self.0[usize::from(bit / 64)] >> (bit % 64) & 1 == 1
    }

    pub fn insert(&mut self, bit: Bit) {
        self.0[usize::from(bit / 64)] |= 1 << (bit % 64);
    }

    /// Exchanges what the set says of two cells.
    pub fn swap(&mut self, one: Bit, other: Bit) {
        let differ = u64::from(self.has(one) != self.has(other));
        for bit in [one, other] {
            self.0[usize::from(bit / 64)] ^= differ << (bit % 64);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn words(&self) -> &[u64; N] {
        &self.0
    }

    /// The cells, in reading order.
    pub fn iter(self) -> impl Iterator<Item = Bit> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let bit = 64 * index as Bit + word.trailing_zeros() as Bit;
            word &= word - 1;
            Some(bit)
        })
    }

    /// Which neighbours of `bit` are in the set, in the order of [`crate::directions::DIRECTIONS`].
    pub fn around(&self, bit: Bit) -> u8 {
        let from = |first: isize| {
            let word = |index: isize| u128::from(self.0.get(index as usize).copied().unwrap_or(0));
            ((word(first >> 6) | word((first >> 6) + 1) << 64) >> (first & 63)) as u64
        };
        let stride = Self::STRIDE as isize;
        let corner = bit as isize - stride - 1;
        // Three narrow rows come in one word.
        let row =
            |y: isize| if stride < 31 { from(corner) >> (y * stride) } else { from(corner + y * stride) } as u8 & 7;
        let (above, level, below) = (row(0), row(1), row(2));
        above | (level & 1) << 3 | (level & 4) << 2 | below << 5
    }

    /// Every cell moved `dx` to the right and `dy` down.
    #[inline(always)]
    pub fn shifted(self, dx: isize, dy: isize) -> Self {
        let by = dy * Self::STRIDE as isize + dx;
        let (words, bits) = (by >> 6, by & 63);
        let mut shifted = Self::EMPTY;
        shifted.add_moved(&self, words, |word| word << bits);
        shifted.add_moved(&self, words + 1, |word| word >> 1 >> (63 - bits));
        shifted
    }

    /// Adds a `part` of each word of `source` to the word so many `words` on.
    #[inline(always)]
    fn add_moved(&mut self, source: &Self, words: isize, part: impl Fn(u64) -> u64) {
        for index in words.max(0)..N as isize + words.min(0) {
            self.0[index as usize] |= part(source.0[(index - words) as usize]);
        }
    }

    /// The set, and the cells to the left and right of it.
    #[inline(always)]
    pub fn widened(self) -> Self {
        self | self.shifted(-1, 0) | self.shifted(1, 0)
    }

    /// The set, and the cells above and below it.
    #[inline(always)]
    pub fn heightened(self) -> Self {
        self | self.shifted(0, -1) | self.shifted(0, 1)
    }

    /// The set, and the cells that touch it.
    #[inline(always)]
    pub fn spread(self) -> Self {
        self.widened().heightened()
    }

    /// The set, and the cells of `ground` that can be walked to from it.
    pub fn flooded(mut self, ground: Self) -> Self {
        loop {
            let added = (self.spread() & ground) - self;
            if added.is_empty() {
                return self;
            }
            self |= added;
        }
    }

    #[inline(always)]
    fn combine(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for index in 0..N {
            self.0[index] = combine(self.0[index], other.0[index]);
        }
        self
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |left, right| left & right)
    }
}

impl<const N: usize> BitOr for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |left, right| left | right)
    }
}

impl<const N: usize> Sub for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |left, right| left & !right)
    }
}

impl<const N: usize> BitOrAssign for Bits<N> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> SubAssign for Bits<N> {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
