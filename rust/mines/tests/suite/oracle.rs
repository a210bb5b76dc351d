//! Brute force, and positions to try it on.

use mines::{Cell, Grid, Position, Rng, Seen, Size};

/// The layouts that fit a position.
pub struct Census {
    pub layouts: u32,
    /// How many of them have a mine in each covered cell.
    pub mined: Grid<u32>,
}

impl Census {
    /// Tries every way to fill the covered cells. Without `use_total`, any number of mines will do.
    pub fn take(position: &Position, use_total: bool) -> Self {
        let size = position.cells.size();
        let covered = covered(position);
        let demand = |cells: Vec<Cell>, mines: u16| {
            let mask: u32 = (0..covered.len()).filter(|&bit| cells.contains(&covered[bit])).map(|bit| 1 << bit).sum();
            (mask, i32::from(mines) - cells.iter().filter(|&&cell| position.cells[cell] == Seen::Mine).count() as i32)
        };
        let mut demands = Vec::from_iter(use_total.then(|| demand(size.cells().collect(), position.mines)));
        for (cell, seen) in position.cells.iter() {
            if let Seen::Number(number) = *seen {
                demands.push(demand(size.neighbours(cell).collect(), number.into()));
            }
        }
        let mut census = Self { layouts: 0, mined: position.cells.map(|_| 0) };
        for layout in 0..1u32 << covered.len() {
            if demands.iter().all(|&(mask, mines)| (layout & mask).count_ones() as i32 == mines) {
                census.layouts += 1;
                covered.iter().enumerate().for_each(|(bit, &cell)| census.mined[cell] += layout >> bit & 1);
            }
        }
        census
    }

    /// `Some(is_mine)` if all layouts agree on a covered cell.
    pub fn verdict(&self, cell: Cell) -> Option<bool> {
        let mined = self.mined[cell];
        (mined == 0 || mined == self.layouts).then_some(mined > 0)
    }
}

pub fn covered(position: &Position) -> Vec<Cell> {
    position.cells.iter().filter(|(_, seen)| **seen == Seen::Covered).map(|(cell, _)| cell).collect()
}

pub fn number(mines: &Grid<bool>, cell: Cell) -> u8 {
    mines.size().neighbours(cell).filter(|&near| mines[near]).count() as u8
}

/// A true view of `mines` that leaves covered the cells for which `hide` holds.
pub fn view(mines: &Grid<bool>, mut hide: impl FnMut(Cell) -> bool) -> Position {
    let seen = |cell| match (hide(cell), mines[cell]) {
        (true, _) => Seen::Covered,
        (false, true) => Seen::Mine,
        (false, false) => Seen::Number(number(mines, cell)),
    };
    Position { cells: Grid::from_fn(mines.size(), seen), mines: mines.iter().filter(|(_, mine)| **mine).count() as u16 }
}

/// A possible position with every kind of cell, and few enough covered cells for brute force.
pub fn small_position(rng: &mut Rng) -> Position {
    let size = Size::new(1 + rng.below(7) as usize, 1 + rng.below(5) as usize).unwrap();
    let (density, blank) = (5 + rng.below(55), rng.below(50));
    let mines = Grid::from_fn(size, |_| rng.chance(density));
    let mut hidden: Vec<Cell> = size.cells().collect();
    rng.shuffle(&mut hidden);
    hidden.truncate(4 + rng.below(11) as usize);
    let mut position = view(&mines, |cell| hidden.contains(&cell));
    for cell in size.cells() {
        if matches!(position.cells[cell], Seen::Number(_)) && rng.chance(blank) {
            position.cells[cell] = if rng.chance(50) { Seen::Fog } else { Seen::Safe };
        }
    }
    position
}

/// Numbers at every `step`th cell each way. At a step of 2 they form one web, the hardest kind to count.
pub fn dotted(side: usize, step: u8, rng: &mut Rng) -> (Grid<bool>, Position) {
    let dot = |cell: Cell| cell.x % step == 1 && cell.y % step == 1;
    let mines = Grid::from_fn(Size::new(side, side).unwrap(), |cell| !dot(cell) && rng.chance(35));
    let position = view(&mines, |cell| !dot(cell));
    (mines, position)
}
