//! When something acts: the moments, and the questions that can be asked at them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Effect, ExplorerKind, Fact, Id, Measure, Move, Status, Story, Supply};
use crate::Ending;

/// A moment at which a relic can act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    BoardStart,
    RoundStart,
    /// A dig opens a safe cell.
    Dig,
    /// A dig opens more than one cell.
    Collapse,
    Stir,
    Stop,
    Refresh,
    Sweep,
    /// A flag is judged right, once for each mine.
    Control,
    /// The haul has been applied.
    Settlement,
    /// An enemy falls.
    Kill,
    BattleStart,
    /// A dig opens a safe cell that could not be proven.
    Gamble,
    /// A dig opens a safe cell that glints.
    Glint,
    /// A dig opens a safe cell of fog, lava or ice.
    Terrain,
    /// A tool is used.
    Tool,
    /// A sweep is flawless.
    Flawless,
    /// An item is spent in the settlement.
    Item,
    /// Two elements react on an enemy.
    Reaction,
}

impl Trigger {
    /// Whether it is something that the explorer does on the board.
    pub fn is_on_the_board(self) -> bool {
        !matches!(
            self,
            Self::BattleStart | Self::RoundStart | Self::Settlement | Self::Kill | Self::Item | Self::Reaction
        )
    }
}

/// The one language of questions, for behaviour trees, relics, loot and events. Outside a fight the explorer asks, and
/// a question about the fight is answered no.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    /// The actor's health is under this percentage.
    HealthBelow(i32),
    /// The round's number is a multiple of this.
    EveryRound(#[schemars(range(min = 1))] i32),
    /// The actor's last move was this one.
    After(Id<Move>),
    /// Fewer than this many stand on the actor's side.
    AlliesUnder(i32),
    /// Someone on the actor's side is hurt.
    AllyHurt,
    /// The actor's foe bears this status.
    FoeBears(Id<Status>),
    /// The explorer has more health than this.
    HealthAbove(i32),
    GoldAtLeast(i32),
    /// The bag holds at least this many items.
    BagAtLeast(i32),
    Has(Id<Supply>),
    Explorer(Id<ExplorerKind>),
    /// This level, counted from 1, or a deeper one.
    FromLevel(i32),
    /// The site was entered with no torch left.
    Dark,
    Not(Box<Condition>),
    AnyOf(Vec<Condition>),
    /// Within a fight, routes, traits, counts and defeats are 0.
    AtLeast {
        of: Measure,
        amount: i32,
    },
    /// The codex has it.
    Knows(Fact),
    /// In this adventure.
    Met(Id<Story>),
    Ended(Ending),
}

/// What a relic does at a trigger.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hook {
    pub on: Trigger,
    /// Acts only on every n-th occasion. The count is saved, and lasts the adventure.
    #[serde(default)]
    #[schemars(range(min = 2))]
    pub every: Option<i32>,
    #[serde(default)]
    pub when: Vec<Condition>,
    pub effects: Vec<Effect>,
}
