//! A board in the making: its mines, its fog and its opening.

use super::spec::{Spec, Terrain};
use crate::frame::{Frame, Place};
use crate::{Cell, Grid, Rng};

#[derive(Debug, Clone, Copy, Default)]
struct Ground {
    on_board: bool,
    mine: bool,
    fog: bool,
    /// The mines beside it.
    number: u8,
}

#[derive(Debug, Clone)]
pub struct Draft {
    pub frame: Frame,
    pub start: Place,
    /// The places that may hold a mine: all but the 3x3 at the start.
    pub free: Vec<Place>,
    ground: Vec<Ground>,
}

/// The cells that the first flood opens.
pub struct Opening {
    pub places: Vec<Place>,
    /// True for those cells, and for the margin.
    shown: Vec<bool>,
}

impl Draft {
    /// Chooses the start and scatters the mines evenly.
    pub fn deal(spec: &Spec, rng: &mut Rng) -> Self {
        let frame = Frame::new(spec.size);
        let mut inner = |side: u8| 1 + rng.below(u32::from(side) - 2) as u8;
        let start = spec.start.unwrap_or_else(|| Cell::new(inner(spec.size.width()), inner(spec.size.height())));
        let mut free = Vec::with_capacity(spec.size.area());
        spec.size.cells().filter(|cell| cell.distance(start) > 1).for_each(|cell| free.push(frame.place(cell)));
        let mut draft = Self { frame, start: frame.place(start), free, ground: vec![Ground::default(); frame.len()] };
        frame.places().for_each(|place| draft.ground[place].on_board = true);
        for dealt in 0..usize::from(spec.mines) {
            let chosen = dealt + rng.below((draft.free.len() - dealt) as u32) as usize;
            draft.free.swap(dealt, chosen);
            draft.set_mine(draft.free[dealt], true);
        }
        draft
    }

    pub fn is_on_board(&self, place: Place) -> bool {
        self.ground[place].on_board
    }

    pub fn is_mine(&self, place: Place) -> bool {
        self.ground[place].mine
    }

    pub fn is_fog(&self, place: Place) -> bool {
        self.ground[place].fog
    }

    /// What a safe cell shows when it is opened.
    pub fn number(&self, place: Place) -> Option<u8> {
        let ground = self.ground[place];
        (!ground.fog).then_some(ground.number)
    }

    fn set_mine(&mut self, place: Place, mine: bool) {
        let change = i8::from(mine) - i8::from(self.ground[place].mine);
        self.ground[place].mine = mine;
        for near in self.frame.around(place) {
            self.ground[near].number = self.ground[near].number.wrapping_add_signed(change);
        }
    }

    /// Exchanges what two cells hold. Fog moves too, so the number of mines under fog never changes.
    pub fn swap(&mut self, one: Place, other: Place) {
        let (first, second) = (self.ground[one], self.ground[other]);
        self.set_mine(one, second.mine);
        self.set_mine(other, first.mine);
        (self.ground[one].fog, self.ground[other].fog) = (second.fog, first.fog);
    }

    /// Floods from the start, as if there were no terrain.
    pub fn opening(&self) -> Opening {
        let mut shown: Vec<bool> = self.ground.iter().map(|ground| !ground.on_board).collect();
        let mut places = Vec::with_capacity(self.frame.size.area());
        places.push(self.start);
        shown[self.start] = true;
        let mut next = 0;
        while let Some(&place) = places.get(next) {
            next += 1;
            if self.ground[place].number == 0 {
                places.extend(
                    self.frame.around(place).into_iter().filter(|&near| !std::mem::replace(&mut shown[near], true)),
                );
            }
        }
        Opening { places, shown }
    }

    /// The size of the opening, if it is small enough and free of fog.
    pub fn fair_opening(&self, spec: &Spec) -> Option<usize> {
        let places = self.opening().places;
        (places.len() <= spec.max_opening() && !places.iter().any(|&place| self.is_fog(place))).then_some(places.len())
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
        let (mut mines, mut safe): (Vec<_>, Vec<_>) =
            self.covered().into_iter().partition(|&place| self.is_mine(place));
        for &roll in rolls {
            let on_mine = (roll as usize * (mines.len() + safe.len())) >> 16 < mines.len();
            let pool = if on_mine { &mut mines } else { &mut safe };
            let place = pool.swap_remove(rng.below(pool.len() as u32) as usize);
            self.ground[place].fog = true;
        }
    }

    fn covered(&self) -> Vec<Place> {
        let shown = self.opening().shown;
        self.frame.places().filter(|&place| !shown[place]).collect()
    }

    pub fn mines(&self) -> Grid<bool> {
        Grid::from_fn(self.frame.size, |cell| self.is_mine(self.frame.place(cell)))
    }

    /// The fog, with lava and ice scattered evenly over the other covered cells.
    pub fn terrain(&self, spec: &Spec, rng: &mut Rng) -> Grid<Terrain> {
        let fog_or_plain = |cell| if self.is_fog(self.frame.place(cell)) { Terrain::Fog } else { Terrain::Plain };
        let mut terrain = Grid::from_fn(self.frame.size, fog_or_plain);
        if spec.cells_of(|kind| kind != Terrain::Fog) > 0 {
            let mut pool = self.covered();
            pool.retain(|&place| !self.is_fog(place));
            for kind in [Terrain::Lava, Terrain::Ice] {
                for _ in 0..spec.cells_of(|wanted| wanted == kind) {
                    terrain[self.frame.cell(pool.swap_remove(rng.below(pool.len() as u32) as usize))] = kind;
                }
            }
        }
        terrain
    }
}
