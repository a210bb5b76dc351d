//! A board in play, with all that is hidden in it. No type here is public, apart from the marks that a player sees.

mod advice;
mod cells;
mod deal;
mod dig;
mod drawn;
mod sharp;
mod spots;
mod tile;
mod walk;

use mines::{Cell, Fairness, Grid, Position, Terrain};

pub(crate) use advice::Evidence;
pub(crate) use cells::Bearings;
pub(crate) use deal::{Dealer, hidden_contents, sweep_loot};
pub(crate) use dig::Dug;
pub(crate) use drawn::{BadDrawing, TETHER_SIGNS};
pub(crate) use spots::Spots;
pub(crate) use tile::{Cover, Mark, Tile};
pub use tile::{Known, Note};

use crate::arithmetic::amount;
use crate::protocol::Reward;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Board {
    pub tiles: Grid<Tile>,
    pub explorer: Cell,
    pub fairness: Fairness,
    /// The loot of a sweep, and the further loot of a flawless one.
    pub clear_loot: [Option<Reward>; 2],
    /// No stir and no wrong flag so far.
    pub flawless: bool,
    /// Follows from the tiles.
    pub mines: i32,
}

impl Board {
    /// Works out each tile's number.
    pub fn new(mut tiles: Grid<Tile>, explorer: Cell, fairness: Fairness, clear_loot: [Option<Reward>; 2]) -> Self {
        let mines = tiles.map(|tile| tile.mine);
        for (cell, &number) in mines::numbers(&mines).iter() {
            let tile = &mut tiles[cell];
            tile.number = tile.rune.map_or(number, |rune| {
                let counted = rune.counts(mines.size(), cell).filter(|&cell| mines[cell]).count();
                // Only on an imagined or drawn board can a rune lack a number. A liar then errs the other way.
                rune.shows(counted, tile.overstates).or(rune.shows(counted, true)).unwrap_or(counted as u8)
            });
        }
        let mines = amount(mines.values().iter().filter(|&&mine| mine).count());
        Self { tiles, explorer, fairness, clear_loot, flawless: true, mines }
    }

    /// One that no deal could give: rock that holds anything, a rune on terrain, or one that counts too many.
    pub fn impossible_cell(&self) -> Option<Cell> {
        let is_impossible = |&(cell, tile): &(Cell, &Tile)| match (tile.terrain, tile.rune) {
            (Terrain::Rock, None) => tile.mine || tile.find || !tile.is_open() || cell == self.explorer,
            (terrain, Some(rune)) => terrain != Terrain::Plain || !rune.can_show(self.tiles.size(), cell, tile.number),
            _ => false,
        };
        self.tiles.iter().find(is_impossible).map(|(cell, _)| cell)
    }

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

    /// Public, since it follows from the mine count and the opened cells.
    pub fn safe_left(&self) -> i32 {
        self.count(|tile| !tile.mine & !tile.is_open())
    }

    /// The share of the safe cells outside the opening that have been opened, in percent.
    pub fn swept_percent(&self) -> i32 {
        let opened = self.count(|tile| !tile.mine && tile.cover == Cover::Open);
        100 * opened / (opened + self.safe_left()).max(1)
    }

    /// All the evidence there is.
    pub fn position(&self) -> Position {
        Position { cells: self.tiles.map(Tile::seen), mines: self.mines as u16 }
    }

    /// The number that the explorer stands on.
    pub fn underfoot(&self) -> u8 {
        self.tiles[self.explorer].shown_number()
    }

    /// The sum of that number and the eight around it.
    pub fn around(&self) -> i32 {
        let cells = self.tiles.size().steps_from(self.explorer).chain([self.explorer]);
        cells.map(|cell| self.tiles[cell]).filter(Tile::is_open).map(|tile| i32::from(tile.shown_number())).sum()
    }

    pub fn is_edge(&self, Cell { x, y }: Cell) -> bool {
        let size = self.tiles.size();
        x == 0 || y == 0 || x + 1 == size.width() || y + 1 == size.height()
    }
}
