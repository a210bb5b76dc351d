//! The eight directions from a cell, and sets of them as the bits of a byte.

/// The eight directions, in reading order, so that direction `7 - d` is the opposite of `d`.
pub const DIRECTIONS: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// The places in [`DIRECTIONS`] of the bits that are set in `mask`.
#[inline]
pub fn directions(mut mask: u8) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let direction = std::num::NonZeroU8::new(mask)?.trailing_zeros();
        mask &= mask - 1;
        Some(direction as usize)
    })
}

/// How many directions are set in `mask`. A table is quicker than `count_ones` on processors of every age.
#[inline]
pub fn how_many(mask: u8) -> u8 {
    const ONES: [u8; 256] = {
        let mut table = [0; 256];
        let mut mask = 0;
        while mask < 256 {
            table[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        table
    };
    ONES[usize::from(mask)]
}
