//! Seeded chance whose values never change between versions.

use rand_core::RngCore;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// A fixed 64-bit hash, for seeds and checksums. It guards against accidents, not forgery.
///
/// FNV-1a takes in the bytes, and SplitMix64's finaliser spreads the last of them over every bit.
pub fn hash(bytes: &[u8]) -> u64 {
    let step = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let sum = bytes.iter().fold(0xcbf2_9ce4_8422_2325, step);
    let sum = (sum ^ (sum >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let sum = (sum ^ (sum >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    sum ^ (sum >> 31)
}

/// One stream of chance.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rng(Pcg32);

impl Rng {
    /// The stream called `name` of `seed`. Different names give unrelated streams.
    pub fn stream(seed: &str, name: &str) -> Self {
        // Text never holds the bytes 0xfe and 0xff, so ("ab", "c") and ("a", "bc") stay apart.
        let joined = |separator: u8| hash(&[seed.as_bytes(), &[separator], name.as_bytes()].concat());
        Self(Pcg32::new(joined(0xff), joined(0xfe)))
    }

    /// An even choice from `0..bound`; 0 if `bound` is 0.
    ///
    /// The high half of `raw * bound` is the answer. Drawing again when the low half is under
    /// `2^32 mod bound` leaves the same number of raw values for every answer.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// An even choice from `0.0..1.0`, in steps of 2^-53.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// True `percent` times in 100. It always draws, so tuning a chance does not shift later draws.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// Puts `items` in an evenly chosen order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// An even choice from `items`; `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        if items.is_empty() { None } else { items.get(self.below(items.len() as u32) as usize) }
    }

    /// A choice in proportion to `weight`; `None` if every weight is 0. Weight past a total of `u32::MAX` is ignored.
    pub fn weighted<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> u32) -> Option<&'a T> {
        let total = items.iter().map(&weight).fold(0, u32::saturating_add);
        if total == 0 {
            return None;
        }
        let mut roll = self.below(total);
        for item in items {
            match roll.checked_sub(weight(item)) {
                Some(rest) => roll = rest,
                None => return Some(item),
            }
        }
        None
    }
}
