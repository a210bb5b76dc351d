//! Brute force, and positions to try it on.

use mines::{Cell, Grid, Position, Rng, Rune, Seen, Size};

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
        let demand = |cells: Vec<Cell>, totals: Vec<i32>| {
            let mask: u32 = (0..covered.len()).filter(|&bit| cells.contains(&covered[bit])).map(|bit| 1 << bit).sum();
            (mask, cells.iter().filter(|&&cell| position.cells[cell] == Seen::Mine).count() as i32, totals)
        };
        let mut demands =
            Vec::from_iter(use_total.then(|| demand(size.cells().collect(), vec![position.mines.into()])));
        for (cell, seen) in position.cells.iter() {
            let (rune, number) = match *seen {
                Seen::Number(number) => (None, number),
                Seen::Rune(rune, number) => (Some(rune), number),
                _ => continue,
            };
            demands.push(demand(counted(size, cell, rune), totals(rune, number)));
        }
        let mut census = Self { layouts: 0, mined: position.cells.map(|_| 0) };
        for layout in 0..1u32 << covered.len() {
            if demands
                .iter()
                .all(|(mask, known, totals)| totals.contains(&(known + (layout & mask).count_ones() as i32)))
            {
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

/// The cells that a clue counts, from the words of the rules.
pub fn counted(size: Size, clue: Cell, rune: Option<Rune>) -> Vec<Cell> {
    let is_counted = |cell: &Cell| {
        let (dx, dy) = (cell.x.abs_diff(clue.x), cell.y.abs_diff(clue.y));
        match rune {
            Some(Rune::Cross) => dx.min(dy) == 0 && dx.max(dy) <= 2,
            Some(Rune::Knight) => (dx.min(dy), dx.max(dy)) == (1, 2),
            Some(Rune::Row) => dy == 0,
            Some(Rune::Column) => dx == 0,
            Some(Rune::Parity | Rune::Liar) | None => dx.max(dy) == 1,
        }
    };
    size.cells().filter(|&cell| cell != clue).filter(is_counted).collect()
}

/// The counts of mines with which a clue can show `number`.
pub fn totals(rune: Option<Rune>, number: u8) -> Vec<i32> {
    let fits = |&mines: &i32| match rune {
        Some(Rune::Parity) => mines % 2 == i32::from(number),
        Some(Rune::Liar) => mines.abs_diff(number.into()) == 1,
        _ => mines == i32::from(number),
    };
    (0..=8).filter(fits).collect()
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

/// A small position in which some opened cells are runes of the given kinds.
pub fn small_position_with(kinds: &[Rune], rng: &mut Rng) -> Position {
    let size = Size::new(2 + rng.below(7) as usize, 2 + rng.below(4) as usize).unwrap();
    let (density, share) = (10 + rng.below(40), 15 + rng.below(50));
    let mines = Grid::from_fn(size, |_| rng.chance(density));
    let mut hidden: Vec<Cell> = size.cells().collect();
    rng.shuffle(&mut hidden);
    hidden.truncate(4 + rng.below(8) as usize);
    let mut position = view(&mines, |cell| hidden.contains(&cell));
    for cell in size.cells().filter(|&cell| !hidden.contains(&cell) && !mines[cell]) {
        if let Some(&rune) = rng.pick(kinds).filter(|_| rng.chance(share)) {
            position.cells[cell] = rune_at(&mines, cell, rune, rng);
        } else if rng.chance(60) {
            position.cells[cell] = Seen::Fog;
        }
    }
    position
}

/// As it would be opened; fog if it has no number.
pub fn rune_at(mines: &Grid<bool>, cell: Cell, rune: Rune, rng: &mut Rng) -> Seen {
    let count = counted(mines.size(), cell, Some(rune)).into_iter().filter(|&near| mines[near]).count() as i32;
    let numbers: Vec<u8> = (0..=9).filter(|&number| totals(Some(rune), number).contains(&count)).collect();
    rng.pick(&numbers).map_or(Seen::Fog, |&number| Seen::Rune(rune, number))
}

/// Each of the 63 sets of kinds.
pub fn mixes() -> impl Iterator<Item = Vec<Rune>> + Clone {
    (1..64).map(|set| (0..6).filter(|bit| set >> bit & 1 == 1).map(|bit| Rune::ALL[bit]).collect())
}

/// Numbers at every `step`th cell each way. At a step of 2 they form one web, the hardest kind to count.
pub fn dotted(side: usize, step: u8, rng: &mut Rng) -> (Grid<bool>, Position) {
    let dot = |cell: Cell| cell.x % step == 1 && cell.y % step == 1;
    let mines = Grid::from_fn(Size::new(side, side).unwrap(), |cell| !dot(cell) && rng.chance(35));
    let position = view(&mines, |cell| !dot(cell));
    (mines, position)
}
