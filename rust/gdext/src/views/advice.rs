//! Hints, post-mortems and the answers to sharp digs.

use godot::prelude::*;
use mines::{Cell, Position, Proof, Seen};
use rules::{Advice, Sharp, wording};

use crate::convert::{NOWHERE, say, vector, vectors};
use crate::names::AdviceKind;

record! {
    /// A hint, the post-mortem of a mistake, or the answer to a sharp dig.
    AdviceView {
        /// `hint`, `missed` (it could have been proven), `gamble` (it could not) or `sharp`.
        kind: GString,
        /// The reason, in a sentence.
        text: GString,
        /// The cell that it is about.
        cell: Vector2i,
        /// For `gamble`, a cell that was certainly safe at the time; otherwise (-1, -1).
        instead: Vector2i,
        /// The numbers that make the proof.
        clues: Array<Vector2i>,
        /// The known mines that the proof leans on.
        nests: Array<Vector2i>,
        /// If just one of the clues is a rune, the cells that it counts, less rock and opened fog. Those of several
        /// would only blur together.
        counted: Array<Vector2i>,
    }
}

impl AdviceView {
    pub(super) fn of(advice: &Advice, position: &Position) -> Gd<Self> {
        let (cell, proof, instead): (Cell, Option<&Proof>, _) = match advice {
            Advice::Hint(proof) | Advice::Missed(proof) | Advice::Sharp(Sharp { proof, .. }) => {
                (proof.cell, Some(proof), None)
            }
            Advice::Gamble { at, instead, .. } => (*at, instead.as_ref(), instead.as_ref()),
        };
        Gd::from_object(Self {
            kind: AdviceKind::of(advice).name(),
            text: say(&wording::advice(advice, position)),
            cell: vector(cell),
            instead: instead.map_or(NOWHERE, |proof| vector(proof.cell)),
            clues: proof.map(|proof| vectors(&proof.clues)).unwrap_or_default(),
            nests: proof.map(|proof| vectors(&proof.nests)).unwrap_or_default(),
            counted: proof.map(|proof| counted_by_the_rune(proof, position)).unwrap_or_default(),
        })
    }
}

pub(super) fn counted_by_the_rune(proof: &Proof, position: &Position) -> Array<Vector2i> {
    let mut runes = proof.clues.iter().filter(|&&clue| matches!(position.cells.get(clue), Some(Seen::Rune(..))));
    let (Some(&rune), None) = (runes.next(), runes.next()) else { return Array::new() };
    position.counted_by(rune).into_iter().filter(|&cell| position.cells[cell] != Seen::Fog).map(vector).collect()
}
