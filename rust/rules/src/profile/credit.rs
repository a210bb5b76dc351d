//! Carries what an action earned over to the profile, in the same step and so in the same write.

use super::{HistoryEntry, Profile};
use crate::adventure::journey::{Journey, Kind};
use crate::adventure::{Adventure, Stage};
use crate::content::{Content, EndReason};
use crate::protocol::{Event, Unlock, Ware};

impl Profile {
    /// Adds an event for each thing that it unlocks. `own` are the profile's tables, and `played` the adventure's.
    pub(crate) fn credit(&mut self, own: &Content, played: &Content, adventure: &Adventure, events: &mut Vec<Event>) {
        let (known, journey) = (self.unlocked.len(), &adventure.journey);
        for event in events.iter() {
            match *event {
                Event::TokensPaid { tokens } => self.tokens = self.tokens.saturating_add_signed(tokens),
                Event::Took { ware: Ware::Material(material) } => {
                    self.materials.insert(material, self.held(material).saturating_add(1));
                }
                Event::ShadeLaid if journey.start.kind == Kind::Fresh => self.shade = None,
                Event::AdventureEnded { ending } => self.close(own, played, journey, ending),
                _ => {}
            }
        }
        if journey.start.kind == Kind::Fresh {
            self.pity = journey.fortune.pity;
        }
        self.deepest_level = self.deepest_level.max(journey.level_number);
        if !journey.story.learnt.is_subset(&self.codex) {
            self.codex.extend(&journey.story.learnt);
        }
        // Achievements wait for the end of a battle, so that none interrupts the digging.
        if adventure.battle().is_none() {
            let mut situation = journey.situation_by_torch(played);
            // A win is judged at the last stairs, so that the Deep cannot spoil it.
            if matches!(adventure.stage, Stage::Stairs { .. }) && adventure.has_conquered(played) {
                situation.past.iter_mut().for_each(|past| past.end = Some(EndReason::Conquered));
            }
            for achievement in own.achievements.values() {
                if situation.all(&achievement.when) && self.achievements.insert(achievement.id) {
                    self.unlocked.push(Unlock::Achievement(achievement.id));
                }
            }
        }
        events.extend(self.unlocked[known..].iter().map(|&unlock| Event::Achieved { unlock }));
    }

    fn close(&mut self, own: &Content, played: &Content, journey: &Journey, ending: EndReason) {
        let Journey { explorer, start, .. } = journey;
        self.wins = self.wins.saturating_add(ending.is_alive().into());
        let rank = self.rank(own);
        self.experience = self.experience.saturating_add_signed(explorer.growth.experience);
        self.unlocked.extend((rank + 1..=self.rank(own)).map(Unlock::Rank));
        let next = explorer.heritage.abyss.saturating_add(1);
        if ending == EndReason::Conquered && next > self.abyss && usize::from(next) <= own.numbers.legacy.abyss.len() {
            self.abyss = next;
            self.unlocked.push(Unlock::Abyss(next));
        }
        // Giving up is no defeat, or it would be a quick way to the hidden merchant.
        match (start.kind, ending) {
            (Kind::Fresh, EndReason::Died) => {
                self.defeats = self.defeats.saturating_add(1);
                self.shade = Some(journey.shade(played));
            }
            (Kind::Fresh, EndReason::WalkedOut | EndReason::Conquered) => self.defeats = 0,
            _ => {}
        }
        let (score, marks, challenge) = (journey.score(played), journey.marks(), explorer.heritage.challenge);
        let mut is_best = false;
        if let Some(challenge) = challenge.filter(|_| ending == EndReason::Conquered && !marks.repeat) {
            if !self.challenges.contains_key(&challenge) {
                self.tokens = self.tokens.saturating_add_signed(played[challenge].tokens);
                self.unlocked.push(Unlock::Challenge(challenge));
            }
            let (best, total) = (self.challenges.entry(challenge).or_default(), score.map_or(0, |score| score.total()));
            (is_best, *best) = (total > *best, total.max(*best));
        }
        let entry = HistoryEntry {
            number: self.adventures,
            seed: journey.seed.clone(),
            kind: start.kind,
            name: start.name.clone(),
            explorer: explorer.kind,
            abyss: explorer.heritage.abyss,
            assisted: explorer.heritage.assist.is_some(),
            level: journey.level_number,
            ending,
            epilogue: journey.story.epilogue,
            record: journey.record,
            score,
            marks,
            is_best,
            relics: explorer.relics.clone(),
            killer: journey.story.killer,
            challenge,
        };
        self.enter_in_history(own, entry);
    }
}
