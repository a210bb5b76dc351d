//! Entries for events and mechanisms.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Attribute, Condition, Folk, Id, Lore, Prize, Route, Site, StoryEventKind, Supply, Trait, Venue};

/// Something that happens to the explorer outside a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// Takes health, but never the last point.
    Hurt(i32),
    Heal(i32),
    Pay(i32),
    Gold(i32),
    /// Takes steps of light.
    Burn(i32),
    Torch(i32),
    Spend(Id<Supply>),
    Gain(Prize),
    /// The place becomes this site, whose fight begins as the explorer goes on.
    Fight(Id<Site>),
    Train {
        attribute: Attribute,
        points: i32,
    },
    /// Adds fatigue.
    Tire(i32),
    /// Takes fatigue away.
    Ease(i32),
    /// Adds morale.
    Cheer(i32),
    /// Takes morale away.
    Dismay(i32),
    Bond(Id<Folk>),
    /// A step along a route.
    Follow(Id<Route>),
    Learn(Id<Lore>),
}

impl Deed {
    /// With its amount multiplied, if it has one.
    pub(crate) fn times(mut self, copies: i32) -> Self {
        if let Some(amount) = self.amount_mut() {
            *amount = crate::arithmetic::times(*amount, copies);
        }
        self
    }

    pub(crate) fn amount_mut(&mut self) -> Option<&mut i32> {
        match self {
            Self::Hurt(amount)
            | Self::Heal(amount)
            | Self::Pay(amount)
            | Self::Gold(amount)
            | Self::Burn(amount)
            | Self::Torch(amount)
            | Self::Train { points: amount, .. }
            | Self::Tire(amount)
            | Self::Ease(amount)
            | Self::Cheer(amount)
            | Self::Dismay(amount) => Some(amount),
            Self::Spend(_) | Self::Gain(_) | Self::Fight(_) | Self::Bond(_) | Self::Follow(_) | Self::Learn(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Choice {
    pub when: Vec<Condition>,
    /// Paid whatever comes of it. The choice is closed to an explorer who lacks the health, gold or supply.
    pub costs: Vec<Deed>,
    /// Of success, in percent.
    #[schemars(range(max = 100))]
    pub chance: u32,
    pub success: Vec<Deed>,
    pub failure: Vec<Deed>,
    /// The trait that choosing it builds. No view tells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shows: Option<Trait>,
}

impl Default for Choice {
    fn default() -> Self {
        Self { when: Vec::new(), costs: Vec::new(), chance: 100, success: Vec::new(), failure: Vec::new(), shows: None }
    }
}

impl Choice {
    /// Its conditions, and those that its costs imply.
    pub fn needs(&self) -> impl Iterator<Item = Condition> {
        let affordable = self.costs.iter().filter_map(|cost| match *cost {
            Deed::Hurt(health) => Some(Condition::HealthAbove(health)),
            Deed::Pay(gold) => Some(Condition::GoldAtLeast(gold)),
            Deed::Spend(supply) => Some(Condition::Has(supply)),
            _ => None,
        });
        self.when.iter().cloned().chain(affordable)
    }

    pub fn deeds(&self) -> impl Iterator<Item = &Deed> {
        self.costs.iter().chain(&self.success).chain(&self.failure)
    }
}

/// An event. Its texts are `event.<id>.text`, and for choice n from 1, `event.<id>.<n>` with `.success`
/// and `.failure`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StoryEvent {
    pub id: Id<StoryEvent>,
    #[serde(default)]
    pub kind: StoryEventKind,
    #[serde(default)]
    pub at: Venue,
    #[schemars(range(min = 1, max = 100_000))]
    pub weight: u32,
    /// It is met only while all of these hold.
    #[serde(default)]
    pub when: Vec<Condition>,
    #[schemars(length(min = 1, max = 6))]
    pub choices: Vec<Choice>,
}

/// An obstacle with a reward behind it. One that is left alone waits for the explorer's return.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mechanism {
    pub id: Id<Mechanism>,
    #[serde(default)]
    pub when: Vec<Condition>,
    /// Spending it wins the reward for certain, at no other cost.
    #[serde(default)]
    pub helps: Option<Id<Supply>>,
    /// Of success without the supply, in percent; `null` for a door that opens to the level's code.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub chance: Option<u32>,
    /// The cost of success.
    #[serde(default)]
    pub success: Vec<Deed>,
    /// The cost of failure.
    pub failure: Vec<Deed>,
    #[schemars(length(min = 1))]
    pub reward: Vec<Deed>,
}
