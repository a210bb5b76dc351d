//! The forecast.

use serde::Serialize;

use super::{Lines, Settlement, Tally};
use crate::content::Content;
use crate::fighters::{Explorer, Fight, Stats};
use crate::protocol::{Line, Verdict};

/// A copy of all that the settlement reads, with every unjudged flag taken to be right unless the game has shown that it
/// is not. It holds nothing hidden, so a bot may change it to ask what if.
#[derive(Clone, Debug)]
pub struct Outlook {
    pub explorer: Explorer,
    pub fight: Fight,
    pub tally: Tally,
}

/// What happens if the round ends now.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Forecast {
    pub lines: Vec<Line>,
    /// The explorer's health afterwards.
    pub health: i32,
    /// Each enemy's health afterwards.
    pub enemy_health: Vec<i32>,
    pub verdict: Option<Verdict>,
}

impl Outlook {
    pub fn forecast(mut self, content: &Content) -> Forecast {
        let stats = &Stats::of(content, &self.explorer);
        let (lines, verdict) =
            Settlement::new(content, &mut self.explorer, stats, &mut self.fight, &self.tally, Lines::Kept).settle();
        let enemy_health = self.fight.enemies.iter().map(|foe| foe.health).collect();
        Forecast { lines, health: self.explorer.health, enemy_health, verdict }
    }
}
