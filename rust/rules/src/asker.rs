//! Answers conditions.

use crate::arithmetic::amount;
use crate::content::{Condition, Content, Measure};
use crate::fight::{Fight, Who};
use crate::{Explorer, Past};

/// Whoever asks, and all that a condition can ask about.
#[derive(Clone, Copy)]
pub struct Asker<'a> {
    pub content: &'a Content,
    pub explorer: &'a Explorer,
    /// From 1.
    pub level: u32,
    pub dark: bool,
    pub fight: Option<(&'a Fight, Who)>,
    /// Only between fights.
    pub past: Option<Past<'a>>,
}

impl Asker<'_> {
    pub fn all(&self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.holds(condition))
    }

    fn measure(&self, measure: Measure) -> i32 {
        let Self { content, explorer, past, .. } = *self;
        match measure {
            Measure::Attribute(attribute) => explorer.growth.attribute(attribute),
            Measure::Fatigue => explorer.growth.fatigue,
            Measure::Morale => explorer.growth.morale,
            Measure::ExplorerLevel => explorer.growth.level(content),
            Measure::Bond(folk) => explorer.growth.bond(folk),
            Measure::Relics => amount(explorer.relics.len()),
            Measure::Abyss => explorer.heritage.abyss.into(),
            Measure::Route(route) => past.map_or(0, |past| past.steps(route)),
            Measure::Trait(shown) => past.map_or(0, |past| past.leaning(content, shown)),
            Measure::Count(count) => past.map_or(0, |past| past.count(count)),
            Measure::Defeats => past.map_or(0, Past::defeats),
        }
    }

    pub fn holds(&self, condition: &Condition) -> bool {
        let Self { content, explorer, .. } = *self;
        match condition {
            Condition::HealthBelow(share) => {
                let (health, most) = match self.fight {
                    Some((fight, actor)) => fight.health(content, explorer, actor),
                    None => (explorer.health, explorer.max_health(content)),
                };
                i64::from(health) * 100 < i64::from(most) * i64::from(*share)
            }
            Condition::HealthAbove(health) => explorer.health > *health,
            Condition::GoldAtLeast(gold) => explorer.gold >= *gold,
            Condition::BagAtLeast(items) => amount(explorer.bag.len()) >= *items,
            Condition::Has(supply) => explorer.supplies.contains_key(supply),
            Condition::Explorer(kind) => explorer.kind == *kind,
            Condition::FromLevel(level) => i64::from(self.level) >= i64::from(*level),
            Condition::Dark => self.dark,
            Condition::Not(inner) => !self.holds(inner),
            Condition::AnyOf(options) => options.iter().any(|option| self.holds(option)),
            Condition::AtLeast { of, amount } => self.measure(*of) >= *amount,
            Condition::Knows(fact) => self.past.is_some_and(|past| past.knows(*fact)),
            Condition::Met(story) => self.past.is_some_and(|past| past.has_met(*story)),
            Condition::Ended(ending) => self.past.is_some_and(|past| past.ended(*ending)),
            Condition::EveryRound(period) => self.fight.is_some_and(|(fight, _)| fight.round % period == 0),
            Condition::After(last) => self.fight.is_some_and(|(fight, actor)| {
                matches!(actor, Who::Enemy(number) if fight.enemies[usize::from(number)].intent == Some(*last))
            }),
            Condition::AlliesUnder(limit) => self.fight.is_some_and(|(fight, actor)| amount(fight.side(actor).len()) < *limit),
            Condition::AllyHurt => self.fight.is_some_and(|(fight, actor)| {
                let mut healths = fight.side(actor).into_iter().map(|who| fight.health(content, explorer, who));
                healths.any(|(health, most)| health < most)
            }),
            Condition::FoeBears(status) => self.fight.is_some_and(|(fight, actor)| {
                fight.bears(if actor == Who::Explorer { Who::Enemy(fight.target) } else { Who::Explorer }, *status)
            }),
        }
    }
}
