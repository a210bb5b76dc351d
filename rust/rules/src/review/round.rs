//! A round as it was played, and its slips: the stirs and wrong controls that the player could have avoided.

use mines::{Cell, Odds};

use super::evidence::{Evidence, goals};
use super::{Comparison, Counts, Finding, Moment, Outcome, ProvenMove, sketch};
use crate::battle::Battle;
use crate::game::Game;
use crate::protocol::{Action, Event, Verdict};

/// Less than this percentage of the explorer's full health is no lesson.
const LEAST_COST_PERCENT: i32 = 5;
/// Up to this chance of failing, a gamble for a tether or a find is bad luck when it fails, and no lesson.
const FAIR_RISK_PERCENT: u8 = 33;

/// An action that spends AP or ends something, with the game before it.
pub(super) struct Decision {
    pub step: usize,
    pub game: Game,
    pub action: Action,
    stirred: bool,
}

impl Decision {
    pub fn of(step: usize, game: Game, action: Action, events: &[Event]) -> Option<Self> {
        use Action::{Dig, Flag, Refresh, Settle, Stop, Unflag};
        let counts = matches!(action, Dig { .. } | Flag { .. } | Unflag { .. } | Stop | Refresh | Settle);
        let stirred = events.iter().any(|event| matches!(*event, Event::Stirred { at, .. } if action == Dig { at }));
        (counts && game.battle().is_some()).then_some(Self { step, game, action, stirred })
    }
}

pub(super) struct Round {
    /// The settlement is the last.
    pub decisions: Vec<Decision>,
    pub outcome: Outcome,
    /// The costliest, if it cost enough.
    pub slip: Option<Moment>,
    /// A forced or a fair gamble was lost.
    pub was_unlucky: bool,
    /// The least health that makes a lesson.
    pub least_cost: i32,
    health_before: i32,
}

enum Blame {
    /// The game had shown the hazard, so it was stirred on purpose.
    Meant,
    Forced,
    Fair,
    Slip(Finding, Action),
}

impl Round {
    /// `events` are the settlement's.
    pub fn of(decisions: Vec<Decision>, events: &[Event], counts: &mut Counts) -> Option<Self> {
        let last = &decisions.last()?.game;
        let view = last.view()?;
        let (outcome, health_before) = (settled(last, |_| {})?, view.hp);
        let least_cost = (view.max_hp.saturating_mul(LEAST_COST_PERCENT) / 100).max(1) + 1;
        let (mut slip, mut was_unlucky) = (None::<Moment>, false);
        counts.rounds += 1;
        for (decision, at) in gone_wrong(&decisions, events) {
            let view = decision.game.battle_view()?;
            let evidence = Evidence::of(&view)?;
            let (finding, instead) = match blame(decision, at, &evidence)? {
                Blame::Meant => continue,
                luck @ (Blame::Forced | Blame::Fair) => {
                    counts.forced_gambles += u32::from(matches!(luck, Blame::Forced));
                    counts.fair_gambles += u32::from(matches!(luck, Blame::Fair));
                    was_unlucky = true;
                    continue;
                }
                Blame::Slip(finding, instead) => (finding, instead),
            };
            counts.missed_proofs += u32::from(finding == Finding::MissedProof);
            counts.needless_gambles += u32::from(finding != Finding::MissedProof);
            let better = settled(last, |battle| undo(battle, decision, at))?;
            let cost = better.health - outcome.health;
            let matters = if outcome.is_death() { !better.is_death() } else { cost >= least_cost };
            if matters && slip.as_ref().is_none_or(|worst| cost > worst.cost) {
                let why = sketch::cell_of(instead).and_then(|cell| evidence.why(cell));
                let moment = Moment::at(decision, finding, vec![ProvenMove { action: instead, why, cuts: false }])?;
                slip = Some(Moment { comparison: Some(Comparison { played: outcome, better }), cost, ..moment });
            }
        }
        Some(Self { decisions, outcome, slip, was_unlucky, least_cost, health_before })
    }

    pub fn is_fatal(&self) -> bool {
        self.outcome.is_death()
    }

    pub fn loss(&self) -> i32 {
        self.health_before - self.outcome.health
    }

    /// Any line looks good beside a gamble that was lost, so such a round is left alone.
    pub fn may_hold_a_better_line(&self) -> bool {
        self.loss() >= self.least_cost && !self.was_unlucky && self.outcome.verdict != Some(Verdict::Fled)
    }
}

/// The digs that stirred a hazard, and the placing of each control that was judged wrong.
fn gone_wrong<'a>(decisions: &'a [Decision], events: &[Event]) -> Vec<(&'a Decision, Cell)> {
    let stirs = decisions.iter().filter(|decision| decision.stirred);
    let flags = events.iter().filter_map(|event| {
        let Event::Judged { at, right: false } = *event else { return None };
        decisions.iter().rfind(|decision| decision.action == Action::Flag { at })
    });
    stirs.chain(flags).filter_map(|decision| Some((decision, sketch::cell_of(decision.action)?))).collect()
}

fn blame(decision: &Decision, at: Cell, evidence: &Evidence) -> Option<Blame> {
    let view = decision.game.battle_view()?;
    let risk = |percent: u8| if decision.stirred { percent } else { 100 - percent };
    Some(match evidence.odds[at]? {
        _ if view.cells[at].known.is_some() => Blame::Meant,
        Odds::Mine => Blame::Slip(Finding::MissedProof, Action::Flag { at }),
        Odds::Safe => Blame::Slip(Finding::MissedProof, Action::Dig { at }),
        odds => match (odds.percent(), evidence.certain_dig(&view)) {
            (Some(percent), Some(_)) if risk(percent) <= FAIR_RISK_PERCENT && goals(&view).contains(&at) => Blame::Fair,
            (Some(percent), Some(at)) => Blame::Slip(Finding::NeedlessGamble { percent }, Action::Dig { at }),
            _ => Blame::Forced,
        },
    })
}

/// Takes one ambush out of a round that is about to be settled.
fn undo(battle: &mut Battle, decision: &Decision, at: Cell) {
    if !decision.stirred {
        battle.board.tiles[at].mark = None;
    } else if let Some((_, before)) = decision.game.battle() {
        battle.tally.stirs.remove(before.tally.stirs.len());
    }
}

/// The settlement alone, without what the adventure adds after a win.
fn settled(game: &Game, change: impl FnOnce(&mut Battle)) -> Option<Outcome> {
    let (explorer, before) = game.battle()?;
    let (mut explorer, mut battle) = (explorer.clone(), before.clone());
    change(&mut battle);
    let (verdict, _) = battle.act_alone(game.content(), &mut explorer, &[Action::Settle], false).ok()?;
    Some(Outcome::of(&before.fight, explorer.health, battle.fight.enemies.iter().map(|foe| foe.health), verdict))
}
