//! Entries and numbers for what the explorer says.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Condition, ExplorerKind, Id};

/// Names a face: `face/<explorer>_<mood>`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    #[default]
    Calm,
    Glad,
    Proud,
    Weary,
    Afraid,
    Angry,
    Sly,
    Sad,
}

/// What the explorer can answer. Of several in one action, the latest in this list is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    Level,
    Relic,
    Stairs,
    Merchant,
    /// A site is entered with no torch left.
    Dark,
    /// A rock that is broken into is solid…
    Solid,
    /// …or hollow.
    Secret,
    /// A mechanism is worked out.
    Solved,
    Collapse,
    /// One that comes off.
    Gamble,
    Cut,
    Sharp,
    Wounded,
    Battle,
    Elite,
    Boss,
    Mistake,
    Sweep,
    Victory,
    Camp,
    Rested,
    End,
}

/// A line of the explorer's. Of those that fit, one not yet said comes first, and then the one that asks the most.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Remark {
    pub id: Id<Remark>,
    pub on: Moment,
    #[serde(default)]
    pub when: Vec<Condition>,
    pub mood: Mood,
    /// Anyone, if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Id<ExplorerKind>>,
    /// Said only by an explorer who has no line of their own for the moment.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub stand_in: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VoiceRules {
    /// After a line in a battle, so many rounds pass before the explorer chatters again.
    #[schemars(range(max = 99))]
    pub pause: u32,
    /// Under this share of their health, the explorer is `wounded`.
    pub wounded_percent: i32,
}

impl Moment {
    /// Whether it comes so often that the explorer would rather be silent than say a thing twice, or too soon.
    pub(crate) fn is_chatter(self) -> bool {
        matches!(self, Self::Collapse | Self::Gamble | Self::Cut | Self::Sharp | Self::Wounded)
    }
}
