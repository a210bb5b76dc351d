//! Whether a dig is sharp, and the pattern that proved it.

use mines::{Cell, Position, Proof, Reasoning, Seen};

use super::Board;
use crate::content::Pattern;
use crate::protocol::Sharp;

/// The patterns that are a straight run of numbers, longest first.
const RUNS: [(Pattern, &[u8]); 2] = [(Pattern::OneTwoTwoOne, &[1, 2, 2, 1]), (Pattern::OneTwoOne, &[1, 2, 1])];

impl Board {
    /// `None` unless the cell is provably safe, and no chain of one-number steps shows it.
    pub fn sharp(&self, at: Cell) -> Option<Sharp> {
        let read = mines::read_singly(&self.position());
        let proof = mines::prove(&read, at).filter(|proof| !proof.mine)?;
        Some(name(&read, proof))
    }
}

fn name(read: &Position, mut proof: Proof) -> Sharp {
    let pattern = match (proof.reasoning, run_through(read, &proof)) {
        (Reasoning::MineCount, _) => Pattern::Count,
        (_, Some((pattern, run))) => {
            proof.clues = run;
            pattern
        }
        (Reasoning::Several, None) => Pattern::Chain,
        (Reasoning::OneNumber | Reasoning::TwoNumbers, None) => {
            match proof.clues.iter().filter_map(|&clue| lacking(read, clue)).collect::<Vec<_>>()[..] {
                [1, 1] => Pattern::OneOne,
                [1, 2] | [2, 1] => Pattern::OneTwo,
                _ => Pattern::Overlap,
            }
        }
    };
    let is_named = !matches!(pattern, Pattern::Count | Pattern::Chain | Pattern::Overlap);
    let leans = |&clue: &Cell| lacking(read, clue).map(Seen::Number) != Some(read.cells[clue]);
    Sharp { reduced: is_named && proof.clues.iter().any(leans), pattern, proof }
}

/// The hazards that a number has yet to find.
fn lacking(read: &Position, clue: Cell) -> Option<u8> {
    let &Seen::Number(number) = read.cells.get(clue)? else { return None };
    let found = read.cells.size().counted_by(clue).filter(|&near| read.cells[near] == Seen::Mine).count();
    Some(number.saturating_sub(found as u8))
}

/// A named run that holds all of the proof's clues, with its undecided cells in one line beside it.
fn run_through(read: &Position, proof: &Proof) -> Option<(Pattern, Vec<Cell>)> {
    let first = *proof.clues.first()?;
    for (pattern, numbers) in RUNS {
        for (dx, dy) in [(1, 0), (0, 1)] {
            for back in 0..numbers.len() as u8 {
                let at = |step: u8| {
                    let offset = step.wrapping_sub(back);
                    Cell::new(
                        first.x.wrapping_add(offset.wrapping_mul(dx)),
                        first.y.wrapping_add(offset.wrapping_mul(dy)),
                    )
                };
                if (0..).zip(numbers).any(|(step, &number)| lacking(read, at(step)) != Some(number)) {
                    continue;
                }
                let run: Vec<_> = (0..numbers.len() as u8).map(at).collect();
                let line = |cell: Cell| if dx == 1 { cell.y } else { cell.x };
                let mut around = run.iter().flat_map(|&clue| read.cells.size().counted_by(clue));
                let is_wall = around.all(|cell| read.cells[cell] != Seen::Covered || line(cell) == line(proof.cell));
                if is_wall && proof.clues.iter().all(|clue| run.contains(clue)) {
                    return Some((pattern, run));
                }
            }
        }
    }
    None
}
