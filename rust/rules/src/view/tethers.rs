//! The tethers and finds of a round, as a player sees them.

use mines::Cell;
use serde::Serialize;

use crate::battle::{Battle, Tether};
use crate::content::{Content, Needs};
use crate::protocol::Reward;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TetherView<'a> {
    /// Its first cell that is not yet worked out; failing one, its first.
    pub at: Cell,
    pub enemy: u16,
    /// An unjudged flag counts.
    pub cut: bool,
    /// Its place among the round's tethers and lanes, which a cut names.
    pub index: u8,
    pub cells: &'a [Cell],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needs: Option<Needs>,
    /// The Focus that it needs besides.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub focus: Option<i32>,
    /// The AP that may still be spent on working it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fuse: Option<i32>,
    #[serde(skip)]
    pub tether: &'a Tether,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct FindView {
    pub at: Cell,
    pub reward: Reward,
    /// A flag stands on it, and wins it if it is right.
    pub claimed: bool,
}

/// The tethers, and then the lanes.
pub(super) fn tethers<'a>(content: &Content, battle: &'a Battle) -> (Vec<TetherView<'a>>, Vec<TetherView<'a>>) {
    let (mut tethers, mut lanes, focus) = (Vec::new(), Vec::new(), battle.foreseen_focus());
    for (tether, index) in battle.tethers.iter().zip(0..) {
        let rule = tether.rule(content, &battle.fight);
        let unworked = tether.cells.iter().find(|&&cell| !battle.board.tiles[cell].is_worked());
        if rule.is_lane() { &mut lanes } else { &mut tethers }.push(TetherView {
            at: *unworked.unwrap_or(&tether.cells[0]),
            enemy: tether.enemy,
            cut: battle.is_cut(content, tether, focus),
            index,
            cells: &tether.cells,
            needs: rule.grips.map(|grip| grip.needs),
            focus: rule.focus,
            fuse: tether.fuse,
            tether,
        });
    }
    (tethers, lanes)
}

pub(super) fn finds(battle: &Battle) -> Vec<FindView> {
    let find = |at: Cell| {
        let tile = &battle.board.tiles[at];
        Some(FindView { at, reward: tile.find_reward()?, claimed: tile.is_worked() })
    };
    battle.board.cells_where(|tile| tile.find).into_iter().filter_map(find).collect()
}
