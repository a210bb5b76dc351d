//! All that follows from reading one number at a time.

use crate::totals::Totals;
use crate::{Cell, Position, Rune, Seen};

/// The position with every cell marked that some chain of one-number steps decides. Nothing is opened.
///
/// A rune that is read by itself is such a step.
pub fn read_singly(position: &Position) -> Position {
    let mut read = position.clone();
    let size = read.cells.size();
    let number = |(cell, seen): (_, &Seen)| if let Seen::Number(number) = *seen { Some((cell, number)) } else { None };
    let mut clues: Vec<_> = position.cells.iter().filter_map(number).collect();
    let runes = position.runes();
    loop {
        let mut learnt = false;
        clues.retain(|&(clue, number)| {
            let (mut mines, mut covered) = (0, 0);
            for near in size.counted_by(clue) {
                mines += u8::from(read.cells[near] == Seen::Mine);
                covered += u8::from(read.cells[near] == Seen::Covered);
            }
            if covered == 0 || number != mines && number != mines + covered {
                return covered > 0;
            }
            for near in size.counted_by(clue) {
                if read.cells[near] == Seen::Covered {
                    read.cells[near] = if number == mines { Seen::Safe } else { Seen::Mine };
                }
            }
            learnt = true;
            false
        });
        if !learnt && !runes.iter().any(|&rune| read_rune(&mut read, rune)) {
            return read;
        }
    }
}

/// Says whether it decided any cell.
fn read_rune(read: &mut Position, (at, rune, shows): (Cell, Rune, u8)) -> bool {
    let cells = rune.counts(read.cells.size(), at);
    let count = |seen: Seen| cells.clone().filter(|&cell| read.cells[cell] == seen).count();
    let totals = Totals::of(Some(rune), shows.min(64) as i8 - count(Seen::Mine) as i8);
    let Some(mine) = totals.force(count(Seen::Covered)) else { return false };
    for cell in cells {
        if read.cells[cell] == Seen::Covered {
            read.cells[cell] = if mine { Seen::Mine } else { Seen::Safe };
        }
    }
    true
}
