//! A trigger, with what happened.

use mines::{Cell, Reasoning, Terrain};
use serde::{Deserialize, Serialize};

use crate::arithmetic::amount;
use crate::content::Trigger;

/// One of a round's digs that opened a safe cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SafeDig {
    pub at: Cell,
    /// 0 in fog.
    pub number: u8,
}

/// What one dig did, and what could be known of its cell beforehand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DigReport {
    pub at: Cell,
    pub terrain: Terrain,
    pub at_edge: bool,
    pub number: u8,
    pub cells_opened: i32,
    pub proof: Option<Reasoning>,
    /// In percent.
    pub risk: u8,
    pub is_sharp: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Occasion {
    pub trigger: Trigger,
    pub dig: Option<DigReport>,
}

impl From<Trigger> for Occasion {
    fn from(trigger: Trigger) -> Self {
        Self { trigger, dig: None }
    }
}

/// How many of the latest digs make a run in which each follows the one before.
fn latest_run(digs: &[SafeDig], follows: impl Fn(SafeDig, SafeDig) -> bool) -> i32 {
    amount(digs.len().min(1) + digs.windows(2).rev().take_while(|pair| follows(pair[0], pair[1])).count())
}

pub(super) fn digs_in_line(digs: &[SafeDig]) -> i32 {
    let step = |from: Cell, to: Cell| (to.x.wrapping_sub(from.x), to.y.wrapping_sub(from.y));
    let last_step = digs.last_chunk().map(|[from, to]| step(from.at, to.at));
    latest_run(digs, |from, to| from.at.distance(to.at) == 1 && Some(step(from.at, to.at)) == last_step)
}

pub(super) fn rising_digs(digs: &[SafeDig]) -> i32 {
    latest_run(digs, |earlier, later| later.number > earlier.number)
}
