//! A battle: rounds of digging on one board after another, each ending in a settlement.

mod apply;
mod check;
mod hooks;
mod round;

use mines::Rng;
use serde::{Deserialize, Serialize};

use crate::adventure::Record;
use crate::board::{Board, Tile};
use crate::content::{BoardPlan, Content, Id, Quantity};
use crate::fight::{Fight, Outlook, Tally};
use crate::{Advice, Event, Explorer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Dig,
    /// The item window.
    Items,
}

/// The three ways in which a round's digging ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RoundEnd {
    OutOfAp,
    Stopped,
    Swept,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
    /// For intents and initiative.
    #[serde(with = "crate::save::stream_as_text")]
    pub rng: Rng,
    pub board: Board,
}

/// Deals a battle's boards. Each depends on the seed, the site and its index, and never on play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dealer {
    pub seed: String,
    /// Names the site in stream names.
    pub place: String,
    pub plan: Id<BoardPlan>,
    pub may_gamble: bool,
}

impl Dealer {
    pub fn deal(&self, content: &Content, explorer: &Explorer, index: u32) -> Board {
        let streams = |purpose: &str| Rng::stream(&self.seed, &format!("{}/board {index}/{purpose}", self.place));
        let richness = explorer.quantity(content, Quantity::Richness);
        let mut board = Board::deal(content, &content[self.plan], self.may_gamble, richness, streams);
        board.scatter_glints(explorer.quantity(content, Quantity::Glints), &mut streams("glints"));
        board
    }
}

/// What a battle acts on besides itself.
pub(crate) struct Turn<'a> {
    pub content: &'a Content,
    pub explorer: &'a mut Explorer,
    pub record: &'a mut Record,
    pub events: &'a mut Vec<Event>,
}

impl Battle {
    pub fn flag_cost(&self, content: &Content, explorer: &Explorer) -> i32 {
        let free = self.free_flags_used < explorer.quantity(content, Quantity::FreeFlags);
        if free { 0 } else { content.numbers.flag_cost }
    }

    pub fn outlook(&self, explorer: &Explorer) -> Outlook {
        let paying = self.board.cells_where(|tile| tile.is_flagged() && !tile.controlled);
        let controls = paying.into_iter().map(|cell| self.board.tiles[cell].hazard).collect();
        let tally = Tally { controls, ..self.tally.clone() };
        Outlook { explorer: explorer.clone(), fight: self.fight.clone(), tally }
    }

    pub fn unjudged_flags(&self) -> i32 {
        self.board.count(Tile::is_flagged)
    }
}
