//! What a click on a cell of the board would do.

use godot::prelude::*;
use mines::{Cell, Rune, Terrain};
use rules::view::{BattleView, Face};
use rules::wording::{self, Describe};
use rules::{Action, Game};

use super::board::badges;
use super::describer::Describer;
use super::forecast::ForecastView;
use super::thing::Thing;
use crate::convert::{vector, vectors};

record! {
    /// What a click on a cell would do.
    CellPreview {
        /// The cells stepped on first.
        way: Array<Vector2i>,
        /// Whether the explorer can get there, or within reach.
        reachable: bool,
        /// The AP of a dig; -1 if the cell cannot be dug.
        dig_cost: i32,
        /// The AP of a flag, or of removing the one that is there; -1 if neither can be done.
        flag_cost: i32,
        /// What the cell shows: its rune, its tether, its find or reward, its hazard, its terrain.
        things: Array<Gd<Thing>>,
        /// The [member TetherView.index] of the tether or lane on it; otherwise -1.
        tether: i32,
        /// The forecast, without lines, if it is dug and safe; `null` if it cannot be dug. It knows only what the cell
        /// shows, and so never tells whether it can be proven.
        if_dug: Option<Gd<ForecastView>>,
        /// The same, if it is flagged and a hazard.
        if_flagged: Option<Gd<ForecastView>>,
        /// The same, once the explorer stands on it.
        if_walked: Option<Gd<ForecastView>>,
        /// The cells that its rune counts; empty if it has none.
        counted: Array<Vector2i>,
        /// Its percent chance of a hazard, which is 0 or 100 only if it is certain. -1 while a certain dig remains, and
        /// for a cell that is open or sealed.
        odds: i32,
    }
}

impl CellPreview {
    pub fn of(game: &Game, at: Cell) -> Option<Gd<Self>> {
        let (view, content) = (game.view()?, game.content());
        let (describer, battle) = (Describer::on_level(content, &view), view.battle?);
        let cell = battle.cells.get(at)?;
        let way = game.way_to(at);
        let cost = |action, cost| game.would_accept(&game.walk_and(action)).then_some(cost);
        let hazard = cell.hazard.map(|hazard| hazard.about(content));
        let terrain = match cell.terrain {
            Terrain::Plain => None,
            _ if cell.webbed => Some(wording::web()),
            terrain => Some(wording::terrain(content, terrain)),
        };
        let mut tethers = battle.tethers.iter().chain(&battle.lanes);
        let tether = tethers.find(|seen| !seen.tether.left_behind && seen.cells.contains(&at));
        let about_tether =
            tether.map(|seen| describer.about(wording::tether(content, battle.fight, seen.tether, seen.index)));
        let find = battle.finds.iter().find(|find| find.at == at).map(|find| describer.find(find.reward));
        let others = hazard.into_iter().chain(badges(game, cell)).chain(terrain).map(|about| describer.about(about));
        let rune = cell.rune.map(|rune| describer.about(wording::rune(rune)));
        let after = |action| game.forecast_after(action).and_then(|forecast| ForecastView::figures(game, &forecast));
        Some(Gd::from_object(Self {
            reachable: way.is_some(),
            way: vectors(&way.unwrap_or_default()),
            dig_cost: cost(Action::Dig { at }, content.numbers.dig_cost).unwrap_or(-1),
            flag_cost: (cost(Action::Flag { at }, battle.flag_cost))
                .or_else(|| cost(Action::Unflag { at }, content.numbers.unflag_cost))
                .unwrap_or(-1),
            things: rune.into_iter().chain(about_tether).chain(find).chain(others).collect(),
            tether: tether.map_or(-1, |seen| seen.index.into()),
            if_dug: after(Action::Dig { at }).map(Gd::from_object),
            if_flagged: after(Action::Flag { at }).map(Gd::from_object),
            if_walked: after(Action::Move { at }).map(Gd::from_object),
            counted: cell.rune.map(|rune| counted(&battle, rune, at)).unwrap_or_default(),
            odds: game.odds_when_stuck(at).map_or(-1, i32::from),
        }))
    }
}

/// The cells that a rune at `at` counts. Rock is left out, as it holds nothing.
fn counted(battle: &BattleView, rune: Rune, at: Cell) -> Array<Vector2i> {
    rune.counts(battle.cells.size(), at).filter(|&cell| battle.cells[cell].face != Face::Rock).map(vector).collect()
}
