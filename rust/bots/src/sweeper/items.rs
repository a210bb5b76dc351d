//! A bot's use of its bag, and its choice of target.

use std::cell::LazyCell;

use rules::Action;
use rules::content::{BoardEffect, Effect, EnemyRank, UseTiming};
use rules::fight::Choices;

use super::Sweeper;
use crate::Style;

/// An item must gain this much health to be worth spending; before a boss, little, as the bag is then sold.
const ITEM_WORTH: f64 = 6.5;
const BOSS_ITEM_WORTH: f64 = 3.0;
/// A round that would cost more health than this is worth a tool.
const THREAT: i32 = 8;

impl Sweeper<'_> {
    /// The use of each tool that has a wanted effect.
    pub(super) fn tools(&self, wanted: impl Fn(BoardEffect) -> bool) -> impl Iterator<Item = Action> {
        let tools = (0..=u8::MAX).zip(&self.explorer.bag).filter(move |(_, carried)| {
            let item = &self.content[carried.item];
            let wanted = |effect: &Effect| matches!(*effect, Effect::Board(effect) if wanted(effect));
            item.use_timing == UseTiming::Dig && item.effects.iter().any(wanted)
        });
        tools.map(|(slot, _)| Action::Use { slot })
    }

    /// A tool that adds to the round, once the round needs it or the bag has no room.
    pub(super) fn timely_tool(&self) -> Option<Action> {
        if self.battle.fight.rank == EnemyRank::Ordinary && !self.explorer.bag_is_full(self.content) {
            return None;
        }
        let adds = |effect| match effect {
            BoardEffect::Seal(_) => self.style != Style::DigOnly,
            _ => matches!(
                effect,
                BoardEffect::Ap(_) | BoardEffect::Excavate(_) | BoardEffect::Gild(_) | BoardEffect::Finds(_)
            ),
        };
        let tool = self.tools(adds).find(|&action| self.seat.allows(action))?;
        (self.forecast().health + THREAT < self.explorer.health).then_some(tool)
    }

    /// A better target, or else an item that is worth spending.
    pub(super) fn prepare(&self) -> Option<Action> {
        let now = LazyCell::new(|| self.worth(|_| {}));
        let gain = |change: &dyn Fn(Choices)| self.worth(change) - *now;
        let plans = self.style != Style::Novice;

        let others = self.battle.fight.standing().filter(|&(enemy, _)| plans && enemy != self.battle.fight.target);
        let targets = others.map(|(enemy, _)| (enemy, gain(&|choices| *choices.target = enemy)));
        if let Some(enemy) = best(targets, 0.0) {
            return Some(Action::Target { enemy });
        }

        let bag = &self.explorer.bag;
        let slots = (0..=u8::MAX).take(bag.len()).filter(|&slot| self.seat.allows(Action::Use { slot }));
        let slots: Vec<_> = slots.collect();
        let plenty =
            self.battle.fight.rank == EnemyRank::Boss || bag.iter().filter(|carried| !carried.chosen).count() >= 5;
        let least = if plenty { BOSS_ITEM_WORTH } else { ITEM_WORTH };
        let spending =
            |slots: &[u8]| gain(&|choices| slots.iter().for_each(|&slot| choices.bag[usize::from(slot)].chosen = true));
        // Two elements can be worth together what neither is alone.
        let pairs = slots.iter().flat_map(|&first| slots.iter().map(move |&second| [first, second]));
        let pairs = pairs.filter(|[first, second]| plans && first < second);
        let slot = best(slots.iter().map(|&slot| (slot, spending(&[slot]))), least)
            .or_else(|| best(pairs.map(|pair| (pair[0], spending(&pair))), 2.0 * least));
        slot.map(|slot| Action::Use { slot })
    }
}

/// The option that gains the most, if it gains more than `least`.
fn best<T>(gains: impl Iterator<Item = (T, f64)>, least: f64) -> Option<T> {
    gains.filter(|&(_, gain)| gain > least).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(option, _)| option)
}
