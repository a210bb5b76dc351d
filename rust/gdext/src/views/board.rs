//! The board as the player sees it.

use godot::prelude::*;
use rules::view::{CellView, Face};
use rules::wording::{self, Describe};
use rules::{Game, prompts};

use super::advice::AdviceView;
use super::describer::Describer;
use super::tethers::{FindView, TetherView, all_tethers};
use crate::convert::{say, size_vector, string, vector};
use crate::names::{CellFace, CellMark, CellTerrain, RuneKind};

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
        let badge = |cell: &CellView| badges(game, cell).into_iter().next().map(|about| about.icon).unwrap_or_default();
        Some(Gd::from_object(Self {
            index: battle.board_index.into(),
            size: size_vector(battle.cells.size()),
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

/// All that a cell's badge may stand for. It shows the first.
pub(super) fn badges(game: &Game, cell: &CellView) -> Vec<wording::About> {
    let content = game.content();
    let glint = cell.glint.filter(|_| cell.face == Face::Covered).map(|glint| glint.about(content));
    let gave = cell.gave.map(|reward| reward.about(content));
    [glint, gave, cell.twist.map(|twist| twist.about(content))].into_iter().flatten().collect()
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
