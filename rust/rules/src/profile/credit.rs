//! Carries what an action earned over to the profile, in the same step and so in the same write.

use super::{Memoir, Profile, Unlock};
use crate::adventure::Adventure;
use crate::arithmetic::count;
use crate::{Content, Ending, Event, Kind, Ware};

impl Profile {
    /// Adds an event for each thing that it unlocks.
    pub(crate) fn credit(&mut self, content: &Content, adventure: &Adventure, events: &mut Vec<Event>) {
        let known = self.unlocked.len();
        for event in events.iter() {
            match *event {
                Event::TokensPaid { tokens } => self.tokens = self.tokens.saturating_add_signed(tokens),
                Event::Took { ware: Ware::Material(material) } => {
                    self.materials.insert(material, self.held(material).saturating_add(1));
                }
                Event::ShadeLaid if adventure.outset.kind == Kind::Fresh => self.shade = None,
                Event::AdventureEnded { ending } => self.close(content, adventure, ending),
                _ => {}
            }
        }
        if adventure.outset.kind == Kind::Fresh {
            self.pity = adventure.fortune.pity;
        }
        self.deepest_level = self.deepest_level.max(adventure.level_number);
        if !adventure.tale.learnt.is_subset(&self.codex) {
            self.codex.extend(&adventure.tale.learnt);
        }
        // Achievements wait for the end of a battle, so that none interrupts the digging.
        if adventure.battle().is_none() {
            let asker = adventure.asker(content, adventure.torch == 0);
            for achievement in content.achievements.values() {
                if asker.all(&achievement.when) && self.achievements.insert(achievement.id) {
                    self.unlocked.push(Unlock::Achievement(achievement.id));
                }
            }
        }
        events.extend(self.unlocked[known..].iter().map(|&unlock| Event::Achieved { unlock }));
    }

    fn close(&mut self, content: &Content, adventure: &Adventure, ending: Ending) {
        let Adventure { explorer, outset, .. } = adventure;
        self.wins = self.wins.saturating_add(ending.is_alive().into());
        let rank = self.rank(content);
        self.experience = self.experience.saturating_add_signed(explorer.growth.experience);
        self.unlocked.extend((rank + 1..=self.rank(content)).map(Unlock::Rank));
        let next = explorer.heritage.abyss.saturating_add(1);
        if ending == Ending::Conquered && next > self.abyss && usize::from(next) <= content.numbers.legacy.abyss.len() {
            self.abyss = next;
            self.unlocked.push(Unlock::Abyss(next));
        }
        // Giving up is no defeat, or it would be a quick way to the hidden merchant.
        match (outset.kind, ending) {
            (Kind::Fresh, Ending::Died) => {
                (self.defeats, self.shade) = (self.defeats.saturating_add(1), Some(adventure.shade(content)));
            }
            (Kind::Fresh, Ending::WalkedOut | Ending::Conquered) => self.defeats = 0,
            _ => {}
        }
        self.history.push(Memoir {
            number: self.adventures,
            seed: adventure.seed.clone(),
            kind: outset.kind,
            name: outset.name.clone(),
            explorer: explorer.kind,
            abyss: explorer.heritage.abyss,
            assisted: explorer.heritage.assist.is_some(),
            level: adventure.level_number,
            ending,
            epilogue: adventure.tale.epilogue,
            record: adventure.record,
        });
        self.history.drain(..self.history.len().saturating_sub(count(content.numbers.legacy.history)));
    }
}
