//! Chooses cells for tethers and finds, from what the player can see and nothing else.

use mines::{Cell, Grid, Odds, Rng, Terrain};

use super::{Board, Tile};
use crate::content::{Lies, Spacing};

/// The cells that can still be worked out, in an order of chance that settles every tie.
pub(crate) struct Spots {
    spots: Vec<Spot>,
    spacing: Spacing,
    /// Those given out so far, which later ones keep away from.
    taken: Vec<Cell>,
}

#[derive(Clone, Copy)]
struct Spot {
    cell: Cell,
    /// Steps from open ground.
    depth: u8,
    certain: bool,
}

impl Spots {
    pub fn new(board: &Board, spacing: Spacing, rng: &mut Rng) -> Self {
        let mut cells: Vec<_> = board.tiles.size().cells().collect();
        rng.shuffle(&mut cells);
        let depths = depths(board);
        let workable = cells.into_iter().filter(|&cell| board.tiles[cell].is_workable());
        let spots = workable.map(|cell| Spot { cell, depth: depths[cell], certain: false }).collect();
        Self { spots, spacing, taken: Vec::new() }
    }

    /// Puts last the cells that can already be proven.
    pub fn unproven_first(mut self, board: &Board) -> Self {
        if let Ok(odds) = mines::solve(&board.position()) {
            for spot in &mut self.spots {
                spot.certain = !matches!(odds[spot.cell], Some(Odds::Chance(_) | Odds::Unknown));
            }
        }
        self
    }

    pub fn reserve(&mut self, cell: Cell) {
        self.spots.retain(|spot| spot.cell != cell);
        self.taken.push(cell);
    }

    /// The cell that fits best, if any is left. With `beside`, that is one which touches those cells.
    pub fn take(&mut self, board: &Board, lies: Lies, beside: &[Cell]) -> Option<Cell> {
        let Spacing { nearest, furthest, apart } = self.spacing;
        let (nearest, furthest) = match lies {
            Lies::Near => (1, 1),
            Lies::Far => (furthest, furthest.saturating_add(1)),
            _ => (nearest, furthest),
        };
        let finds = if lies == Lies::AwayFromFinds { board.cells_where(|tile| tile.find) } else { Vec::new() };
        let crowding = |cell: Cell, others: &[Cell]| {
            let others = others.iter().filter(|other| !beside.contains(other));
            others.map(|other| apart.saturating_sub(other.distance(cell))).max().unwrap_or(0)
        };
        let misfit = |cell: Cell| match lies {
            Lies::Edge => (!board.is_edge(cell)).into(),
            Lies::Corner => {
                let around = board.tiles.size().steps_from(cell);
                (around.filter(|&next| board.tiles[next].terrain != Terrain::Rock).count() as u8).saturating_sub(3)
            }
            Lies::OnFind => (!board.tiles[cell].find).into(),
            Lies::AwayFromFinds => crowding(cell, &finds),
            Lies::In(terrain) => (board.tiles[cell].terrain != terrain).into(),
            Lies::Ahead | Lies::Near | Lies::Far | Lies::Lane(_) => 0,
        };
        let best = self.spots.iter().min_by_key(|&&Spot { cell, depth, certain }| {
            let gap = beside.iter().map(|other| other.distance(cell)).min();
            let off_depth = nearest.saturating_sub(depth).saturating_add(depth.saturating_sub(furthest));
            let off_spacing = off_depth.saturating_add(crowding(cell, &self.taken));
            (gap, certain, misfit(cell), off_spacing, board.tiles[cell].find)
        });
        let cell = best?.cell;
        self.reserve(cell);
        Some(cell)
    }
}

fn depths(board: &Board) -> Grid<u8> {
    let mut depths = board.tiles.map(|tile| if tile.is_ground() { 0 } else { u8::MAX });
    let mut queue = board.cells_where(Tile::is_ground);
    let mut next = 0;
    while let Some(&from) = queue.get(next) {
        next += 1;
        for cell in board.tiles.size().steps_from(from) {
            if depths[cell] == u8::MAX {
                depths[cell] = depths[from] + 1;
                queue.push(cell);
            }
        }
    }
    depths
}
