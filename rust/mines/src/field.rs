//! What has been worked out so far, and the one-number and two-number rules that extend it.
//!
//! Each number keeps a mask of its undecided neighbours and the mines it still needs among them.
//! Deciding a cell updates the numbers beside it and queues them, so the rules
//! only ever look where something is new. Runes are left to the counting.

use std::num::NonZeroU32;

use crate::constraint::Constraint;
use crate::directions::{DIRECTIONS, directions, how_many};
use crate::frame::{Frame, Place};
use crate::places::Places;
use crate::{Cell, Position, Rune, Seen};

/// One place of the field. The margin is decided and holds no clue. The counts mean something only for a clue.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(4))]
pub struct Spot {
    /// A bit for each direction in which a clue has an undecided neighbour, or any other place has a clue.
    pub around: u8,
    /// How many neighbours are undecided.
    pub room: i8,
    /// The number shown, less the known mines beside it.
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
    /// The numbers that had something to say at first.
    clues: Places,
    runes: Vec<(Cell, Rune, u8)>,
    singles: Vec<Place>,
    pairs: Vec<Place>,
}

/// For each place of the 5x5 round a number: the directions from the number to the cells that both
/// touch, and the directions from the other place to the same cells.
const OVERLAPS: [(u8, u8); 25] = {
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
    let mut table = [(0, 0); 25];
    let mut square = 0;
    while square < 25 {
        let (x, y) = (square as i8 % 5 - 2, square as i8 / 5 - 2);
        table[square] = (touching(x, y), touching(-x, -y));
        square += 1;
    }
    table
};

/// The bytes that a processor takes in one step. Loops over a multiple of it have no slow tail.
const LANES: usize = 16;

impl Field {
    /// What `position` shows, with nothing deduced yet.
    pub fn of(position: &Position) -> Self {
        let frame = Frame::new(position.cells.size());
        let length = frame.len().next_multiple_of(LANES) + LANES;
        let mut bytes = vec![0; 3 * length];
        let (flags, rest) = bytes.split_at_mut(length);
        let (shown, telling) = rest.split_at_mut(length);
        for (row, y) in position.cells.rows().zip(0..) {
            let first = frame.place(Cell::new(0, y));
            for ((&seen, flags), shown) in row.iter().zip(&mut flags[first..]).zip(&mut shown[first..]) {
                *flags = seen.look_up(&[UNDECIDED, 0, MINE, CLUE, 0]);
                // Anything over 8 is equally impossible.
                *shown = if let Seen::Number(number) = seen { number.min(9) } else { 0 };
            }
        }
        let spots = take_stock(&frame, flags, shown, telling);
        let count = |flag: u8| flags.iter().map(|&flags| u16::from(flags == flag)).sum::<u16>();
        let (undecided, mines) = (count(UNDECIDED).into(), count(MINE));

        let clues = Places::from_bytes(telling);
        let mut field = Self {
            frame,
            spots,
            undecided,
            mines_left: i32::from(position.mines) - i32::from(mines),
            decided: Vec::with_capacity(undecided),
            clues: Places::default(),
            runes: position.runes(),
            singles: Vec::with_capacity(frame.size.area()),
            pairs: Vec::with_capacity(frame.size.area()),
        };
        clues.for_each(|place| field.queue(place));
        field.clues = clues;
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
        for direction in directions(self.spots[place].around) {
            let clue = self.frame.step(place, direction);
            let spot = &mut self.spots[clue];
            spot.around &= !(0x80 >> direction);
            spot.room -= 1;
            spot.need -= i8::from(mine);
            if spot.is_telling() {
                self.queue(clue);
            }
        }
    }

    /// The numbers that still count an undecided cell, in reading order, and then such runes.
    pub fn live_clues(&self) -> Vec<Constraint> {
        let mut clues = Vec::with_capacity(32);
        self.clues.for_each(|place| {
            let Spot { around, need, .. } = self.spots[place];
            if around != 0 {
                clues.push(Constraint { place, around: around.into(), need, rune: None });
            }
        });
        clues.extend(self.runes.iter().map(|&rune| self.constraint(rune)).filter(|rune| rune.around != 0));
        clues
    }

    fn constraint(&self, (cell, rune, shows): (Cell, Rune, u8)) -> Constraint {
        let Self { frame, spots, .. } = self;
        let known = rune.counts(frame.size, cell).filter(|&cell| spots[frame.place(cell)].is_mine()).count();
        // A number too large for this is one that no rune can show.
        let need = shows.min(64) as i8 - known as i8;
        Constraint::of_rune(frame, frame.place(cell), rune, need, |place| spots[place].is_undecided())
    }

    /// Fails on a rune that cannot be met, whatever the other clues say.
    pub fn check_runes(&self) -> Result<(), Contradiction> {
        self.runes.iter().try_for_each(|&(cell, rune, shows)| {
            let clue = self.constraint((cell, rune, shows));
            let is_possible = rune.can_show(self.frame.size, cell, shows) && clue.totals().fit(clue.room());
            if is_possible { Ok(()) } else { Err(Contradiction(clue.place)) }
        })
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
        let stride = self.frame.stride;
        let corner = clue - 2 * stride - 2;
        let window: u32 = (0..5).map(|row| self.clues.five_from(corner + row * stride) << (5 * row)).sum();
        let mut squares = window & !(1 << 12);
        let squares = std::iter::from_fn(move || {
            let square = NonZeroU32::new(squares)?.trailing_zeros() as usize;
            squares &= squares - 1;
            Some(square)
        });
        squares.filter_map(move |square| {
            let (here, there) = OVERLAPS[square];
            let partner = corner + square / 5 * stride + square % 5;
            let other = self.spots[partner];
            let (own, others) = (this.around & !here, other.around & !there);
            let excess = this.need - other.need;
            let mine = excess == how_many(own) as i8;
            let shares = this.around & here != 0;
            let forces = shares & (own | others != 0) & (mine | (-excess == how_many(others) as i8));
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

/// Every place's spot, from the places' flags and the numbers shown. `telling` gets a 1 for each telling clue.
///
/// The loop is over slices of one length and has no branch, so it runs on many places at once.
fn take_stock(frame: &Frame, flags: &[u8], shown: &[u8], telling: &mut [u8]) -> Vec<Spot> {
    let mut spots = vec![Spot::default(); flags.len()];
    let start = frame.span().start;
    let length = frame.span().len().next_multiple_of(LANES);
    let neighbours: [&[u8]; 8] = std::array::from_fn(|direction| &flags[frame.step(start, direction)..][..length]);
    let (inner, flags, shown) = (&mut spots[start..][..length], &flags[start..][..length], &shown[start..][..length]);
    let telling = &mut telling[start..][..length];
    for index in 0..length {
        let linked = if flags[index] == CLUE { UNDECIDED } else { CLUE };
        let (mut around, mut sum) = (0, 0);
        for (direction, near) in neighbours.iter().enumerate() {
            around |= if near[index] == linked { 1 << direction } else { 0 };
            sum += near[index] & (UNDECIDED | MINE);
        }
        let (room, mines) = ((sum % MINE) as i8, (sum / MINE) as i8);
        let spot = Spot { around, room, need: shown[index] as i8 - mines, flags: flags[index] };
        inner[index] = spot;
        telling[index] = spot.is_telling().into();
    }
    spots
}
