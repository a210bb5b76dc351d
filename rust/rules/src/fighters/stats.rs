//! An explorer's quantities, added up.

use std::ops::Index;

use strum::EnumCount;

use super::Explorer;
use crate::arithmetic::{amount, bounded, plus};
use crate::content::{Content, Id, Modifier, Quantity, Shard};

/// Every quantity with the explorer's own modifiers and those of growth, perks, knacks and relics, but no statuses. None of
/// those changes within a battle, so a battle adds them up once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stats([i32; Quantity::COUNT]);

impl Stats {
    pub fn of(content: &Content, explorer: &Explorer) -> Self {
        let (kind, numbers) = (&content[explorer.kind], &content.numbers);
        let mut sums = [0_i64; Quantity::COUNT];
        for (quantity, base) in [
            (Quantity::Attack, kind.attack),
            (Quantity::Speed, kind.speed),
            (Quantity::MaxHealth, kind.health + explorer.growth.toughness - explorer.growth.scars),
            (Quantity::Reach, numbers.reach),
            (Quantity::Glints, numbers.glints),
            (Quantity::Hints, numbers.hints),
            (Quantity::Ap, numbers.ap),
            (Quantity::FocusPercent, numbers.focus_percent),
        ] {
            sums[quantity as usize] = base.into();
        }
        let mut add = |modifiers: &[Modifier], times: i32| {
            for modifier in modifiers {
                sums[modifier.quantity as usize] += i64::from(modifier.add) * i64::from(times);
            }
        };
        add(&kind.modifiers, 1);
        add(&numbers.growth.per_level, explorer.growth.level(content) - 1);
        for (&attribute, &points) in &explorer.growth.attributes {
            for each in numbers.growth.yields.iter().filter(|each| each.attribute == attribute) {
                add(&[each.gives], points / each.every);
            }
        }
        explorer.heritage.perks(content).for_each(|perk| add(&perk.modifiers, 1));
        explorer.knacks.iter().for_each(|held| add(&content[held.id].modifiers, 1));
        for &relic in &explorer.relics {
            let modifiers = content[relic].modifiers_when(explorer.tempered.contains(&relic));
            if !modifiers.is_empty() {
                add(modifiers, amount(explorer.copies(content, relic)));
            }
            explorer.curse_of(content, relic).into_iter().for_each(|curse| add(&curse.modifiers, 1));
        }
        Self(sums.map(bounded))
    }

    pub fn max_health(&self) -> i32 {
        self[Quantity::MaxHealth].max(1)
    }

    pub fn reach(&self) -> u8 {
        self[Quantity::Reach].clamp(1, u8::MAX.into()) as u8
    }

    pub fn ap(&self, content: &Content) -> i32 {
        self[Quantity::Ap].max(content.numbers.dig_cost)
    }

    pub fn hints(&self, explorer: &Explorer) -> i32 {
        let left = (self[Quantity::Hints] - explorer.hints_used).max(0);
        if explorer.unlimited_hints { crate::arithmetic::CEILING } else { left }
    }

    pub fn shard_cap(&self, content: &Content, shard: Id<Shard>) -> Option<i32> {
        content[shard].cap.map(|cap| plus(cap, self[Quantity::ShardCap]).max(0))
    }
}

impl Index<Quantity> for Stats {
    type Output = i32;

    fn index(&self, quantity: Quantity) -> &i32 {
        &self.0[quantity as usize]
    }
}
