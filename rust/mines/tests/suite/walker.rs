//! A slow, plain player: it floods as the game does, and proves a cell by failing to find a layout against it.

use std::mem::replace;

use mines::{Cell, Grid, Layout, Reasoning, Terrain};

use crate::oracle::number;

/// Some undecided cells, and the mines among them.
type Demand = (Vec<Cell>, usize);

#[derive(Clone)]
pub struct Walker<'a> {
    layout: &'a Layout,
    pub open: Grid<bool>,
    /// `Some(is_mine)` once proved.
    known: Grid<Option<bool>>,
    pub hardest: Reasoning,
    pub reach: u8,
}

impl<'a> Walker<'a> {
    pub fn start(layout: &'a Layout) -> Self {
        let (open, known) = (layout.mines.map(|_| false), layout.mines.map(|_| None));
        let mut walker = Self { layout, open, known, hardest: Reasoning::OneNumber, reach: 1 };
        walker.dig(layout.start);
        walker
    }

    pub fn dig(&mut self, cell: Cell) {
        assert!(!self.layout.mines[cell], "dug a mine at {cell}");
        self.open[cell] = true;
        self.known[cell] = Some(false);
        if self.layout.terrain[cell] != Terrain::Fog && number(&self.layout.mines, cell) == 0 {
            for near in self.open.size().neighbours(cell) {
                if !self.open[near] && !matches!(self.layout.terrain[near], Terrain::Lava | Terrain::Ice) {
                    self.dig(near);
                }
            }
        }
    }

    /// The safe cells that are still covered.
    pub fn left(&self) -> usize {
        self.layout.mines.iter().filter(|&(cell, &mine)| !mine && !self.open[cell]).count()
    }

    /// The covered cells within reach of the opened ground that is joined to the start.
    pub fn in_reach(&self) -> impl Iterator<Item = Cell> {
        let size = self.open.size();
        let mut walked = self.open.map(|_| false);
        let mut ground = vec![self.layout.start];
        let mut next = 0;
        while let Some(&stand) = ground.get(next) {
            ground.extend(size.neighbours(stand).filter(|&near| self.open[near] && !replace(&mut walked[near], true)));
            next += 1;
        }
        size.cells()
            .filter(move |&cell| !self.open[cell] && ground.iter().any(|stand| stand.distance(cell) <= self.reach))
    }

    /// Plays until the board is finished or nothing in reach is certain.
    pub fn play(&mut self) {
        while self.left() > 0 {
            let safe: Vec<Cell> = self.in_reach().filter(|&cell| self.known[cell] == Some(false)).collect();
            safe.iter().for_each(|&cell| self.dig(cell));
            if safe.is_empty() && !self.think() {
                return;
            }
        }
    }

    fn demand(&self, cells: impl Iterator<Item = Cell> + Clone, mines: usize) -> Demand {
        let found = cells.clone().filter(|&cell| self.known[cell] == Some(true)).count();
        (cells.filter(|&cell| self.known[cell].is_none()).collect(), mines - found)
    }

    fn think(&mut self) -> bool {
        let (size, mines) = (self.open.size(), &self.layout.mines);
        let numbers = size.cells().filter(|&cell| self.open[cell] && self.layout.terrain[cell] != Terrain::Fog);
        let demands = numbers.map(|cell| self.demand(size.neighbours(cell), number(mines, cell).into()));
        let demands: Vec<Demand> = demands.filter(|(cells, _)| !cells.is_empty()).collect();
        let total = self.demand(size.cells(), mines.iter().filter(|(_, mine)| **mine).count());
        let all: Vec<&Demand> = demands.iter().collect();

        for reasoning in [Reasoning::OneNumber, Reasoning::TwoNumbers, Reasoning::Several, Reasoning::MineCount] {
            let sets: Vec<Vec<&Demand>> = match reasoning {
                Reasoning::OneNumber => all.iter().map(|&one| vec![one]).collect(),
                Reasoning::TwoNumbers => {
                    let pairs = all.iter().flat_map(|&one| all.iter().map(move |&other| vec![one, other]));
                    pairs
                        .filter(|pair| pair[0] < pair[1] && pair[0].0.iter().any(|cell| pair[1].0.contains(cell)))
                        .collect()
                }
                Reasoning::Several => vec![all.clone()],
                Reasoning::MineCount => vec![[&all[..], &[&total]].concat()],
            };
            let mut proved = Vec::new();
            for set in &sets {
                for &cell in set.iter().flat_map(|(cells, _)| cells) {
                    let impossible = |mine: bool| !can_meet(set, &mut vec![(cell, mine)]);
                    proved.extend([true, false].into_iter().find(|&mine| impossible(!mine)).map(|mine| (cell, mine)));
                }
            }
            if !proved.is_empty() {
                proved.into_iter().for_each(|(cell, mine)| self.known[cell] = Some(mine));
                self.hardest = self.hardest.max(reasoning);
                return true;
            }
        }
        false
    }
}

/// Whether the cells chosen so far can be extended to meet every demand.
fn can_meet(demands: &[&Demand], chosen: &mut Vec<(Cell, bool)>) -> bool {
    let value = |cell: Cell| chosen.iter().find(|choice| choice.0 == cell).map(|choice| choice.1);
    // Going on with a small demand that is already begun brings a contradiction out early.
    let mut next = None;
    for (cells, mines) in demands {
        let free: Vec<Cell> = cells.iter().copied().filter(|&cell| value(cell).is_none()).collect();
        let placed = cells.iter().filter(|&&cell| value(cell) == Some(true)).count();
        if placed > *mines || placed + free.len() < *mines {
            return false;
        }
        if let Some(&cell) = free.first() {
            let rank = (cells.len() > 8, free.len() == cells.len(), free.len(), cell);
            next = Some(next.map_or(rank, |best| rank.min(best)));
        }
    }
    let Some((.., cell)) = next else { return true };
    [false, true].into_iter().any(|mine| {
        chosen.push((cell, mine));
        let met = can_meet(demands, chosen);
        chosen.pop();
        met
    })
}
