//! The automatic fight. Everything here is public knowledge and free of chance, so a forecast is the settlement
//! itself, run on a copy.

mod blows;
mod conduct;
mod effects;
mod line;
mod outlook;
mod reactions;
mod settlement;
mod tally;

use serde::{Deserialize, Serialize};

pub use line::{Cause, Line, Outcome};
pub use outlook::{Forecast, Outlook};
pub use reactions::mix;
pub use settlement::Verdict;
pub(crate) use settlement::settle;
pub use tally::{Stir, Sweep, Tally};

use crate::Explorer;
use crate::arithmetic::{percent, plus, times};
use crate::content::{Content, Enemy, Id, Move, Quantity, Rank, Status};

/// One of the fighters. An enemy keeps its number for the whole battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Explorer,
    Enemy(u16),
}

/// A status on a fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Borne {
    pub id: Id<Status>,
    pub stacks: i32,
    /// Settlements that it still lasts.
    pub left: i32,
}

/// An enemy in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    pub kind: Id<Enemy>,
    pub health: i32,
    pub max_health: i32,
    pub attack: i32,
    /// `None` for one that has only just joined.
    pub intent: Option<Id<Move>>,
    pub statuses: Vec<Borne>,
}

impl Foe {
    pub(crate) fn new(content: &Content, kind: Id<Enemy>, strength: i32) -> Self {
        let health = percent(content[kind].health, strength).max(1);
        let attack = percent(content[kind].attack, strength);
        Self { kind, health, max_health: health, attack, intent: None, statuses: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    pub rank: Rank,
    /// From 1.
    #[serde(default)]
    pub level: u32,
    /// The percentage of their health and attack that enemies have here.
    pub strength: i32,
    /// In the dark, the enemies always go first.
    pub dark: bool,
    pub round: i32,
    pub explorer_first: bool,
    pub target: u16,
    /// The fallen stay in the list.
    pub enemies: Vec<Foe>,
    /// The explorer's.
    pub statuses: Vec<Borne>,
}

impl Fight {
    pub(crate) fn new(rank: Rank, level: u32, strength: i32, dark: bool, enemies: Vec<Foe>) -> Self {
        Self { rank, level, strength, dark, round: 0, explorer_first: false, target: 0, enemies, statuses: Vec::new() }
    }

    /// The enemies that stand, with their numbers.
    pub fn standing(&self) -> impl Iterator<Item = (u16, &Foe)> {
        (0..=u16::MAX).zip(&self.enemies).filter(|(_, foe)| foe.health > 0)
    }

    pub fn statuses_of(&self, who: Who) -> &[Borne] {
        match who {
            Who::Explorer => &self.statuses,
            Who::Enemy(number) => &self.enemies[usize::from(number)].statuses,
        }
    }

    fn statuses_mut(&mut self, who: Who) -> &mut Vec<Borne> {
        match who {
            Who::Explorer => &mut self.statuses,
            Who::Enemy(number) => &mut self.enemies[usize::from(number)].statuses,
        }
    }

    pub fn bears(&self, who: Who, status: Id<Status>) -> bool {
        self.statuses_of(who).iter().any(|borne| borne.id == status)
    }

    /// The attack that every enemy has gained by enraging.
    pub fn enrage(&self, content: &Content) -> i32 {
        let enrage = &content.numbers.enrage;
        times((self.round - enrage.first_round(self.rank) + 1).max(0), enrage.attack)
    }

    /// A fighter's quantity, with relics, statuses and enrage.
    pub fn quantity(&self, content: &Content, explorer: &Explorer, who: Who, quantity: Quantity) -> i32 {
        let base = match (who, quantity) {
            (Who::Explorer, _) => explorer.quantity(content, quantity),
            (Who::Enemy(number), Quantity::Attack) => {
                plus(self.enemies[usize::from(number)].attack, self.enrage(content))
            }
            (Who::Enemy(number), Quantity::Speed) => content[self.enemies[usize::from(number)].kind].speed,
            (Who::Enemy(_), _) => 0,
        };
        self.statuses_of(who).iter().fold(base, |sum, borne| {
            let modifiers = content[borne.id].modifiers.iter().filter(|modifier| modifier.quantity == quantity);
            modifiers.fold(sum, |sum, modifier| plus(sum, times(modifier.add, borne.stacks)))
        })
    }

    /// The damage of a blow of `share` percent, with `bonus` more attack, before the victim's defences.
    pub fn blow(&self, content: &Content, explorer: &Explorer, who: Who, bonus: i32, share: i32) -> i32 {
        let attack = plus(self.quantity(content, explorer, who, Quantity::Attack), bonus).max(0);
        let vigour = 100 + self.quantity(content, explorer, who, Quantity::DamagePercent);
        percent(percent(attack, share), vigour.max(content.numbers.weakest_blow_percent))
    }

    /// A fighter's health, and their greatest.
    pub fn health(&self, content: &Content, explorer: &Explorer, who: Who) -> (i32, i32) {
        match who {
            Who::Explorer => (explorer.health, explorer.max_health(content)),
            Who::Enemy(number) => {
                let foe = &self.enemies[usize::from(number)];
                (foe.health, foe.max_health)
            }
        }
    }

    /// Those who stand on a fighter's side.
    pub(crate) fn side(&self, who: Who) -> Vec<Who> {
        match who {
            Who::Explorer => vec![Who::Explorer],
            Who::Enemy(_) => self.standing().map(|(number, _)| Who::Enemy(number)).collect(),
        }
    }
}
