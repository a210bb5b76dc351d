//! Hints and post-mortems, drawn from what the player can see.

use mines::{Cell, Odds, Position, Proof, Reasoning, Seen};

use super::{Board, Known};
use crate::protocol::{Advice, Mistake};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Evidence {
    /// The game has shown what it is.
    Shown,
    Proof(Reasoning),
    Gamble {
        percent: u8,
    },
}

impl Board {
    /// The simplest proof that tells the player something new about a cell they can get at.
    pub fn hint(&self, reach: u8) -> Option<Proof> {
        let near = self.approachable(reach);
        mines::simplest_proof(&self.position(), |cell, mine| near[cell] && !(mine && self.tiles[cell].is_flagged()))
    }

    /// Whether no cell that the explorer can get at is certainly safe.
    pub fn is_stuck(&self, reach: u8) -> bool {
        let near = self.approachable(reach);
        let hopeful =
            |(cell, odds): (Cell, &Option<Odds>)| near[cell] && matches!(odds, Some(Odds::Safe | Odds::Unknown));
        self.safe_left() > 0 && mines::solve(&self.position()).is_ok_and(|odds| !odds.iter().any(hopeful))
    }

    /// Whether single numbers show a safe cell that the explorer can get at.
    pub fn has_easy_dig(&self, reach: u8) -> bool {
        let near = self.approachable(reach);
        mines::read_singly(&self.position()).cells.iter().any(|(cell, &seen)| seen == Seen::Safe && near[cell])
    }

    /// What the player can tell of a covered cell.
    pub fn evidence_for(&self, at: Cell) -> Evidence {
        if self.tiles[at].known.is_some() {
            return Evidence::Shown;
        }
        let position = self.position();
        match mines::reasoning_for(&position, at) {
            Some(reasoning) => Evidence::Proof(reasoning),
            None => Evidence::Gamble { percent: mine_percent(&position, at).unwrap_or(0) },
        }
    }

    /// Explains a mistake at a cell, from the board as it stands before the truth comes out.
    pub fn post_mortem(&self, at: Cell, mistake: Mistake, reach: u8) -> Advice {
        let position = self.position();
        if let Some(known) = self.tiles[at].known {
            let percent = Some(if known == Known::Mine { 100 } else { 0 });
            return Advice::Gamble { at, mistake, percent, instead: None };
        }
        if let Some(proof) = mines::prove(&position, at) {
            return Advice::Missed(proof);
        }
        let near = self.approachable(reach);
        let shown = self.cells_where(|tile| tile.known == Some(Known::Safe)).into_iter().find(|&cell| near[cell]);
        let unproven =
            |cell| Proof { cell, mine: false, reasoning: Reasoning::OneNumber, clues: vec![], nests: vec![] };
        let instead = mines::simplest_proof(&position, |cell, mine| near[cell] && !mine).or(shown.map(unproven));
        Advice::Gamble { at, mistake, percent: mine_percent(&position, at), instead }
    }
}

fn mine_percent(position: &Position, at: Cell) -> Option<u8> {
    mines::solve(position).ok()?[at]?.percent()
}
