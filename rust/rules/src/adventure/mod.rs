//! An adventure: levels of sites, from the entrance to an ending.

mod camp;
mod course;
mod door;
mod encounter;
mod grow;
mod map;
mod offer;
mod outset;
mod tale;
mod validate;
mod validate_story;

use std::collections::BTreeSet;

use mines::Rng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use camp::Camp;
pub use door::Clue;
pub(crate) use encounter::Encounter;
pub use encounter::{Change, Label, Resolution, Subject};
pub(crate) use map::Map;
pub use offer::{Offer, Stock, Ware};
pub use outset::{Kind, Outset, Shade};
pub use tale::Past;
use tale::Tale;

use crate::battle::Battle;
use crate::content::{Content, Count, ExplorerKind, Id, Level, Story};
use crate::loot::Fortune;
use crate::refusal::require;
use crate::{Action, Asker, Explorer, Refusal};

/// Chosen as an adventure starts. [`Action::Aid`] changes the first two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Options {
    /// No board holds a gamble.
    pub guess_free: bool,
    /// Hints are never spent.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unlimited_hints: bool,
    /// `None` for the one that `rules.json` names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explorer: Option<Id<ExplorerKind>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
        }
    }

    pub(crate) fn note_dig(&mut self, gamble: bool, stirs: bool, glints: bool) {
        self.gambles = self.gambles.saturating_add(gamble.into());
        self.proven_digs = self.proven_digs.saturating_add((!gamble && !stirs).into());
        self.glints = self.glints.saturating_add(glints.into());
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Stage {
    Map,
    Battle(Box<Battle>),
    Offer(Offer),
    Encounter(Encounter),
    Camp(Camp),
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
    #[serde(default)]
    pub fortune: Fortune,
    /// Events met so far. None comes twice while another could.
    #[serde(default)]
    pub met: BTreeSet<Id<Story>>,
    pub outset: Outset,
    pub tale: Tale,
}

impl Adventure {
    /// Names the site that the explorer is at, for its streams.
    pub fn place(&self) -> String {
        format!("level {}/site {},{}", self.level_number, self.map.at.x, self.map.at.y)
    }

    fn stream(&self, purpose: &str) -> Rng {
        Rng::stream(&self.seed, &format!("{}/{purpose}", self.place()))
    }

    pub fn asker<'a>(&'a self, content: &'a Content, dark: bool) -> Asker<'a> {
        Asker { content, explorer: &self.explorer, level: self.level_number, dark, fight: None, past: Some(Past(self)) }
    }

    pub fn battle(&self) -> Option<&Battle> {
        if let Stage::Battle(battle) = &self.stage { Some(battle) } else { None }
    }

    pub fn next_level(&self, content: &Content) -> Option<Id<Level>> {
        content.numbers.levels.get(self.level_number as usize).copied()
    }

    pub fn check(&self, content: &Content, action: Action) -> Result<(), Refusal> {
        match (&self.stage, action) {
            (Stage::Ended(_), _) => Err(Refusal::NoAdventure),
            (_, Action::Aid { .. }) => Ok(()),
            (Stage::Battle(battle), _) => battle.check(content, &self.explorer, action),
            (Stage::Map, Action::Travel { at }) => {
                require(at != self.map.at || self.map.here().waiting.is_some(), Refusal::AlreadyThere)?;
                require(self.map.way_to(at).is_some(), Refusal::NoWay)
            }
            (Stage::Offer(offer), Action::Take { ware }) => offer.check(content, &self.explorer, ware),
            (Stage::Offer(_), Action::Leave) | (Stage::Stairs { .. }, Action::PressOn | Action::WalkOut) => Ok(()),
            (Stage::Encounter(encounter), Action::Choose { choice }) => self.check_choice(content, encounter, choice),
            (Stage::Camp(camp), _) => self.check_camp(content, camp, action),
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
            Stage::Encounter(encounter) => (0..=u8::MAX)
                .take(self.choices(content, encounter).len())
                .map(|choice| Action::Choose { choice })
                .collect(),
            Stage::Camp(camp) => camp.candidates(content),
            Stage::Stairs { .. } => vec![Action::PressOn, Action::WalkOut],
            Stage::Ended(_) => Vec::new(),
        };
        actions.retain(|&action| self.check(content, action).is_ok());
        actions
    }
}
