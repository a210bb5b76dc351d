//! What a walker has to reason from, and the one-number and two-number rules on it.
//!
//! These are the rules of [`crate::field`], for one who is dealing and so knows the mines. That needs
//! no arithmetic: a number has all its mines just when none of its undecided cells is a mine, and only
//! just room for them when none is safe. So the rules prove exactly what they would prove to a player.

use super::bits::Bits;

#[derive(Debug, Clone, Copy)]
pub struct Evidence<const N: usize> {
    /// The opened cells that show a number.
    pub numbers: Bits<N>,
    /// The undecided cells that are mines.
    pub mines: Bits<N>,
    /// The undecided cells that are safe.
    pub safe: Bits<N>,
}

impl<const N: usize> Evidence<N> {
    pub fn undecided(&self) -> Bits<N> {
        self.mines | self.safe
    }

    /// The numbers that touch an undecided cell.
    pub fn live(&self) -> Bits<N> {
        self.numbers & self.undecided().spread()
    }

    /// The cells that some number proves alone.
    #[inline]
    pub fn by_one_number(&self) -> Bits<N> {
        (self.numbers - (self.mines.spread() & self.safe.spread())).spread() & self.undecided()
    }

    /// The cells that two numbers prove, where one number proves none.
    ///
    /// Two numbers prove the cells that they do not share just when those of the first are all mines and
    /// those of the second are all safe. Each offset between the two is tried for all numbers at once.
    pub fn by_two_numbers(&self) -> Bits<N> {
        // With the one-number rule spent, every live number touches a mine.
        let live = self.numbers & self.mines.spread();
        let (firsts, seconds) = (Sides::clear_of(self.safe, live), Sides::clear_of(self.mines, live));
        let mut proving = Sides { columns: [Bits::EMPTY; 5], rows: [Bits::EMPTY; 5] };
        // Written out, so that each shift is by a constant.
        macro_rules! try_offsets {
            ($($dy:literal)*) => {$(
                try_offsets!(-2 -1 0 1 2; $dy);
            )*};
            ($($dx:literal)*; $dy:literal) => {$(
                let (dx, dy) = ($dx, $dy);
                let first = firsts.both(dx, dy) & seconds.both(-dx, -dy).shifted(-dx, -dy);
                // On a small board the test would cost more than it saves.
                if N <= 3 || !first.is_empty() {
                    proving.add(dx, dy, first);
                    proving.add(-dx, -dy, first.shifted(dx, dy));
                }
            )*};
        }
        try_offsets!(-2 -1 0 1 2);
        proving.own_cells() & self.undecided()
    }
}

/// Sets of numbers, by the offset to a partner, from -2 to 2.
///
/// The cells that a number does not share with its partner are some whole columns of its 3x3, which
/// depend only on `dx`, and some whole rows, which depend only on `dy`.
struct Sides<const N: usize> {
    columns: [Bits<N>; 5],
    rows: [Bits<N>; 5],
}

impl<const N: usize> Sides<N> {
    /// The `numbers` whose own columns, and whose own rows, hold none of `cells`.
    #[inline(always)]
    fn clear_of(cells: Bits<N>, numbers: Bits<N>) -> Self {
        let (column, row) = (cells.heightened(), cells.widened());
        let (left, right) = (numbers - column.shifted(1, 0), numbers - column.shifted(-1, 0));
        let (above, below) = (numbers - row.shifted(0, 1), numbers - row.shifted(0, -1));
        Self {
            columns: [right - column, right, numbers, left, left - column],
            rows: [below - row, below, numbers, above, above - row],
        }
    }

    #[inline(always)]
    fn both(&self, dx: isize, dy: isize) -> Bits<N> {
        self.columns[(dx + 2) as usize] & self.rows[(dy + 2) as usize]
    }

    #[inline(always)]
    fn add(&mut self, dx: isize, dy: isize, numbers: Bits<N>) {
        self.columns[(dx + 2) as usize] |= numbers;
        self.rows[(dy + 2) as usize] |= numbers;
    }

    /// The cells in the numbers' own columns and rows.
    #[inline(always)]
    fn own_cells(&self) -> Bits<N> {
        let own = |[far_back, back, _, on, far_on]: [Bits<N>; 5], dx: isize, dy: isize| {
            (far_back | back).shifted(dx, dy) | far_back | far_on | (on | far_on).shifted(-dx, -dy)
        };
        own(self.columns, 1, 0).heightened() | own(self.rows, 0, 1).widened()
    }
}
