//! The lines of a settlement, which are also the lines of its forecast.

use mines::Terrain;
use serde::Serialize;
use strum::VariantNames;

use super::Reward;
use crate::content::{BoardEffect, Boon, Enemy, Hazard, Id, Item, Move, Reaction, Relic, Shard, Status};
use crate::fighters::{Owner, Who};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    Control(Id<Hazard>),
    Shard(Id<Shard>),
    Boon(Id<Boon>),
    Sweep {
        flawless: bool,
    },
    Item(Id<Item>),
    Relic(Id<Relic>),
    Terrain(Terrain),
    Stir(Id<Hazard>),
    Backlash,
    /// The explorer's blow, of this much damage.
    Strike {
        damage: i32,
        perfect: bool,
    },
    Move(Id<Move>),
    Status(Id<Status>),
    /// The line's actor bore the two elements.
    Reaction(Id<Reaction>),
    /// A hook of anything but a relic.
    Hook(Owner),
    /// A part of this move of the line's actor is cut.
    Cut(Id<Move>),
    Find(Reward),
    /// The line's count is the damage beyond the kill.
    Overkill,
    /// The line's count is the rounds spared, that of par included.
    Swift,
}

impl From<Owner> for Cause {
    fn from(owner: Owner) -> Self {
        match owner {
            Owner::Relic(relic) | Owner::Tempered(relic) => Self::Relic(relic),
            _ => Self::Hook(owner),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    /// `health` is what is left; at 0 the fighter falls.
    Hurt {
        who: Who,
        lost: i32,
        blocked: i32,
        health: i32,
    },
    Healed {
        who: Who,
        gained: i32,
        health: i32,
    },
    Block {
        who: Who,
        gained: i32,
    },
    Attack {
        who: Who,
        gained: i32,
    },
    /// `stacks` is the new total.
    Status {
        who: Who,
        id: Id<Status>,
        stacks: i32,
    },
    Gold(i32),
    Summoned {
        who: Who,
        kind: Id<Enemy>,
        health: i32,
    },
    /// It acts as the next round begins.
    Board(BoardEffect),
    /// This fighter's side strikes first.
    First {
        who: Who,
    },
    Fled,
    /// This fighter's blows are multiplied by a percentage.
    Multiplied {
        who: Who,
        percent: i32,
    },
    /// `tether` is its index.
    Cut {
        who: Who,
        tether: u8,
    },
    Score(i32),
}

/// The explorer's blow, as it stands at some point of a settlement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Blow {
    pub attack: i32,
    pub focus: i32,
    /// What that Focus makes of the attack.
    pub focus_percent: i32,
    /// All else, as one percentage.
    pub multiplier: i32,
    pub damage: i32,
}

/// How a battle ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Won,
    Died,
    Fled,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Line {
    pub cause: Cause,
    /// How many of the cause count: shards, boons, flags, stacks.
    pub count: i32,
    pub actor: Who,
    pub outcomes: Vec<Outcome>,
    /// For each `hurt` in turn, the damage past block, however little health there was.
    #[serde(skip)]
    pub wholes: Vec<i32>,
    #[serde(skip)]
    pub blow_before: Blow,
    #[serde(skip)]
    pub blow: Blow,
    /// Whether those two hold a perfect sweep's multiplier.
    #[serde(skip)]
    pub perfect: bool,
}

impl Line {
    /// Its outcomes, each `hurt` with the whole damage in place of the health lost.
    pub fn whole_outcomes(&self) -> impl Iterator<Item = Outcome> {
        let mut wholes = self.wholes.iter().copied();
        self.outcomes.iter().map(move |&outcome| match outcome {
            Outcome::Hurt { who, lost, blocked, health } => {
                Outcome::Hurt { who, lost: wholes.next().unwrap_or(lost), blocked, health }
            }
            other => other,
        })
    }

    /// Whether nothing came of it that is worth a player's time. A lost turn is worth it.
    pub fn is_idle(&self) -> bool {
        let is_stun = matches!(self.cause, Cause::Status(_)) && self.outcomes.is_empty();
        !is_stun && self.outcomes.iter().all(Outcome::is_empty)
    }
}

impl Outcome {
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Healed { gained: 0, .. } | Self::Block { gained: 0, .. } | Self::Attack { gained: 0, .. })
    }
}
