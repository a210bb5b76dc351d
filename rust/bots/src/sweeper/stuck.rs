//! What the expert does with no certain dig: a tool, a refresh, a gamble, or a stop that fills the pool; and
//! when it leaves a board that has nothing more to give.

use rules::Action;
use rules::content::BoardEffect;
use rules::fight::Stir;

use super::Sweeper;
use super::prices::FLAW;
use crate::Style;
use crate::appraise::{imagine, would_sweep};
use crate::knowledge::Knowledge;
use crate::weights::WEIGHTS;

/// What a refresh gives up, in health: the way made towards a sweep, less the glints of the new board.
const PROGRESS: f64 = 3.5;
/// The digs and the damage of a usual round.
const DIGS_A_ROUND: i32 = 6;
const DAMAGE_A_ROUND: u32 = 20;

impl Sweeper<'_> {
    /// Early in a round, a board with no rich glint at hand gives way to a new one if the battle will end unswept.
    pub(super) fn is_spent(&self, known: &Knowledge) -> bool {
        let (ap, may_refresh) = (self.battle.ap, self.style != Style::NeverRefresh);
        if self.content[self.battle.plan].finds.is_some() {
            return may_refresh && self.seat.allows(Action::Refresh) && self.has_little_left(known);
        }
        if !may_refresh || ap < DIGS_A_ROUND || !self.seat.allows(Action::Refresh) || !self.is_skimmed(known) {
            return false;
        }
        let health = self.after(0, ap).enemy_health;
        let rounds = health.unsigned_abs().div_ceil(DAMAGE_A_ROUND) as i32;
        !would_sweep(self.battle, ap + rounds * DIGS_A_ROUND) && !self.is_won()
    }

    /// No sweep is near, no goal is certain, and there is AP for a new board's finds. Mostly that is a second round.
    fn has_little_left(&self, known: &Knowledge) -> bool {
        let battle = self.battle;
        let tethers = battle.tethers.iter().filter(|seen| !seen.cut).map(|seen| seen.at);
        let mut goals = tethers.chain(battle.finds.iter().map(|find| find.at));
        battle.ap >= WEIGHTS.refresh_ap
            && f64::from(battle.safe_left) >= f64::from(battle.ap) * WEIGHTS.far_from_a_sweep
            && self.is_skimmed(known)
            && !goals.any(|at| known.safe.contains(&at) || known.mines.contains(&at))
            && self.after(0, battle.ap).verdict.is_none()
    }

    pub(super) fn unstick(&self, known: &Knowledge) -> Action {
        if self.is_won() {
            return Action::Stop;
        }
        let may_refresh = self.style != Style::NeverRefresh;
        let helps = |effect| match effect {
            BoardEffect::Rap(_) => may_refresh && self.battle.rap < self.content.numbers.rap,
            BoardEffect::Seal(_) => self.style != Style::DigOnly,
            BoardEffect::Ward(_) => self.style == Style::FlagProbe,
            BoardEffect::Glint(_) | BoardEffect::Finds(_) | BoardEffect::Gild(_) | BoardEffect::Thaw(_) => false,
            _ => true,
        };
        let safest = known.safest().map(|(at, risk)| (at, risk * self.cost_of_a_stir()));
        let refresh = may_refresh && safest.is_none_or(|(_, loss)| loss > PROGRESS);
        let mut ways_out = self.tools(helps).chain(refresh.then_some(Action::Refresh));
        if let Some(action) = ways_out.find(|&action| self.seat.allows(action)) {
            return action;
        }
        if let Some(probe) = self.probe(known) {
            return probe;
        }
        match safest {
            Some((at, loss)) if self.dares(loss, may_refresh) => Action::Dig { at },
            _ => Action::Stop,
        }
    }

    fn cost_of_a_stir(&self) -> f64 {
        let worth_with = |stir: Option<Stir>| {
            self.worth(|choices| {
                imagine(self.content, self.battle, choices.tally, 0, self.battle.ap - 1);
                choices.tally.stirs.extend(stir);
                choices.tally.focus *= i32::from(stir.is_none());
            })
        };
        let stir = Stir { hazard: self.content[self.battle.plan].hazards[0].then, twist: None };
        worth_with(None) - worth_with(Some(stir)) + FLAW
    }

    /// Weighs a gamble against stopping, which escapes its loss only as far as it pays for a refresh.
    fn dares(&self, loss: f64, may_refresh: bool) -> bool {
        let (ap, rap, pool) = (self.battle.ap, self.battle.rap, self.content.numbers.rap);
        let escaped = if may_refresh { f64::from(ap) / f64::from((pool - rap).max(ap)) } else { 0.0 };
        // Late in a round, a stir that could kill is put off until there is a whole round to answer it with.
        let put_off = loss >= f64::from(self.explorer.health) && 2 * ap <= pool;
        self.score(0, ap) - self.score(0, 0) >= loss * escaped && !put_off
    }
}
