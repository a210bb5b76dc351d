//! How a contraption is set.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

const MOST_PIECES: usize = 9;

/// A position for each piece, from 0. In JSON it is a list; [`super::Contraption`] says what each kind makes of it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub struct Answer {
    positions: [u8; MOST_PIECES],
    pieces: u8,
}

impl Answer {
    /// `None` if no contraption has so many pieces.
    pub fn new(positions: &[u8]) -> Option<Self> {
        let mut answer = Self { pieces: positions.len().try_into().ok()?, ..Self::default() };
        answer.positions.get_mut(..positions.len())?.copy_from_slice(positions);
        Some(answer)
    }

    /// Every way to set so many pieces, each of so many positions, in order.
    pub(super) fn every(pieces: usize, positions: u8) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self { pieces: pieces as u8, ..Self::default() }), move |&(mut next)| {
            let turning = next.iter().rposition(|&position| position + 1 < positions)?;
            next.positions[turning] += 1;
            next.positions[turning + 1..].fill(0);
            Some(next)
        })
    }
}

impl Deref for Answer {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.positions[..self.pieces.into()]
    }
}

impl fmt::Debug for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.deref().fmt(formatter)
    }
}

impl TryFrom<Vec<u8>> for Answer {
    type Error = String;

    fn try_from(positions: Vec<u8>) -> Result<Self, String> {
        Self::new(&positions).ok_or_else(|| format!("a setting has at most {MOST_PIECES} numbers"))
    }
}

impl From<Answer> for Vec<u8> {
    fn from(answer: Answer) -> Self {
        answer.to_vec()
    }
}
