//! The public side of a battle and its board.

use mines::{Cell, Fairness, Grid, Position, Rune, Seen, Terrain};
use serde::Serialize;

use super::tethers::{self, FindView, TetherView};
use crate::battle::board::{Cover, Known, Mark, Note, Tile};
use crate::battle::settlement::Tally;
use crate::battle::{Battle, Phase};
use crate::content::{BoardPlan, Boon, Content, Hazard, Id, Move, Shard};
use crate::fighters::{Explorer, Fight};
use crate::protocol::{Advice, Reward};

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
    /// An opened rune, with its number.
    Rune(u8),
    /// No cell at all. It counts as open, since it cannot be dug, but it is no ground.
    Rock,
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
            Self::Fog | Self::Rune(_) | Self::Rock => '~',
        }
    }

    pub fn is_open(self) -> bool {
        matches!(self, Self::Stirred | Self::Number(_) | Self::Fog | Self::Rune(_) | Self::Rock)
    }

    /// Whether it can be stood on.
    pub fn is_ground(self) -> bool {
        self.is_open() && self != Self::Rock
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RuneView {
    pub at: Cell,
    pub kind: Rune,
    /// Once it is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shows: Option<u8>,
}

/// The kind of a covered cell's reward. A chest does not say which item it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Glint {
    Shard { id: Id<Shard>, count: i32 },
    Boon { id: Id<Boon> },
    Chest,
    Focus { count: i32 },
}

impl From<Reward> for Glint {
    fn from(reward: Reward) -> Self {
        match reward {
            Reward::Shard { id, count } => Self::Shard { id, count },
            Reward::Boon { id, .. } => Self::Boon { id },
            Reward::Item { .. } => Self::Chest,
            Reward::Focus { count } => Self::Focus { count },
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
    /// What a stirred mine adds to its ambush, or a flag that the game has shown to be wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub twist: Option<Id<Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub known: Option<Known>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<Note>,
    /// Its fog lifts once no certain dig remains.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub conjured: bool,
    /// Its fog also lifts once it is open and a neighbour is dug.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub webbed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rune: Option<Rune>,
}

impl CellView {
    /// Opened safely, or controlled. An unjudged flag is taken to be right, unless the game has shown that it is not.
    pub fn is_worked(&self) -> bool {
        match self.face {
            Face::Number(_) | Face::Fog | Face::Rune(_) | Face::Rock | Face::Seal => true,
            Face::Flag => self.known != Some(Known::Safe),
            Face::Covered => self.controlled,
            Face::Stirred => false,
        }
    }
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
    /// How many more flags cost no AP in this round.
    pub free_flags: i32,
    pub wards: i32,
    pub unjudged_flags: i32,
    pub rows: Vec<String>,
    pub cells: Grid<CellView>,
    pub fight: &'a Fight,
    pub haul: &'a Tally,
    pub advice: &'a [Advice],
    pub tethers: Vec<TetherView<'a>>,
    /// Each is cut while the explorer stands outside its cells.
    pub lanes: Vec<TetherView<'a>>,
    /// Those not yet taken.
    pub finds: Vec<FindView>,
    /// Those that are covered or show a number; not those of stirred hazards.
    pub runes: Vec<RuneView>,
    /// Without that of claimed finds.
    pub focus: i32,
    /// The evidence, as the solver takes it.
    #[serde(skip)]
    pub position: Position,
    /// The cells that the explorer can walk to within reach of.
    #[serde(skip)]
    pub approachable: Grid<bool>,
    /// How the battle's boards are dealt.
    #[serde(skip)]
    pub plan: Id<BoardPlan>,
    /// Whether a later board may hold a gamble.
    #[serde(skip)]
    pub may_gamble: bool,
}

impl<'a> BattleView<'a> {
    pub(crate) fn of(content: &Content, explorer: &Explorer, battle: &'a Battle) -> Self {
        let board = &battle.board;
        let marks = mines::numbers(&board.tiles.map(weight_as_mark));
        let mut marks = marks.values().iter();
        let cells = board.tiles.map(|tile| cell_view(tile, marks.next().copied()));
        let (mut accounted_for, mut covered, mut unjudged_flags) = (0, 0, 0);
        for tile in board.tiles.values() {
            accounted_for += i32::from(tile.mark.is_some() | tile.is_open() & tile.mine);
            covered += i32::from(!tile.mine & !tile.is_open());
            unjudged_flags += i32::from(tile.is_flagged());
        }
        let (tethers, lanes) = tethers::tethers(content, battle);
        Self {
            tethers,
            lanes,
            finds: tethers::finds(battle),
            runes: cells.iter().filter_map(rune_view).collect(),
            focus: battle.tally.focus,
            phase: battle.phase,
            round: battle.fight.round,
            ap: battle.ap,
            rap: explorer.rap,
            board_index: battle.board_index,
            mines: board.mines,
            mines_left: board.mines - accounted_for,
            safe_left: covered,
            guess_free: board.fairness == Fairness::GuessFree,
            flawless: board.flawless,
            explorer: board.explorer,
            reach: battle.stats.reach(),
            flag_cost: battle.flag_cost(content),
            free_flags: battle.free_flags(),
            wards: battle.wards,
            unjudged_flags,
            rows: cells.rows().map(row_of_signs).collect(),
            fight: &battle.fight,
            haul: &battle.tally,
            advice: &battle.advice,
            position: board.position(),
            approachable: board.approachable(battle.stats.reach()),
            plan: battle.dealer.plan,
            may_gamble: battle.dealer.may_gamble,
            cells,
        }
    }
}

#[inline]
fn cell_view(tile: &Tile, marks_counted: Option<u8>) -> CellView {
    let face = match (tile.mark, tile.seen()) {
        (Some(Mark::Flag), _) => Face::Flag,
        (Some(Mark::Seal), _) => Face::Seal,
        (None, Seen::Number(number)) => Face::Number(number),
        (None, Seen::Rune(_, number)) => Face::Rune(number),
        (None, Seen::Fog) if tile.terrain == Terrain::Rock => Face::Rock,
        (None, Seen::Fog) => Face::Fog,
        (None, _) if tile.is_open() => Face::Stirred,
        (None, _) => Face::Covered,
    };
    CellView {
        face,
        terrain: tile.terrain,
        richness: if tile.is_open() { 0 } else { tile.richness },
        cracked: tile.cover == Cover::Cracked,
        finished: matches!(face, Face::Number(number) if marks_counted == Some(number)),
        controlled: tile.controlled,
        glint: tile.reward.filter(|_| tile.glint && tile.known != Some(Known::Mine)).map(Glint::from),
        gave: tile.reward.filter(|_| face.is_open() && face != Face::Stirred),
        hazard: matches!(face, Face::Flag | Face::Seal | Face::Stirred).then_some(tile.hazard),
        twist: if tile.is_flagged_but_safe() { tile.backlash } else { tile.twist.filter(|_| face == Face::Stirred) },
        known: tile.known,
        note: tile.note,
        conjured: tile.conjured,
        webbed: tile.webbed,
        rune: tile.rune.filter(|_| face != Face::Stirred),
    }
}

fn rune_view((at, cell): (Cell, &CellView)) -> Option<RuneView> {
    Some(RuneView { at, kind: cell.rune?, shows: if let Face::Rune(number) = cell.face { Some(number) } else { None } })
}

/// What a cell adds to the marks that a number counts. One that is covered and unmarked outweighs any number.
fn weight_as_mark(tile: &Tile) -> u8 {
    match tile.is_open() {
        true => tile.mine.into(),
        false if tile.mark.is_some() || tile.known == Some(Known::Mine) => 1,
        false => 16,
    }
}

fn row_of_signs(row: &[CellView]) -> String {
    String::from_utf8(row.iter().map(|cell| cell.face.sign() as u8).collect()).expect("the signs are ASCII")
}
