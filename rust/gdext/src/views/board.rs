//! The board as the player sees it.

use godot::prelude::*;
use mines::{Cell, Position, Proof, Rune, Seen, Terrain};
use rules::view::{BattleView, CellView, Face};
use rules::wording::{self, Describe};
use rules::{Action, Advice, Game, Sharp, prompts};

use super::describer::Describer;
use super::forecast::ForecastView;
use super::tethers::{FindView, TetherView, all_tethers};
use super::thing::Thing;
use crate::convert::{NOWHERE, say, string, vector, vectors};
use crate::names::{AdviceKind, CellFace, CellMark, CellTerrain, RuneKind};

record! {
    /// All that the player can see of a board. Each packed array has an entry for each cell, at `y * size.x + x`.
    BoardView {
        /// Counts the battle's boards from 0.
        index: i64,
        /// Columns and rows.
        size: Vector2i,
        /// Where the explorer stands.
        explorer: Vector2i,
        /// The board's total of mines.
        mines: i32,
        /// Less those that are stirred, sealed or flagged, rightly or not.
        mines_left: i32,
        /// Safe cells still covered. Opening the last ends the round.
        safe_left: i32,
        /// Whether logic alone can finish the board. If not, it holds one gamble.
        guess_free: bool,
        /// Whether there has been no stir and no judged wrong flag on it.
        flawless: bool,
        /// Whether no certain dig remains.
        stuck: bool,
        /// `covered`, `flag`, `seal`, `stirred`, `number`, `fog`, `rune` (an opened one) or `rock`.
        faces: PackedStringArray,
        /// The number of a `number` or a `rune` face; otherwise 0.
        numbers: PackedByteArray,
        /// 1 for a number that has nothing more to tell.
        finished: PackedByteArray,
        /// `plain`, `fog`, `lava`, `ice`, `ice_cracked`, `web` or `rock`.
        terrains: PackedStringArray,
        /// The tier of a covered cell's reward, from 0.
        richness: PackedByteArray,
        /// The icon of a covered cell's glint, of what an opened cell gave or of what a stir adds; or empty.
        badges: PackedStringArray,
        /// The icon of the kind of hazard that a flagged, sealed or stirred cell holds, or would hold; or empty.
        hazards: PackedStringArray,
        /// `known_safe`, `known_mine`, `note_safe`, `note_mine` or empty.
        marks: PackedStringArray,
        /// The rune of a covered or opened cell: `cross`, `knight`, `row`, `column`, `parity` or `liar`; or empty.
        runes: PackedStringArray,
        /// The hint or the post-mortems on show.
        advice: Array<Gd<AdviceView>>,
        /// The standing advice that fits now, or `null`.
        prompt: Option<Gd<PromptView>>,
        /// This round's, lanes included, by index.
        tethers: Array<Gd<TetherView>>,
        /// Those not yet taken.
        finds: Array<Gd<FindView>>,
    }
}

impl BoardView {
    pub fn of(game: &Game) -> Option<Gd<Self>> {
        let view = game.view()?;
        let (describer, battle) = (Describer::on_level(game.content(), &view), view.battle?);
        let cells = || battle.cells.iter().map(|(_, cell)| cell);
        let badge = |cell: &CellView| things(game, cell).into_iter().next().map(|about| about.icon).unwrap_or_default();
        Some(Gd::from_object(Self {
            index: battle.board_index.into(),
            size: Vector2i::new(battle.cells.size().width().into(), battle.cells.size().height().into()),
            explorer: vector(battle.explorer),
            mines: battle.mines,
            mines_left: battle.mines_left,
            safe_left: battle.safe_left,
            guess_free: battle.guess_free,
            flawless: battle.flawless,
            stuck: game.is_stuck(),
            faces: cells().map(|cell| CellFace::of(cell).name()).collect(),
            numbers: cells()
                .map(|cell| if let Face::Number(number) | Face::Rune(number) = cell.face { number } else { 0 })
                .collect(),
            finished: cells().map(|cell| u8::from(cell.finished)).collect(),
            terrains: cells().map(|cell| CellTerrain::of(cell).name()).collect(),
            richness: cells().map(|cell| cell.richness).collect(),
            badges: cells().map(badge).map(string).collect(),
            hazards: cells().map(|cell| string(cell.hazard.map(|hazard| hazard.key()).unwrap_or_default())).collect(),
            marks: cells().map(|cell| CellMark::of(cell).map(CellMark::name).unwrap_or_default()).collect(),
            runes: cells().map(|cell| cell.rune.map(RuneKind::of).map(RuneKind::name).unwrap_or_default()).collect(),
            advice: battle.advice.iter().map(|advice| AdviceView::of(advice, &battle.position)).collect(),
            tethers: all_tethers(&battle)
                .into_iter()
                .map(|tether| TetherView::of(describer, &battle, tether))
                .collect(),
            finds: battle.finds.iter().map(|find| FindView::of(describer, find)).collect(),
            prompt: prompts::prompt(game)
                .map(|prompt| Gd::from_object(PromptView { icon: string(prompt.icon()), text: say(&prompt.text()) })),
        }))
    }
}

/// What a cell's badge stands for.
fn things(game: &Game, cell: &CellView) -> Vec<wording::About> {
    let content = game.content();
    let glint = cell.glint.filter(|_| cell.face == Face::Covered).map(|glint| glint.about(content));
    let gave = cell.gave.map(|reward| reward.about(content));
    [glint, gave, cell.twist.map(|twist| twist.about(content))].into_iter().flatten().collect()
}

/// The cells that a rune at `at` counts. Rock is left out, as it holds nothing.
fn counted(battle: &BattleView, rune: Rune, at: Cell) -> Array<Vector2i> {
    rune.counts(battle.cells.size(), at).filter(|&cell| battle.cells[cell].face != Face::Rock).map(vector).collect()
}

record! {
    /// Standing advice, such as the ways out when no dig is certain.
    PromptView {
        /// Its picture, as a [member Thing.icon].
        icon: GString,
        /// The advice. It may hold `{flag}`, which stands for the name of that button.
        text: GString,
    }
}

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
        let others = hazard.into_iter().chain(things(game, cell)).chain(terrain).map(|about| describer.about(about));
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

record! {
    /// A hint, the post-mortem of a mistake, or the answer to a sharp dig.
    AdviceView {
        /// `hint`, `missed` (it could have been proven), `gamble` (it could not) or `sharp`.
        kind: GString,
        /// The reason, in a sentence.
        text: GString,
        /// The cell that it is about.
        cell: Vector2i,
        /// For `gamble`, a cell that was certainly safe at the time; otherwise (-1, -1).
        instead: Vector2i,
        /// The numbers that make the proof.
        clues: Array<Vector2i>,
        /// The known mines that the proof leans on.
        nests: Array<Vector2i>,
        /// If just one of the clues is a rune, the cells that it counts, less rock and opened fog. Those of several
        /// would only blur together.
        counted: Array<Vector2i>,
    }
}

impl AdviceView {
    pub(super) fn of(advice: &Advice, position: &Position) -> Gd<Self> {
        let (cell, proof, instead): (Cell, Option<&Proof>, _) = match advice {
            Advice::Hint(proof) | Advice::Missed(proof) | Advice::Sharp(Sharp { proof, .. }) => {
                (proof.cell, Some(proof), None)
            }
            Advice::Gamble { at, instead, .. } => (*at, instead.as_ref(), instead.as_ref()),
        };
        Gd::from_object(Self {
            kind: AdviceKind::of(advice).name(),
            text: say(&wording::advice(advice, position)),
            cell: vector(cell),
            instead: instead.map_or(NOWHERE, |proof| vector(proof.cell)),
            clues: proof.map(|proof| vectors(&proof.clues)).unwrap_or_default(),
            nests: proof.map(|proof| vectors(&proof.nests)).unwrap_or_default(),
            counted: proof.map(|proof| counted_by_the_rune(proof, position)).unwrap_or_default(),
        })
    }
}

pub(super) fn counted_by_the_rune(proof: &Proof, position: &Position) -> Array<Vector2i> {
    let mut runes = proof.clues.iter().filter(|&&clue| matches!(position.cells.get(clue), Some(Seen::Rune(..))));
    let (Some(&rune), None) = (runes.next(), runes.next()) else { return Array::new() };
    position.counted_by(rune).into_iter().filter(|&cell| position.cells[cell] != Seen::Fog).map(vector).collect()
}
