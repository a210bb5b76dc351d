//! The proof that a trial can be won without a guess.
//!
//! The search plays the attempt itself, by the real rules, and takes only digs and flags of cells that the solver
//! proves from what is on show. So whatever it finds is a win that a player can repeat. Orders that leave the round in
//! the same state are followed once. It walks only as a click does, so it misses a win that needs a chosen stand.

use std::collections::BTreeSet;

use mines::Odds;

use crate::battle::{Battle, Phase};
use crate::content::{Content, Fault, Id, Trial};
use crate::game::{Game, ScenarioError, TrialResult};
use crate::protocol::{Action, Event};

/// The most positions that one search looks at.
pub const POSITION_LIMIT: usize = 20_000;

#[derive(Debug, thiserror::Error)]
pub enum Unproven {
    #[error("cannot be set up: {0}")]
    SetUp(#[from] ScenarioError),
    #[error("cannot be won without a guess")]
    NoWin,
    #[error("no win was found within {POSITION_LIMIT} positions; give it fewer AP or fewer provable cells")]
    TooWide,
}

/// The trials that are not proven.
#[derive(Debug, Default)]
pub struct Report {
    pub faults: Vec<Fault>,
    /// Built-in trials that an override of something else has spoilt. A mod need not know of them.
    pub warnings: Vec<Fault>,
}

/// Proves every trial. Loading does not, so that the game starts at once.
pub fn check(content: &Content) -> Report {
    let mut report = Report::default();
    for trial in content.trials_in_order() {
        let Err(cause) = prove(content, trial.id) else { continue };
        let place = content.origin.trial_places.get(trial.id.as_str());
        let place = place.cloned().unwrap_or_else(|| Fault { field: trial.id.to_string(), ..Fault::in_file("", "") });
        if content.origin.inherited_trials.contains(trial.id.as_str()) {
            report.warnings.push(place.saying(format!("with these overrides: {cause}")));
        } else {
            report.faults.push(place.saying(cause.to_string()));
        }
    }
    report
}

/// The actions of a win, each to be taken with the walk that it needs.
pub fn prove(content: &Content, trial: Id<Trial>) -> Result<Vec<Action>, Unproven> {
    search(&Game::of_trial(content, trial)?, |_, _, _| true)
}

/// A win from an attempt as it stands. `allows` sees the game before each dig or flag, and what that did, and can rule
/// it out.
pub fn search(attempt: &Game, allows: impl Fn(&Game, Action, &[Event]) -> bool) -> Result<Vec<Action>, Unproven> {
    let mut seen = BTreeSet::new();
    let mut waiting = vec![(attempt.clone(), Vec::new())];
    while let Some((game, taken)) = waiting.pop() {
        let Some((_, battle)) = game.battle() else { continue };
        if let Some(ending) = winning_end(&game, battle) {
            return Ok([taken, ending].concat());
        }
        for action in provable(battle) {
            let mut next = game.clone();
            let Ok(events) = next.act(&game.walk_and(action)) else { continue };
            if allows(&game, action, &events) && next.battle().is_some_and(|(_, after)| seen.insert(State::of(after))) {
                waiting.push((next, [taken.as_slice(), &[action]].concat()));
            }
        }
        if seen.len() > POSITION_LIMIT {
            return Err(Unproven::TooWide);
        }
    }
    Err(Unproven::NoWin)
}

/// What the order of a round's actions can change.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct State {
    /// Whether each is open, flagged and whole ice.
    cells: Vec<[bool; 3]>,
    spent_fuses: Vec<bool>,
    ap: i32,
    focus: i32,
    firings: usize,
}

impl State {
    fn of(battle: &Battle) -> Self {
        let tiles = battle.board.tiles.values().iter();
        Self {
            cells: tiles.map(|tile| [tile.is_open(), tile.is_flagged(), tile.is_whole_ice()]).collect(),
            spent_fuses: battle.tethers.iter().map(|tether| tether.spent).collect(),
            ap: battle.ap,
            focus: battle.tally.focus,
            firings: battle.tally.firings.len() + battle.tally.hooks.len(),
        }
    }
}

/// The likeliest to help come last, and so are followed first.
fn provable(battle: &Battle) -> Vec<Action> {
    if battle.phase != Phase::Dig {
        return Vec::new();
    }
    let Ok(odds) = mines::solve(&battle.board.position()) else { return Vec::new() };
    let near = battle.board.approachable(battle.stats.reach());
    let mut cells = battle.board.cells_where(|tile| tile.is_workable());
    cells.retain(|&cell| near[cell]);
    let odds = &odds;
    let proven = |wanted| cells.iter().copied().filter(move |&cell| odds[cell] == Some(wanted));
    let stirs = proven(Odds::Mine).map(|at| Action::Dig { at });
    let flags = proven(Odds::Mine).map(|at| Action::Flag { at });
    stirs.chain(flags).chain(proven(Odds::Safe).map(|at| Action::Dig { at })).collect()
}

/// The actions that end the round now and win, with any target.
fn winning_end(game: &Game, battle: &Battle) -> Option<Vec<Action>> {
    let ending = |(enemy, _)| {
        let aim = (enemy != battle.fight.target).then_some(Action::Target { enemy });
        let stop = (battle.phase == Phase::Dig).then_some(Action::Stop);
        [aim, stop, Some(Action::Settle)].into_iter().flatten().collect::<Vec<_>>()
    };
    battle.fight.standing().map(ending).find(|actions| {
        let mut ended = game.clone();
        actions.iter().all(|&action| ended.act(&[action]).is_ok()) && ended.trial_result() == Some(TrialResult::Won)
    })
}
