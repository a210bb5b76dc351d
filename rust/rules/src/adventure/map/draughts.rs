//! What the draughts prove about the rock. It is minesweeper: each counts the hollows among its eight neighbours.

use mines::Cell;

/// A visited site, and how many of its neighbours are hollow.
pub(crate) type Draught = (Cell, u8);

pub(crate) fn touches(one: Cell, other: Cell) -> bool {
    one.distance(other) == 1
}

/// Whether `cell` is hollow in every way in which `rock` could give these draughts.
pub(crate) fn prove_hollow(draughts: &[Draught], rock: &[Cell], cell: Cell) -> bool {
    let is_felt = |at: Cell| draughts.iter().any(|&(site, _)| touches(site, at));
    let is_still = |at: Cell| draughts.iter().any(|&(site, count)| count == 0 && touches(site, at));
    let others: Vec<_> = rock.iter().copied().filter(|&at| at != cell && is_felt(at) && !is_still(at)).collect();
    is_felt(cell) && !is_still(cell) && !can_be_met(draughts, &others)
}

/// Whether some of the `open` cells, being hollow, would make up just what each draught still `wants`.
fn can_be_met(wants: &[Draught], open: &[Cell]) -> bool {
    let Some(&(site, _)) = wants.iter().find(|&&(_, count)| count > 0) else { return true };
    let Some(at) = open.iter().position(|&cell| touches(site, cell)) else { return false };
    let (cell, rest) = (open[at], [&open[..at], &open[at + 1..]].concat());
    let less = |&(site, count): &Draught| Some((site, count.checked_sub(touches(site, cell).into())?));
    let if_hollow: Option<Vec<_>> = wants.iter().map(less).collect();
    if_hollow.is_some_and(|wants| can_be_met(&wants, &rest)) || can_be_met(wants, &rest)
}
