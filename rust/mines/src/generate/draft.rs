//! A board in the making: its mines, its fog, its runes and its opening.

use super::bits::{Bit, Bits};
use super::order::{Order, ROLL, Rolls};
use super::runes::Carve;
use super::spec::{Spec, Terrain};
use crate::{Cell, Grid, Rng, Rune, Size};

#[derive(Debug, Clone)]
pub struct Draft<const N: usize> {
    pub size: Size,
    /// All but the rock.
    pub board: Bits<N>,
    pub rock: Bits<N>,
    pub safe_cells: usize,
    pub start: Cell,
    /// Where it may start, if there is rock.
    starts: Vec<Cell>,
    /// The cells that may hold a mine: all but the 3x3 at the start.
    pub free: Vec<Bit>,
    pub mines: Bits<N>,
    /// The cells that show no plain number: those with fog, and those with runes.
    pub fog: Bits<N>,
    pub runes: Vec<Carve<N>>,
}

impl<const N: usize> Draft<N> {
    /// A board that is yet to be dealt.
    pub fn new(order: Order) -> Self {
        let (spec, mut rock) = (order.spec, Bits::EMPTY);
        order.carving.rock.iter().for_each(|&cell| rock.insert(Bits::<N>::bit(cell)));
        Self {
            size: spec.size,
            board: Bits::board(spec.size) - rock,
            rock,
            safe_cells: order.safe_cells(),
            start: Cell::new(0, 0),
            starts: if rock.is_empty() { Vec::new() } else { order.starts() },
            free: Vec::with_capacity(spec.size.area()),
            mines: Bits::EMPTY,
            fog: Bits::EMPTY,
            runes: Vec::new(),
        }
    }

    /// Starts again: chooses the start and scatters the mines evenly.
    pub fn deal(&mut self, spec: &Spec, rng: &mut Rng) {
        let given = rng.pick(&self.starts).copied().or(spec.start);
        let mut inner = |side: u8| 1 + rng.below(u32::from(side) - 2) as u8;
        self.start = given.unwrap_or_else(|| Cell::new(inner(spec.size.width()), inner(spec.size.height())));
        self.free.clear();
        self.free.extend((self.board - self.start_cell().spread()).iter());
        self.mines = Bits::EMPTY;
        self.fog = Bits::EMPTY;
        self.runes.clear();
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

    /// Exchanges what two cells hold. Fog and runes move too, so the number of mines under them never changes.
    pub fn swap(&mut self, one: Bit, other: Bit) {
        self.mines.swap(one, other);
        self.fog.swap(one, other);
        for carve in self.runes.iter_mut().filter(|carve| carve.bit == one || carve.bit == other) {
            *carve = Carve::new(self.size, one + other - carve.bit, carve.rune, carve.overstates);
        }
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
                if !shown.has(near) && self.board.has(near) {
                    shown.insert(near);
                    order.push(near);
                }
            }
        }
        order
    }

    /// The opening, if it has at most `most` cells and is free of fog and runes.
    pub fn fair_opening(&self, most: usize) -> Option<Bits<N>> {
        let opening = self.opening();
        ((opening & self.fog).is_empty() && opening.len() <= most).then_some(opening)
    }

    /// Puts fog or a rune on a covered cell for each of the rolls.
    ///
    /// Fog on a mine hides nothing, so boards with more of it there pass more often, and picking among
    /// deals would make fog a sign of mines. Instead the rolls are made once for all attempts. Each
    /// says whether its fog lies on a mine, with just the chance that a covered cell has of being one.
    pub fn spread_fog_and_runes(&mut self, rolls: &Rolls, rng: &mut Rng) {
        if rolls.fog.is_empty() && rolls.runes.is_empty() {
            return;
        }
        let (mut mines, mut safe) = (listed(self.mines), listed(self.safe() - self.opening()));
        let mut take = |roll: u32, rng: &mut Rng| {
            let on_mine = roll as usize * (mines.len() + safe.len()) / ROLL < mines.len();
            take_any(if on_mine { &mut mines } else { &mut safe }, rng)
        };
        rolls.fog.iter().for_each(|&roll| self.fog.insert(take(roll, rng)));
        for &(rune, roll) in &rolls.runes {
            let bit = take(roll, rng);
            self.fog.insert(bit);
            self.runes.push(Carve::new(self.size, bit, rune, rng.chance(50)));
        }
    }

    /// Whether each rune has a number that it can show.
    pub fn runes_have_numbers(&self) -> bool {
        self.runes.iter().all(|carve| carve.shows(self.mines).is_some())
    }

    pub fn rune_list(&self) -> Vec<(Cell, Rune, u8)> {
        let listed = |carve: &Carve<N>| Some((Bits::<N>::cell(carve.bit), carve.rune, carve.shows(self.mines)?));
        let mut runes: Vec<_> = self.runes.iter().filter_map(listed).collect();
        runes.sort_by_key(|&(cell, ..)| (cell.y, cell.x));
        runes
    }

    pub fn mine_grid(&self) -> Grid<bool> {
        Grid::from_fn(self.size, |cell| self.mines.has(Bits::<N>::bit(cell)))
    }

    /// The rock and the fog, with lava and ice scattered evenly over the other covered cells.
    pub fn terrain(&self, order: Order, rng: &mut Rng) -> Grid<Terrain> {
        let mut terrain = Grid::from_fn(self.size, |_| Terrain::Plain);
        self.fog.iter().for_each(|bit| terrain[Bits::<N>::cell(bit)] = Terrain::Fog);
        self.runes.iter().for_each(|carve| terrain[Bits::<N>::cell(carve.bit)] = Terrain::Plain);
        self.rock.iter().for_each(|bit| terrain[Bits::<N>::cell(bit)] = Terrain::Rock);
        if order.terrain(|kind| kind != Terrain::Fog) > 0 {
            let mut pool = listed(self.board - self.opening() - self.fog);
            for kind in [Terrain::Lava, Terrain::Ice] {
                for _ in 0..order.terrain(|wanted| wanted == kind) {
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
