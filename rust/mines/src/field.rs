//! What has been worked out so far, and the one-number and two-number rules that extend it.
//!
//! Each number keeps a mask of its undecided neighbours and the mines it still needs among them.
//! Deciding a cell updates its eight neighbours and queues the numbers that changed, so the rules
//! only ever look where something is new.

use std::ops::Range;

use crate::cell::{DIRECTIONS, directions, how_many};
use crate::count::Clue;
use crate::frame::{Frame, Place};
use crate::{Cell, Position, Seen};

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
const CLUE: u8 = 2;
/// Waiting in the queue of the two-number rule.
const QUEUED: u8 = 4;
/// Far enough above [`UNDECIDED`] that one sum over eight neighbours counts both.
const MINE: u8 = 16;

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

    /// Whether this is a number that is live, or that can no longer be met.
    fn is_telling(self) -> bool {
        self.is_clue() & (self.room | self.need != 0)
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
    /// The cells that the rules have decided.
    pub decided: Vec<Place>,
    /// The numbers that had something to say at first, in reading order.
    clues: Vec<Place>,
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
    /// What `position` shows, with nothing deduced yet.
    pub fn of(position: &Position) -> Self {
        let frame = Frame::new(position.cells.size());
        let mut bytes = vec![0; 2 * frame.len()];
        let (flags, shown) = bytes.split_at_mut(frame.len());
        for (row, y) in position.cells.rows().zip(0..) {
            let first = frame.place(Cell::new(0, y));
            for ((&seen, flags), shown) in row.iter().zip(&mut flags[first..]).zip(&mut shown[first..]) {
                *flags = match seen {
                    Seen::Covered => UNDECIDED,
                    Seen::Mine => MINE,
                    Seen::Number(_) => CLUE,
                    Seen::Safe | Seen::Fog => 0,
                };
                // Anything over 8 is equally impossible.
                *shown = if let Seen::Number(number) = seen { number.min(9) } else { 0 };
            }
        }
        let count = |flag: u8| flags.iter().map(|&flags| u16::from(flags == flag)).sum::<u16>();
        let spots = take_stock(&frame, flags, shown);
        let clues = telling_clues(&frame, &spots);
        let undecided = count(UNDECIDED).into();
        let mut field = Self {
            frame,
            spots,
            undecided,
            mines_left: i32::from(position.mines) - i32::from(count(MINE)),
            decided: Vec::with_capacity(undecided),
            singles: Vec::with_capacity(2 * clues.len()),
            pairs: Vec::with_capacity(clues.len()),
            clues,
        };
        (0..field.clues.len()).for_each(|index| field.queue(field.clues[index]));
        field
    }

    /// Puts a telling number that has changed in the queue of the simplest rule that may now use it.
    #[inline]
    fn queue(&mut self, place: Place) {
        let spot = &mut self.spots[place];
        if spot.need <= 0 || spot.need >= spot.room {
            self.singles.push(place);
        } else if spot.flags & QUEUED == 0 {
            spot.flags |= QUEUED;
            self.pairs.push(place);
        }
    }

    /// Records what an undecided cell holds.
    fn decide(&mut self, place: Place, mine: bool) {
        debug_assert!(self.spots[place].is_undecided());
        self.spots[place].flags = if mine { MINE } else { 0 };
        self.undecided -= 1;
        self.mines_left -= i32::from(mine);
        self.decided.push(place);
        let mut clues = 0;
        for direction in 0..8 {
            let spot = &mut self.spots[self.frame.step(place, direction)];
            spot.around &= !(0x80 >> direction);
            spot.room -= 1;
            spot.need -= i8::from(mine);
            clues |= u8::from(spot.is_telling()) << direction;
        }
        directions(clues).for_each(|direction| self.queue(self.frame.step(place, direction)));
    }

    /// The numbers that still touch an undecided cell, in reading order.
    pub fn live_clues(&self) -> Vec<Clue> {
        let clue = |&place: &Place| Clue { place, around: self.spots[place].around, need: self.spots[place].need };
        let mut clues: Vec<Clue> = self.clues.iter().map(clue).collect();
        clues.retain(|clue| clue.around != 0);
        clues
    }

    fn apply(&mut self, forced: Forced) {
        for direction in directions(forced.mask) {
            self.decide(self.frame.step(forced.clue, direction), forced.mine);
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
            let mine = excess == how_many(own) as i8;
            let forces = own | others != 0 && (mine || -excess == how_many(others) as i8);
            forces.then_some([Forced { clue, mask: own, mine }, Forced { clue: partner, mask: others, mine: !mine }])
        })
    }

    /// Applies the one-number rule until it gives no more.
    fn apply_singles(&mut self) -> Result<(), Contradiction> {
        while let Some(clue) = self.singles.pop() {
            if let Some(forced) = self.single(clue)? {
                self.apply(forced);
            }
        }
        Ok(())
    }

    /// Applies the two-number rule once, and says whether it could.
    fn apply_pair(&mut self) -> bool {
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

/// Every place's spot. The loop is over slices of one length and has no branch, so it runs on many places at once.
fn take_stock(frame: &Frame, flags: &[u8], shown: &[u8]) -> Vec<Spot> {
    let mut spots = vec![Spot::default(); frame.len()];
    let Range { start, end } = frame.span();
    let length = end - start;
    let neighbours: [&[u8]; 8] = std::array::from_fn(|direction| &flags[frame.step(start, direction)..][..length]);
    let (inner, flags, shown) = (&mut spots[start..][..length], &flags[start..][..length], &shown[start..][..length]);
    for index in 0..length {
        let (mut around, mut sum) = (0, 0);
        for (direction, near) in neighbours.iter().enumerate() {
            around |= (near[index] & UNDECIDED) << direction;
            sum += near[index] & (UNDECIDED | MINE);
        }
        let (room, mines) = (sum % MINE, sum / MINE);
        inner[index] = Spot { around, room: room as i8, need: shown[index] as i8 - mines as i8, flags: flags[index] };
    }
    spots
}

fn telling_clues(frame: &Frame, spots: &[Spot]) -> Vec<Place> {
    let mut clues = Vec::with_capacity(frame.size.area() / 2);
    let span = frame.span();
    // Gathered as bits first, as a branch on each place would be hard to predict.
    for (spots, first) in spots[span.clone()].chunks(64).zip(span.step_by(64)) {
        let mut telling = spots.iter().rev().fold(0u64, |bits, spot| bits << 1 | u64::from(spot.is_telling()));
        while telling != 0 {
            clues.push(first + telling.trailing_zeros() as usize);
            telling &= telling - 1;
        }
    }
    clues
}
