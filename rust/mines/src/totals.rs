//! The totals that a clue allows among its undecided cells, and what one clue or two then force.

use crate::Rune;

/// Bit `n` is set if `n` mines would do.
#[derive(Debug, Clone, Copy)]
pub struct Totals(u16);

impl Totals {
    /// `need` is the number shown, less the known mines that it counts.
    pub fn of(rune: Option<Rune>, need: i8) -> Self {
        let only = |mines: i8| if (0..16).contains(&mines) { 1 << mines } else { 0 };
        Self(match rune {
            Some(Rune::Parity) => 0x5555 << (need & 1),
            Some(Rune::Liar) => only(need - 1) | only(need + 1),
            _ => only(need),
        })
    }

    pub fn fit(self, cells: usize) -> bool {
        self.among(0, cells) != 0
    }

    /// `Some(is_mine)` if so many cells must all be alike.
    pub fn force(self, cells: usize) -> Option<bool> {
        agreed(self.among(0, cells), cells)
    }

    /// The same for two clues: for the cells of this one alone, those that they share, and those of the other alone.
    pub fn force_with(self, other: Self, [own, shared, others]: [usize; 3]) -> [Option<bool>; 3] {
        let mut possible = [0; 3];
        for mines in 0..=shared.min(15) {
            let (here, there) = (self.among(mines, own), other.among(mines, others));
            if here != 0 && there != 0 {
                possible = [possible[0] | here, possible[1] | 1 << mines, possible[2] | there];
            }
        }
        [agreed(possible[0], own), agreed(possible[1], shared), agreed(possible[2], others)]
    }

    /// The totals left for `cells`, once `placed` mines lie elsewhere.
    fn among(self, placed: usize, cells: usize) -> u16 {
        self.0 >> placed & u16::MAX >> (15 - cells.min(15))
    }
}

fn agreed(totals: u16, cells: usize) -> Option<bool> {
    let only = totals.is_power_of_two().then(|| totals.trailing_zeros() as usize)?;
    (cells > 0 && (only == 0 || only == cells)).then_some(only > 0)
}
