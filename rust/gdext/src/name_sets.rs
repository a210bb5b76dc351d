//! Lets the Godot tests compare the scripts' constants with the library's values. An export is built without it.

use godot::prelude::*;
use rules::fight::{Cause, Outcome, Verdict};
use rules::view::Screen;
use rules::{Event, Phase, RoundEnd};
use strum::VariantNames;

use crate::convert::string;
use crate::names::*;

const SETS: &[(&str, &[&str])] = &[
    ("AdventureKind", AdventureKind::VARIANTS),
    ("AdviceKind", AdviceKind::VARIANTS),
    ("BattlePhase", Phase::VARIANTS),
    ("BattleRank", BattleRank::VARIANTS),
    ("BattleResult", BattleResult::VARIANTS),
    ("CellFace", CellFace::VARIANTS),
    ("CellMark", CellMark::VARIANTS),
    ("CellTerrain", CellTerrain::VARIANTS),
    ("ChoiceResult", ChoiceResult::VARIANTS),
    ("EventKind", Event::VARIANTS),
    ("FlagResult", FlagResult::VARIANTS),
    ("ForecastVerdict", Verdict::VARIANTS),
    ("LineKind", Cause::VARIANTS),
    ("OutcomeKind", Outcome::VARIANTS),
    ("PuzzleKind", rules::content::PuzzleKind::VARIANTS),
    ("RoundEnd", RoundEnd::VARIANTS),
    ("RuneKind", RuneKind::VARIANTS),
    ("ScreenKind", Screen::VARIANTS),
    ("SweepKind", SweepKind::VARIANTS),
    ("TetherKind", TetherKind::VARIANTS),
    ("UnlockKind", UnlockKind::VARIANTS),
];

/// Lists the closed sets of strings, for tests.
#[derive(GodotClass)]
#[class(init)]
pub struct NameSets;

#[godot_api]
impl NameSets {
    /// The classes that `common/names/` must hold.
    #[func]
    fn classes() -> PackedStringArray {
        SETS.iter().map(|(class, _)| string(class)).collect()
    }

    /// The values that one of them must name.
    #[func]
    fn values(class: GString) -> PackedStringArray {
        let class = class.to_string();
        SETS.iter().filter(|(name, _)| *name == class).flat_map(|(_, values)| *values).map(string).collect()
    }
}
