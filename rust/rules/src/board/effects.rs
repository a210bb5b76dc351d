//! What tools, relics and bosses do to cells.

use mines::{Cell, Terrain};

use super::{Board, Cover, Known, Tile};
use crate::arithmetic::count;
use crate::content::BoardEffect;

impl Board {
    /// The cells that an effect would act on.
    pub fn cells_for(&self, effect: BoardEffect) -> Vec<Cell> {
        let unknown = |tile: &Tile| !tile.is_open() && tile.known.is_none();
        let nearest = |most: i32, wanted: &dyn Fn(&Tile) -> bool| {
            let mut cells = self.cells_where(wanted);
            cells.sort_by_key(|&cell| (!self.tiles[cell].is_open(), cell.distance(self.explorer)));
            cells.truncate(count(most));
            cells
        };
        match effect {
            BoardEffect::DetectMines(most) => nearest(most, &|tile| unknown(tile) && tile.mine),
            BoardEffect::DetectSafe(most) => nearest(most, &|tile| unknown(tile) && !tile.mine),
            BoardEffect::Glint(most) => nearest(most, &|tile| unknown(tile) && !tile.glint && tile.reward.is_some()),
            BoardEffect::StealGlint(most) => nearest(most, &|tile| tile.glint && tile.known != Some(Known::Mine)),
            BoardEffect::ClearFog(most) => nearest(most, &|tile| tile.terrain == Terrain::Fog),
            BoardEffect::FreezeRows(most) => {
                let bare = |tile: &Tile| tile.cover == Cover::Covered && tile.terrain == Terrain::Plain;
                let mut cells = self.cells_where(|tile| bare(tile) && tile.known != Some(Known::Mine));
                let mut rows: Vec<u8> = cells.iter().map(|cell| cell.y).collect();
                rows.dedup();
                rows.sort_by_key(|row| row.abs_diff(self.explorer.y));
                rows.truncate(count(most));
                cells.retain(|cell| rows.contains(&cell.y));
                cells
            }
            BoardEffect::Ap(_) | BoardEffect::Rap(_) | BoardEffect::Ward(_) => Vec::new(),
        }
    }

    /// Applies an effect to its cells, and returns them.
    pub fn change(&mut self, effect: BoardEffect) -> Vec<Cell> {
        let cells = self.cells_for(effect);
        for &cell in &cells {
            let tile = &mut self.tiles[cell];
            match effect {
                BoardEffect::DetectMines(_) | BoardEffect::DetectSafe(_) => tile.known = Some(Known::of(tile.mine)),
                BoardEffect::Glint(_) => tile.glint = true,
                BoardEffect::StealGlint(_) => (tile.glint, tile.reward, tile.richness) = (false, None, 0),
                BoardEffect::ClearFog(_) => tile.terrain = Terrain::Plain,
                BoardEffect::FreezeRows(_) => tile.terrain = Terrain::Ice,
                BoardEffect::Ap(_) | BoardEffect::Rap(_) | BoardEffect::Ward(_) => {}
            }
        }
        cells
    }
}
