//! The expert's turn on a board with tethers, finds or Focus, and the habits that change its choice of cell.

use mines::{Cell, Rng};
use rules::Action;

use super::Sweeper;
use super::aim::{Aim, Aims};
use super::prices::Prices;
use crate::Style;
use crate::appraise::would_sweep;
use crate::knowledge::Knowledge;
use crate::weights::WEIGHTS;

/// With so few safe cells left, the next dig may end the round.
const LAST_CELLS: i32 = 2;

impl Sweeper<'_> {
    pub(crate) fn dig_with_aim(&self, known: &Knowledge, prices: &Prices, rng: &mut Rng) -> Action {
        let aims = Aims::new(self.battle, known, prices);
        let may_flag = self.style != Style::DigOnly;
        let flags = if may_flag { aims.flags() } else { Vec::new() };
        if let Some(action) = self.rush(known, &aims) {
            return action;
        }
        if let Some(flag) = flags.first() {
            let before_a_sweep =
                || self.battle.ap > self.battle.safe_left && flag.worth > prices.flag || self.flags_now(known);
            if self.style == Style::FlagFirst || self.battle.safe_left <= LAST_CELLS && before_a_sweep() {
                return flag.action;
            }
        }
        let certain = aims.choose(self.pick(&aims, rng), &flags);
        let gamble = aims.gamble(may_flag).filter(|gamble| gamble.worth > certain.map_or(0.0, |aim| aim.worth));
        let Some(best) = gamble.or(certain) else {
            return match self.unstick(known) {
                Action::Stop => self.stop(&aims),
                action => action,
            };
        };
        let sweeps = would_sweep(self.battle, self.battle.ap);
        let stake = flags.first().map_or(best.worth, |flag| flag.worth.max(best.worth));
        if !sweeps && (best.worth < 0.0 && self.battle.ap == 1 || stake < WEIGHTS.encore && self.is_won()) {
            return self.stop(&aims);
        }
        if self.stops_for_relics(best.action, stake) { self.stop(&aims) } else { best.action }
    }

    /// The best certain dig, unless the bot goes by one thing alone. Chance then settles its ties.
    fn pick(&self, aims: &Aims, rng: &mut Rng) -> Option<Aim> {
        let mut digs = aims.digs();
        let nearest = |at: Cell, tethers: bool| {
            let goals = aims.goals.iter().filter(|goal| goal.within.is_some() == tethers);
            goals.map(|goal| (goal.at.distance(at), goal.at.x.abs_diff(at.x) + goal.at.y.abs_diff(at.y))).min()
        };
        let closeness =
            |at, tethers| nearest(at, tethers).map_or(0.0, |(steps, walk)| -f64::from(steps) - f64::from(walk) / 100.0);
        let appeal: &dyn Fn(Cell) -> f64 = match self.style {
            Style::RandomSafe => &|_| 0.0,
            Style::ZeroSeeker => &|at| aims.flood(at).0 * aims.flood(at).1,
            Style::TetherChaser => &|at| closeness(at, true),
            Style::FindChaser => &|at| closeness(at, false),
            _ => return digs.first().copied(),
        };
        rng.shuffle(&mut digs);
        let appeal = |aim: &Aim| if let Action::Dig { at } = aim.action { appeal(at) } else { 0.0 };
        digs.into_iter().max_by(|a, b| appeal(a).total_cmp(&appeal(b)))
    }

    /// The cell nearest to a tether, proven or not. It only spares the hazards that it can prove.
    fn rush(&self, known: &Knowledge, aims: &Aims) -> Option<Action> {
        let tethers = || aims.goals.iter().filter(|goal| goal.within.is_some() && self.style == Style::BlindRush);
        if let Some(goal) = tethers().find(|goal| known.mines.contains(&goal.at)) {
            return Some(Action::Flag { at: goal.at });
        }
        let cells = known.safe.iter().copied().chain(known.doubtful.iter().map(|&(at, _)| at));
        let ways = cells.filter_map(|at| Some((tethers().map(|goal| goal.at.distance(at)).min()?, at)));
        ways.min_by_key(|&(steps, _)| steps).map(|(_, at)| Action::Dig { at })
    }
}
