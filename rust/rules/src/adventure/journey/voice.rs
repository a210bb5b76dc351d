//! What the explorer says, and when.

use std::cmp::Reverse;

use mines::Rng;

use super::Journey;
use crate::adventure::Stage;
use crate::content::{Condition, Content, EnemyRank, Moment, Remark, VoiceRules};
use crate::protocol::{Advice, Event, Ware};

/// The only moments on tables without `voices`.
fn plain_moment(event: &Event) -> Option<Moment> {
    Some(match event {
        Event::LevelStarted { .. } => Moment::Level,
        Event::Took { ware: Ware::Relic(_) } => Moment::Relic,
        Event::BattleStarted => Moment::Battle,
        Event::Stirred { .. } | Event::Judged { right: false, .. } => Moment::Mistake,
        Event::Swept { .. } => Moment::Sweep,
        Event::BattleEnded { won: true, .. } => Moment::Victory,
        Event::CampMade => Moment::Camp,
        Event::Rested => Moment::Rested,
        Event::AdventureEnded { .. } => Moment::End,
        _ => return None,
    })
}

impl Journey {
    /// Picks what the explorer says about an action, if it calls for a remark. `gambled` is whether it was a gamble.
    pub fn remark_on(&mut self, content: &Content, stage: &Stage, events: &[Event], gambled: bool) {
        let Some(rules) = content.numbers.voices else {
            if let Some(moment) = events.iter().filter_map(plain_moment).max() {
                self.say(content, moment, self.fitting_remarks(content, moment).first().copied());
            }
            return;
        };
        let of_events = events.iter().filter_map(|event| self.moment(content, rules, stage, event));
        let mut moments: Vec<_> = of_events.chain(self.moment_of(content, stage)).collect();
        moments.extend(gambled.then_some(Moment::Gamble));
        // A mistake or a sweep breaks the pause, though not twice running.
        let latest = self.story.remark.map(|remark| content[remark].on);
        let nags = |moment| matches!(moment, Moment::Mistake | Moment::Sweep) && latest == Some(moment);
        moments
            .retain(|&moment| !(moment.is_chatter() || nags(moment)) || self.record.rounds >= self.story.quiet_until);
        moments.sort_unstable();
        moments.dedup();
        let Some(remark) = moments.into_iter().rev().find_map(|moment| self.draw_remark(content, moment)) else {
            return;
        };
        self.say(content, remark.on, Some(remark));
        self.story.said_at_turn = self.record.turns;
        match stage {
            Stage::Battle(_) => self.story.quiet_until = self.record.rounds.saturating_add(rules.pause),
            _ if remark.on == Moment::Level => self.story.greeted = self.level_number,
            _ => {}
        }
    }

    fn moment(&self, content: &Content, rules: VoiceRules, stage: &Stage, event: &Event) -> Option<Moment> {
        let is_wounded = || self.situation_by_torch(content).holds(&Condition::HealthBelow(rules.wounded_percent));
        Some(match (event, stage) {
            (Event::BattleStarted, Stage::Battle(battle)) => match battle.fight.rank {
                EnemyRank::Ordinary => Moment::Battle,
                EnemyRank::Elite => Moment::Elite,
                EnemyRank::Boss => Moment::Boss,
            },
            (Event::Travelled { .. }, Stage::Offer(offer)) if offer.stock.iter().any(|stock| stock.price > 0) => {
                Moment::Merchant
            }
            (Event::Befell { .. }, _) if self.dark => Moment::Dark,
            (Event::Breached { hollow: true, .. }, _) => Moment::Secret,
            (Event::Breached { hollow: false, .. }, _) => Moment::Solid,
            (Event::PuzzleSolved { .. }, _) => Moment::Solved,
            (Event::Opened { wave: 2, .. }, _) => Moment::Collapse,
            (Event::Cut { .. }, _) => Moment::Cut,
            (Event::Advised { advice: Advice::Sharp(_) }, _) => Moment::Sharp,
            (Event::RoundStarted { .. }, _) if is_wounded() => Moment::Wounded,
            _ => return plain_moment(event),
        })
    }

    /// What a screen calls for once, whichever action led to it.
    fn moment_of(&self, content: &Content, stage: &Stage) -> Option<Moment> {
        match stage {
            Stage::Map if self.story.greeted < self.level_number => Some(Moment::Level),
            Stage::Stairs { .. } if self.story.remark.is_none_or(|said| content[said].on != Moment::Stairs) => {
                Some(Moment::Stairs)
            }
            _ => None,
        }
    }

    /// Those that have not been said come first, and of them those that ask the most.
    fn fitting_remarks<'c>(&self, content: &'c Content, moment: Moment) -> Vec<&'c Remark> {
        let (situation, speaker) = (self.situation_by_torch(content), self.explorer.kind);
        let mut fitting: Vec<_> = content.remarks.values().filter(|remark| remark.on == moment).collect();
        let has_own = fitting.iter().any(|remark| remark.by == Some(speaker));
        fitting
            .retain(|it| it.by.is_none_or(|by| by == speaker) && !(it.stand_in && has_own) && situation.all(&it.when));
        fitting.sort_by_key(|remark| self.staleness(remark));
        fitting
    }

    fn staleness(&self, remark: &Remark) -> (bool, Reverse<usize>) {
        (self.story.said.contains(&remark.id), Reverse(remark.when.len()))
    }

    fn draw_remark<'c>(&self, content: &'c Content, moment: Moment) -> Option<&'c Remark> {
        let mut fitting = self.fitting_remarks(content, moment);
        let best @ (is_said, _) = self.staleness(fitting.first()?);
        fitting.retain(|remark| if is_said { !moment.is_chatter() } else { self.staleness(remark) == best });
        if fitting.len() > 1 {
            fitting.retain(|remark| Some(remark.id) != self.story.remark);
        }
        Rng::stream(&self.seed, &format!("remark {}", self.record.turns)).pick(&fitting).copied()
    }

    fn say(&mut self, content: &Content, moment: Moment, remark: Option<&Remark>) {
        self.story.remark = remark.map(|remark| remark.id);
        // Once all that fits has been said, the moment's lines are fresh again.
        if self.story.remark.is_some_and(|remark| self.story.said.contains(&remark)) {
            self.story.said.retain(|&said| content[said].on != moment);
        }
        self.story.said.extend(self.story.remark);
    }
}
