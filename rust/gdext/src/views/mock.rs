//! Boards that no game could deal, for the gallery and the tests of the art. An export is built without them.

use godot::prelude::*;

use super::advice::AdviceView;
use super::board::BoardView;
use super::tethers::{FindView, TetherView};
use super::thing::Thing;
use crate::convert::NOWHERE;

/// Makes views by hand, for the gallery and the tests.
#[derive(GodotClass)]
#[class(init)]
pub struct Mock;

#[godot_api]
impl Mock {
    /// A board for show, in rows of `columns`. Each cell is a dictionary with any of `face`, `number`, `finished`,
    /// `terrain`, `richness`, `badge`, `hazard`, `mark` and `rune`; by default it is plain and covered.
    #[func]
    fn board(cells: Array<VarDictionary>, columns: i32, explorer: Vector2i) -> Gd<BoardView> {
        let texts = |key, default: &str| entries(&cells, key, GString::from(default)).collect();
        let bytes = |key| entries(&cells, key, 0u8).collect();
        let rows = i32::try_from(cells.len()).unwrap_or(0) / columns.max(1);
        Gd::from_object(BoardView {
            size: Vector2i::new(columns, rows),
            explorer,
            faces: texts("face", "covered"),
            numbers: bytes("number"),
            finished: bytes("finished"),
            terrains: texts("terrain", "plain"),
            richness: bytes("richness"),
            badges: texts("badge", ""),
            hazards: texts("hazard", ""),
            marks: texts("mark", ""),
            runes: texts("rune", ""),
            ..BoardView::default()
        })
    }

    /// Advice for show, about `cell`.
    #[func]
    fn advice(cell: Vector2i, clues: Array<Vector2i>, nests: Array<Vector2i>) -> Gd<AdviceView> {
        Gd::from_object(AdviceView { cell, instead: NOWHERE, clues, nests, ..AdviceView::default() })
    }

    /// A tether for show, from any of `index`, `kind`, `cells`, `worked`, `cut`, `spent` and `fuse`.
    #[func]
    fn tether(members: VarDictionary) -> Gd<TetherView> {
        Gd::from_object(TetherView {
            index: entry(&members, "index", 0),
            kind: entry(&members, "kind", "single".into()),
            cells: entry(&members, "cells", Array::new()),
            worked: entry(&members, "worked", PackedByteArray::new()),
            cut: entry(&members, "cut", false),
            spent: entry(&members, "spent", false),
            fuse: entry(&members, "fuse", -1),
            thing: Some(Gd::from_object(Thing::default())),
            ..TetherView::default()
        })
    }

    /// A find for show.
    #[func]
    fn find(cell: Vector2i, icon: GString, count: i32, claimed: bool) -> Gd<FindView> {
        Gd::from_object(FindView {
            cell,
            claimed,
            thing: Some(Gd::from_object(Thing { icon, count, ..Thing::default() })),
        })
    }
}

fn entry<T: FromGodot>(members: &VarDictionary, key: &str, default: T) -> T {
    members.get(key).and_then(|it| it.try_to().ok()).unwrap_or(default)
}

fn entries<T: FromGodot + Clone>(
    cells: &Array<VarDictionary>,
    key: &'static str,
    default: T,
) -> impl Iterator<Item = T> {
    cells.iter_shared().map(move |cell| entry(&cell, key, default.clone()))
}
