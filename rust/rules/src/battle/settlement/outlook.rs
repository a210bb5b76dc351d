//! The forecast.

use serde::Serialize;

use super::{Lines, Settled, Settlement, Tally};
use crate::arithmetic::plus;
use crate::content::Content;
use crate::fighters::{Explorer, Fight, Stats, Who};
use crate::protocol::{Blow, Line, Outcome, Verdict};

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
    /// The explorer's blow, or what it would be if its turn came.
    pub blow: Blow,
    pub threats: Vec<Threat>,
    /// Whether the explorer strikes first, once boons, items and reflexes have had their say.
    #[serde(skip)]
    pub explorer_first: bool,
}

/// One part of an enemy's intent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Threat {
    pub enemy: u16,
    pub part: u8,
    /// What will land, before block; `None` for a part that is no blow.
    pub damage: Option<i32>,
    pub cut: bool,
    /// The enemy's turn never comes, and not merely because the explorer has died by then.
    pub forestalled: bool,
}

/// All the damage that is aimed at the explorer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wounds {
    pub blocked: i32,
    /// What gets through, however little health there is.
    pub loss: i32,
}

impl Forecast {
    pub fn wounds(&self) -> Wounds {
        let mut wounds = Wounds::default();
        for outcome in self.lines.iter().flat_map(Line::whole_outcomes) {
            if let Outcome::Hurt { who: Who::Explorer, lost, blocked, .. } = outcome {
                wounds = Wounds { blocked: plus(wounds.blocked, blocked), loss: plus(wounds.loss, lost) };
            }
        }
        wounds
    }
}

impl Outlook {
    pub(crate) fn verdict(mut self, content: &Content) -> Option<Verdict> {
        let stats = &Stats::of(content, &self.explorer);
        Settlement::new(content, &mut self.explorer, stats, &mut self.fight, &self.tally, Lines::Dropped)
            .settle()
            .verdict
    }

    pub fn forecast(mut self, content: &Content) -> Forecast {
        let stats = &Stats::of(content, &self.explorer);
        let Settled { lines, verdict, threats, blow, explorer_first, .. } =
            Settlement::new(content, &mut self.explorer, stats, &mut self.fight, &self.tally, Lines::Kept).settle();
        let enemy_health = self.fight.enemies.iter().map(|foe| foe.health).collect();
        Forecast { lines, health: self.explorer.health, enemy_health, verdict, blow, threats, explorer_first }
    }
}
