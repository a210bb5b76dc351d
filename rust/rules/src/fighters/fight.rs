//! The fighters of one battle, as they stand.

use serde::{Deserialize, Serialize};

use super::{Explorer, Stats};
use crate::arithmetic::{percent, plus, times};
use crate::content::{Content, Enemy, EnemyRank, Id, Move, Quantity, Status};

/// One of the fighters. An enemy keeps its number for the whole battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Explorer,
    Enemy(u16),
}

/// A status on a fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActiveStatus {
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
    pub statuses: Vec<ActiveStatus>,
}

impl Foe {
    /// `level` is counted from 1.
    pub(crate) fn new(content: &Content, kind: Id<Enemy>, level: u32, strength: i32) -> Self {
        let health = percent(percent(content[kind].health, strength), content.potency(level)).max(1);
        let attack = percent(content[kind].attack, strength);
        Self { kind, health, max_health: health, attack, intent: None, statuses: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    pub rank: EnemyRank,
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
    pub statuses: Vec<ActiveStatus>,
    /// What was left of it as the fight began.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub torch: i32,
}

impl Fight {
    pub(crate) fn new(rank: EnemyRank, level: u32, strength: i32, dark: bool, enemies: Vec<Foe>) -> Self {
        Self {
            rank,
            level,
            strength,
            dark,
            round: 0,
            explorer_first: false,
            target: 0,
            enemies,
            statuses: Vec::new(),
            torch: 0,
        }
    }

    /// The enemies that stand, with their numbers.
    pub fn standing(&self) -> impl Iterator<Item = (u16, &Foe)> {
        self.enemies.iter().zip(0..).filter(|(foe, _)| foe.health > 0).map(|(foe, number)| (number, foe))
    }

    pub fn statuses_of(&self, who: Who) -> &[ActiveStatus] {
        match who {
            Who::Explorer => &self.statuses,
            Who::Enemy(number) => &self.enemies[usize::from(number)].statuses,
        }
    }

    pub(crate) fn statuses_mut(&mut self, who: Who) -> &mut Vec<ActiveStatus> {
        match who {
            Who::Explorer => &mut self.statuses,
            Who::Enemy(number) => &mut self.enemies[usize::from(number)].statuses,
        }
    }

    /// The explorer's target; for an enemy, the explorer.
    pub(crate) fn foe_of(&self, who: Who) -> Who {
        if who == Who::Explorer { Who::Enemy(self.target) } else { Who::Explorer }
    }

    pub fn bears(&self, who: Who, status: Id<Status>) -> bool {
        self.statuses_of(who).iter().any(|active| active.id == status)
    }

    /// The last round in which a win is swift; 0 if there is none.
    pub fn par(&self, content: &Content) -> i32 {
        content.level(self.level).map_or(0, |level| level.fights(self.rank).par)
    }

    /// The attack that every enemy has gained by enraging.
    pub fn enrage(&self, content: &Content) -> i32 {
        let enrage = &content.numbers.enrage;
        times((self.round - enrage.first_round(self.rank) + 1).max(0), enrage.attack)
    }

    /// A fighter's quantity, with relics, statuses and enrage.
    pub fn quantity(&self, content: &Content, explorer: &Explorer, who: Who, quantity: Quantity) -> i32 {
        self.quantity_with(content, &Stats::of(content, explorer), who, quantity)
    }

    pub(crate) fn quantity_with(&self, content: &Content, stats: &Stats, who: Who, quantity: Quantity) -> i32 {
        let mut sum = match (who, quantity) {
            (Who::Explorer, _) => stats[quantity],
            (Who::Enemy(number), Quantity::Attack) => {
                plus(self.enemies[usize::from(number)].attack, self.enrage(content))
            }
            (Who::Enemy(number), Quantity::Speed) => content[self.enemies[usize::from(number)].kind].speed,
            (Who::Enemy(_), _) => 0,
        };
        for status in self.statuses_of(who) {
            for modifier in content[status.id].modifiers.iter().filter(|modifier| modifier.quantity == quantity) {
                sum = plus(sum, times(modifier.add, status.stacks));
            }
        }
        let shields_an_enemy = who != Who::Explorer && matches!(quantity, Quantity::DamageTaken | Quantity::Block);
        if shields_an_enemy && sum != 0 { percent(sum, content.potency(self.level)) } else { sum }
    }

    /// The damage of a blow of `share` percent, with `bonus` more attack, before the victim's defences.
    pub fn blow(&self, content: &Content, explorer: &Explorer, who: Who, bonus: i32, share: i32) -> i32 {
        self.blow_with(content, &Stats::of(content, explorer), who, bonus, share)
    }

    pub(crate) fn blow_with(&self, content: &Content, stats: &Stats, who: Who, bonus: i32, share: i32) -> i32 {
        let attack = plus(self.quantity_with(content, stats, who, Quantity::Attack), bonus).max(0);
        let vigour = 100 + self.quantity_with(content, stats, who, Quantity::DamagePercent);
        percent(percent(attack, share), vigour.max(content.numbers.weakest_blow_percent))
    }

    /// The explorer's chance to go first, in percent.
    pub fn first_chance(&self, content: &Content, explorer: &Explorer) -> i32 {
        let stats = &Stats::of(content, explorer);
        let speed = |who| self.quantity_with(content, stats, who, Quantity::Speed);
        let fastest = self.standing().map(|(number, _)| speed(Who::Enemy(number))).max().unwrap_or(0);
        let rule = &content.numbers.initiative;
        plus(rule.base, times(rule.per_speed, speed(Who::Explorer) - fastest)).clamp(rule.least, rule.most)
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

    /// Everyone who has joined a fighter's side so far, the fallen included. The fight may change meanwhile.
    pub(crate) fn roster(&self, who: Who) -> impl Iterator<Item = Who> + use<> {
        let is_explorer = who == Who::Explorer;
        let size = if is_explorer { 1 } else { self.enemies.len() as u16 };
        (0..size).map(move |number| if is_explorer { Who::Explorer } else { Who::Enemy(number) })
    }

    /// Those who stand on a fighter's side.
    pub(crate) fn side(&self, who: Who) -> impl Iterator<Item = Who> {
        self.roster(who).filter(|&who| match who {
            Who::Explorer => true,
            Who::Enemy(number) => self.enemies[usize::from(number)].health > 0,
        })
    }
}
