//! Picks the sharpest digs.

use std::cmp::Reverse;

use super::evidence::PLAUSIBLE_CLUES;
use super::round::Decision;
use super::{Finding, Moment, Outcome, ProvenMove, Why};
use crate::content::Pattern;
use crate::game::Game;
use crate::protocol::{Action, Event, Sharp};

const SHOWN: usize = 3;

/// The best so far of each pattern, with its merit.
#[derive(Default)]
pub(super) struct Deductions(Vec<(usize, Pattern, Moment)>);

impl Deductions {
    /// Returns whether the decision was a sharp dig.
    pub fn consider(&mut self, decision: &Decision, after: &Game, events: &[Event]) -> bool {
        let (Action::Dig { at }, Some((_, battle))) = (decision.action, decision.game.battle()) else { return false };
        let board = &battle.board;
        let Some(sharp) = (!board.tiles[at].is_whole_ice()).then(|| board.sharp(at)).flatten() else { return false };
        // It was more likely luck.
        if sharp.proof.clues.len() > PLAUSIBLE_CLUES {
            return true;
        }
        let nothing_easier = !decision.game.has_easy_dig();
        let is_tethered =
            |view: crate::view::BattleView| view.tethers.iter().any(|it| !it.cut && it.cells.contains(&at));
        let cuts = events.iter().any(|event| matches!(event, Event::Cut { .. }))
            && decision.game.battle_view().is_some_and(is_tethered);
        let merit = merit(&sharp) + 2 * usize::from(nothing_easier) + 2 * usize::from(cuts);
        let Sharp { proof, pattern, reduced } = sharp;
        if self.0.iter().all(|&(best, other, _)| other != pattern || best < merit) {
            let why = Some(Why::new(proof, mines::read_singly(&board.position())));
            let finding = Finding::Deduction { pattern, reduced, nothing_easier };
            let moment = Moment::at(decision, finding, vec![ProvenMove { action: decision.action, why, cuts }]);
            let gain = foreseen(&decision.game).zip(foreseen(after)).filter(|(before, after)| before != after);
            let moment = moment.map(|moment| Moment { gain: gain.map(Into::into), ..moment });
            self.0.retain(|&(_, other, _)| other != pattern);
            self.0.extend(moment.map(|moment| (merit, pattern, moment)));
        }
        true
    }

    pub fn best(mut self) -> Vec<Moment> {
        self.0.sort_by_key(|&(merit, ..)| Reverse(merit));
        self.0.into_iter().take(SHOWN).map(|(.., moment)| moment).collect()
    }
}

fn merit(sharp: &Sharp) -> usize {
    sharp.proof.clues.len().max(2) + usize::from(sharp.reduced) + usize::from(sharp.pattern == Pattern::Count)
}

fn foreseen(game: &Game) -> Option<Outcome> {
    let forecast = game.forecast()?;
    Some(Outcome::of(&game.battle()?.1.fight, forecast.health, forecast.enemy_health.into_iter(), forecast.verdict))
}
