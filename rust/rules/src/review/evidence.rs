//! What a view proves, and the proof that is easiest to follow.

use mines::{Cell, Grid, Odds, Position, Proof, Reasoning, Seen, Terrain};
use serde::Serialize;

use crate::view::{BattleView, Face};

/// Nobody is expected to see a proof of more numbers than this.
pub(super) const PLAUSIBLE_CLUES: usize = 5;

/// The cells that are worth more than others: those of tethers that hold, and of finds.
pub(super) fn goals(view: &BattleView) -> Vec<Cell> {
    let tethered = view.tethers.iter().filter(|tether| !tether.cut).flat_map(|tether| tether.cells);
    tethered.copied().chain(view.finds.iter().map(|find| find.at)).collect()
}

/// A proof, with all that a reader needs to check it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Why {
    /// Its `nests` may be covered: they are proven too.
    #[serde(flatten)]
    pub proof: Proof,
    /// The covered cells beside its clues that are proven safe first.
    pub cleared: Vec<Cell>,
    /// The position that the proof reads.
    #[serde(skip)]
    pub position: Position,
}

impl Why {
    pub(super) fn new(proof: Proof, position: Position) -> Self {
        let mut cleared: Vec<_> = proof.clues.iter().flat_map(|&clue| position.counted_by(clue)).collect();
        cleared.retain(|&cell| position.cells[cell] == Seen::Safe);
        cleared.sort_unstable();
        cleared.dedup();
        Self { proof, cleared, position }
    }
}

#[derive(Clone)]
pub(super) struct Evidence {
    pub odds: Grid<Option<Odds>>,
    /// A player counts a control that they have proven as a hazard, so this does too.
    position: Position,
}

impl Evidence {
    pub fn of(view: &BattleView) -> Option<Self> {
        let mut evidence = Self { odds: mines::solve(&view.position).ok()?, position: view.position.clone() };
        for (cell, seen) in view.cells.iter() {
            if seen.face == Face::Flag && evidence.is_mine(cell) {
                evidence.take_as_read(cell);
            }
        }
        Some(evidence)
    }

    pub fn is_safe(&self, cell: Cell) -> bool {
        self.odds[cell] == Some(Odds::Safe)
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.odds[cell] == Some(Odds::Mine)
    }

    /// Lets later proofs lean on a proven cell. Its number stays unknown.
    pub fn take_as_read(&mut self, cell: Cell) {
        self.position.cells[cell] = if self.is_mine(cell) { Seen::Mine } else { Seen::Safe };
    }

    /// A long proof is often a short one, once single numbers have been read.
    pub fn why(&self, cell: Cell) -> Option<Why> {
        let proof = mines::prove(&self.position, cell)?;
        if proof.reasoning > Reasoning::TwoNumbers {
            let read = mines::read_singly(&self.position);
            if let Some(shorter) = mines::prove(&read, cell).filter(|other| other.clues.len() < proof.clues.len()) {
                return Some(Why::new(shorter, read));
            }
        }
        Some(Why::new(proof, self.position.clone()))
    }

    /// Whether a person could be expected to see why a proven cell is so.
    pub fn is_plain(&self, cell: Cell) -> bool {
        self.why(cell).is_none_or(|why| why.proof.clues.len() <= PLAUSIBLE_CLUES)
    }

    /// A certain dig on a goal, or else the one that is easiest to see. Lava burns, so nobody is blamed for leaving it.
    pub fn certain_dig(&self, view: &BattleView) -> Option<Cell> {
        let is_free = |cell: Cell| {
            view.approachable[cell]
                && view.cells[cell].face == Face::Covered
                && view.cells[cell].terrain != Terrain::Lava
        };
        let shown = self.position.cells.iter().find(|&(cell, &seen)| seen == Seen::Safe && is_free(cell));
        let proven = || mines::simplest_proof(&self.position, |cell, mine| !mine && is_free(cell));
        let goal = goals(view).into_iter().find(|&cell| is_free(cell) && self.is_safe(cell) && self.is_plain(cell));
        goal.or(shown.map(|(cell, _)| cell)).or_else(|| proven().map(|proof| proof.cell))
    }
}
