//! The lines of a settlement, which are also the lines of its forecast.

use mines::Terrain;
use serde::Serialize;
use strum::VariantNames;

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
}

impl From<Owner> for Cause {
    fn from(owner: Owner) -> Self {
        if let Owner::Relic(relic) = owner { Self::Relic(relic) } else { Self::Hook(owner) }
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
}
