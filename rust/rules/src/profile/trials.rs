//! Which trials a profile has won, and which it may try.

use super::Profile;
use crate::arithmetic::count;
use crate::content::{Content, Id, Trial};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialState {
    Won,
    /// The first that is not won.
    Next,
    Open,
    Locked,
}

impl Profile {
    /// Every trial, in order. The first few that are not won are open, so that one hard trial never bars the way.
    pub fn trial_states<'c>(&self, content: &'c Content) -> Vec<(&'c Trial, TrialState)> {
        let mut unwon = 0;
        let state = |trial: &'c Trial| {
            if self.trials.contains(&trial.id) {
                return (trial, TrialState::Won);
            }
            unwon += 1;
            match unwon {
                1 => (trial, TrialState::Next),
                _ if unwon <= count(content.numbers.open_trials) => (trial, TrialState::Open),
                _ => (trial, TrialState::Locked),
            }
        };
        content.trials_in_order().into_iter().map(state).collect()
    }

    /// The trial to offer after this one: the next that is open and not won, or failing that the first such.
    pub fn trial_after(&self, content: &Content, id: Id<Trial>) -> Option<Id<Trial>> {
        let states = self.trial_states(content);
        let at = states.iter().position(|(trial, _)| trial.id == id)?;
        let mut others = states[at + 1..].iter().chain(&states[..at]);
        others.find(|(_, state)| matches!(state, TrialState::Next | TrialState::Open)).map(|(trial, _)| trial.id)
    }
}
