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
    pub is_sharp: bool,
    pub is_gamble: bool,
}

/// What a hook can ask about the round. Each figure is 0 where it is not known yet.
#[derive(Clone, Copy, Default)]
pub(crate) struct RoundFacts<'a> {
    /// In order.
    pub digs: &'a [SafeDig],
    pub underfoot: u8,
    pub focus: i32,
    pub finds: usize,
    pub ap: i32,
    pub controls: usize,
    pub sealed: i32,
    pub cuts: usize,
    pub uncut: usize,
    pub around: i32,
}

/// What one dig did, and what could be known of its cell beforehand.
#[derive(Clone, Copy, Debug)]
pub struct DigReport {
    pub at: Cell,
    pub terrain: Terrain,
    pub at_edge: bool,
    pub number: u8,
    pub cells_opened: i32,
    pub proof: Option<Reasoning>,
    /// In percent.
    pub risk: u8,
    pub is_sharp: bool,
    pub is_gamble: bool,
    /// The cell glinted, or held a find.
    pub glinted: bool,
    pub on_rune: bool,
}

impl DigReport {
    /// The dig of a plain cell that one number proves, and that shows a 1.
    pub fn plain(at: Cell) -> Self {
        Self {
            at,
            terrain: Terrain::Plain,
            at_edge: false,
            number: 1,
            cells_opened: 1,
            proof: Some(Reasoning::OneNumber),
            risk: 0,
            is_sharp: false,
            is_gamble: false,
            glinted: false,
            on_rune: false,
        }
    }

    /// What it sets off if its cell is safe, in order.
    pub(crate) fn occasions(self) -> impl Iterator<Item = Occasion> {
        let triggers = [
            (Trigger::Dig, true),
            (Trigger::Glint, self.glinted),
            (Trigger::Sharp, self.is_sharp),
            (Trigger::Terrain, self.terrain != Terrain::Plain),
            (Trigger::Rune, self.on_rune),
            (Trigger::Gamble, self.is_gamble),
            (Trigger::Collapse, self.cells_opened > 1),
        ];
        triggers
            .into_iter()
            .filter(|&(_, arises)| arises)
            .map(move |(trigger, _)| Occasion { trigger, dig: Some(self) })
    }
}

impl From<DigReport> for SafeDig {
    fn from(DigReport { at, number, is_sharp, is_gamble, .. }: DigReport) -> Self {
        Self { at, number, is_sharp, is_gamble }
    }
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

pub(super) fn different_numbers(digs: &[SafeDig]) -> i32 {
    amount((1..=8).filter(|&number| digs.iter().any(|dig| dig.number == number)).count())
}
