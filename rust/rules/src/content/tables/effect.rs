//! The effects that shards, boons, items, relics, statuses, hazards, terrains and enemy moves are all written in.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BoardEffect, Deed, Enemy, Id, Status};

/// Selects fighters, as seen by whoever acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Whom {
    #[serde(rename = "self")]
    Actor,
    /// The explorer's target; for an enemy, the explorer.
    Foe,
    Foes,
    /// The actor's whole side.
    Allies,
    /// Whoever on the actor's side has lost the most health.
    HurtAlly,
    /// Those on the actor's side who bear this status.
    AlliesWith(Id<Status>),
}

/// Something that happens. Those that act on fighters wait for the settlement.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// Fixed damage. If it pierces, neither block nor armour lessens it.
    Damage {
        to: Whom,
        amount: i32,
        #[serde(default)]
        pierces: bool,
    },
    /// A blow at the foe, for this percentage of the actor's attack.
    Blow(i32),
    Heal {
        to: Whom,
        amount: i32,
    },
    /// Block for the actor, in this settlement.
    Block(i32),
    /// Attack for the actor, in this settlement.
    Attack(i32),
    Status {
        to: Whom,
        id: Id<Status>,
        stacks: i32,
    },
    Gold(i32),
    /// An enemy joins the fight, if there is room.
    Summon(Id<Enemy>),
    /// The actor's side strikes first in this settlement.
    GoFirst,
    /// Ends a battle that is not a boss's, for no reward, once the round's mistakes are paid for.
    Flee,
    /// Acts on the board or the round: at once while digging, otherwise as the next round begins.
    Board(BoardEffect),
    /// The actor's blows in this settlement come to this percentage: 200 doubles them. Multipliers apply after all
    /// that adds, in the order of their lines.
    Multiply(i32),
    /// As `multiply`, but by 100 and this many percent more. A hook's `times` counts only the part above 100.
    Amplify(i32),
    /// Adds to a counter of the hook's owner, at once.
    Count {
        lasts: Span,
        add: i32,
    },
    /// Sets a counter of the hook's owner to 0, at once.
    Reset(Span),
    /// Only between battles.
    Deed(Deed),
}

/// How long a counter lasts. Whatever has hooks has one counter of each span.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Span {
    Round,
    Battle,
    /// For a status or an enemy, no longer than the battle.
    Adventure,
}

/// What an effect acts on, which decides when it can act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Domain {
    Fighters,
    Board,
    Counters,
    Adventure,
}

impl Effect {
    pub(crate) fn domain(self) -> Domain {
        match self {
            Self::Damage { .. }
            | Self::Blow(_)
            | Self::Heal { .. }
            | Self::Block(_)
            | Self::Attack(_)
            | Self::Status { .. }
            | Self::Gold(_)
            | Self::Summon(_)
            | Self::GoFirst
            | Self::Flee
            | Self::Multiply(_)
            | Self::Amplify(_) => Domain::Fighters,
            Self::Board(_) => Domain::Board,
            Self::Count { .. } | Self::Reset(_) => Domain::Counters,
            Self::Deed(_) => Domain::Adventure,
        }
    }

    /// What it comes to between battles, if anything.
    pub(crate) fn as_deed(self) -> Option<Deed> {
        match self {
            Self::Deed(deed) => Some(deed),
            Self::Gold(gold) => Some(Deed::Gold(gold)),
            Self::Heal { to: Whom::Actor | Whom::Allies | Whom::HurtAlly, amount } => Some(Deed::Heal(amount)),
            _ => None,
        }
    }

    /// Whether acting twice is the same as acting once with twice the amount.
    pub(crate) fn adds_up(self) -> bool {
        !matches!(self, Self::Multiply(_) | Self::Amplify(_))
    }
}
