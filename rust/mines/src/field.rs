//! What has been worked out so far, and the one-number and two-number rules that extend it.
//!
//! Each number keeps a mask of its undecided neighbours and the mines it still needs among them.
//! Deciding a cell updates its eight neighbours and queues the numbers that changed, so the rules
//! only ever look where something is new.

use crate::cell::DIRECTIONS;
use crate::frame::{Frame, Place};
use crate::{Position, Seen, Size};

/// One place of the field. The margin is decided and holds no clue.
#[derive(Debug, Clone, Copy, Default)]
pub struct Spot {
    /// A bit for each direction in which the neighbour is undecided.
    pub around: u8,
    /// How many neighbours are undecided.
    pub room: i8,
    /// The number shown (0 if none), less the known mines beside it.
    pub need: i8,
    flags: u8,
}

const UNDECIDED: u8 = 1;
const MINE: u8 = 2;
const CLUE: u8 = 4;
/// Waiting in the queue of the two-number rule.
const QUEUED: u8 = 8;

impl Spot {
    pub fn is_undecided(self) -> bool {
        self.flags & UNDECIDED != 0
    }

    pub fn is_mine(self) -> bool {
        self.flags & MINE != 0
    }

    pub fn is_clue(self) -> bool {
        self.flags & CLUE != 0
    }

    /// Whether this is a number that still says something about an undecided cell.
    pub fn is_live(self) -> bool {
        self.is_clue() & (self.around != 0)
    }
}

/// No layout of mines satisfies the number at this place together with the rest.
#[derive(Debug, Clone, Copy)]
pub struct Contradiction(pub Place);

/// Some neighbours of a number, all of them mines or all safe.
#[derive(Debug, Clone, Copy)]
pub struct Forced {
    pub clue: Place,
    pub mask: u8,
    pub mine: bool,
}

#[derive(Debug, Clone)]
pub struct Field {
    pub frame: Frame,
    pub spots: Vec<Spot>,
    pub undecided: usize,
    /// The mines among the undecided cells; negative in an impossible position.
    pub mines_left: i32,
    /// Cells decided safe, for a walker to take and dig.
    pub found_safe: Vec<Place>,
    singles: Vec<Place>,
    pairs: Vec<Place>,
}

/// For each other number in reach: its offset, the directions from this number to the cells that
/// both touch, and the directions from the other to the same cells.
const OVERLAPS: [(i8, i8, u8, u8); 24] = {
    const fn touching(x: i8, y: i8) -> u8 {
        let (mut mask, mut direction) = (0, 0);
        while direction < 8 {
            let (dx, dy) = (DIRECTIONS[direction].0 - x, DIRECTIONS[direction].1 - y);
            if dx.abs() <= 1 && dy.abs() <= 1 && (dx != 0 || dy != 0) {
                mask |= 1 << direction;
            }
            direction += 1;
        }
        mask
    }
    let mut table = [(0, 0, 0, 0); 24];
    let mut entry = 0;
    while entry < 24 {
        let square = if entry < 12 { entry } else { entry + 1 } as i8;
        let (x, y) = (square % 5 - 2, square / 5 - 2);
        table[entry] = (x, y, touching(x, y), touching(-x, -y));
        entry += 1;
    }
    table
};

impl Field {
    /// A board of which nothing is known.
    pub fn covered(size: Size, mines: u16) -> Self {
        let mut field = Self::blank(size, mines);
        field.frame.places().for_each(|place| field.spots[place].flags = UNDECIDED);
        field.take_stock();
        field
    }

    /// What `position` shows, with nothing deduced yet.
    pub fn of(position: &Position) -> Self {
        let mut field = Self::blank(position.cells.size(), position.mines);
        for (y, row) in position.cells.rows().enumerate() {
            let first = field.frame.place(crate::Cell::new(0, y as u8));
            for (spot, seen) in field.spots[first..].iter_mut().zip(row) {
                (spot.flags, spot.need) = match *seen {
                    Seen::Covered => (UNDECIDED, 0),
                    Seen::Mine => (MINE, 0),
                    // Anything over 8 is equally impossible.
                    Seen::Number(number) => (CLUE, number.min(9) as i8),
                    Seen::Safe | Seen::Fog => (0, 0),
                };
            }
        }
        field.take_stock();
        field
    }

    fn blank(size: Size, mines: u16) -> Self {
        let frame = Frame::new(size);
        let queue = || Vec::with_capacity(size.area());
        let spots = vec![Spot::default(); frame.len()];
        Self {
            frame,
            spots,
            undecided: 0,
            mines_left: mines.into(),
            found_safe: queue(),
            singles: queue(),
            pairs: queue(),
        }
    }

    /// Fills in every count and queue from the flags.
    fn take_stock(&mut self) {
        self.frame.places().for_each(|place| {
            let (mut around, mut room, mut mines) = (0, 0, 0);
            for (direction, near) in self.frame.around(place).into_iter().enumerate() {
                let near = self.spots[near];
                around |= u8::from(near.is_undecided()) << direction;
                room += i8::from(near.is_undecided());
                mines += i8::from(near.is_mine());
            }
            let spot = &mut self.spots[place];
            *spot = Spot { around, room, need: spot.need - mines, ..*spot };
            self.undecided += usize::from(spot.is_undecided());
            self.mines_left -= i32::from(spot.is_mine());
            self.queue(place);
        });
    }

    /// Puts a changed number in the queue of the simplest rule that may now use it.
    #[inline]
    fn queue(&mut self, place: Place) {
        let spot = &mut self.spots[place];
        if !spot.is_clue() || (spot.room == 0 && spot.need == 0) {
            return;
        }
        if spot.need <= 0 || spot.need >= spot.room {
            self.singles.push(place);
        } else if spot.flags & QUEUED == 0 {
            spot.flags |= QUEUED;
            self.pairs.push(place);
        }
    }

    /// Records what an undecided cell holds.
    pub fn decide(&mut self, place: Place, mine: bool) {
        debug_assert!(self.spots[place].is_undecided());
        self.spots[place].flags = if mine { MINE } else { 0 };
        self.undecided -= 1;
        self.mines_left -= i32::from(mine);
        if !mine {
            self.found_safe.push(place);
        }
        for (direction, near) in self.frame.around(place).into_iter().enumerate() {
            let spot = &mut self.spots[near];
            spot.around &= !(0x80 >> direction);
            spot.room -= 1;
            spot.need -= i8::from(mine);
            self.queue(near);
        }
    }

    /// Shows the number of a cell that was decided safe.
    pub fn reveal(&mut self, place: Place, number: u8) {
        self.spots[place].flags |= CLUE;
        self.spots[place].need += number as i8;
        self.queue(place);
    }

    /// The numbers that still touch an undecided cell, in reading order.
    pub fn live_clues(&self) -> Vec<Place> {
        let mut clues = Vec::with_capacity(64);
        clues.extend((0..).zip(&self.spots).filter(|(_, spot)| spot.is_live()).map(|(place, _)| place));
        clues
    }

    fn apply(&mut self, forced: Forced) {
        for place in self.frame.select(forced.clue, forced.mask) {
            self.decide(place, forced.mine);
        }
    }

    /// The one-number rule: a number that needs no more mines, or all that it has room for.
    pub fn single(&self, clue: Place) -> Result<Option<Forced>, Contradiction> {
        let Spot { around, room, need, .. } = self.spots[clue];
        if need < 0 || need > room {
            return Err(Contradiction(clue));
        }
        Ok((need == 0 || need == room).then_some(Forced { clue, mask: around, mine: need > 0 }))
    }

    /// The two-number rule, for `clue` and each number that shares undecided cells with it.
    ///
    /// If one number needs as many mines more than the other as it has cells of its own, those cells
    /// are all mines, and the shared cells use up the other's need, so the other's own cells are safe.
    /// Two numbers force nothing else that one of them does not force alone.
    pub fn overlaps(&self, clue: Place) -> impl Iterator<Item = [Forced; 2]> {
        let this = self.spots[clue];
        OVERLAPS.iter().filter_map(move |&(dx, dy, here, there)| {
            let partner = clue.wrapping_add_signed(isize::from(dy) * self.frame.stride as isize + isize::from(dx));
            let other = self.spots[partner];
            if !(other.is_clue() & (this.around & here != 0)) {
                return None;
            }
            let (own, others) = (this.around & !here, other.around & !there);
            let excess = this.need - other.need;
            let mine = excess == own.count_ones() as i8;
            let forces = own | others != 0 && (mine || -excess == others.count_ones() as i8);
            forces.then_some([Forced { clue, mask: own, mine }, Forced { clue: partner, mask: others, mine: !mine }])
        })
    }

    /// Applies the one-number rule until it gives no more.
    pub fn apply_singles(&mut self) -> Result<(), Contradiction> {
        while let Some(clue) = self.singles.pop() {
            if let Some(forced) = self.single(clue)? {
                self.apply(forced);
            }
        }
        Ok(())
    }

    /// Applies the two-number rule once, and says whether it could.
    pub fn apply_pair(&mut self) -> bool {
        while let Some(&clue) = self.pairs.last() {
            let found = if self.spots[clue].is_live() { self.overlaps(clue).next() } else { None };
            if let Some(both) = found {
                both.into_iter().for_each(|forced| self.apply(forced));
                return true;
            }
            self.spots[clue].flags &= !QUEUED;
            self.pairs.pop();
        }
        false
    }

    /// Applies both rules until neither gives more.
    pub fn apply_simple_rules(&mut self) -> Result<(), Contradiction> {
        loop {
            self.apply_singles()?;
            if !self.apply_pair() {
                return Ok(());
            }
        }
    }
}
