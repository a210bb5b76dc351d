//! All that follows from reading one number at a time.

use crate::{Position, Seen};

/// The position with every cell marked that some chain of one-number steps decides. Nothing is opened.
pub fn read_singly(position: &Position) -> Position {
    let mut read = position.clone();
    let size = read.cells.size();
    let number = |(cell, seen): (_, &Seen)| if let Seen::Number(number) = *seen { Some((cell, number)) } else { None };
    let mut clues: Vec<_> = position.cells.iter().filter_map(number).collect();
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
        if !learnt {
            return read;
        }
    }
}
