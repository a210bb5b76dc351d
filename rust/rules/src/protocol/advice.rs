//! Hints and post-mortems.

use mines::{Cell, Proof};
use serde::{Deserialize, Serialize};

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
}
