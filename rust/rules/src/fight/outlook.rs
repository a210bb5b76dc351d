//! The forecast.

use serde::Serialize;

use super::{Fight, Line, Tally, Verdict, settle};
use crate::{Content, Explorer};

/// A copy of all that the settlement reads, with every unjudged flag taken to be right. It holds nothing hidden, so
/// a bot may change it to ask what if.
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
        let (lines, verdict) = settle(content, &mut self.explorer, &mut self.fight, &self.tally);
        let enemy_health = self.fight.enemies.iter().map(|foe| foe.health).collect();
        Forecast { lines, health: self.explorer.health, enemy_health, verdict }
    }
}
