//! Selects cells, and changes them, for tools, hooks and enemies' moves.

#![warn(clippy::wildcard_enum_match_arm)]

use mines::{Cell, Terrain};

use super::{Board, Cover, Dug, Known, Mark, Tile};
use crate::arithmetic::{count, times};
use crate::content::{Area, CellChange, CellKind, Selection};
use crate::protocol::Reward;

/// What a selection goes by, besides the board.
#[derive(Clone, Copy)]
pub(crate) struct Bearings<'a> {
    pub anchor: Cell,
    pub tethered: &'a [Cell],
}

/// What a selection came to.
#[derive(Default)]
pub(crate) struct Picked {
    pub cells: Vec<Cell>,
    /// Those that it would have taken first, but for what they hide.
    pub passed_over: Vec<Cell>,
}

/// Whether a change can act on a cell, whatever mine it hides.
fn applies(change: CellChange, tile: &Tile) -> bool {
    let unknown = !tile.is_open() && tile.known.is_none();
    let diggable = !tile.is_open() && tile.known != Some(Known::Mine);
    match change {
        CellChange::Reveal => unknown,
        CellChange::Glint => unknown && !tile.glint && !tile.find && tile.reward.is_some(),
        CellChange::Plunder => tile.glint && tile.known != Some(Known::Mine) || tile.find && tile.is_workable(),
        CellChange::Gild => diggable && !tile.glint && !tile.find && matches!(tile.reward, Some(Reward::Shard { .. })),
        // An unproven flag counts as none, so whether any mine is left to control follows from the mine count.
        CellChange::Control => !(tile.is_open() || tile.controlled || tile.is_flagged() && tile.known.is_some()),
        CellChange::Blast => diggable,
        CellChange::ClearFog => tile.terrain == Terrain::Fog,
        CellChange::Thaw => diggable && matches!(tile.terrain, Terrain::Ice | Terrain::Lava),
        CellChange::Fog | CellChange::Lava | CellChange::Ice | CellChange::Web => {
            diggable && tile.terrain == Terrain::Plain && tile.rune.is_none()
        }
    }
}

impl Board {
    /// Of a blast, it gives the next cell only.
    pub fn pick(&self, selection: Selection, change: CellChange, bearings: Bearings) -> Picked {
        let wanted = selection.wanted_truth(change);
        let most = selection.most.map_or(usize::MAX, count);
        let most = if change == CellChange::Blast { most.min(1) } else { most };
        let mut picked = Picked::default();
        for cell in self.candidates(selection, change, bearings) {
            if picked.cells.len() == most {
                break;
            }
            let fits = wanted.is_none_or(|mine| self.tiles[cell].mine == mine);
            if fits { &mut picked.cells } else { &mut picked.passed_over }.push(cell);
        }
        picked
    }

    /// Whether a change has something to act on. The answer tells nothing about the mines.
    pub fn can_change(&self, selection: Selection, change: CellChange, bearings: Bearings) -> bool {
        // What the whole board still hides follows from the mine count.
        let whole_board = matches!(selection.which, CellKind::Any | CellKind::Hazard | CellKind::Safe)
            && selection.area == Area::Board
            && matches!(change, CellChange::Reveal | CellChange::Control);
        let Picked { cells, passed_over } = self.pick(selection, change, bearings);
        !cells.is_empty() || !whole_board && !passed_over.is_empty()
    }

    /// In the order in which they are taken.
    fn candidates(&self, selection: Selection, change: CellChange, bearings: Bearings) -> Vec<Cell> {
        let (mut cells, from) = (self.cells_where(|tile| applies(change, tile)), bearings.anchor);
        cells.retain(|&cell| self.is_of_kind(cell, selection.which, bearings.tethered));
        let within = |cell: &Cell, distance: i32| i32::from(cell.distance(from)) <= distance;
        match selection.area {
            Area::Board => {}
            Area::Within(distance) => cells.retain(|cell| within(cell, distance)),
            Area::Cross(distance) => {
                cells.retain(|cell| within(cell, distance) && (cell.x == from.x || cell.y == from.y))
            }
            Area::Rows(most) => {
                let mut rows: Vec<u8> = cells.iter().map(|cell| cell.y).collect();
                rows.dedup();
                rows.sort_by_key(|row| row.abs_diff(from.y));
                rows.truncate(count(most));
                cells.retain(|cell| rows.contains(&cell.y));
            }
        }
        if change == CellChange::Blast {
            let near = self.approachable(1);
            cells.retain(|&cell| near[cell]);
            // Lava comes last, since it burns.
            cells.sort_by_key(|&cell| (self.tiles[cell].terrain == Terrain::Lava, cell.distance(from)));
        } else if selection.most.is_some() {
            cells.sort_by_key(|&cell| (!self.tiles[cell].is_open(), cell.distance(from)));
        }
        cells
    }

    fn is_of_kind(&self, cell: Cell, kind: CellKind, tethered: &[Cell]) -> bool {
        let tile = &self.tiles[cell];
        let beside =
            |wanted: fn(&Tile) -> bool| self.tiles.size().steps_from(cell).any(|next| wanted(&self.tiles[next]));
        match kind {
            // The truth is asked last, so that what was passed over is known.
            CellKind::Any | CellKind::Hazard | CellKind::Safe => true,
            CellKind::Glinting => tile.glint || tile.find,
            CellKind::Fog => tile.terrain == Terrain::Fog,
            CellKind::Lava => tile.terrain == Terrain::Lava,
            CellKind::Ice => tile.terrain == Terrain::Ice,
            CellKind::BesideSeal => beside(|next| next.mark == Some(Mark::Seal)),
            CellKind::BesideStir => beside(|next| next.mine && next.is_open()),
            CellKind::Find => tile.find,
            CellKind::Tethered => tethered.contains(&cell),
        }
    }

    /// Returns what a blast opened.
    pub fn change(&mut self, at: Cell, change: CellChange) -> Vec<Dug> {
        let tile = &mut self.tiles[at];
        match change {
            CellChange::Reveal => tile.known = Some(Known::of(tile.mine)),
            CellChange::Glint => tile.glint = true,
            CellChange::Plunder => *tile = Tile { glint: false, find: false, reward: None, richness: 0, ..*tile },
            CellChange::Gild => {
                tile.glint = true;
                if let Some(Reward::Shard { count, .. }) = &mut tile.reward {
                    *count = times(*count, 2);
                }
            }
            CellChange::Control => {
                *tile = Tile { known: Some(Known::Mine), mark: Some(Mark::Flag), note: None, ..*tile }
            }
            CellChange::Blast => {
                // It goes straight through ice.
                tile.cover = Cover::Cracked;
                return self.dig(at);
            }
            CellChange::ClearFog => *tile = Tile { terrain: Terrain::Plain, conjured: false, webbed: false, ..*tile },
            CellChange::Thaw => *tile = Tile { terrain: Terrain::Plain, cover: Cover::Covered, ..*tile },
            CellChange::Fog => *tile = Tile { terrain: Terrain::Fog, conjured: true, ..*tile },
            CellChange::Web => *tile = Tile { terrain: Terrain::Fog, conjured: true, webbed: true, ..*tile },
            CellChange::Lava => tile.terrain = Terrain::Lava,
            CellChange::Ice => tile.terrain = Terrain::Ice,
        }
        Vec::new()
    }

    /// Not for a blast, whose rewards would be lost.
    pub fn change_if_it_applies(&mut self, at: Cell, change: CellChange) {
        if applies(change, &self.tiles[at]) {
            self.change(at, change);
        }
    }

    /// Tears the webs from the opened cells around one that is about to be dug, and returns them.
    pub fn tear_webs(&mut self, dug: Cell) -> Vec<Cell> {
        let is_webbed = |&cell: &Cell| self.tiles[cell].webbed && self.tiles[cell].is_open();
        let cells: Vec<_> = self.tiles.size().steps_from(dug).filter(is_webbed).collect();
        cells.iter().for_each(|&cell| drop(self.change(cell, CellChange::ClearFog)));
        cells
    }

    /// Shows the truth of those that are covered and not yet known, and returns them.
    pub fn reveal(&mut self, mut cells: Vec<Cell>) -> Vec<Cell> {
        cells.retain(|&cell| {
            let is_news = applies(CellChange::Reveal, &self.tiles[cell]);
            if is_news {
                self.change(cell, CellChange::Reveal);
            }
            is_news
        });
        cells
    }

    /// Once no certain dig remains, lifts the fog that was spread after the deal. The player then knows at least as
    /// much as on the board that was dealt, so its label holds.
    pub fn lift_conjured_fog(&mut self, reach: u8) -> Vec<Cell> {
        if self.count(|tile| tile.conjured & tile.is_open()) == 0 || !self.is_stuck(reach) {
            return Vec::new();
        }
        let cells = self.cells_where(|tile| tile.conjured);
        for &cell in &cells {
            self.change(cell, CellChange::ClearFog);
        }
        cells
    }
}
