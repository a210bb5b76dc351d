//! Entries for what an explorer's nights, states and choices leave on them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Condition, Hook, Id, Modifier};

/// Sorts and colours knacks. Only a burden has a rule of its own: `cure` takes it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum KnackKind {
    /// Of fatigue or morale, for the better…
    State,
    /// …and for the worse.
    Strain,
    Burden,
    Preparation,
    Blessing,
    /// Of an attribute.
    Perk,
    /// Of a bond.
    Gift,
}

/// Acts as a relic does, but cannot be bought, sold or echoed.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Knack {
    pub id: Id<Knack>,
    pub kind: KnackKind,
    /// With any, it comes and goes by itself, between battles. With none, a deed gives it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub when: Vec<Condition>,
    /// How many battles it lasts; the whole adventure if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1))]
    pub battles: Option<i32>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub hooks: Vec<Hook>,
}

impl Knack {
    pub fn harms(&self) -> bool {
        matches!(self.kind, KnackKind::Strain | KnackKind::Burden)
    }

    pub fn is_passing(&self) -> bool {
        matches!(self.kind, KnackKind::State | KnackKind::Strain)
    }
}
