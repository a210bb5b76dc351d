//! What tools, relics and bosses do to cells.

use mines::{Cell, Terrain};

use super::{Board, Cover, Dug, Known, Mark, Reward, Tile};
use crate::arithmetic::{count, times};
use crate::content::BoardEffect;

impl Board {
    /// The cells that an effect would act on.
    pub fn cells_for(&self, effect: BoardEffect) -> Vec<Cell> {
        let unknown = |tile: &Tile| !tile.is_open() && tile.known.is_none();
        let diggable = |tile: &Tile| !tile.is_open() && tile.known != Some(Known::Mine);
        let bare = |tile: &Tile| diggable(tile) && tile.terrain == Terrain::Plain;
        let within = |distance: i32| {
            let mut cells = self.cells_where(unknown);
            cells.retain(|cell| i32::from(cell.distance(self.explorer)) <= distance);
            cells
        };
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
                let mut cells = self.cells_where(bare);
                let mut rows: Vec<u8> = cells.iter().map(|cell| cell.y).collect();
                rows.dedup();
                rows.sort_by_key(|row| row.abs_diff(self.explorer.y));
                rows.truncate(count(most));
                cells.retain(|cell| rows.contains(&cell.y));
                cells
            }
            BoardEffect::Survey(distance) => within(distance),
            BoardEffect::Plumb(distance) => within(distance)
                .into_iter()
                .filter(|cell| cell.x == self.explorer.x || cell.y == self.explorer.y)
                .collect(),
            // An unproven flag counts as none, so whether any mine is left to seal follows from the mine count.
            BoardEffect::Seal(most) => nearest(most, &|tile| {
                let seen_to = tile.is_open() || tile.controlled || tile.is_flagged() && tile.known.is_some();
                tile.mine && !seen_to
            }),
            BoardEffect::Gild(most) => nearest(most, &|tile| {
                diggable(tile) && !tile.glint && matches!(tile.reward, Some(Reward::Shard { .. }))
            }),
            BoardEffect::Thaw(most) => {
                nearest(most, &|tile| diggable(tile) && matches!(tile.terrain, Terrain::Ice | Terrain::Lava))
            }
            BoardEffect::SpreadFog(most) | BoardEffect::SpillLava(most) => nearest(most, &bare),
            BoardEffect::Excavate(most) => self.next_to_excavate().into_iter().take(count(most)).collect(),
            BoardEffect::Ap(_) | BoardEffect::Rap(_) | BoardEffect::Ward(_) | BoardEffect::Sap(_) => Vec::new(),
        }
    }

    /// Applies an effect to its cells, and returns them.
    pub fn change(&mut self, effect: BoardEffect) -> Vec<Cell> {
        let cells = self.cells_for(effect);
        for &cell in &cells {
            let tile = &mut self.tiles[cell];
            match effect {
                BoardEffect::DetectMines(_)
                | BoardEffect::DetectSafe(_)
                | BoardEffect::Survey(_)
                | BoardEffect::Plumb(_) => tile.known = Some(Known::of(tile.mine)),
                BoardEffect::Glint(_) => tile.glint = true,
                BoardEffect::StealGlint(_) => (tile.glint, tile.reward, tile.richness) = (false, None, 0),
                BoardEffect::ClearFog(_) => (tile.terrain, tile.conjured) = (Terrain::Plain, false),
                BoardEffect::FreezeRows(_) => tile.terrain = Terrain::Ice,
                BoardEffect::Seal(_) => {
                    (tile.known, tile.mark, tile.note) = (Some(Known::Mine), Some(Mark::Flag), None)
                }
                BoardEffect::Gild(_) => {
                    tile.glint = true;
                    if let Some(Reward::Shard { count, .. }) = &mut tile.reward {
                        *count = times(*count, 2);
                    }
                }
                BoardEffect::Thaw(_) => (tile.terrain, tile.cover) = (Terrain::Plain, Cover::Covered),
                BoardEffect::SpreadFog(_) => (tile.terrain, tile.conjured) = (Terrain::Fog, true),
                BoardEffect::SpillLava(_) => tile.terrain = Terrain::Lava,
                // The battle sees to these.
                BoardEffect::Ap(_)
                | BoardEffect::Rap(_)
                | BoardEffect::Ward(_)
                | BoardEffect::Sap(_)
                | BoardEffect::Excavate(_) => {}
            }
        }
        cells
    }

    /// Lava comes last, since it burns.
    fn next_to_excavate(&self) -> Option<Cell> {
        let near = self.approachable(1);
        let safe = self.cells_where(|tile| !tile.is_open() && !tile.mine).into_iter().filter(|&cell| near[cell]);
        safe.min_by_key(|&cell| (self.tiles[cell].terrain == Terrain::Lava, cell.distance(self.explorer)))
    }

    /// Opens up to `most` safe cells, straight through ice.
    pub fn excavate(&mut self, most: i32) -> Vec<Dug> {
        let mut dug = Vec::new();
        for _ in 0..most {
            let Some(at) = self.next_to_excavate() else { break };
            self.tiles[at].cover = Cover::Cracked;
            dug.extend(self.dig(at));
        }
        dug
    }

    /// Once no certain dig remains, lifts the fog that was spread after the deal. The player then knows at least as
    /// much as on the board that was dealt, so its label holds.
    pub fn lift_conjured_fog(&mut self, reach: u8) -> Vec<Cell> {
        if self.count(|tile| tile.conjured && tile.is_open()) == 0 || !self.is_stuck(reach) {
            return Vec::new();
        }
        let cells = self.cells_where(|tile| tile.conjured);
        for &cell in &cells {
            let tile = &mut self.tiles[cell];
            (tile.terrain, tile.conjured) = (Terrain::Plain, false);
        }
        cells
    }
}
