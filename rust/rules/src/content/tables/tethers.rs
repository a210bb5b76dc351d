//! How an enemy's blows are tied to the board.

use mines::Terrain;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::condition::TerrainName;
use super::{CellChange, Condition, Effect, Id, Move};

/// Where tethers and finds are put, in steps. Where no cell is left that fits, the nearest to it is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spacing {
    /// From open ground, at least…
    pub nearest: u8,
    /// …and at most.
    pub furthest: u8,
    /// From one another.
    pub apart: u8,
}

/// One way in which an enemy ties its tethers. The default is a plain tether on one cell.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct TetherRule {
    /// Asked as the round begins. The enemy acts.
    pub when: Vec<Condition>,
    /// The moves that it is for; if empty, all that hold a blow. A move with no blow is tethered whole.
    pub moves: Vec<Id<Move>>,
    pub lies: Lies,
    /// It grips several cells. Such a rule, like a lane's, is for a move's first blow only.
    pub grips: Option<Grip>,
    /// It must be worked out before more than this much AP is spent in the round.
    #[schemars(range(min = 1))]
    pub fuse: Option<i32>,
    /// It is cut only if the explorer also has this much Focus at the settlement.
    #[schemars(range(min = 1))]
    pub focus: Option<i32>,
    /// Uncut, it keeps its cells in the next round.
    pub lasts: bool,
    /// Uncut, it crawls this many steps towards the nearest find, and eats the find that it comes to.
    #[schemars(range(min = 1))]
    pub creeps: Option<u8>,
    /// What is done to its own cells as it is tied.
    pub covers: Option<CellChange>,
    /// What is done to the four cells straight beside each.
    pub rings: Option<CellChange>,
    /// What cutting it does, in step 1 of the settlement. The enemy acts.
    pub cut: Vec<Effect>,
}

impl TetherRule {
    pub(crate) const PLAIN: &Self = &Self {
        when: Vec::new(),
        moves: Vec::new(),
        lies: Lies::Ahead,
        grips: None,
        fuse: None,
        focus: None,
        lasts: false,
        creeps: None,
        covers: None,
        rings: None,
        cut: Vec::new(),
    };

    pub(crate) fn is_lane(&self) -> bool {
        matches!(self.lies, Lies::Lane(_))
    }

    /// One lane is enough for a move, and several cells for each of its blows would crowd the board.
    pub(crate) fn is_for_the_first_blow(&self) -> bool {
        self.is_lane() || self.grips.is_some()
    }
}

/// Which cells a tether prefers. All of it is public, so it never tells where a mine is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Lies {
    /// As `tether_spacing` has it.
    #[default]
    Ahead,
    /// Beside open ground.
    Near,
    /// At the furthest that the spacing allows, or beyond.
    Far,
    Edge,
    Corner,
    OnFind,
    AwayFromFinds,
    In(#[schemars(with = "TerrainName")] Terrain),
    /// No tether but a lane: the blow misses an explorer who ends the round outside it.
    Lane(Lane),
}

/// A strip through the explorer's cell as the round begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Lane {
    /// That row, and this many on each side.
    Rows(u8),
    Columns(u8),
    /// Both.
    Cross(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Grip {
    #[schemars(range(min = 2, max = 3))]
    pub cells: u8,
    pub needs: Needs,
    /// Its cells are spaced like separate tethers, and not side by side.
    #[serde(default)]
    pub apart: bool,
}

/// How many of a tether's cells must be worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Needs {
    Any,
    All,
}
