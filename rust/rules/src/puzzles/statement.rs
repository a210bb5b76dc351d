//! What a clue says. A clue is a few statements, each of which an answer must bear out.

use mines::Cell;
use serde::Serialize;

use super::{Contraption, chutes, coins, count_at, dials, pins, planks, scales, sluices};

/// Carved on planks, stones, dials and plates. In an answer it is its place in this list, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Sign {
    Sun,
    Moon,
    Star,
    Eye,
    Key,
}

impl Sign {
    pub const ALL: [Self; 5] = [Self::Sun, Self::Moon, Self::Star, Self::Eye, Self::Key];

    pub(super) fn at(place: u8) -> Self {
        Self::ALL[usize::from(place)]
    }
}

/// The heads on the coins, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mourner {
    King,
    Queen,
    Monk,
    Fool,
}

impl Mourner {
    pub const ALL: [Self; 4] = [Self::King, Self::Queen, Self::Monk, Self::Fool];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    Lies(Mourner),
    IsHonest(Mourner),
    /// Both lie, or neither does.
    Alike([Mourner; 2]),
    OneLies([Mourner; 2]),
    /// Exactly so many of the four.
    Liars(u8),
}

/// Rows, lanes and sluices count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[serde(tag = "says", rename_all = "snake_case")]
pub enum Statement {
    /// So many of the planks trodden lie in a row.
    Steps {
        row: u8,
        count: u8,
    },
    /// The marks of the planks trodden, from the far side back.
    Crossed {
        marks: [Sign; planks::SPANS],
    },
    /// So many of the pins around a cell are wired.
    Touches {
        at: Cell,
        wired: u8,
    },
    /// A stone ends in this lane.
    Lands {
        stone: Sign,
        lane: u8,
    },
    /// Set so, this many of the dials were right.
    Tried {
        signs: [Sign; dials::DIALS],
        right: u8,
    },
    /// `then` is trodden straight after `first`.
    Follows {
        first: Sign,
        then: Sign,
    },
    /// `first` is trodden some time before `then`.
    Precedes {
        first: Sign,
        then: Sign,
    },
    /// So many plates are trodden between two, in either order.
    Apart {
        plates: [Sign; 2],
        between: u8,
    },
    /// It is the first or the last.
    AtAnEnd {
        plate: Sign,
    },
    Sluice {
        sluice: u8,
        open: bool,
    },
    /// The pans are level, with a gate of this weight on one.
    Balances {
        gate: u8,
    },
    /// The weights on the floor come to this.
    Spare {
        weight: u8,
    },
    /// The claim is true unless its speaker lies.
    Claims {
        speaker: Mourner,
        claim: Claim,
    },
}

impl Statement {
    /// Of an answer that the contraption takes. A statement about another kind never holds.
    fn holds(self, contraption: &Contraption, answer: &[u8]) -> bool {
        let step = |plate: Sign| answer.iter().position(|&trodden| trodden == plate as u8).unwrap_or_default();
        match (self, contraption) {
            (Self::Steps { row, count }, Contraption::Planks { .. }) => count_at(answer, row) == count,
            (Self::Crossed { marks: noted }, Contraption::Planks { marks }) => {
                planks::trodden(marks, answer).rev().eq(noted.map(Some))
            }
            (Self::Touches { at, wired }, Contraption::Pins { pins, .. }) => pins::around(pins, answer, at) == wired,
            (Self::Lands { stone, lane }, Contraption::Chutes { points }) => chutes::end(points, answer, stone) == lane,
            (Self::Tried { signs, right }, Contraption::Dials) => dials::right(signs, answer) == right,
            (Self::Follows { first, then }, Contraption::Plates) => step(first) + 1 == step(then),
            (Self::Precedes { first, then }, Contraption::Plates) => step(first) < step(then),
            (Self::Apart { plates: [one, other], between }, Contraption::Plates) => {
                step(one).abs_diff(step(other)) == usize::from(between) + 1
            }
            (Self::AtAnEnd { plate }, Contraption::Plates) => [0, answer.len() - 1].contains(&step(plate)),
            (Self::Sluice { sluice, open }, Contraption::Sluices { chains }) => {
                sluices::is_open(chains, answer, sluice) == open
            }
            (Self::Balances { gate }, Contraption::Scales { weights }) => {
                let [_, with, against] = scales::loads(weights, answer);
                against.checked_sub(with) == Some(gate)
            }
            (Self::Spare { weight }, Contraption::Scales { weights }) => scales::loads(weights, answer)[0] == weight,
            (Self::Claims { speaker, claim }, Contraption::Coins) => coins::would_say(speaker, claim, answer),
            _ => false,
        }
    }
}

/// Whether the contraption takes an answer, and it bears out every statement of a clue.
pub fn allow(clue: &[Statement], contraption: &Contraption, answer: &[u8]) -> bool {
    contraption.takes(answer) && borne_out(clue, contraption, answer)
}

pub(super) fn borne_out(clue: &[Statement], contraption: &Contraption, answer: &[u8]) -> bool {
    clue.iter().all(|statement| statement.holds(contraption, answer))
}
