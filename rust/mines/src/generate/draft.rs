//! A board in the making: its mines, its fog and its opening.

use super::bits::{Bit, Bits};
use super::spec::{Spec, Terrain};
use crate::{Cell, Grid, Rng, Size};

#[derive(Debug, Clone)]
pub struct Draft<const N: usize> {
    pub size: Size,
    pub board: Bits<N>,
    pub safe_cells: usize,
    pub start: Cell,
    /// The cells that may hold a mine: all but the 3x3 at the start.
    pub free: Vec<Bit>,
    pub mines: Bits<N>,
    pub fog: Bits<N>,
}

impl<const N: usize> Draft<N> {
    /// A board that is yet to be dealt.
    pub fn new(spec: &Spec) -> Self {
        Self {
            size: spec.size,
            board: Bits::board(spec.size),
            safe_cells: spec.safe_cells(),
            start: Cell::new(0, 0),
            free: Vec::with_capacity(spec.size.area()),
            mines: Bits::EMPTY,
            fog: Bits::EMPTY,
        }
    }

    /// Starts again: chooses the start and scatters the mines evenly.
    pub fn deal(&mut self, spec: &Spec, rng: &mut Rng) {
        let mut inner = |side: u8| 1 + rng.below(u32::from(side) - 2) as u8;
        self.start = spec.start.unwrap_or_else(|| Cell::new(inner(spec.size.width()), inner(spec.size.height())));
        self.free.clear();
        self.free.extend((self.board - self.start_cell().spread()).iter());
        self.mines = Bits::EMPTY;
        self.fog = Bits::EMPTY;
        for dealt in 0..usize::from(spec.mines) {
            let chosen = dealt + rng.below((self.free.len() - dealt) as u32) as usize;
            self.free.swap(dealt, chosen);
            self.mines.insert(self.free[dealt]);
        }
    }

    fn start_cell(&self) -> Bits<N> {
        Bits::only(Bits::<N>::bit(self.start))
    }

    pub fn safe(&self) -> Bits<N> {
        self.board - self.mines
    }

    /// Exchanges what two cells hold. Fog moves too, so the number of mines under fog never changes.
    pub fn swap(&mut self, one: Bit, other: Bit) {
        self.mines.swap(one, other);
        self.fog.swap(one, other);
    }

    fn zeros(&self) -> Bits<N> {
        self.board - self.mines.spread()
    }

    /// The cells that a flood from the start opens, as if there were no terrain.
    pub fn opening(&self) -> Bits<N> {
        self.start_cell().flooded(self.zeros()).spread() & self.board
    }

    /// The cells of the opening, in the order in which the flood comes to them.
    pub fn opening_in_order(&self) -> Vec<Bit> {
        let (zeros, mut shown) = (self.zeros(), self.start_cell());
        let mut order = vec![Bits::<N>::bit(self.start)];
        let mut next = 0;
        while let Some(&bit) = order.get(next) {
            next += 1;
            if !zeros.has(bit) {
                continue;
            }
            for near in self.size.steps_from(Bits::<N>::cell(bit)).map(Bits::<N>::bit) {
                if !shown.has(near) {
                    shown.insert(near);
                    order.push(near);
                }
            }
        }
        order
    }

    /// The opening, if it has at most `most` cells and is free of fog.
    pub fn fair_opening(&self, most: usize) -> Option<Bits<N>> {
        let opening = self.opening();
        ((opening & self.fog).is_empty() && opening.len() <= most).then_some(opening)
    }

    /// Puts fog on a covered cell for each of `rolls`, which are even draws from `0..=u16::MAX`.
    ///
    /// Fog on a mine hides nothing, so boards with more of it there pass more often, and picking among
    /// deals would make fog a sign of mines. Instead the rolls are made once for all attempts. Each
    /// says whether its fog lies on a mine, with just the chance that a covered cell has of being one.
    pub fn spread_fog(&mut self, rolls: &[u32], rng: &mut Rng) {
        if rolls.is_empty() {
            return;
        }
        let (mut mines, mut safe) = (listed(self.mines), listed(self.safe() - self.opening()));
        for &roll in rolls {
            let on_mine = (roll as usize * (mines.len() + safe.len())) >> 16 < mines.len();
            self.fog.insert(take_any(if on_mine { &mut mines } else { &mut safe }, rng));
        }
    }

    pub fn mine_grid(&self) -> Grid<bool> {
        Grid::from_fn(self.size, |cell| self.mines.has(Bits::<N>::bit(cell)))
    }

    /// The fog, with lava and ice scattered evenly over the other covered cells.
    pub fn terrain(&self, spec: &Spec, rng: &mut Rng) -> Grid<Terrain> {
        let mut terrain = Grid::from_fn(self.size, |_| Terrain::Plain);
        self.fog.iter().for_each(|bit| terrain[Bits::<N>::cell(bit)] = Terrain::Fog);
        if spec.cells_of(|kind| kind != Terrain::Fog) > 0 {
            let mut pool = listed(self.board - self.opening() - self.fog);
            for kind in [Terrain::Lava, Terrain::Ice] {
                for _ in 0..spec.cells_of(|wanted| wanted == kind) {
                    terrain[Bits::<N>::cell(take_any(&mut pool, rng))] = kind;
                }
            }
        }
        terrain
    }
}

fn listed<const N: usize>(cells: Bits<N>) -> Vec<Bit> {
    let mut list = Vec::with_capacity(cells.len());
    list.extend(cells.iter());
    list
}

fn take_any(pool: &mut Vec<Bit>, rng: &mut Rng) -> Bit {
    pool.swap_remove(rng.below(pool.len() as u32) as usize)
}
