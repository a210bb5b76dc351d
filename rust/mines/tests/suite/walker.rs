//! A slow, plain player: it floods as the game does, and proves a cell by failing to find a layout against it.

use std::mem::replace;

use mines::{Cell, Grid, Layout, Reasoning, Rune, Terrain};

use crate::oracle::{counted, number, totals};

/// Some undecided cells, and the numbers of mines that may be among them.
type Demand = (Vec<Cell>, Vec<i32>);

#[derive(Clone)]
pub struct Walker<'a> {
    layout: &'a Layout,
    runes: &'a [(Cell, Rune, u8)],
    pub reads_runes: bool,
    pub open: Grid<bool>,
    /// `Some(is_mine)` once proved.
    known: Grid<Option<bool>>,
    pub hardest: Reasoning,
    pub reach: u8,
    /// How often it has had to think past one number before its next dig.
    pub hard_steps: u8,
    is_thinking: bool,
}

impl<'a> Walker<'a> {
    pub fn start(layout: &'a Layout) -> Self {
        Self::among(layout, &[])
    }

    pub fn among(layout: &'a Layout, runes: &'a [(Cell, Rune, u8)]) -> Self {
        let open = layout.mines.map(|_| false);
        let known = layout.terrain.map(|&terrain| (terrain == Terrain::Rock).then_some(false));
        let mut walker = Self {
            layout,
            runes,
            reads_runes: true,
            open,
            known,
            hardest: Reasoning::OneNumber,
            reach: 1,
            hard_steps: 0,
            is_thinking: false,
        };
        walker.dig(layout.start);
        walker
    }

    pub fn dig(&mut self, cell: Cell) {
        assert!(!self.layout.mines[cell], "dug a mine at {cell}");
        self.open[cell] = true;
        self.is_thinking = false;
        self.known[cell] = Some(false);
        if self.shows_a_number(cell) && number(&self.layout.mines, cell) == 0 {
            for near in self.open.size().neighbours(cell) {
                if !self.open[near]
                    && !matches!(self.layout.terrain[near], Terrain::Lava | Terrain::Ice | Terrain::Rock)
                {
                    self.dig(near);
                }
            }
        }
    }

    fn shows_a_number(&self, cell: Cell) -> bool {
        self.open[cell] && self.layout.terrain[cell] != Terrain::Fog && self.runes.iter().all(|rune| rune.0 != cell)
    }

    fn is_covered(&self, cell: Cell) -> bool {
        !self.open[cell] && self.layout.terrain[cell] != Terrain::Rock
    }

    /// The safe cells that are still covered.
    pub fn left(&self) -> usize {
        self.layout.mines.iter().filter(|&(cell, &mine)| !mine && self.is_covered(cell)).count()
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
            .filter(move |&cell| self.is_covered(cell) && ground.iter().any(|stand| stand.distance(cell) <= self.reach))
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

    fn demand(&self, mut cells: Vec<Cell>, totals: Vec<i32>) -> Demand {
        let found = cells.iter().filter(|&&cell| self.known[cell] == Some(true)).count() as i32;
        cells.retain(|&cell| self.known[cell].is_none());
        (cells, totals.into_iter().map(|mines| mines - found).collect())
    }

    fn think(&mut self) -> bool {
        let (size, mines) = (self.open.size(), &self.layout.mines);
        let numbers = size.cells().filter(|&cell| self.shows_a_number(cell));
        let runes = self.runes.iter().filter(|rune| self.reads_runes && self.open[rune.0]);
        let clues = numbers.map(|cell| (cell, None, number(mines, cell)));
        let clues = clues.chain(runes.map(|&(cell, rune, shows)| (cell, Some(rune), shows)));
        let demands = clues.map(|(cell, rune, shows)| self.demand(counted(size, cell, rune), totals(rune, shows)));
        let demands: Vec<Demand> = demands.filter(|(cells, _)| !cells.is_empty()).collect();
        let total = self.demand(size.cells().collect(), vec![mines.iter().filter(|(_, mine)| **mine).count() as i32]);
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
                self.hard_steps += u8::from(reasoning > Reasoning::OneNumber && !replace(&mut self.is_thinking, true));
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
    for (cells, totals) in demands {
        let free: Vec<Cell> = cells.iter().copied().filter(|&cell| value(cell).is_none()).collect();
        let placed = cells.iter().filter(|&&cell| value(cell) == Some(true)).count();
        if !totals.iter().any(|mines| (placed as i32..=(placed + free.len()) as i32).contains(mines)) {
            return false;
        }
        if let Some(&cell) = free.first() {
            let rank = (cells.len() > 9, free.len() == cells.len(), free.len(), cell);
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
