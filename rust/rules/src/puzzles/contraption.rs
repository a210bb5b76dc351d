//! What stands in a mechanism's room. All of it can be seen.

use mines::{Cell, Rng};
use serde::Serialize;

use super::{Answer, Sign, chutes, coins, count_at, dials, pins, planks, plates, scales, sluices};
use crate::content::PuzzleKind;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Contraption {
    /// A bridge: for each span from the near side, its planks from the top row; `None` is a gap. An answer is the row
    /// trodden in each span, each at most one from the last.
    Planks { marks: planks::Marks },
    /// A lock of [`super::LOCK_SIZE`], whose other cells are numbers. An answer is 1 for each wired pin.
    Pins { pins: Vec<Cell>, wired: u8 },
    /// A stone of each sign starts in its own lane. Point n lies between lane `points[n]` and the next. An answer is 1
    /// for each point at which the two lanes cross.
    Chutes { points: chutes::Points },
    /// An answer is the sign that each of three dials shows, of the first four.
    Dials,
    /// An answer is the five signs, in the order in which their plates are trodden.
    Plates,
    /// For each wheel, the sluices that it moves; all begin shut. An answer is 1 for each wheel that is turned.
    Sluices { chains: sluices::Chains },
    /// An answer puts each weight on the floor (0), in the gate's pan (1) or in the other (2).
    Scales { weights: scales::Weights },
    /// An answer is 1 for each of the four mourners who lies.
    Coins,
}

impl Contraption {
    pub(super) fn build(kind: PuzzleKind, rng: &mut Rng) -> Self {
        match kind {
            PuzzleKind::Planks => Self::Planks { marks: planks::build(rng) },
            PuzzleKind::Pins => Self::Pins { pins: pins::build(rng), wired: pins::WIRED },
            PuzzleKind::Chutes => Self::Chutes { points: chutes::build(rng) },
            PuzzleKind::Dials => Self::Dials,
            PuzzleKind::Plates => Self::Plates,
            PuzzleKind::Sluices => Self::Sluices { chains: sluices::build(rng) },
            PuzzleKind::Scales => Self::Scales { weights: scales::build(rng) },
            PuzzleKind::Coins => Self::Coins,
        }
    }

    pub fn kind(&self) -> PuzzleKind {
        match self {
            Self::Planks { .. } => PuzzleKind::Planks,
            Self::Pins { .. } => PuzzleKind::Pins,
            Self::Chutes { .. } => PuzzleKind::Chutes,
            Self::Dials => PuzzleKind::Dials,
            Self::Plates => PuzzleKind::Plates,
            Self::Sluices { .. } => PuzzleKind::Sluices,
            Self::Scales { .. } => PuzzleKind::Scales,
            Self::Coins => PuzzleKind::Coins,
        }
    }

    /// How many numbers an answer has, and how many values each can take.
    pub fn shape(&self) -> (usize, u8) {
        match self {
            Self::Planks { marks } => (marks.len(), planks::ROWS as u8),
            Self::Pins { pins, .. } => (pins.len(), 2),
            Self::Chutes { points } => (points.len(), 2),
            Self::Dials => (dials::DIALS, dials::FACES),
            Self::Plates => (plates::PLATES, plates::PLATES as u8),
            Self::Sluices { chains } => (chains.len(), 2),
            Self::Scales { weights } => (weights.len(), 3),
            Self::Coins => (coins::COINS, 2),
        }
    }

    /// Whether it can be set so, rightly or wrongly.
    pub fn takes(&self, answer: &[u8]) -> bool {
        let (pieces, positions) = self.shape();
        if answer.len() != pieces || answer.iter().any(|&position| position >= positions) {
            return false;
        }
        match self {
            Self::Planks { marks } => planks::can_be_walked(marks, answer),
            Self::Pins { wired, .. } => count_at(answer, 1) == *wired,
            Self::Plates => (1..pieces).all(|step| !answer[..step].contains(&answer[step])),
            Self::Chutes { .. } | Self::Dials | Self::Sluices { .. } | Self::Scales { .. } | Self::Coins => true,
        }
    }

    /// Every answer that it takes.
    pub fn answers(&self) -> Vec<Answer> {
        let (pieces, positions) = self.shape();
        Answer::every(pieces, positions).filter(|answer| self.takes(answer)).collect()
    }

    /// What its moving parts show when it is set so: 1 for each open sluice; the weight on the floor and in each pan;
    /// or for each stone in turn, its lane after each point. Empty for the other kinds, and for what it does not take.
    pub fn reading(&self, answer: &[u8]) -> Vec<u8> {
        match self {
            _ if !self.takes(answer) => Vec::new(),
            Self::Chutes { points } => {
                Sign::ALL.into_iter().flat_map(|stone| chutes::course(points, answer, stone)).collect()
            }
            Self::Sluices { chains } => {
                (0..sluices::SLUICES as u8).map(|sluice| sluices::is_open(chains, answer, sluice).into()).collect()
            }
            Self::Scales { weights } => scales::loads(weights, answer).into(),
            _ => Vec::new(),
        }
    }
}
