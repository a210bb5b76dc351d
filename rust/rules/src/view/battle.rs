//! The public side of a battle and its board.

use mines::{Cell, Fairness, Grid, Position, Terrain};
use serde::Serialize;

use crate::battle::Battle;
use crate::board::{Board, Cover, Mark};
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
        let cells = Grid::from_fn(size, |cell| cell_view(board, cell));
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
            position: board.position(),
            approachable: board.approachable(explorer.reach(content)),
            cells,
        }
    }
}

fn cell_view(board: &Board, cell: Cell) -> CellView {
    let tile = &board.tiles[cell];
    let face = match tile.mark {
        Some(Mark::Flag) => Face::Flag,
        Some(Mark::Seal) => Face::Seal,
        None if !tile.is_open() => Face::Covered,
        None if tile.mine => Face::Stirred,
        None if tile.terrain == Terrain::Fog => Face::Fog,
        None => Face::Number(board.number(cell)),
    };
    CellView {
        face,
        terrain: tile.terrain,
        richness: if tile.is_open() { 0 } else { tile.richness },
        cracked: tile.cover == Cover::Cracked,
        finished: matches!(face, Face::Number(number) if is_finished(board, cell, number)),
        controlled: tile.controlled,
        glint: tile.reward.filter(|_| tile.glint && tile.known != Some(Known::Mine)).map(Glint::from),
        gave: tile.reward.filter(|_| face.is_open() && face != Face::Stirred),
        hazard: matches!(face, Face::Flag | Face::Seal | Face::Stirred).then_some(tile.hazard),
        twist: tile.twist.filter(|_| face == Face::Stirred),
        known: tile.known,
        note: tile.note,
    }
}

fn is_finished(board: &Board, cell: Cell, number: u8) -> bool {
    let around = board.tiles.size().neighbours(cell).map(|next| &board.tiles[next]);
    let (mut accounted, mut unmarked) = (0, 0);
    for tile in around {
        let shown_as_mine =
            if tile.is_open() { tile.mine } else { tile.mark.is_some() || tile.known == Some(Known::Mine) };
        accounted += u8::from(shown_as_mine);
        unmarked += u8::from(!shown_as_mine && !tile.is_open());
    }
    accounted == number && unmarked == 0
}
