//! The novice's digging.

use mines::Rng;
use rules::Action;

use super::Sweeper;
use crate::knowledge::Knowledge;

/// Digs in a hundred that the novice puts on a doubtful cell although it knows a safe one.
const SLIP_PERCENT: u32 = 2;
/// The greatest risk that it takes while stopping would still bring a refresh nearer.
const BEARABLE_RISK: f64 = 0.2;

impl Sweeper<'_> {
    pub(super) fn dig_simply(&self, rng: &mut Rng) -> Action {
        let known = Knowledge::by_single_numbers(self.battle);
        let hurts = || self.forecast().health + 3 < self.explorer.health;
        let slip = rng.pick(&known.doubtful).filter(|_| rng.chance(SLIP_PERCENT)).map(|&(at, _)| at);
        let tethers =
            self.battle.tethers.iter().filter(|seen| !seen.cut && !seen.tether.spent).flat_map(|seen| seen.cells);
        let mut goals = tethers.chain(self.battle.finds.iter().map(|find| &find.at)).filter(|_| slip.is_none());
        if let Some(&at) = goals.find(|at| known.safe.contains(at) || known.mines.contains(at)) {
            return if known.safe.contains(&at) { Action::Dig { at } } else { Action::Flag { at } };
        }
        match (known.mines.first(), slip.or(rng.pick(&known.safe).copied())) {
            (Some(&at), dig) if self.battle.flag_cost == 0 || (self.battle.ap <= 2 || dig.is_none()) && hurts() => {
                Action::Flag { at }
            }
            (_, Some(at)) => Action::Dig { at },
            _ if self.seat.allows(Action::Hint) && !self.is_won() => Action::Hint,
            _ => self.flounder(&known),
        }
    }

    /// With no certain dig: a tool, a refresh, a small risk, or a stop that fills the pool.
    fn flounder(&self, known: &Knowledge) -> Action {
        if let Some(action) = self.tools(|_| true).chain([Action::Refresh]).find(|&action| self.seat.allows(action)) {
            return action;
        }
        let fills_pool = self.battle.rap + self.battle.ap >= self.content.numbers.rap;
        match known.safest() {
            Some((at, risk)) if !self.is_won() && (risk <= BEARABLE_RISK || !fills_pool && self.battle.ap > 2) => {
                Action::Dig { at }
            }
            _ => Action::Stop,
        }
    }
}
