//! An adventure: levels of sites, from the entrance to an ending.

mod course;
mod loot;
mod map;
mod offer;
mod validate;

use mines::Rng;
use serde::{Deserialize, Serialize};

pub(crate) use loot::roll;
pub(crate) use map::Map;
pub use offer::{Offer, Stock, Ware};

use crate::battle::Battle;
use crate::content::{Content, Id, Level};
use crate::refusal::require;
use crate::{Action, Explorer, Refusal};

/// Chosen as an adventure starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Options {
    /// No board holds a gamble.
    pub guess_free: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Died,
    Abandoned,
    /// Left alive after a boss, with levels still below.
    WalkedOut,
    /// Beat the last boss.
    Conquered,
}

impl Ending {
    pub fn is_alive(self) -> bool {
        matches!(self, Self::WalkedOut | Self::Conquered)
    }
}

/// What has happened in an adventure, in counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Record {
    /// Accepted batches.
    pub turns: u32,
    pub paid_actions: u32,
    pub rounds: u32,
    pub battles_won: u32,
    /// Safe cells opened.
    pub cells: u32,
    pub controls: u32,
    pub stirs: u32,
    pub backlashes: u32,
    pub sweeps: u32,
    pub flawless_sweeps: u32,
    /// Paid to the profile so far.
    pub tokens: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Stage {
    Map,
    Battle(Box<Battle>),
    Offer(Offer),
    /// After a boss: press on or walk out. `bag_gold` is what the bag has turned into.
    Stairs {
        bag_gold: i32,
    },
    Ended(Ending),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Adventure {
    pub seed: String,
    pub options: Options,
    /// From 1.
    pub level_number: u32,
    pub level: Id<Level>,
    pub torch: i32,
    pub explorer: Explorer,
    pub record: Record,
    pub map: Map,
    pub stage: Stage,
}

impl Adventure {
    /// Names the site that the explorer is at, for its streams.
    pub fn place(&self) -> String {
        format!("level {}/site {},{}", self.level_number, self.map.at.x, self.map.at.y)
    }

    fn stream(&self, purpose: &str) -> Rng {
        Rng::stream(&self.seed, &format!("{}/{purpose}", self.place()))
    }

    pub fn next_level(&self, content: &Content) -> Option<Id<Level>> {
        content.numbers.levels.get(self.level_number as usize).copied()
    }

    pub fn check(&self, content: &Content, action: Action) -> Result<(), Refusal> {
        match (&self.stage, action) {
            (Stage::Battle(battle), _) => battle.check(content, &self.explorer, action),
            (Stage::Map, Action::Travel { at }) => {
                require(at != self.map.at, Refusal::AlreadyThere)?;
                require(self.map.way_to(at).is_some(), Refusal::NoWay)
            }
            (Stage::Offer(offer), Action::Take { ware }) => offer.check(content, &self.explorer, ware),
            (Stage::Offer(_), Action::Leave) | (Stage::Stairs { .. }, Action::PressOn | Action::WalkOut) => Ok(()),
            (Stage::Ended(_), _) => Err(Refusal::NoAdventure),
            _ => Err(Refusal::WrongScreen),
        }
    }

    pub fn legal(&self, content: &Content) -> Vec<Action> {
        let mut actions = match &self.stage {
            Stage::Battle(battle) => battle.candidates(&self.explorer),
            Stage::Map => self.map.sites.size().cells().map(|at| Action::Travel { at }).collect(),
            Stage::Offer(offer) => {
                (0..=u8::MAX).take(offer.stock.len()).map(|ware| Action::Take { ware }).chain([Action::Leave]).collect()
            }
            Stage::Stairs { .. } => vec![Action::PressOn, Action::WalkOut],
            Stage::Ended(_) => Vec::new(),
        };
        actions.retain(|&action| self.check(content, action).is_ok());
        actions
    }
}
