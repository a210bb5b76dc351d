//! What cells hold, and what sites give.

use serde::{Deserialize, Serialize};

use crate::arithmetic::{percent, times};
use crate::content::{Boon, Content, Id, Item, Material, Prize, Rarity, Relic, Shard, Supply, Treasure};
use crate::fighters::Explorer;

/// What a safe cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Reward {
    Shard { id: Id<Shard>, count: i32 },
    Boon { id: Id<Boon>, count: i32 },
    Item { id: Id<Item> },
    Focus { count: i32 },
}

impl Reward {
    pub(crate) fn from_prize((prize, count): (Prize, i32)) -> Option<Self> {
        match prize {
            Prize::Shard(id) => Some(Self::Shard { id, count }),
            Prize::Boon(id) => Some(Self::Boon { id, count }),
            Prize::Item(id) => Some(Self::Item { id }),
            Prize::Focus => Some(Self::Focus { count }),
            _ => None,
        }
    }

    /// `None` for no copy. An item comes only once.
    pub(crate) fn times(mut self, copies: i32) -> Option<Self> {
        if let Self::Shard { count, .. } | Self::Boon { count, .. } | Self::Focus { count } = &mut self {
            *count = times(*count, copies);
        }
        (copies > 0).then_some(self)
    }

    pub fn focus(self) -> i32 {
        if let Self::Focus { count } = self { count } else { 0 }
    }
}

/// What a site gives or sells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Item(Id<Item>),
    Relic(Id<Relic>),
    Gold(i32),
    /// Health regained.
    Rest(i32),
    Torch(i32),
    Supply(Id<Supply>),
    Treasure(Id<Treasure>),
    /// It goes to the profile.
    Material(Id<Material>),
    /// A camp of this many slots, which ends the offer.
    Camp(i32),
}

impl Ware {
    pub(crate) fn of(content: &Content, explorer: &Explorer, (prize, count): (Prize, i32)) -> Option<Self> {
        Some(match prize {
            Prize::Item(id) => Self::Item(id),
            Prize::Relic(id) => Self::Relic(id),
            Prize::Supply(id) => Self::Supply(id),
            Prize::Treasure(id) => Self::Treasure(id),
            Prize::Gold => Self::Gold(count),
            Prize::Rest => Self::Rest(percent(explorer.max_health(content), count)),
            Prize::Torch => Self::Torch(count),
            Prize::Shard(_) | Prize::Boon(_) | Prize::Focus | Prize::Any { .. } | Prize::Table(_) => return None,
        })
    }

    /// Before any discount; 0 for what no merchant charges for.
    pub fn price(self, content: &Content) -> i32 {
        match self {
            Self::Item(id) => content[id].price,
            Self::Relic(id) => content[id].price,
            Self::Supply(id) => content[id].price,
            _ => 0,
        }
    }

    pub fn rarity(self, content: &Content) -> Option<Rarity> {
        match self {
            Self::Item(id) => Some(content[id].rarity),
            Self::Relic(id) => Some(content[id].rarity),
            Self::Treasure(id) => Some(content[id].rarity),
            _ => None,
        }
    }
}
