//! The closed sets of strings that scripts compare, where the rules have no list of their own to give.
//!
//! Each has a class of the same name in `godot_project/common/names/`, with a constant for each value.

use godot::prelude::*;
use mines::{Rune, Terrain};
use rules::content::{EnemyRank, Needs};
use rules::view::{CellView, Face, TetherView};
use rules::{Advice, Kind, Known, Note, Unlock};

macro_rules! names {
    ($($set:ident { $($value:ident),* })*) => {$(
        #[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantNames)]
        #[strum(serialize_all = "snake_case")]
        pub enum $set {
            $($value),*
        }

        impl $set {
            pub fn name(self) -> GString {
                <&str>::from(self).into()
            }
        }
    )*};
}

names! {
    AdventureKind { Fresh, Seeded, Daily }
    AdviceKind { Hint, Missed, Gamble, Sharp }
    BattleRank { Ordinary, Elite, Boss }
    BattleResult { Won, Lost, Fled }
    CellFace { Covered, Flag, Seal, Stirred, Number, Fog, Rune, Rock }
    CellMark { KnownSafe, KnownMine, NoteSafe, NoteMine }
    CellTerrain { Plain, Fog, Lava, Ice, IceCracked, Web, Rock }
    ChoiceResult { Success, Failure }
    FlagResult { Right, Wrong }
    RuneKind { Cross, Knight, Row, Column, Parity, Liar }
    SweepKind { Plain, Flawless, Perfect }
    TetherKind { Single, Either, Both, Lane }
    UnlockKind { Achievement, Rank, Abyss, Challenge }
}

impl AdventureKind {
    pub fn of(kind: Kind) -> Self {
        match kind {
            Kind::Fresh => Self::Fresh,
            Kind::Seeded => Self::Seeded,
            Kind::Daily => Self::Daily,
        }
    }
}

impl AdviceKind {
    pub fn of(advice: &Advice) -> Self {
        match advice {
            Advice::Hint(_) => Self::Hint,
            Advice::Missed(_) => Self::Missed,
            Advice::Gamble { .. } => Self::Gamble,
            Advice::Sharp(_) => Self::Sharp,
        }
    }
}

impl BattleRank {
    pub fn of(rank: EnemyRank) -> Self {
        match rank {
            EnemyRank::Ordinary => Self::Ordinary,
            EnemyRank::Elite => Self::Elite,
            EnemyRank::Boss => Self::Boss,
        }
    }
}

impl BattleResult {
    pub fn of(won: bool, fled: bool) -> Self {
        match (won, fled) {
            (_, true) => Self::Fled,
            (true, false) => Self::Won,
            (false, false) => Self::Lost,
        }
    }
}

impl CellFace {
    pub fn of(cell: &CellView) -> Self {
        match cell.face {
            Face::Covered => Self::Covered,
            Face::Flag => Self::Flag,
            Face::Seal => Self::Seal,
            Face::Stirred => Self::Stirred,
            Face::Number(_) => Self::Number,
            Face::Fog => Self::Fog,
            Face::Rune(_) => Self::Rune,
            Face::Rock => Self::Rock,
        }
    }
}

impl CellMark {
    /// What the game has shown hides the player's own note.
    pub fn of(cell: &CellView) -> Option<Self> {
        match (cell.known, cell.note) {
            (Some(Known::Safe), _) => Some(Self::KnownSafe),
            (Some(Known::Mine), _) => Some(Self::KnownMine),
            (None, Some(Note::Safe)) => Some(Self::NoteSafe),
            (None, Some(Note::Mine)) => Some(Self::NoteMine),
            (None, None) => None,
        }
    }
}

impl CellTerrain {
    pub fn of(cell: &CellView) -> Self {
        match cell.terrain {
            _ if cell.cracked => Self::IceCracked,
            _ if cell.webbed => Self::Web,
            Terrain::Plain => Self::Plain,
            Terrain::Fog => Self::Fog,
            Terrain::Lava => Self::Lava,
            Terrain::Ice => Self::Ice,
            Terrain::Rock => Self::Rock,
        }
    }
}

impl ChoiceResult {
    pub fn of(succeeded: bool) -> Self {
        if succeeded { Self::Success } else { Self::Failure }
    }
}

impl FlagResult {
    pub fn of(right: bool) -> Self {
        if right { Self::Right } else { Self::Wrong }
    }
}

impl RuneKind {
    pub fn of(rune: Rune) -> Self {
        match rune {
            Rune::Cross => Self::Cross,
            Rune::Knight => Self::Knight,
            Rune::Row => Self::Row,
            Rune::Column => Self::Column,
            Rune::Parity => Self::Parity,
            Rune::Liar => Self::Liar,
        }
    }
}

impl SweepKind {
    pub fn of(flawless: bool, perfect: bool) -> Self {
        match (flawless, perfect) {
            (_, true) => Self::Perfect,
            (true, false) => Self::Flawless,
            (false, false) => Self::Plain,
        }
    }
}

impl TetherKind {
    pub fn of(tether: &TetherView, is_lane: bool) -> Self {
        match tether.needs.filter(|_| tether.cells.len() > 1) {
            _ if is_lane => Self::Lane,
            Some(Needs::Any) => Self::Either,
            Some(Needs::All) => Self::Both,
            None => Self::Single,
        }
    }
}

impl UnlockKind {
    pub fn of(unlock: Unlock) -> Self {
        match unlock {
            Unlock::Achievement(_) => Self::Achievement,
            Unlock::Rank(_) => Self::Rank,
            Unlock::Abyss(_) => Self::Abyss,
            Unlock::Challenge(_) => Self::Challenge,
        }
    }
}
