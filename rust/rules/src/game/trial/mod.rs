//! An attempt at a trial: a game of its own, which lasts one round and counts the guesses that are made in it.

mod set_up;

use mines::{Cell, Odds};

use super::{Game, ScenarioError};
use crate::content::{EndReason, Id, Trial, TrialGoal};
use crate::profile::TrialState;
use crate::protocol::{Action, Event, Refusal, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialResult {
    Won,
    /// The goal was met, but nothing proved this cell when it was dug or flagged.
    Lucky(Cell),
    Died,
    /// An enemy outlived the round in which it had to fall.
    Unfinished,
}

#[derive(Clone)]
pub(super) struct Attempt {
    trial: Id<Trial>,
    guesses: Vec<Cell>,
    result: Option<TrialResult>,
}

impl Game {
    /// An attempt at a trial that is open to this game's profile, or is due as an introduction. This game is left as it is.
    pub fn begin_trial(&self, id: Id<Trial>) -> Result<Self, ScenarioError> {
        let states = self.profile.trial_states(&self.profile_content);
        let is_open = states.iter().any(|&(trial, state)| trial.id == id && state != TrialState::Locked);
        require(is_open || self.introductions().contains(&id), Refusal::NoSuchChoice)?;
        Self::of_trial(&self.profile_content, id)
    }

    /// The trials, not yet won, that introduce a rune which some board of this battle may have.
    pub fn introductions(&self) -> Vec<Id<Trial>> {
        let Some((_, battle)) = self.battle().filter(|_| self.attempt.is_none()) else { return Vec::new() };
        let runes = battle.dealer.runes(&self.content, &battle.fight);
        let kinds: Vec<_> = runes.flat_map(|runes| &runes.kinds).collect();
        let is_due = |trial: &&Trial| trial.introduces.is_some_and(|rune| kinds.contains(&&rune));
        let due = self.profile_content.trials_in_order().into_iter().filter(is_due).map(|trial| trial.id);
        due.filter(|id| !self.profile.trials.contains(id)).collect()
    }

    /// Notes in the profile that an attempt was won. Says whether that is news.
    pub fn credit_trial(&mut self, attempt: &Self) -> bool {
        let won = attempt.trial().filter(|_| attempt.trial_result() == Some(TrialResult::Won));
        won.is_some_and(|trial| self.profile.trials.insert(trial))
    }

    /// The trial that this game is an attempt at.
    pub fn trial(&self) -> Option<Id<Trial>> {
        self.attempt.as_ref().map(|attempt| attempt.trial)
    }

    /// `None` until the round is settled. A guess is not told sooner, since that would tell what can be proven.
    pub fn trial_result(&self) -> Option<TrialResult> {
        self.attempt.as_ref()?.result
    }

    pub(super) fn act_in_trial(&mut self, batch: &[Action]) -> Result<Vec<Event>, Refusal> {
        let last = batch.last().copied();
        let guess = last.and_then(|action| self.guessed_cell(action));
        let mut events = self.act_in_adventure(batch)?;
        let Some(attempt) = &mut self.attempt else { return Ok(events) };
        attempt.guesses.extend(guess);
        match last {
            // A flag shows nothing, so one that is taken back has gained nothing.
            Some(Action::Unflag { at }) => attempt.guesses.retain(|&cell| cell != at),
            Some(Action::Settle) => self.end_trial(&mut events),
            _ => {}
        }
        Ok(events)
    }

    /// Stirring a proven hazard is a choice, and cracking ice shows nothing, so neither is a guess.
    fn guessed_cell(&self, action: Action) -> Option<Cell> {
        let (Action::Dig { at } | Action::Flag { at }) = action else { return None };
        let board = &self.battle()?.1.board;
        let is_dig = matches!(action, Action::Dig { .. });
        if is_dig && board.tiles.get(at)?.is_whole_ice() {
            return None;
        }
        match mines::solve(&board.position()).ok().and_then(|odds| *odds.get(at)?) {
            Some(Odds::Mine) => None,
            Some(Odds::Safe) if is_dig => None,
            _ => Some(at),
        }
    }

    fn end_trial(&mut self, events: &mut Vec<Event>) {
        let (Some(attempt), Some(adventure)) = (&mut self.attempt, &mut self.adventure) else { return };
        let has_won = adventure.journey.record.battles_won > 0;
        let result = if adventure.journey.end == Some(EndReason::Died) {
            TrialResult::Died
        } else if !has_won && self.content[attempt.trial].goal == TrialGoal::Win {
            TrialResult::Unfinished
        } else {
            attempt.guesses.first().map_or(TrialResult::Won, |&at| TrialResult::Lucky(at))
        };
        attempt.result = Some(result);
        if adventure.journey.end.is_none() {
            adventure.end(&self.content, EndReason::WalkedOut, &mut Vec::new());
        }

        // There is no next round and no spoils, and a puzzle that is still to be solved keeps its secret.
        let last = events.iter().rposition(|event| matches!(event, Event::Settled { .. } | Event::BattleEnded { .. }));
        events.truncate(last.map_or(events.len(), |last| last + 1));
        if let Some(Event::BattleEnded { mines, .. }) = events.last_mut()
            && result != TrialResult::Won
        {
            mines.clear();
        }
    }
}
