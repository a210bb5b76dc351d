//! The counts of an adventure.

use serde::{Deserialize, Serialize};

use crate::content::Count;

/// What has happened in an adventure, in counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Record {
    /// Accepted batches.
    pub turns: u32,
    pub paid_actions: u32,
    pub rounds: u32,
    pub battles_won: u32,
    pub battles_fled: u32,
    /// Safe cells opened.
    pub cells: u32,
    pub controls: u32,
    pub stirs: u32,
    pub backlashes: u32,
    pub sweeps: u32,
    pub flawless_sweeps: u32,
    /// Paid to the profile so far.
    pub tokens: u32,
    /// Digs of a cell that could be proven safe.
    pub proven_digs: u32,
    /// Digs of a cell that could not be proven either way.
    pub gambles: u32,
    /// Stirs and backlashes at a cell that could have been proven.
    pub missed_proofs: u32,
    /// Digs of a glinting cell.
    pub glints: u32,
    /// Shades beaten.
    pub shades: u32,
    pub cuts: u32,
    /// Finds taken.
    pub finds: u32,
    pub sharp_digs: u32,
    /// From swift wins and overkill.
    pub score: u32,
    /// Beaten. Only tables with `scoring` count this and the next.
    #[serde(skip_serializing_if = "crate::json::is_default")]
    pub bosses: u32,
    #[serde(skip_serializing_if = "crate::json::is_default")]
    pub best_blow: u32,
}

impl Record {
    pub fn count(&self, count: Count) -> u32 {
        match count {
            Count::BattlesWon => self.battles_won,
            Count::BattlesFled => self.battles_fled,
            Count::Cells => self.cells,
            Count::Controls => self.controls,
            Count::Stirs => self.stirs,
            Count::Backlashes => self.backlashes,
            Count::Sweeps => self.sweeps,
            Count::FlawlessSweeps => self.flawless_sweeps,
            Count::ProvenDigs => self.proven_digs,
            Count::Gambles => self.gambles,
            Count::Glints => self.glints,
            Count::Shades => self.shades,
            Count::TethersCut => self.cuts,
            Count::Sharps => self.sharp_digs,
            Count::BestBlow => self.best_blow,
        }
    }

    /// The counts of two adventures together.
    pub fn and(self, other: Self) -> Self {
        macro_rules! sums {
            ($($field:ident)*) => {
                Self { best_blow: self.best_blow.max(other.best_blow), $($field: self.$field.saturating_add(other.$field),)* }
            };
        }
        sums!(turns paid_actions rounds battles_won battles_fled cells controls stirs backlashes sweeps flawless_sweeps
            tokens proven_digs gambles missed_proofs glints shades cuts finds sharp_digs score bosses)
    }

    pub(crate) fn note_settlement(&mut self, cuts: usize, score: u32) {
        self.rounds = self.rounds.saturating_add(1);
        self.cuts = self.cuts.saturating_add(cuts as u32);
        self.score = self.score.saturating_add(score);
    }

    pub(crate) fn note_dig(&mut self, gamble: bool, stirs: bool, glints: bool) {
        self.gambles = self.gambles.saturating_add(gamble.into());
        self.proven_digs = self.proven_digs.saturating_add((!gamble && !stirs).into());
        self.glints = self.glints.saturating_add(glints.into());
    }
}
