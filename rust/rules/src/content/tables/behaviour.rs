//! How an enemy picks its moves.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Condition, Id, Move, Trigger, Weighted};

/// How an enemy answers what the explorer does on the board: once for each occasion, in step 4 of the settlement.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reflex {
    pub on: Trigger,
    pub then: Id<Move>,
}

/// An enemy's conduct. The first `act` that the tree reaches is its intent for the round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Behaviour {
    /// Tries each in turn until one succeeds.
    Selector(Vec<Behaviour>),
    /// Goes through them in turn until one fails.
    Sequence(Vec<Behaviour>),
    Condition(Condition),
    /// Follows one, by weight.
    Pick(#[schemars(length(min = 1))] Vec<Weighted<Behaviour>>),
    Act(Id<Move>),
}

impl Behaviour {
    /// The moves in the tree, each once.
    pub fn moves(&self) -> BTreeSet<Id<Move>> {
        match self {
            Self::Selector(children) | Self::Sequence(children) => children.iter().flat_map(Self::moves).collect(),
            Self::Pick(options) => options.iter().flat_map(|option| option.then.moves()).collect(),
            Self::Condition(_) => BTreeSet::new(),
            Self::Act(id) => BTreeSet::from([*id]),
        }
    }
}
