//! Hints, post-mortems and the answer to a sharp dig.

use mines::{Cell, Proof};
use serde::{Deserialize, Serialize};

use crate::content::Pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    Stir,
    Backlash,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Advice {
    Hint(Proof),
    /// The cell could have been proven.
    Missed(Proof),
    /// The cell could not be proven.
    Gamble {
        at: Cell,
        mistake: Mistake,
        /// Its chance of being a mine; `None` where the solver's bound was reached.
        percent: Option<u8>,
        /// A dig that was certain at the time. One that the game had shown to be safe needs no clues.
        instead: Option<Proof>,
    },
    Sharp(Sharp),
}

/// Why a dig was sharp. The proof may lean on hazards that single numbers prove.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sharp {
    pub proof: Proof,
    pub pattern: Pattern,
    /// The pattern shows only once those hazards are taken off the numbers.
    pub reduced: bool,
}
