//! Entries for the story, and what conditions can ask about it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Condition, Content, Enemy, Id, Item, Knack, Reaction, Relic, Site, Status, StoryEvent};

/// Builds up unseen, from how the player digs and chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trait {
    Bold,
    Careful,
    Greedy,
    Kind,
}

/// One of the counts in an adventure's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Count {
    BattlesWon,
    BattlesFled,
    Cells,
    Controls,
    Stirs,
    Backlashes,
    Sweeps,
    FlawlessSweeps,
    ProvenDigs,
    Gambles,
    Glints,
    Shades,
    TethersCut,
    Sharps,
    /// The damage of the explorer's greatest blow.
    BestBlow,
}

/// An entry of the codex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Enemy(Id<Enemy>),
    Relic(Id<Relic>),
    Reaction(Id<Reaction>),
    Ending(Id<Epilogue>),
    Lore(Id<Lore>),
    Pattern(Pattern),
    /// What an element does to terrain.
    Weathering(Id<Status>),
    Event(Id<StoryEvent>),
    /// What a hidden choice, counted from 1, brings. It shows at the event, and has no entry of its own.
    Outcome(Id<StoryEvent>, u8),
    /// That rock can be hollow. It has no entry of its own.
    Hollow,
    Item(Id<Item>),
    Knack(Id<Knack>),
}

/// What proves a sharp dig.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// Any of those, once known hazards are taken off the numbers.
    Reduced,
    /// Any other two numbers.
    Overlap,
    /// Any other three or more.
    Chain,
    /// The board's total.
    Count,
}

impl Fact {
    /// The whole codex, section by section.
    pub fn all(content: &Content) -> Vec<Self> {
        let mut facts: Vec<_> = content.enemies.keys().copied().map(Self::Enemy).collect();
        facts.extend(content.relics.keys().copied().map(Self::Relic));
        facts.extend(content.reactions.keys().copied().map(Self::Reaction));
        facts.extend(content.endings.keys().copied().map(Self::Ending));
        facts.extend(content.lore.keys().copied().map(Self::Lore));
        if content.boards.values().any(|plan| plan.sharp_focus > 0) {
            facts.extend(Pattern::VARIANTS.iter().copied().map(Self::Pattern));
        }
        let elements = content.statuses.values().filter(|status| status.weathers.is_some());
        facts.extend(elements.map(|status| Self::Weathering(status.id)));
        if content.numbers.switches.remember {
            facts.extend(content.events.keys().copied().map(Self::Event));
            facts.extend(content.items.keys().copied().map(Self::Item));
            facts.extend(content.knacks.keys().copied().map(Self::Knack));
        }
        facts
    }

    /// The key of its name.
    pub fn key(self) -> String {
        match self {
            Self::Enemy(id) => id.key(),
            Self::Relic(id) => id.key(),
            Self::Reaction(id) => id.key(),
            Self::Ending(id) => id.key(),
            Self::Lore(id) => id.key(),
            Self::Pattern(pattern) => {
                format!("pattern.{}", serde_variant::to_variant_name(&pattern).unwrap_or_default())
            }
            Self::Weathering(id) => id.key(),
            Self::Event(id) => id.key(),
            Self::Outcome(id, choice) => format!("{}.{choice}", id.key()),
            Self::Hollow => "map.hollow".into(),
            Self::Item(id) => id.key(),
            Self::Knack(id) => id.key(),
        }
    }
}

/// Only an everyday event can come twice in an adventure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum StoryEventKind {
    #[default]
    Everyday,
    /// Opens as an attribute, a state, a bond or a trait passes a mark.
    Threshold,
    /// Answers something that the explorer has done.
    Milestone,
    /// Follows from an earlier event.
    Chained,
}

/// Where an event is met. Elsewhere than at an event's site there is no draw: the heaviest event that is due comes, once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    #[default]
    Site,
    /// On leaving the camp between levels.
    Camp,
    /// On leaving the spoils of a battle that is not a boss's.
    Spoils,
    /// At a site that holds `route`.
    Route,
}

/// One of the ways that the story can go.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Route {
    pub id: Id<Route>,
    /// Stands on the shortest way of each level, for an explorer who follows this route furthest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub on_the_way: Option<Id<Site>>,
    /// These stand off it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sites: Vec<Id<Site>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_boss: Option<RouteBoss>,
}

/// Takes the place of the last level's boss.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RouteBoss {
    /// For an explorer who has taken so many.
    #[schemars(range(min = 1))]
    pub steps: i32,
    #[schemars(length(min = 1))]
    pub enemies: Vec<Id<Enemy>>,
}

/// A fragment of the dungeon's past.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lore {
    pub id: Id<Lore>,
}

/// A row of the table of endings. The first by `order` whose conditions hold closes the story.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Epilogue {
    pub id: Id<Epilogue>,
    pub order: i32,
    #[serde(default)]
    pub when: Vec<Condition>,
    /// The first is `ending.<id>.text`, and page n after it `ending.<id>.<n>`. One if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 9))]
    pub pages: Option<u8>,
}

/// Something that an ending can recall of the adventure. Those first by `order` whose conditions hold are told.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Memory {
    pub id: Id<Memory>,
    pub order: i32,
    #[serde(default)]
    pub when: Vec<Condition>,
}

/// How an adventure came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EndReason {
    Died,
    Abandoned,
    /// Left alive after a boss, with levels still below.
    WalkedOut,
    /// Beat the last boss.
    Conquered,
}

impl EndReason {
    pub fn is_alive(self) -> bool {
        matches!(self, Self::WalkedOut | Self::Conquered)
    }
}
