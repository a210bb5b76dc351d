//! The relics that an explorer holds: their forms, curses and echoes.

use super::{Explorer, Owner};
use crate::content::{Content, Curse, Echo, Hook, Id, Relic};

/// However many echoes reach a relic, it acts no more often than this.
const MOST_COPIES: usize = 4;

impl Explorer {
    /// A held relic in the form that it has.
    pub fn owner_of(&self, relic: Id<Relic>) -> Owner {
        if self.tempered.contains(&relic) { Owner::Tempered(relic) } else { Owner::Relic(relic) }
    }

    /// `None` if it has none, or once that is lifted.
    pub fn curse_of<'c>(&self, content: &'c Content, relic: Id<Relic>) -> Option<&'c Curse> {
        content[relic].curse.as_ref().filter(|_| !self.lifted.contains(&relic))
    }

    /// The hooks of every held relic, and of its curse.
    pub fn relic_hooks<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Hook> {
        self.relics.iter().flat_map(move |&relic| {
            let curse = self.curse_of(content, relic).into_iter().flat_map(|curse| &curse.hooks);
            self.owner_of(relic).hooks(content).iter().chain(curse)
        })
    }

    /// How often a held relic acts: once, and once more for each echo that reaches it.
    pub fn copies(&self, content: &Content, relic: Id<Relic>) -> usize {
        let mut copies = 1;
        for (place, &other) in self.relics.iter().enumerate().filter(|(_, other)| **other != relic) {
            let reaches = |echo: &&Echo| match **echo {
                Echo::First => self.relics[0] == relic,
                Echo::Previous => self.relics[..place].last() == Some(&relic),
                Echo::Tagged(build) => content[relic].tags.contains(&build),
            };
            copies += content[other].echoes.iter().filter(reaches).count();
        }
        copies.min(MOST_COPIES)
    }

    pub(crate) fn has_echoes(&self, content: &Content) -> bool {
        self.relics.iter().any(|&relic| !content[relic].echoes.is_empty())
    }

    pub(crate) fn gain_relic(&mut self, content: &Content, relic: Id<Relic>) {
        self.change_relics(content, |explorer| explorer.relics.push(relic));
    }

    /// All that it has counted goes with it.
    pub(crate) fn lose_relic(&mut self, content: &Content, relic: Id<Relic>) {
        self.change_relics(content, |explorer| {
            for list in [&mut explorer.relics, &mut explorer.tempered, &mut explorer.lifted] {
                list.retain(|&held| held != relic);
            }
            explorer.counters.remove(&relic);
            explorer.hook_counters.retain(|counter| counter.owner.relic() != Some(relic));
        });
    }

    /// It keeps its charges.
    pub(crate) fn temper(&mut self, content: &Content, relic: Id<Relic>) {
        self.change_relics(content, |explorer| {
            explorer.tempered.push(relic);
            explorer.counters.remove(&relic);
            let own = explorer.hook_counters.iter_mut().filter(|counter| counter.owner == Owner::Relic(relic));
            own.for_each(|counter| counter.owner = Owner::Tempered(relic));
        });
    }

    pub(crate) fn lift_curse(&mut self, content: &Content, relic: Id<Relic>) {
        self.change_relics(content, |explorer| explorer.lifted.push(relic));
    }

    /// A change that raises the greatest health brings that health with it.
    fn change_relics(&mut self, content: &Content, change: impl FnOnce(&mut Self)) {
        let before = self.max_health(content);
        change(self);
        self.heal(content, (self.max_health(content) - before).max(0));
    }
}
