//! A set of places of a frame, as bits.

use crate::frame::Place;

/// A fixed set of places, which can be listed and looked at a few at a time without a branch on each.
#[derive(Debug, Clone, Default)]
pub struct Places(Vec<u64>);

impl Places {
    /// The places whose byte is 1; every other byte is 0.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        // The product adds up the eight bytes, each moved to a bit of its own in the top byte.
        let gather = |&eight: &[u8; 8]| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let word = |eights: &[[u8; 8]]| eights.iter().rev().fold(0, |word, eight| word << 8 | gather(eight));
        let (eights, rest) = bytes.as_chunks();
        debug_assert!(rest.is_empty());
        Self(eights.chunks(8).map(word).collect())
    }

    /// The five places from `first` on, as bits.
    #[inline]
    pub fn five_from(&self, first: Place) -> u32 {
        let word = |index: usize| u128::from(self.0.get(index).copied().unwrap_or(0));
        ((word(first / 64) | word(first / 64 + 1) << 64) >> (first % 64)) as u32 & 0b11111
    }

    /// Calls `visit` with each place, in order.
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(Place)) {
        for (index, mut word) in self.0.iter().copied().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}
