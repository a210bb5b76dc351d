//! What a round's digging has gathered for its settlement.

use std::collections::BTreeMap;

use mines::Terrain;
use serde::{Deserialize, Serialize};

use crate::arithmetic::{amount, plus};
use crate::content::{Boon, Content, Domain, Hazard, Hook, Id, Move, Relic, Shard, Trigger};
use crate::fighters::Explorer;
use crate::protocol::Reward;
use crate::script::{Firing, RoundFacts, SafeDig};

/// No more hooks than this wait for one settlement, and no more answer one trigger in it.
pub(super) const MOST_FIRINGS: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stir {
    pub hazard: Id<Hazard>,
    pub twist: Option<Id<Move>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sweep {
    pub flawless: bool,
    /// Flawless, with every mine controlled.
    pub perfect: bool,
}

/// A tether that is cut, or a lane that is dodged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    /// Its index.
    pub tether: u8,
    pub enemy: u16,
    pub part: u8,
    pub rule: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    /// With `boons`, the haul.
    pub shards: BTreeMap<Id<Shard>, i32>,
    pub boons: BTreeMap<Id<Boon>, i32>,
    pub stirs: Vec<Stir>,
    /// The terrain of each cell opened, plain ones apart.
    pub dug: Vec<Terrain>,
    /// The same, for the cells that paid a reward.
    pub carried: Vec<Terrain>,
    /// Hooks that were set off while digging and have effects on fighters: a relic's first on a trigger, acting once…
    pub hooks: Vec<(Id<Relic>, Trigger)>,
    /// …and all others.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub firings: Vec<Firing>,
    /// In order. They are kept only where the tables ask about them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub digs: Vec<SafeDig>,
    pub sweep: Option<Sweep>,
    /// How often each trigger that an enemy's reflex answers has come up.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub provoked: BTreeMap<Trigger, i32>,
    /// The kind under each newly right flag. Filled by the judging, or assumed by a forecast.
    #[serde(skip)]
    pub controls: Vec<Id<Hazard>>,
    /// The twist of each wrong flag. Filled by the judging, or by a forecast for those that the game has shown.
    #[serde(skip)]
    pub backlashes: Vec<Option<Id<Move>>>,
    /// The number that the explorer stands on. Filled as the digging ends.
    #[serde(skip)]
    pub underfoot: u8,
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub focus: i32,
    /// Those taken in this round. Their shards and boons count outside the caps.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub finds: Vec<Reward>,
    /// Filled by the judging, or assumed by a forecast.
    #[serde(skip)]
    pub cuts: Vec<Cut>,
    /// These three are filled as the digging ends: the round's tethers and lanes, cut or not…
    #[serde(skip)]
    pub tethers: usize,
    /// …the sum of the numbers under and around the explorer…
    #[serde(skip)]
    pub around: i32,
    /// …and the hazards of the chamber that were controlled before.
    #[serde(skip)]
    pub earlier_seals: i32,
}

impl Tally {
    /// Puts a reward in the haul or the bag. Nothing takes effect yet.
    pub fn collect(&mut self, explorer: &mut Explorer, reward: Reward) {
        match reward {
            Reward::Shard { id, count } => self.add_shards(id, count),
            Reward::Boon { id, count } => add(self.boons.entry(id).or_default(), count),
            Reward::Item { id } => explorer.pack(id),
            Reward::Focus { count } => add(&mut self.focus, count),
        }
    }

    pub fn take_find(&mut self, explorer: &mut Explorer, reward: Reward) {
        self.finds.push(reward);
        if matches!(reward, Reward::Item { .. } | Reward::Focus { .. }) {
            self.collect(explorer, reward);
        }
    }

    pub(crate) fn facts(&self) -> RoundFacts<'_> {
        RoundFacts {
            digs: &self.digs,
            underfoot: self.underfoot,
            focus: self.focus,
            finds: self.finds.len(),
            ap: 0,
            controls: self.controls.len(),
            sealed: plus(self.earlier_seals, amount(self.controls.len())),
            cuts: self.cuts.len(),
            uncut: self.tethers.saturating_sub(self.cuts.len()),
            around: self.around,
        }
    }

    /// Keeps a hook that was set off while digging, if it has effects on fighters.
    pub(crate) fn leave_for_the_settlement(&mut self, content: &Content, firing: Firing, hook: &Hook) {
        if hook.effects.iter().all(|effect| effect.domain() != Domain::Fighters) {
            return;
        }
        match firing.hook.first_of_relic(content) {
            Some(relic) if firing.times == 1 && hook.adds_up() => self.hooks.push((relic, hook.on)),
            _ if self.firings.len() < MOST_FIRINGS => self.firings.push(firing),
            _ => {}
        }
    }

    pub fn add_shards(&mut self, id: Id<Shard>, count: i32) {
        add(self.shards.entry(id).or_default(), count);
    }
}

fn add(held: &mut i32, more: i32) {
    *held = plus(*held, more);
}
