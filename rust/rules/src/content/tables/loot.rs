//! Entries for loot tables, and for the things that take no room in the bag.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Boon, Condition, Content, Id, Item, Relic, Shard};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rarity {
    #[default]
    Common,
    Rare,
    Epic,
    Legendary,
    /// Never drawn by `any`: an explorer starts with it, or a table names it.
    Innate,
}

impl Rarity {
    pub const DRAWN: [Self; 4] = [Self::Common, Self::Rare, Self::Epic, Self::Legendary];
}

/// The tables whose entries have a rarity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pool {
    Item,
    Relic,
    Treasure,
    /// The relics that start a build. No two of one build are offered together.
    Starter,
    /// The relics that come with a curse.
    Cursed,
}

impl Pool {
    pub fn prizes(self, content: &Content) -> Vec<(Prize, Rarity)> {
        match self {
            Self::Item => content.items.values().map(|item| (Prize::Item(item.id), item.rarity)).collect(),
            Self::Relic => content.relics.values().map(|relic| (Prize::Relic(relic.id), relic.rarity)).collect(),
            Self::Starter => {
                let starters = content.relics.values().filter(|relic| relic.starts);
                starters.map(|relic| (Prize::Relic(relic.id), relic.rarity)).collect()
            }
            Self::Cursed => {
                let cursed = content.relics.values().filter(|relic| relic.curse.is_some());
                cursed.map(|relic| (Prize::Relic(relic.id), relic.rarity)).collect()
            }
            Self::Treasure => content.treasures.values().map(|find| (Prize::Treasure(find.id), find.rarity)).collect(),
        }
    }
}

/// Helps at a mechanism or an event.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Supply {
    pub id: Id<Supply>,
    pub price: i32,
}

/// Becomes tokens when carried out, and is lost on death.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Treasure {
    pub id: Id<Treasure>,
    #[serde(default)]
    pub rarity: Rarity,
    /// In tokens, before a level's `treasure_percent`.
    pub worth: i32,
}

/// What a loot table can give. Cells hold shards, boons and items; sites offer the rest, and items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Prize {
    Shard(Id<Shard>),
    Boon(Id<Boon>),
    Item(Id<Item>),
    Relic(Id<Relic>),
    Supply(Id<Supply>),
    Treasure(Id<Treasure>),
    /// Draws a rarity, and then evenly among the entries that have it.
    Any {
        of: Pool,
        #[serde(default)]
        at_least: Rarity,
    },
    /// Its count is the gold.
    Gold,
    /// Its count is a percentage of the explorer's greatest health.
    Rest,
    /// Its count is steps of light.
    Torch,
    /// Draws from another table.
    Table(Id<Loot>),
    /// Only for a board.
    Focus,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LootEntry {
    #[schemars(range(min = 1, max = 100_000))]
    pub weight: u32,
    pub gives: Prize,
    /// Counts shards, boons, gold, rest and torch.
    #[serde(default = "one")]
    #[schemars(range(min = 1))]
    pub least: i32,
    /// The same as `least` if left out.
    #[serde(default)]
    pub most: Option<i32>,
    /// The entry is drawn only while all of these hold.
    #[serde(default)]
    pub when: Vec<Condition>,
}

fn one() -> i32 {
    1
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Loot {
    pub id: Id<Loot>,
    /// How often an hour of play is meant to draw from it. Only `dsweep loot` reads this.
    #[serde(default)]
    pub draws_an_hour: i32,
    #[schemars(length(min = 1, max = 4096))]
    pub entries: Vec<LootEntry>,
}

impl Loot {
    pub fn names_only_relics(&self) -> bool {
        self.entries.iter().all(|entry| matches!(entry.gives, Prize::Relic(_)))
    }
}
