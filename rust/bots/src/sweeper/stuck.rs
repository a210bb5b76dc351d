//! What the expert does with no certain dig: a tool, a refresh, a gamble, or a stop that fills the pool.

use rules::Action;
use rules::content::BoardEffect;
use rules::fight::Stir;

use super::Sweeper;
use crate::Style;
use crate::appraise::worth;
use crate::knowledge::Knowledge;

/// What a stir costs besides its ambush, in health: the flawless sweep.
const FLAW: f64 = 3.0;

impl Sweeper<'_> {
    pub(super) fn unstick(&self, known: &Knowledge) -> Action {
        if self.is_won() {
            return Action::Stop;
        }
        let may_refresh = self.style != Style::NeverRefresh;
        let helps = |effect| match effect {
            BoardEffect::Rap(_) => may_refresh && self.battle.rap < self.content.numbers.rap,
            BoardEffect::Seal(_) => self.style != Style::DigOnly,
            BoardEffect::Ward(_) => self.style == Style::FlagProbe,
            BoardEffect::Glint(_) | BoardEffect::Gild(_) | BoardEffect::Thaw(_) => false,
            _ => true,
        };
        let mut ways_out = self.tools(helps).chain(may_refresh.then_some(Action::Refresh));
        if let Some(action) = ways_out.find(|&action| self.seat.allows(action)) {
            return action;
        }
        if let Some(probe) = self.probe(known) {
            return probe;
        }
        match known.doubtful.first() {
            Some(&(at, risk)) if self.dares(risk, may_refresh) => Action::Dig { at },
            _ => Action::Stop,
        }
    }

    /// Weighs a gamble against stopping. A stop that brings no refresh leaves the same gamble for the next round.
    fn dares(&self, risk: f64, may_refresh: bool) -> bool {
        let (ap, rap, pool) = (self.battle.ap, self.battle.rap, self.content.numbers.rap);
        let mut stirred = self.after(0, ap - 1);
        stirred.tally.stirs.push(Stir { hazard: self.plan.hazards[0].then, twist: None });
        let lucky = self.score(0, ap);
        let loss = risk * (lucky - worth(self.content, stirred) + FLAW);
        let gain = lucky - self.score(0, 0);
        let escaped = if may_refresh { f64::from(ap) / f64::from((pool - rap).max(ap)) } else { 0.0 };
        gain >= loss * escaped && (loss < f64::from(self.explorer.health) || self.battle.ap >= pool)
    }
}
