//! Every covered cell's exact chance of a mine.

use serde::{Deserialize, Serialize};

use crate::count::{Budget, Layouts, Verdicts};
use crate::field::{Contradiction, Field};
use crate::{Cell, Grid, Position};

/// What the public information says about a cell that shows no number.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Odds {
    /// Safe in every layout.
    Safe,
    /// A mine in every layout.
    Mine,
    /// A mine in this share of the layouts: always above 0 and below 1.
    Chance(f64),
    /// The solver reached its bound on work before it could tell.
    Unknown,
}

impl Odds {
    /// The chance of a mine, for display. Only a certain cell shows 0 or 100.
    pub fn percent(self) -> Option<u8> {
        match self {
            Self::Safe => Some(0),
            Self::Mine => Some(100),
            Self::Chance(chance) => Some(((chance * 100.0).round() as u8).clamp(1, 99)),
            Self::Unknown => None,
        }
    }

    fn certain(mine: bool) -> Self {
        if mine { Self::Mine } else { Self::Safe }
    }
}

/// Why no layout of mines fits a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// The numbers contradict each other or the known cells.
    #[error("contradictory position: no layout of mines satisfies the numbers around {0}")]
    Contradiction(Cell),
    /// The board's total is more or less than the cells and numbers allow.
    #[error("impossible mine count: no layout with a total of {0} fits the position")]
    MineCount(u16),
}

/// Applies the simple rules to `field` and counts what they leave. The verdicts take the board's `total` into account.
pub(crate) fn deduce(field: &mut Field, total: u16) -> Result<(Box<Layouts>, Verdicts), SolveError> {
    let frame = field.frame;
    let contradiction = |Contradiction(place)| SolveError::Contradiction(frame.cell(place));
    field.apply_simple_rules().map_err(contradiction)?;
    field.check_runes().map_err(contradiction)?;
    let mut budget = Budget::FULL;
    let layouts = Layouts::new(field, &field.live_clues(), &mut budget).map_err(contradiction)?;
    let verdicts = layouts.by_total().map_err(|_| SolveError::MineCount(total))?;
    Ok((layouts, verdicts))
}

/// The odds of every cell, taking all layouts that fit the position as equally likely.
///
/// Numbers, runes and fog give `None`. Past the bound on work, the cells not yet proved give [`Odds::Unknown`].
pub fn solve(position: &Position) -> Result<Grid<Option<Odds>>, SolveError> {
    let mut field = Field::of(position);
    let frame = field.frame;
    let (layouts, verdicts) = deduce(&mut field, position.mines)?;
    // Chances are weighed only if some cell is in doubt.
    let doubtful = field.undecided > 0 && layouts.is_complete();
    let chances = doubtful.then(|| layouts.chances());
    let odds_of = |verdict: Option<bool>, chance: Option<f64>| match (verdict, chance) {
        (Some(mine), _) => Odds::certain(mine),
        // Rounding must not make a doubtful cell look certain.
        (None, Some(chance)) => Odds::Chance(chance.clamp(f64::MIN_POSITIVE, 1f64.next_down())),
        (None, None) => Odds::Unknown,
    };

    // Every covered cell is taken to be outside at first.
    let outside = odds_of(verdicts.outside, chances.as_ref().map(|chances| chances.outside));
    let kinds = [Some(outside), Some(Odds::Safe), Some(Odds::Mine), None, None];
    let mut odds = position.cells.map(|seen| seen.look_up(&kinds));
    for &place in &field.decided {
        odds[frame.cell(place)] = Some(Odds::certain(field.spots[place].is_mine()));
    }
    for (group, places) in layouts.groups().enumerate() {
        let shared = odds_of(verdicts.groups[group], chances.as_ref().map(|chances| chances.groups[group]));
        places.iter().for_each(|&place| odds[frame.cell(place)] = Some(shared));
    }
    layouts.recycle();
    Ok(odds)
}
