//! Answers conditions, and reads measures.

use super::occasion::{DigReport, RoundFacts, different_numbers, digs_in_line, rising_digs};
use crate::arithmetic::{amount, bounded};
use crate::content::{Condition, Content, Measure};
use crate::fighters::{CounterKind, Explorer, Fight, Owner, Who};
use crate::past::Past;

/// Whoever asks, and all that a condition can ask about.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub content: &'a Content,
    pub explorer: &'a Explorer,
    /// From 1.
    pub level: u32,
    pub dark: bool,
    pub fight: Option<(&'a Fight, Who)>,
    /// Only between fights.
    pub past: Option<Past<'a>>,
}

/// What only a hook can ask about.
#[derive(Clone, Copy, Default)]
pub(super) struct HookFacts<'a> {
    pub owner: Option<Owner>,
    pub dig: Option<DigReport>,
    pub round: RoundFacts<'a>,
}

impl<'a> Situation<'a> {
    pub(crate) fn in_fight(content: &'a Content, explorer: &'a Explorer, fight: &'a Fight, actor: Who) -> Self {
        Self { content, explorer, level: fight.level, dark: fight.dark, fight: Some((fight, actor)), past: None }
    }

    pub fn all(&self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.holds(condition))
    }

    pub fn holds(&self, condition: &Condition) -> bool {
        self.holds_for(condition, &HookFacts::default())
    }

    pub(super) fn measure(&self, measure: Measure, facts: &HookFacts) -> i32 {
        let Self { content, explorer, past, .. } = *self;
        let actor = self.fight.map_or(Who::Explorer, |(_, actor)| actor);
        let (round, relics) = (&facts.round, explorer.relics.iter());
        match measure {
            Measure::Attribute(attribute) => explorer.growth.attribute(attribute),
            Measure::Fatigue => explorer.growth.fatigue,
            Measure::Morale => explorer.growth.morale,
            Measure::ExplorerLevel => explorer.growth.level(content),
            Measure::Bond(folk) => explorer.growth.bond(folk),
            Measure::Relics => amount(explorer.relics.len()),
            Measure::Abyss => explorer.heritage.abyss.into(),
            Measure::Gold => explorer.gold,
            Measure::Route(route) => past.map_or(0, |past| past.steps(route)),
            Measure::Trait(shown) => past.map_or(0, |past| past.leaning(content, shown)),
            Measure::Count(count) => past.map_or(0, |past| past.count(count)),
            Measure::Defeats => past.map_or(0, |past| bounded(past.defeats.into())),
            Measure::Number => facts.dig.map_or(0, |dig| dig.number.into()),
            Measure::CellsOpened => facts.dig.map_or(0, |dig| dig.cells_opened),
            Measure::Proof => facts.dig.and_then(|dig| dig.proof).map_or(0, |reasoning| reasoning as i32 + 1),
            Measure::Risk => facts.dig.map_or(0, |dig| dig.risk.into()),
            Measure::Digs => amount(round.digs.len()),
            Measure::DigsInLine => digs_in_line(round.digs),
            Measure::RisingDigs => rising_digs(round.digs),
            Measure::Underfoot => round.underfoot.into(),
            Measure::Focus => round.focus,
            Measure::SharpDigs => amount(round.digs.iter().filter(|dig| dig.is_sharp).count()),
            Measure::RoundGambles => amount(round.digs.iter().filter(|dig| dig.is_gamble).count()),
            Measure::DifferentNumbers => different_numbers(round.digs),
            Measure::FindsTaken => amount(round.finds),
            Measure::ApLeft => round.ap,
            Measure::RoundControls => amount(round.controls),
            Measure::Sealed => round.sealed,
            Measure::Cuts => amount(round.cuts),
            Measure::Uncut => amount(round.uncut),
            Measure::Around => round.around,
            Measure::FoeStatuses => {
                self.fight.map_or(0, |(fight, _)| amount(fight.statuses_of(fight.foe_of(actor)).len()))
            }
            Measure::Round => self.fight.map_or(0, |(fight, _)| fight.round),
            Measure::Bag => amount(explorer.bag.len()),
            Measure::Tagged(build) => amount(relics.filter(|&&relic| content[relic].tags.contains(&build)).count()),
            Measure::Curses => amount(relics.filter(|&&relic| explorer.curse_of(content, relic).is_some()).count()),
            Measure::Torch => self.fight.map(|(fight, _)| fight.torch).or(past.map(|past| past.torch)).unwrap_or(0),
            Measure::Level => bounded(self.level.into()),
            Measure::Deep => bounded(self.content.depth_in_the_deep(self.level).into()),
            Measure::Burdens => amount(explorer.burdens(content).len()),
            Measure::Counter(span) => {
                facts.owner.map_or(0, |owner| explorer.counter(owner, actor, CounterKind::Lasts(span)))
            }
            Measure::Stacks => {
                let mut statuses = self.fight.iter().flat_map(|(fight, _)| fight.statuses_of(actor));
                statuses.find(|status| facts.owner == Some(Owner::Status(status.id))).map_or(0, |status| status.stacks)
            }
        }
    }

    pub(super) fn holds_for(&self, condition: &Condition, facts: &HookFacts) -> bool {
        let Self { content, explorer, past, .. } = *self;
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
            Condition::Not(inner) => !self.holds_for(inner, facts),
            Condition::AnyOf(options) => options.iter().any(|option| self.holds_for(option, facts)),
            Condition::AtLeast { of, amount } => self.measure(*of, facts) >= *amount,
            Condition::AtMost { of, amount } => self.measure(*of, facts) <= *amount,
            Condition::Exactly { of, amount } => self.measure(*of, facts) == *amount,
            Condition::Knows(fact) => past.is_some_and(|past| past.knows(*fact)),
            Condition::Met(event) => past.is_some_and(|past| past.met.contains(event)),
            &Condition::Chose { event, choice } => past.is_some_and(|past| past.story.chosen.contains(&(event, choice))),
            Condition::Did(activity) => past.is_some_and(|past| past.story.did.contains(activity)),
            Condition::AtSite(site) => past.is_some_and(|past| past.site == *site),
            Condition::Facing(kind) => match self.fight {
                Some((fight, _)) => fight.enemies.iter().any(|foe| foe.kind == *kind),
                None => past.is_some_and(|past| past.story.faced.contains(kind)),
            },
            Condition::Against(rank) => self.fight.is_some_and(|(fight, _)| fight.rank == *rank),
            Condition::HasKnack(knack) => explorer.has_knack(*knack),
            Condition::Holds(relic) => explorer.relics.contains(relic),
            Condition::CanSpareRelic => explorer.relics.iter().any(|&relic| explorer.can_spare(content, relic)),
            Condition::CanTemper => explorer.relics.iter().any(|&relic| explorer.can_temper(content, relic)),
            Condition::Ended(reason) => past.is_some_and(|past| past.end == Some(*reason)),
            Condition::EveryRound(period) => self.fight.is_some_and(|(fight, _)| fight.round % period == 0),
            Condition::After(last) => self.fight.is_some_and(|(fight, actor)| {
                matches!(actor, Who::Enemy(number) if fight.enemies[usize::from(number)].intent == Some(*last))
            }),
            Condition::AlliesUnder(limit) => {
                self.fight.is_some_and(|(fight, actor)| amount(fight.side(actor).count()) < *limit)
            }
            Condition::AllyHurt => self.fight.is_some_and(|(fight, actor)| {
                fight.side(actor).map(|who| fight.health(content, explorer, who)).any(|(health, most)| health < most)
            }),
            Condition::FoeBears(status) => self.fight.is_some_and(|(fight, actor)| fight.bears(fight.foe_of(actor), *status)),
            Condition::DugIn(terrain) => facts.dig.is_some_and(|dig| dig.terrain == *terrain),
            Condition::DugSharp => facts.dig.is_some_and(|dig| dig.is_sharp),
            Condition::DugAtEdge => facts.dig.is_some_and(|dig| dig.at_edge),
        }
    }
}
