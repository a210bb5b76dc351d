//! What an adventure scores, and what ended it.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::arithmetic::{bounded, percent, plus, times};
use crate::content::{Content, Enemy, Hazard, Id, Move, Status};

/// In its parts. Each, and the total, stops at a million.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Score {
    /// From the bosses beaten.
    pub depth: i32,
    /// From swift wins and overkill.
    pub speed: i32,
    /// From sharp digs and cut tethers.
    pub sharp: i32,
    /// From the best blow.
    pub blow: i32,
    /// What the Abyss step adds to the others.
    pub abyss: i32,
}

impl Score {
    /// `None` on tables without `scoring`.
    pub fn of(content: &Content, record: &Record, abyss: u8) -> Option<Self> {
        let rules = content.numbers.scoring?;
        let each = |count: u32, points| times(bounded(count.into()), points);
        let conquest = if record.bosses as usize >= content.numbers.levels.len() { rules.conquest } else { 0 };
        let plain = Self {
            depth: plus(each(record.bosses, rules.per_boss), conquest),
            speed: each(record.score, 1),
            sharp: plus(each(record.sharp_digs, rules.per_sharp_dig), each(record.cuts, rules.per_cut)),
            blow: each(record.best_blow.checked_ilog2().unwrap_or(0), rules.per_doubling),
            abyss: 0,
        };
        Some(Self { abyss: percent(plain.total(), times(abyss.into(), rules.abyss_percent)), ..plain })
    }

    pub fn total(self) -> i32 {
        [self.depth, self.speed, self.sharp, self.blow, self.abyss].into_iter().fold(0, plus)
    }
}

/// The line of a settlement that took the explorer's last health.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Killer {
    /// Whoever dealt it or, failing that, led the enemies.
    pub enemy: Id<Enemy>,
    pub by: Harm,
    /// All of it, however little health was left.
    pub damage: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Harm {
    Move(Id<Move>),
    Stir(Id<Hazard>),
    Backlash,
    Status(Id<Status>),
    /// Terrain, a reaction, a curse or a hook.
    Other,
}

/// What sets a score apart from a plain one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Marks {
    /// Guess-free boards, unlimited hints or the assist were on at some time.
    pub aided: bool,
    /// The profile had played the seed before. It pays no tokens, and sets no record.
    pub repeat: bool,
    /// The profile's first try at a daily adventure, and so that day's score.
    pub first_try: bool,
}
