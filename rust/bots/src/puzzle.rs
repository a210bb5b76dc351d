//! A bot at a puzzle. It tries every answer against the clues that it has found.

use mines::Rng;
use rules::content::Deed;
use rules::view::{PuzzleView, View};
use rules::{Action, Content};

use crate::encounter::worth;

/// An answer that fits, if that is better than the best choice, which is worth `otherwise` hundredths of a gold piece.
pub(crate) fn answer(
    content: &Content,
    view: &View,
    puzzle: &PuzzleView,
    otherwise: i64,
    rng: &mut Rng,
) -> Option<Action> {
    let sum = |deeds: &[Deed]| 100 * deeds.iter().map(|&deed| worth(content, view, deed)).sum::<i64>();
    let fitting = puzzle.fitting();
    let (count, prize) = (fitting.len().max(1) as i64, sum(&puzzle.success));
    let guess = (prize + (count - 1) * sum(&puzzle.failure)) / count;
    // A clue that is still to be had may be fetched, or may not.
    let patience = if puzzle.note.clue_at.is_some() && view.torch > 0 { prize / 2 } else { 0 };
    // With both clues it always answers, or the route would bring it back for ever.
    let answers = puzzle.note.is_complete() || guess > otherwise.max(patience);
    rng.pick(&fitting).filter(|_| answers).map(|&setting| Action::Answer { setting })
}

/// Walking back is free, so a puzzle that was left is returned to as soon as both its clues are in hand.
pub(crate) fn way_back(view: &View) -> Option<Action> {
    let map = view.map.as_ref()?;
    let mut ready = view.notebook.iter().filter(|note| note.is_complete()).filter_map(|note| note.at);
    ready.find(|&at| map.sites[at].is_some_and(|site| site.waiting)).map(|at| Action::Travel { at })
}
