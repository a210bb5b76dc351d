//! Words runes, and those who carve them.

use mines::{Position, Proof, Rune, Seen};

use super::{About, Text};
use crate::content::Runes;

pub fn rune(kind: Rune) -> About {
    let name = Text::variant("rune", kind);
    About { icon: name.key.clone(), lines: vec![rule(kind), Text::new("rune.text")], name }
}

fn rule(kind: Rune) -> Text {
    Text::new(format!("{}.text", Text::variant("rune", kind).key))
}

pub(super) fn carved(runes: &Runes) -> Text {
    let kinds: Vec<_> = runes.kinds.iter().map(|&kind| Text::variant("rune", kind)).collect();
    Text::new("quirk.runes").with("amount", i32::from(runes.count)).with("kinds", kinds)
}

/// Adds a sentence for each kind of rune that a proof reads.
pub(super) fn explained(advice: Text, proof: &Proof, position: &Position) -> Text {
    let is_read = |&kind: &Rune| {
        proof.clues.iter().any(|&clue| matches!(position.cells.get(clue), Some(&Seen::Rune(rune, _)) if rune == kind))
    };
    let add = |advice, kind| Text::new("advice.with_rune").with("advice", advice).with("rule", rule(kind));
    Rune::ALL.into_iter().filter(is_read).fold(advice, add)
}
