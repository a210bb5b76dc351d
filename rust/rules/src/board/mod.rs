//! A board in play. Only this module knows where the mines are.

mod advice;
mod deal;
mod dig;
mod drawn;
mod effects;
mod tile;
mod walk;

use mines::{Cell, Fairness, Grid, Position, Seen, Terrain};
use serde::{Deserialize, Serialize};

pub use advice::{Advice, Mistake};
pub(crate) use deal::reserve_layout;
pub(crate) use dig::Dug;
pub(crate) use tile::{Cover, Mark, Tile};
pub use tile::{Known, Note, Reward};
pub(crate) use walk::{shortest_way, spread};

use crate::arithmetic::amount;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Board {
    pub tiles: Grid<Tile>,
    pub explorer: Cell,
    pub fairness: Fairness,
    /// The loot of a sweep, and the further loot of a flawless one.
    pub clear_loot: [Option<Reward>; 2],
    /// No stir and no wrong flag so far.
    pub flawless: bool,
}

impl Board {
    pub fn cells_where(&self, wanted: impl Fn(&Tile) -> bool) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (y, row) in (0..).zip(self.tiles.rows()) {
            cells.extend((0..).zip(row).filter(|(_, tile)| wanted(tile)).map(|(x, _)| Cell::new(x, y)));
        }
        cells
    }

    pub fn count(&self, wanted: impl Fn(&Tile) -> bool) -> i32 {
        amount(self.tiles.values().iter().filter(|tile| wanted(tile)).count())
    }

    pub fn mines(&self) -> i32 {
        self.count(|tile| tile.mine)
    }

    /// Public, since it follows from the mine count and the opened cells.
    pub fn safe_left(&self) -> i32 {
        self.count(|tile| !tile.mine && !tile.is_open())
    }

    /// The share of the safe cells outside the opening that have been opened, in percent.
    pub fn swept_percent(&self) -> i32 {
        let opened = self.count(|tile| !tile.mine && tile.cover == Cover::Open);
        100 * opened / (opened + self.safe_left()).max(1)
    }

    pub fn number(&self, cell: Cell) -> u8 {
        self.tiles.size().neighbours(cell).filter(|&next| self.tiles[next].mine).count() as u8
    }

    /// All the evidence there is. Notes and unjudged flags are not part of it.
    pub fn position(&self) -> Position {
        let mut cells = self.tiles.map(|tile| match (tile.is_open(), tile.known) {
            (true, _) if tile.mine => Seen::Mine,
            (true, _) if tile.terrain == Terrain::Fog => Seen::Fog,
            (true, _) => Seen::Number(0),
            (false, Some(Known::Mine)) => Seen::Mine,
            (false, Some(Known::Safe)) => Seen::Safe,
            (false, None) => Seen::Covered,
        });
        // There are fewer mines than numbers, so each mine counts itself into those around it.
        let mines = self.cells_where(|tile| tile.mine);
        for &mine in &mines {
            for next in cells.size().neighbours(mine) {
                if let Seen::Number(number) = &mut cells[next] {
                    *number += 1;
                }
            }
        }
        Position { cells, mines: mines.len() as u16 }
    }
}
