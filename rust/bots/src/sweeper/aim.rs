//! Ranks a round's digs and flags by what they get, and by what they lead towards.

use mines::{Cell, Seen, Terrain};
use rules::Action;
use rules::content::Needs;
use rules::view::{BattleView, CellView};

use super::prices::Prices;
use super::tastes::HIGHEST;
use crate::knowledge::Knowledge;
use crate::weights::WEIGHTS;

/// The share of a line's worth that its second dig earns.
const LINE_BEGUN: f64 = 0.3;

/// An action with its worth in health.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    pub action: Action,
    pub worth: f64,
}

/// A cell that is worth working out.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub at: Cell,
    pub worth: f64,
    /// The AP within which it must be done; a find has all the time it needs.
    pub within: Option<i32>,
}

pub(crate) struct Aims<'a> {
    battle: &'a BattleView<'a>,
    known: &'a Knowledge,
    prices: &'a Prices,
    pub(super) goals: Vec<Goal>,
}

impl<'a> Aims<'a> {
    pub fn new(battle: &'a BattleView, known: &'a Knowledge, prices: &'a Prices) -> Self {
        let mut goals = Vec::with_capacity(8);
        for seen in battle.tethers.iter().filter(|seen| !seen.cut && !seen.tether.spent) {
            let left =
                || seen.cells.iter().filter(|&&at| !battle.cells[at].is_worked() && !battle.cells[at].face.is_open());
            let shares = if seen.needs == Some(Needs::All) { left().count() as i32 } else { 1 };
            let shares = shares + (seen.focus.unwrap_or(0) - battle.focus).max(0);
            let worth = prices.cuts[usize::from(seen.index)] / f64::from(shares.max(1));
            goals.extend(left().map(|&at| Goal {
                at,
                worth,
                within: Some(seen.fuse.unwrap_or(i32::MAX).min(battle.ap)),
            }));
        }
        let is_there = |at: Cell| battle.finds.iter().any(|seen| seen.at == at && !seen.claimed);
        let finds = prices.finds.iter().filter(|&&(at, _)| is_there(at));
        goals.extend(finds.map(|&(at, worth)| Goal { at, worth, within: None }));
        Self { battle, known, prices, goals }
    }

    /// Every certain dig, the best first.
    pub fn digs(&self) -> Vec<Aim> {
        let read = mines::read_singly(&self.battle.position);
        let needs_focus = self.battle.tethers.iter().filter(|seen| seen.focus > Some(self.battle.focus));
        let focus =
            self.prices.focus + needs_focus.map(|seen| self.prices.cuts[usize::from(seen.index)] / 2.0).sum::<f64>();
        // The goals that are already certain will each take an AP.
        let sure = self.goals.iter().filter(|goal| goal.within.is_some() && !self.known.is_doubtful(goal.at)).count();
        let dig = |&at: &Cell| {
            let sharp = if read.cells[at] == Seen::Covered { focus + self.prices.tastes.sharp } else { 0.0 };
            let worth = self.prices.dig + self.at_stake(at) + sharp + self.prospects(at, sure as i32) + self.relish(at);
            let worth = match self.battle.cells[at].terrain {
                Terrain::Ice if !self.battle.cells[at].cracked => {
                    if self.battle.ap > 1 {
                        worth / 2.0
                    } else {
                        0.0
                    }
                }
                Terrain::Lava => worth - self.prices.dig.min(1.0),
                _ => worth,
            };
            Aim { action: Action::Dig { at }, worth: worth - self.exposure(at) }
        };
        best_first(self.known.safe.iter().map(dig).collect())
    }

    /// Every certain flag, the best first.
    pub fn flags(&self) -> Vec<Aim> {
        let flag = |&at: &Cell| Aim {
            action: Action::Flag { at },
            worth: self.prices.flag + self.at_stake(at) - self.exposure(at),
        };
        best_first(self.known.mines.iter().map(flag).collect())
    }

    /// The best dig or flag on a goal that cannot be proven, with the round's last AP; or any dig that relics pay for.
    pub fn gamble(&self, may_flag: bool) -> Option<Aim> {
        let Prices { dig, flag, stir, backlash, interests, ref tastes, .. } = *self.prices;
        let (is_last, mut gambles) = (self.battle.ap == 1, Vec::new());
        for &(at, risk) in self.known.doubtful.iter().filter(|_| is_last || interests.gambles) {
            let (gain, cell) = (self.at_stake(at) - self.exposure(at), &self.battle.cells[at]);
            let is_paid = interests.gambles && risk <= WEIGHTS.most_risk;
            if (is_paid || is_last && gain > 0.0) && (cell.terrain != Terrain::Ice || cell.cracked) {
                let besides = if is_paid { tastes.gamble + self.prospects(at, 0) + self.relish(at) } else { 0.0 };
                gambles.push(Aim {
                    action: Action::Dig { at },
                    worth: (1.0 - risk) * (gain + dig + besides) - risk * stir * WEIGHTS.risk,
                });
            }
            if is_last && gain > 0.0 && may_flag {
                gambles.push(Aim {
                    action: Action::Flag { at },
                    worth: risk * (gain + flag) - (1.0 - risk) * backlash * WEIGHTS.risk,
                });
            }
        }
        best_first(gambles).first().copied()
    }

    /// The best of a dig and the flags. A flag tells nothing, so it waits until its AP could go to nothing better.
    pub fn choose(&self, dig: Option<Aim>, flags: &[Aim]) -> Option<Aim> {
        let BattleView { ap, flag_cost, .. } = *self.battle;
        let rival = dig.map_or(0.0, |dig| dig.worth);
        let wanted = flags.iter().take_while(|flag| flag.worth > rival || flag_cost == 0).count() as i32;
        let is_urgent = |flag: &&Aim| {
            let on_it = |goal: &&Goal| flag.action == Action::Flag { at: goal.at };
            self.goals.iter().filter(on_it).any(|goal| goal.within == Some(1) || flag_cost == 0)
        };
        let is_due = dig.is_none() || if flag_cost == 0 { ap == 1 } else { wanted >= ap };
        let flags = &flags[..wanted as usize];
        flags.iter().find(is_urgent).or(flags.first().filter(|_| is_due)).copied().or(dig)
    }

    /// The chance that a cell shows no number, and how many cells would then open beside it.
    pub fn flood(&self, at: Cell) -> (f64, f64) {
        let (mut chance, mut cells) = (1.0, 0.0);
        for next in self.battle.cells.size().counted_by(at) {
            chance *= 1.0 - self.known.risk(next, self.battle);
            cells += f64::from(!self.battle.cells[next].face.is_open());
        }
        let cell = &self.battle.cells[at];
        (if cell.terrain == Terrain::Fog || cell.rune.is_some() { 0.0 } else { chance }, cells)
    }

    fn at_stake(&self, at: Cell) -> f64 {
        self.goals.iter().filter(|goal| goal.at == at).map(|goal| goal.worth).sum()
    }

    /// What relics make of a dig here, over a plain one.
    fn relish(&self, at: Cell) -> f64 {
        let (Prices { interests, tastes, dig, .. }, size) = (self.prices, self.battle.cells.size());
        let CellView { terrain, rune, .. } = self.battle.cells[at];
        let mut worth = tastes.terrain * f64::from(terrain != Terrain::Plain) + tastes.rune * f64::from(rune.is_some());
        worth +=
            tastes.edge * f64::from(at.x == 0 || at.y == 0 || at.x + 1 == size.width() || at.y + 1 == size.height());
        if (interests.numbers || interests.collapses || interests.floods != 0)
            && terrain != Terrain::Fog
            && rune.is_none()
        {
            let chances = self.numbers(at);
            worth += chances.iter().zip(tastes.numbers).map(|(chance, taste)| chance * taste).sum::<f64>();
            worth += chances[0] * f64::from(interests.floods) * (dig - tastes.plain);
        }
        if interests.lines {
            let step = |from: Cell, to: Cell| (to.x.wrapping_sub(from.x), to.y.wrapping_sub(from.y));
            worth += tastes.line
                * match self.battle.haul.digs[..] {
                    [.., first, second]
                        if second.at.distance(at) == 1 && step(first.at, second.at) == step(second.at, at) =>
                    {
                        1.0
                    }
                    [.., last] if last.at.distance(at) == 1 => LINE_BEGUN,
                    _ => 0.0,
                };
        }
        worth
    }

    /// The chance of each number, as if the cells around were hazards each by itself.
    fn numbers(&self, at: Cell) -> [f64; HIGHEST + 1] {
        let mut chances = [0.0; HIGHEST + 1];
        chances[0] = 1.0;
        for risk in self.battle.cells.size().counted_by(at).map(|next| self.known.risk(next, self.battle)) {
            for number in (0..HIGHEST).rev() {
                chances[number + 1] += chances[number] * risk;
                chances[number] *= 1.0 - risk;
            }
        }
        chances
    }

    /// What a dig may open, and what its number may prove.
    fn prospects(&self, at: Cell, reserved: i32) -> f64 {
        let cells = &self.battle.cells;
        if cells[at].terrain == Terrain::Fog && !cells[at].webbed {
            return 0.0;
        }
        let (floods, opened) = self.flood(at);
        let doubtful = cells.size().counted_by(at).filter(|&next| self.known.is_doubtful(next)).count() as f64;
        let mut worth = floods * opened * WEIGHTS.flood * self.prices.dig + doubtful * WEIGHTS.insight;
        for goal in self.goals.iter().filter(|goal| goal.at != at && goal.worth > 0.0) {
            let steps = goal.at.distance(at);
            if steps == 1 {
                worth += floods * goal.worth;
            }
            let eagerness = match goal.within {
                _ if !self.known.is_doubtful(goal.at) => 0.0,
                Some(ap) if ap - reserved > i32::from(steps) => 1.0,
                Some(_) => floods,
                None => WEIGHTS.find_pull,
            };
            let (dx, dy) = (f64::from(goal.at.x.abs_diff(at.x)), f64::from(goal.at.y.abs_diff(at.y)));
            worth += goal.worth * eagerness * WEIGHTS.pull * (1.0 + floods) * nearness(dx.max(dy) + dx.min(dy) / 4.0);
        }
        worth
    }

    /// What the lanes will cost if the round's last action is on this cell.
    fn exposure(&self, at: Cell) -> f64 {
        if self.battle.lanes.is_empty() || self.battle.ap > 1 {
            return 0.0;
        }
        let stands = self
            .battle
            .cells
            .iter()
            .filter(|(stand, cell)| cell.face.is_ground() && stand.distance(at) <= self.battle.reach);
        stands.map(|(stand, _)| self.lanes_at(stand)).reduce(f64::min).unwrap_or(0.0)
    }

    pub(super) fn lanes_at(&self, stand: Cell) -> f64 {
        let lanes = self.battle.lanes.iter().filter(|lane| lane.cells.contains(&stand));
        lanes.map(|lane| self.prices.cuts[usize::from(lane.index)]).sum()
    }
}

/// 1 at one step. It uses only arithmetic that is exact on every machine.
fn nearness(steps: f64) -> f64 {
    let whole = (1..steps as u8).fold(1.0, |share, _| share * WEIGHTS.pull_decay);
    whole * (1.0 - steps.fract() * (1.0 - WEIGHTS.pull_decay))
}

fn best_first(mut aims: Vec<Aim>) -> Vec<Aim> {
    aims.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    aims
}
