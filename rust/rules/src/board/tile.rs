//! One cell of a board, hidden parts included.

use mines::Terrain;
use serde::{Deserialize, Serialize};

use crate::content::{Boon, Hazard, Id, Item, Move, Prize, Shard};

/// What a safe cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Reward {
    Shard { id: Id<Shard>, count: i32 },
    Boon { id: Id<Boon>, count: i32 },
    Item { id: Id<Item> },
}

impl Reward {
    pub(crate) fn from_prize((prize, count): (Prize, i32)) -> Option<Self> {
        match prize {
            Prize::Shard(id) => Some(Self::Shard { id, count }),
            Prize::Boon(id) => Some(Self::Boon { id, count }),
            Prize::Item(id) => Some(Self::Item { id }),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cover {
    #[default]
    Covered,
    /// Ice after its first dig.
    Cracked,
    Open,
    /// Open from the start, so it paid nothing.
    Opening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mark {
    /// Not yet judged.
    Flag,
    Seal,
}

/// What the game has told the player about a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Known {
    Safe,
    Mine,
}

impl Known {
    pub(crate) fn of(mine: bool) -> Self {
        if mine { Self::Mine } else { Self::Safe }
    }
}

/// A pencil note. It means nothing to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    Mine,
    Safe,
}

/// Everything but `mine` is dealt to every cell alike, so nothing else says where the mines are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tile {
    pub terrain: Terrain,
    pub hazard: Id<Hazard>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mine: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reward: Option<Reward>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub richness: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub glint: bool,
    /// What a stir here adds to its ambush.
    #[serde(default, skip_serializing_if = "is_default")]
    pub twist: Option<Id<Move>>,
    /// What a wrong flag here adds to its ambush.
    #[serde(default, skip_serializing_if = "is_default")]
    pub backlash: Option<Id<Move>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cover: Cover,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mark: Option<Mark>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub known: Option<Known>,
    /// Its control has been paid.
    #[serde(default, skip_serializing_if = "is_default")]
    pub controlled: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: Option<Note>,
    /// Its fog was spread after the deal, so the board's label does not allow for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub conjured: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Tile {
    /// A covered, safe, plain cell that holds nothing.
    pub fn bare(hazard: Id<Hazard>) -> Self {
        Self {
            terrain: Terrain::Plain,
            hazard,
            mine: false,
            reward: None,
            richness: 0,
            glint: false,
            twist: None,
            backlash: None,
            cover: Cover::Covered,
            mark: None,
            known: None,
            controlled: false,
            note: None,
            conjured: false,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.cover, Cover::Open | Cover::Opening)
    }

    pub fn is_flagged(&self) -> bool {
        self.mark == Some(Mark::Flag)
    }

    pub fn is_whole_ice(&self) -> bool {
        self.terrain == Terrain::Ice && self.cover == Cover::Covered
    }
}
