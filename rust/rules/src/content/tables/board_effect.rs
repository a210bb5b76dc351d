//! The effects on a board: which cells, apart from what is done to them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::arithmetic::times;

/// Acts on covered cells, nearest to the explorer first, or on the round. None makes a number or a label false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum BoardEffect {
    Ap(i32),
    Rap(i32),
    /// Shows this many mines.
    DetectMines(i32),
    /// Shows this many safe cells.
    DetectSafe(i32),
    /// This many more cells show their reward.
    Glint(i32),
    /// This many finds or glinting cells lose their reward.
    StealGlint(i32),
    /// This many cells lose their fog, opened ones first.
    ClearFog(i32),
    /// Ices the covered plain cells of this many rows.
    FreezeRows(i32),
    /// This many wrong flags bring no backlash, until the battle ends.
    Ward(i32),
    /// Takes this many AP away, but leaves enough for one dig.
    Sap(i32),
    /// Opens this many safe cells, with their floods and rewards.
    Excavate(i32),
    /// Flags this many mines.
    Seal(i32),
    /// Shows the truth of every cell within this distance.
    Survey(i32),
    /// Shows the truth of the explorer's row and column, up to this distance.
    Plumb(i32),
    /// This many shards that did not glint double, and glint.
    Gild(i32),
    /// This many cells lose their ice or lava.
    Thaw(i32),
    /// Fogs this many plain cells. That fog lifts once no certain dig remains, so a guess-free board stays so.
    SpreadFog(i32),
    /// Turns this many plain cells to lava.
    SpillLava(i32),
    /// Any change to any selection. Each word above that acts on cells is short for one of these.
    Cells {
        #[serde(default)]
        select: Selection,
        change: CellChange,
    },
    Focus(i32),
    LoseFocus(i32),
    /// Drops this many more finds, on a board that is dealt with any.
    Finds(i32),
}

/// Chooses among the cells that a change can act on. One that looks at what is hidden shows the truth of every cell
/// that it takes or passes over, since the player could work that out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Selection {
    pub which: CellKind,
    pub area: Area,
    pub around: Anchor,
    /// The nearest so many; `null` for all.
    pub most: Option<i32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CellKind {
    #[default]
    Any,
    Hazard,
    Safe,
    Glinting,
    Fog,
    Lava,
    Ice,
    /// Touching a sealed hazard.
    BesideSeal,
    /// Touching a stirred hazard.
    BesideStir,
    /// Holding a find.
    Find,
    /// Gripped by a tether.
    Tethered,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Area {
    #[default]
    Board,
    /// Up to this many steps away.
    Within(i32),
    /// The row and the column, up to this many cells away.
    Cross(i32),
    /// The nearest so many rows in which the change can act.
    Rows(i32),
}

/// Where distances are measured from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Anchor {
    #[default]
    Explorer,
    /// The cell that set the hook off; failing one, the explorer.
    Dug,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CellChange {
    /// Shows whether it is a hazard.
    Reveal,
    /// Shows its reward.
    Glint,
    /// A find or a glinting cell loses its reward.
    Plunder,
    /// A shard that did not glint doubles, and glints.
    Gild,
    /// Flags a hazard.
    Control,
    /// Opens a safe cell beside open ground, with its flood and rewards.
    Blast,
    ClearFog,
    /// Takes ice or lava away.
    Thaw,
    /// That fog lifts once no certain dig remains.
    Fog,
    Lava,
    Ice,
    /// A fog that also lifts from an opened cell once a neighbour is dug.
    Web,
}

/// A board effect with its short forms spelt out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardStep {
    Ap(i32),
    Sap(i32),
    Rap(i32),
    Ward(i32),
    Focus(i32),
    Finds(i32),
    Cells(Selection, CellChange),
}

impl Selection {
    /// Whether the cells that a change takes must be hazards or safe, where that is asked.
    pub(crate) fn wanted_truth(self, change: CellChange) -> Option<bool> {
        match (change, self.which) {
            (CellChange::Control, _) => Some(true),
            (CellChange::Blast, _) => Some(false),
            (_, CellKind::Hazard) => Some(true),
            (_, CellKind::Safe) => Some(false),
            _ => None,
        }
    }
}

impl BoardEffect {
    pub(crate) fn step(self) -> BoardStep {
        let nearest = |most, which, change| {
            BoardStep::Cells(Selection { which, most: Some(most), ..Selection::default() }, change)
        };
        let all_in = |area, change| BoardStep::Cells(Selection { area, ..Selection::default() }, change);
        match self {
            Self::Ap(amount) => BoardStep::Ap(amount),
            Self::Sap(amount) => BoardStep::Sap(amount),
            Self::Rap(amount) => BoardStep::Rap(amount),
            Self::Ward(amount) => BoardStep::Ward(amount),
            Self::Focus(amount) => BoardStep::Focus(amount),
            Self::LoseFocus(amount) => BoardStep::Focus(-amount),
            Self::Finds(amount) => BoardStep::Finds(amount),
            Self::DetectMines(most) => nearest(most, CellKind::Hazard, CellChange::Reveal),
            Self::DetectSafe(most) => nearest(most, CellKind::Safe, CellChange::Reveal),
            Self::Glint(most) => nearest(most, CellKind::Any, CellChange::Glint),
            Self::StealGlint(most) => nearest(most, CellKind::Any, CellChange::Plunder),
            Self::ClearFog(most) => nearest(most, CellKind::Any, CellChange::ClearFog),
            Self::Excavate(most) => nearest(most, CellKind::Any, CellChange::Blast),
            Self::Seal(most) => nearest(most, CellKind::Any, CellChange::Control),
            Self::Gild(most) => nearest(most, CellKind::Any, CellChange::Gild),
            Self::Thaw(most) => nearest(most, CellKind::Any, CellChange::Thaw),
            Self::SpreadFog(most) => nearest(most, CellKind::Any, CellChange::Fog),
            Self::SpillLava(most) => nearest(most, CellKind::Any, CellChange::Lava),
            Self::FreezeRows(rows) => all_in(Area::Rows(rows), CellChange::Ice),
            Self::Survey(distance) => all_in(Area::Within(distance), CellChange::Reveal),
            Self::Plumb(distance) => all_in(Area::Cross(distance), CellChange::Reveal),
            Self::Cells { select, change } => BoardStep::Cells(select, change),
        }
    }

    /// As many of these as one effect.
    pub(crate) fn times(mut self, copies: i32) -> Self {
        if let Some(amount) = self.amount_mut() {
            *amount = times(*amount, copies);
        }
        self
    }

    /// 0 for a selection of all its cells.
    pub fn amount(mut self) -> i32 {
        self.amount_mut().map_or(0, |amount| *amount)
    }

    fn amount_mut(&mut self) -> Option<&mut i32> {
        match self {
            Self::Ap(amount)
            | Self::Rap(amount)
            | Self::DetectMines(amount)
            | Self::DetectSafe(amount)
            | Self::Glint(amount)
            | Self::StealGlint(amount)
            | Self::ClearFog(amount)
            | Self::FreezeRows(amount)
            | Self::Ward(amount)
            | Self::Sap(amount)
            | Self::Excavate(amount)
            | Self::Seal(amount)
            | Self::Survey(amount)
            | Self::Plumb(amount)
            | Self::Gild(amount)
            | Self::Thaw(amount)
            | Self::SpreadFog(amount)
            | Self::Focus(amount)
            | Self::LoseFocus(amount)
            | Self::Finds(amount)
            | Self::SpillLava(amount) => Some(amount),
            Self::Cells { select, .. } => select.most.as_mut(),
        }
    }
}
