//! Where the explorer can walk and reach. Nothing here counts mines.

use mines::{Cell, Grid};
use smallvec::{SmallVec, smallvec};

use super::{Board, Tile};
use crate::paths::shortest_way;

/// Straight steps come first, so that paths look natural.
const STEPS: [(i8, i8); 8] = [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// A set of cells: a word for each row, and in it a bit for each column.
struct Rows(SmallVec<[u64; 16]>);

impl Rows {
    fn has(&self, cell: Cell) -> bool {
        self.0.get(usize::from(cell.y)).and_then(|row| row.checked_shr(cell.x.into())).is_some_and(|row| row & 1 == 1)
    }

    /// The cells of row `y` that are in the set or touch it.
    fn spill(&self, y: usize) -> u64 {
        let near = self.0[y.saturating_sub(1)..self.0.len().min(y + 2)].iter().fold(0, |near, row| near | row);
        near | near << 1 | near >> 1
    }
}

/// The unbroken runs of `row` that hold one of the `seeds`.
fn runs_through(mut seeds: u64, row: u64) -> u64 {
    loop {
        let grown = (seeds | seeds << 1 | seeds >> 1) & row;
        if grown == seeds {
            return seeds;
        }
        seeds = grown;
    }
}

impl Board {
    fn opened(&self) -> Rows {
        let bits = |row: &[Tile]| row.iter().rev().fold(0, |bits, tile| bits << 1 | u64::from(tile.is_ground()));
        Rows(self.tiles.rows().map(bits).collect())
    }

    /// Where the explorer can walk, found by spilling over the opened cells until nothing is added.
    fn walkable(&self) -> Rows {
        let Rows(opened) = self.opened();
        let mut walkable = Rows(smallvec![0; opened.len()]);
        walkable.0[usize::from(self.explorer.y)] = 1 << self.explorer.x;
        let mut growing = true;
        while std::mem::take(&mut growing) {
            // Down and then up, along whole runs, so that most boards take one pass.
            for y in (0..opened.len()).chain((0..opened.len()).rev()) {
                let row = runs_through(walkable.spill(y) & opened[y], opened[y]) | walkable.0[y];
                growing |= row != walkable.0[y];
                walkable.0[y] = row;
            }
            growing &= walkable.0 != opened;
        }
        walkable
    }

    pub fn can_walk_to(&self, goal: Cell) -> bool {
        let is_a_step = self.explorer.distance(goal) == 1 && self.tiles.get(goal).is_some_and(Tile::is_ground);
        is_a_step || self.walkable().has(goal)
    }

    /// For each cell, whether the explorer can walk to within reach of it.
    pub fn approachable(&self, reach: u8) -> Grid<bool> {
        let size = self.tiles.size();
        let mut near = self.walkable();
        for _ in 0..reach.min(size.width().max(size.height())) {
            near = Rows((0..near.0.len()).map(|y| near.spill(y)).collect());
        }
        let rows = near.0.as_slice();
        Grid::from_fn(size, |cell| rows[usize::from(cell.y)] >> cell.x & 1 == 1)
    }

    /// The shortest walk that brings a cell within reach; empty if it already is.
    pub fn approach(&self, goal: Cell, reach: u8) -> Option<Vec<Cell>> {
        if self.explorer.distance(goal) <= reach {
            return Some(Vec::new());
        }
        let mut untrodden = self.opened();
        untrodden.0[usize::from(self.explorer.y)] &= !(1 << self.explorer.x);
        let mut before = Grid::from_fn(self.tiles.size(), |_| None);
        before[self.explorer] = Some(self.explorer);
        let mut queue = SmallVec::<[Cell; 128]>::new();
        queue.push(self.explorer);
        let mut ring = 0..1;
        while !ring.is_empty() {
            let stands = queue[ring.clone()].iter().filter(|stand| stand.distance(goal) <= reach);
            if let Some(&stand) = stands.min_by_key(|stand| (stand.y, stand.x)) {
                return shortest_way(&before, stand);
            }
            for at in ring.clone() {
                let from = queue[at];
                for (dx, dy) in STEPS {
                    let next = Cell::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
                    if untrodden.has(next) {
                        untrodden.0[usize::from(next.y)] &= !(1 << next.x);
                        before[next] = Some(from);
                        queue.push(next);
                    }
                }
            }
            ring = ring.end..queue.len();
        }
        None
    }
}
