//! Hooks: what a relic, a status, a talent or an enemy does, and when.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Condition, Effect, Measure, Span};

/// A moment at which a hook can act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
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
    /// A dig opens a safe cell that glints, or holds a find.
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
    /// A battle has been won or fled.
    BattleEnd,
    LevelStart,
    /// A choice has been made at an event or a mechanism.
    Choice,
    /// A dig is sharp.
    Sharp,
    /// A tether is cut or a lane is dodged, once for each.
    Cut,
    /// A find has been taken, once for each.
    Find,
    /// A dig opens a rune.
    Rune,
}

/// The part of an adventure in which a trigger comes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timing {
    /// While digging, with a cell that was dug.
    Dig,
    Round,
    Settlement,
    BetweenBattles,
}

impl Trigger {
    pub(crate) fn timing(self) -> Timing {
        match self {
            Self::Dig
            | Self::Collapse
            | Self::Stir
            | Self::Gamble
            | Self::Glint
            | Self::Terrain
            | Self::Sharp
            | Self::Rune => Timing::Dig,
            Self::BattleStart
            | Self::BoardStart
            | Self::RoundStart
            | Self::Stop
            | Self::Refresh
            | Self::Sweep
            | Self::Flawless
            | Self::Tool => Timing::Round,
            Self::Control | Self::Settlement | Self::Kill | Self::Item | Self::Reaction | Self::Cut | Self::Find => {
                Timing::Settlement
            }
            Self::BattleEnd | Self::LevelStart | Self::Choice => Timing::BetweenBattles,
        }
    }

    /// Whether it is something that the explorer does on the board.
    pub fn is_on_the_board(self) -> bool {
        match self.timing() {
            Timing::Dig => true,
            Timing::Round => !matches!(self, Self::BattleStart | Self::RoundStart),
            Timing::Settlement => self == Self::Control,
            Timing::BetweenBattles => false,
        }
    }
}

/// What its owner does at a trigger.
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
    /// Multiplies the amounts of its effects. At 0 the hook does not act.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub times: Option<Times>,
    pub effects: Vec<Effect>,
    /// Acts only once in each such span.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<Span>,
}

/// Once for each `per` of a measure.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Times {
    pub of: Measure,
    /// 1 if left out.
    #[serde(default)]
    #[schemars(range(min = 1))]
    pub per: Option<i32>,
    #[serde(default)]
    pub most: Option<i32>,
}

impl Times {
    /// How many times over the hook acts, when its measure comes to so much.
    pub(crate) fn copies(self, measured: i32) -> i32 {
        (measured / self.per.unwrap_or(1)).min(self.most.unwrap_or(i32::MAX))
    }
}

impl Hook {
    /// Whether it asks about such a measure, or counts by one.
    pub fn reads(&self, wanted: &impl Fn(Measure) -> bool) -> bool {
        self.times.is_some_and(|times| wanted(times.of)) || self.when.iter().any(|condition| condition.asks(wanted))
    }

    /// Whether two occasions can be settled as one line.
    pub(crate) fn adds_up(&self) -> bool {
        self.effects.iter().all(|effect| effect.adds_up())
    }
}
