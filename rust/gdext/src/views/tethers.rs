//! Tethers, lanes and finds.

use godot::prelude::*;
use rules::view::{self, BattleView};
use rules::wording;

use super::describer::Describer;
use super::thing::Thing;
use crate::convert::{say, vector, vectors};
use crate::names::TetherKind;

record! {
    /// Ties one blow of an enemy to the board.
    TetherView {
        /// From 0. It picks the badge and the colour.
        index: i32,
        /// The [member FighterView.number] of its enemy.
        enemy: i32,
        /// `single`; `either` or `both`, for one or all of several cells; or `lane`, a strip not to end the round on.
        kind: GString,
        /// Empty if it was cut on an earlier board.
        cells: Array<Vector2i>,
        /// 1 for each cell that is opened or flagged.
        worked: PackedByteArray,
        /// Whether its blow is stopped as things stand. An unjudged flag counts.
        cut: bool,
        /// Whether its fuse has run out.
        spent: bool,
        /// The AP that may still be spent on cutting it; -1 for no limit.
        fuse: i32,
        /// How to cut it, in a few words.
        demand: GString,
        /// Its badge and its description.
        thing: Option<Gd<Thing>>,
    }
}

record! {
    /// A reward that shows on its covered cell.
    FindView {
        /// Where it lies.
        cell: Vector2i,
        /// What it is. Its count is the amount of shards or Focus.
        thing: Option<Gd<Thing>>,
        /// Whether a flag stands on it.
        claimed: bool,
    }
}

/// Lanes included, by index.
pub(super) fn all_tethers<'a, 'b>(battle: &'a BattleView<'b>) -> Vec<&'a view::TetherView<'b>> {
    let mut tethers: Vec<_> = battle.tethers.iter().chain(&battle.lanes).collect();
    tethers.sort_by_key(|tether| tether.index);
    tethers
}

impl TetherView {
    pub(super) fn of(describer: Describer, battle: &BattleView, seen: &view::TetherView) -> Gd<Self> {
        let content = describer.content;
        let cells = if seen.tether.left_behind { &[] } else { seen.cells };
        Gd::from_object(Self {
            index: seen.index.into(),
            enemy: seen.enemy.into(),
            kind: TetherKind::of(seen, battle.lanes.contains(seen)).name(),
            cells: vectors(cells),
            worked: cells.iter().map(|&cell| u8::from(battle.cells[cell].is_worked())).collect(),
            cut: seen.cut,
            spent: seen.tether.spent,
            fuse: seen.fuse.unwrap_or(-1),
            demand: say(&wording::demand(content, battle.fight, seen.tether)),
            thing: Some(describer.about(wording::tether(content, battle.fight, seen.tether, seen.index))),
        })
    }
}

impl FindView {
    pub(super) fn of(describer: Describer, find: &view::FindView) -> Gd<Self> {
        Gd::from_object(Self { cell: vector(find.at), thing: Some(describer.find(find.reward)), claimed: find.claimed })
    }
}
