//! A battle: rounds of digging on one board after another, each ending in a settlement.

mod apply;
pub(crate) mod board;
mod check;
mod digging;
mod finds;
mod flags;
mod foresight;
mod hooks;
mod intents;
mod morale;
mod round;
pub(crate) mod settlement;
mod tethers;
mod weather;

use mines::{Cell, Rng};
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::content::{Content, Quantity};
use crate::fighters::{Explorer, Fight, Stats};
use crate::ledger::Ledger;
use crate::past::Record;
use crate::protocol::{Action, Advice, Event};
use board::{Board, Dealer, Tile};
pub(crate) use morale::sway_morale;
pub(crate) use round::Preset;
use settlement::Tally;
pub use tethers::Tether;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Phase {
    Dig,
    /// The item window.
    Items,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Battle {
    pub dealer: Dealer,
    pub phase: Phase,
    pub ap: i32,
    /// Free flags placed in this round.
    pub free_flags_used: i32,
    /// Wrong flags that will bring no backlash.
    pub wards: i32,
    pub board_index: u32,
    pub fight: Fight,
    pub tally: Tally,
    /// The hint or the post-mortems on show, until the next paid action.
    pub advice: Vec<Advice>,
    /// The post-mortem that each wrong flag will get, from what was known when it was placed. It is hidden.
    pub post_mortems: Vec<(Cell, Advice)>,
    /// For intents and initiative.
    pub rng: Rng,
    pub board: Board,
    /// This round's, lanes included.
    pub tethers: Vec<Tether>,
    /// The explorer's.
    pub stats: Stats,
    /// How many blasts deep the hooks that are acting now were set off. It is 0 between actions.
    pub chain: u8,
}

/// What a battle acts on besides itself.
pub(crate) struct Turn<'a> {
    pub content: &'a Content,
    pub explorer: &'a mut Explorer,
    pub record: &'a mut Record,
    pub events: &'a mut Vec<Event>,
    /// `None` where no count is kept.
    pub ledger: Option<&'a mut Ledger>,
    /// The turn is only foreseen, so no effect may touch a cell: that could tell what it hides.
    pub foreseen: bool,
}

impl Battle {
    pub fn free_flags(&self) -> i32 {
        (self.stats[Quantity::FreeFlags] - self.free_flags_used).max(0)
    }

    pub fn flag_cost(&self, content: &Content) -> i32 {
        if self.free_flags() > 0 { 0 } else { content.numbers.flag_cost }
    }

    /// The shortest walk onto an opened cell, or to within reach of a covered one, out of the lanes if that can be.
    pub fn way_to(&self, content: &Content, at: Cell) -> Option<Vec<Cell>> {
        if self.board.tiles.get(at)?.is_open() {
            return self.board.approach(at, 0);
        }
        let way = self.board.approach(at, self.stats.reach())?;
        if !self.is_in_a_lane(content, *way.last().unwrap_or(&self.board.explorer)) {
            return Some(way);
        }
        let mut stands = self.board.cells_where(Tile::is_ground);
        stands.retain(|&stand| stand.distance(at) <= self.stats.reach() && !self.is_in_a_lane(content, stand));
        stands.into_iter().filter_map(|stand| self.board.approach(stand, 0)).min_by_key(Vec::len).or(Some(way))
    }

    /// The batch for one click: the walk that an action on a cell needs, and then the action.
    pub fn walk_and(&self, content: &Content, action: Action) -> Vec<Action> {
        let (Action::Dig { at } | Action::Flag { at } | Action::Unflag { at }) = action else { return vec![action] };
        match self.way_to(content, at).and_then(|way| way.last().copied()) {
            Some(at) => vec![Action::Move { at }, action],
            None => vec![action],
        }
    }
}
