//! The public side of a battle and its board.

use mines::{Cell, Fairness, Grid, Position, Seen, Terrain};
use serde::Serialize;

use crate::battle::Battle;
use crate::board::{Board, Cover, Mark, Tile};
use crate::content::{Boon, Content, Hazard, Id, Move, Shard};
use crate::fight::{Fight, Tally};
use crate::{Advice, Explorer, Known, Note, Phase, Reward};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Covered,
    /// Not yet judged.
    Flag,
    Seal,
    /// An opened mine.
    Stirred,
    Number(u8),
    /// Opened, with no number.
    Fog,
}

impl Face {
    /// As in `rows`.
    pub fn sign(self) -> char {
        match self {
            Self::Covered => '?',
            Self::Flag => 'F',
            Self::Seal => 'S',
            Self::Stirred => '*',
            Self::Number(number) => char::from(b'0' + number),
            Self::Fog => '~',
        }
    }

    pub fn is_open(self) -> bool {
        matches!(self, Self::Stirred | Self::Number(_) | Self::Fog)
    }
}

/// The kind of a covered cell's reward. A chest does not say which item it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Glint {
    Shard { id: Id<Shard>, count: i32 },
    Boon { id: Id<Boon> },
    Chest,
}

impl From<Reward> for Glint {
    fn from(reward: Reward) -> Self {
        match reward {
            Reward::Shard { id, count } => Self::Shard { id, count },
            Reward::Boon { id, .. } => Self::Boon { id },
            Reward::Item { .. } => Self::Chest,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct CellView {
    #[serde(skip)]
    pub face: Face,
    pub terrain: Terrain,
    /// The tier of a covered cell's reward.
    pub richness: u8,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub cracked: bool,
    /// A number with no unmarked covered neighbour, and as many marks around it as it counts.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub finished: bool,
    /// Its control has been paid.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub controlled: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub glint: Option<Glint>,
    /// What an opened cell gave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gave: Option<Reward>,
    /// The kind that a marked or stirred cell holds, or would hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hazard: Option<Id<Hazard>>,
    /// What a stirred mine adds to its ambush.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub twist: Option<Id<Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub known: Option<Known>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<Note>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BattleView<'a> {
    pub phase: Phase,
    pub round: i32,
    pub ap: i32,
    pub rap: i32,
    pub board_index: u32,
    /// The board's total.
    pub mines: i32,
    /// Less those that are stirred, sealed or flagged, rightly or not.
    pub mines_left: i32,
    pub safe_left: i32,
    pub guess_free: bool,
    /// No stir and no judged wrong flag on this board so far.
    pub flawless: bool,
    pub explorer: Cell,
    pub reach: u8,
    /// Of the next flag.
    pub flag_cost: i32,
    pub wards: i32,
    pub unjudged_flags: i32,
    pub rows: Vec<String>,
    pub cells: Grid<CellView>,
    pub fight: &'a Fight,
    pub haul: &'a Tally,
    pub advice: &'a [Advice],
    /// The evidence, as the solver takes it.
    #[serde(skip)]
    pub position: Position,
    /// The cells that the explorer can walk to within reach of.
    #[serde(skip)]
    pub approachable: Grid<bool>,
}

impl<'a> BattleView<'a> {
    pub(super) fn of(content: &Content, explorer: &Explorer, battle: &'a Battle) -> Self {
        let board = &battle.board;
        let size = board.tiles.size();
        let position = board.position();
        let around = marks_around(board);
        let cells = Grid::from_fn(size, |cell| cell_view(&board.tiles[cell], position.cells[cell], around[cell]));
        let row = |y| (0..size.width()).map(|x| cells[Cell::new(x, y)].face.sign()).collect();
        Self {
            phase: battle.phase,
            round: battle.fight.round,
            ap: battle.ap,
            rap: explorer.rap,
            board_index: battle.board_index,
            mines: board.mines(),
            mines_left: board.mines() - board.count(|tile| tile.mark.is_some() || tile.is_open() && tile.mine),
            safe_left: board.safe_left(),
            guess_free: board.fairness == Fairness::GuessFree,
            flawless: board.flawless,
            explorer: board.explorer,
            reach: explorer.reach(content),
            flag_cost: battle.flag_cost(content, explorer),
            wards: battle.wards,
            unjudged_flags: battle.unjudged_flags(),
            rows: (0..size.height()).map(row).collect(),
            fight: &battle.fight,
            haul: &battle.tally,
            advice: &battle.advice,
            position,
            approachable: board.approachable(explorer.reach(content)),
            cells,
        }
    }
}

fn cell_view(tile: &Tile, seen: Seen, around: Option<u8>) -> CellView {
    let face = match (tile.mark, seen) {
        (Some(Mark::Flag), _) => Face::Flag,
        (Some(Mark::Seal), _) => Face::Seal,
        (None, Seen::Number(number)) => Face::Number(number),
        (None, Seen::Fog) => Face::Fog,
        (None, _) if tile.is_open() => Face::Stirred,
        (None, _) => Face::Covered,
    };
    CellView {
        face,
        terrain: tile.terrain,
        richness: if tile.is_open() { 0 } else { tile.richness },
        cracked: tile.cover == Cover::Cracked,
        finished: matches!(face, Face::Number(number) if around == Some(number)),
        controlled: tile.controlled,
        glint: tile.reward.filter(|_| tile.glint && tile.known != Some(Known::Mine)).map(Glint::from),
        gave: tile.reward.filter(|_| face.is_open() && face != Face::Stirred),
        hazard: matches!(face, Face::Flag | Face::Seal | Face::Stirred).then_some(tile.hazard),
        twist: tile.twist.filter(|_| face == Face::Stirred),
        known: tile.known,
        note: tile.note,
    }
}

/// For each cell, how many around it are shown as mines; `None` while one of them is covered and unmarked.
fn marks_around(board: &Board) -> Grid<Option<u8>> {
    const UNMARKED: u8 = 16;
    let size = board.tiles.size();
    let own = board.tiles.map(|tile| match tile.is_open() {
        true => u8::from(tile.mine),
        false if tile.mark.is_some() || tile.known == Some(Known::Mine) => 1,
        false => UNMARKED,
    });
    // A block of nine is summed along its rows, and then down.
    let across = Grid::from_fn(size, |Cell { x, y }| sum_of_three(&own, x, |x| Cell::new(x, y)));
    Grid::from_fn(size, |cell| {
        Some(sum_of_three(&across, cell.y, |y| Cell::new(cell.x, y)) - own[cell]).filter(|&sum| sum < UNMARKED)
    })
}

fn sum_of_three(grid: &Grid<u8>, middle: u8, cell: impl Fn(u8) -> Cell) -> u8 {
    let value = |along| grid.get(cell(along)).copied().unwrap_or(0);
    value(middle.wrapping_sub(1)) + value(middle) + value(middle + 1)
}
