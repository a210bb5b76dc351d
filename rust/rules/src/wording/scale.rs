//! Turns the amounts of the tables into those of an adventure.

use super::{About, Arg, Text};
use crate::arithmetic::{percent, plus};
use crate::content::{Content, Quantity};
use crate::fighters::{Explorer, Stats};

/// What a level and an explorer's modifiers make of the amounts in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    potency: i32,
    /// On fixed damage to enemies, after the potency.
    damage_percent: i32,
    more_focus_percent: i32,
    more_shards: i32,
    ambush_percent: i32,
}

impl Scale {
    /// With no modifiers.
    pub const fn of_potency(potency: i32) -> Self {
        Self { potency, damage_percent: 100, more_focus_percent: 0, more_shards: 0, ambush_percent: 100 }
    }

    pub fn of(content: &Content, explorer: &Explorer, potency: i32) -> Self {
        let stats = Stats::of(content, explorer);
        Self {
            potency,
            damage_percent: plus(100, stats[Quantity::PotencyPercent]).max(0),
            more_focus_percent: plus(stats[Quantity::FocusPercent], -content.numbers.focus_percent),
            more_shards: stats[Quantity::ShardCap],
            ambush_percent: plus(100, stats[Quantity::AmbushPercent]).max(0),
        }
    }

    pub fn text(self, text: Text) -> Text {
        Text { args: text.args.into_iter().map(|(name, arg)| (name, self.arg(arg))).collect(), ..text }
    }

    pub fn about(self, about: About) -> About {
        About { lines: about.lines.into_iter().map(|line| self.text(line)).collect(), ..about }
    }

    fn arg(self, arg: Arg) -> Arg {
        let potent = |amount| percent(amount, self.potency);
        // In the settlement's order, so that it rounds alike.
        let damage = |amount| percent(potent(amount), self.damage_percent);
        match arg {
            Arg::Potent(amount) => potent(amount).into(),
            Arg::PotentOnEnemies(amount) => on_either_side(amount, potent(amount)),
            Arg::Damage(amount) => damage(amount).into(),
            Arg::DamageOnEnemies(amount) => on_either_side(amount, damage(amount)),
            Arg::FocusWorth(worth) => plus(worth, self.more_focus_percent).max(0).into(),
            Arg::ShardCap(cap) => plus(cap, self.more_shards).max(0).into(),
            Arg::Ambush(share) => percent(share, self.ambush_percent).into(),
            Arg::Text(text) => self.text(text).into(),
            Arg::List(texts) => Arg::List(texts.into_iter().map(|text| self.text(text)).collect()),
            Arg::Number(_) | Arg::Raw(_) => arg,
        }
    }
}

fn on_either_side(amount: i32, on_enemies: i32) -> Arg {
    if amount == on_enemies {
        return amount.into();
    }
    Text::new("amount.on_enemies").with("amount", amount).with("potent", on_enemies).into()
}
