//! Entries for events and mechanisms.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Condition, Deed, Holds, Id, Measure, StoryEventKind, Supply, Trait, Venue, WhichRelic};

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
    /// Its chance and what it brings are not shown until it has once been taken. Its costs always are.
    #[serde(skip_serializing_if = "crate::json::is_default")]
    pub hidden: bool,
}

impl Default for Choice {
    fn default() -> Self {
        Self {
            when: Vec::new(),
            costs: Vec::new(),
            chance: 100,
            success: Vec::new(),
            failure: Vec::new(),
            shows: None,
            hidden: false,
        }
    }
}

impl Choice {
    /// Its conditions, and those that its deeds imply.
    pub fn needs(&self) -> impl Iterator<Item = Condition> {
        let affordable = self.costs.iter().filter_map(|cost| match *cost {
            Deed::Hurt(health) => Some(Condition::HealthAbove(health)),
            Deed::Pay(gold) => Some(Condition::GoldAtLeast(gold)),
            Deed::Spend(supply) => Some(Condition::Has(supply)),
            Deed::GiveUp(WhichRelic::Named(relic)) => Some(Condition::Holds(relic)),
            Deed::GiveUp(_) => Some(Condition::CanSpareRelic),
            _ => None,
        });
        let told = self.success.iter().filter(|_| !self.hidden);
        let doable = told.filter_map(|gain| match gain {
            Deed::Temper(_) => Some(Condition::CanTemper),
            Deed::Lift(_) => Some(Condition::AtLeast { of: Measure::Curses, amount: 1 }),
            _ => None,
        });
        self.when.iter().cloned().chain(affordable).chain(doable)
    }

    /// What it needs besides, on tables where the torch binds.
    pub(crate) fn torch_needed(&self) -> Option<Condition> {
        let amount = self.costs.iter().map(|cost| if let Deed::Burn(steps) = cost { *steps } else { 0 }).sum();
        (amount > 0).then_some(Condition::AtLeast { of: Measure::Torch, amount })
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

/// What a mechanism can pose. `rules::puzzles` deals each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PuzzleKind {
    /// A way over a broken bridge.
    Planks,
    /// A lock that is a tiny minefield.
    Pins,
    /// Points that send stones to their pits.
    Chutes,
    /// A code, from the tries of others.
    Dials,
    /// Plates to tread in order.
    Plates,
    /// Wheels that each move several sluices.
    Sluices,
    /// Weights to balance.
    Scales,
    /// Coins whose heads may lie.
    Coins,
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
    /// Of success without the supply, in percent; `null` for a puzzle, or a door that opens to the level's code.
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
    /// It is worked out from two clues, in place of a `chance`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<PuzzleKind>,
    /// For a puzzle: it stands at a site that holds a `door`, and not at one that holds a `mechanism`.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub door: bool,
}

impl Mechanism {
    /// What a site must hold for it to stand there.
    pub fn stands_at(&self) -> Holds {
        let is_door = if self.puzzle.is_some() { self.door } else { self.chance.is_none() };
        if is_door { Holds::Door } else { Holds::Mechanism }
    }
}
