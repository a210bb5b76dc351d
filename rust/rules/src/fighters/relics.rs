//! The relics that an explorer holds: their forms, curses and echoes.

use super::{Explorer, Owner};
use crate::content::{Content, Curse, Deed, Echo, Hook, Id, Relic, WhichRelic};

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
        self.change_stats(content, |explorer| explorer.relics.push(relic));
    }

    /// All that it has counted goes with it.
    pub(crate) fn lose_relic(&mut self, content: &Content, relic: Id<Relic>) {
        self.change_stats(content, |explorer| {
            for list in [&mut explorer.relics, &mut explorer.tempered, &mut explorer.lifted] {
                list.retain(|&held| held != relic);
            }
            explorer.counters.remove(&relic);
            explorer.hook_counters.retain(|counter| counter.owner.relic() != Some(relic));
        });
    }

    /// It keeps its charges.
    pub(crate) fn temper(&mut self, content: &Content, relic: Id<Relic>) {
        self.change_stats(content, |explorer| {
            explorer.tempered.push(relic);
            explorer.counters.remove(&relic);
            let own = explorer.hook_counters.iter_mut().filter(|counter| counter.owner == Owner::Relic(relic));
            own.for_each(|counter| counter.owner = Owner::Tempered(relic));
        });
    }

    pub(crate) fn lift_curse(&mut self, content: &Content, relic: Id<Relic>) {
        self.change_stats(content, |explorer| explorer.lifted.push(relic));
    }

    /// Whether a merchant would buy a held relic.
    pub fn can_spare(&self, content: &Content, relic: Id<Relic>) -> bool {
        content[relic].price > 0 && self.curse_of(content, relic).is_none()
    }

    pub fn can_temper(&self, content: &Content, relic: Id<Relic>) -> bool {
        content[relic].tempered.is_some() && !self.tempered.contains(&relic)
    }

    /// A deed that is done to a relic, with that relic named; `None` if it finds none. Any other stays as it is.
    pub(crate) fn naming_its_relic(&self, content: &Content, deed: Deed) -> Option<Deed> {
        let name = |which, fits: &dyn Fn(Id<Relic>) -> bool| {
            let mut fitting = self.relics.iter().copied().filter(|&relic| fits(relic));
            let found = match which {
                WhichRelic::Oldest => fitting.next(),
                WhichRelic::Newest => fitting.next_back(),
                WhichRelic::Dearest => fitting.max_by_key(|&relic| content[relic].price),
                WhichRelic::Named(named) => fitting.find(|&relic| relic == named),
            };
            found.map(WhichRelic::Named)
        };
        Some(match deed {
            Deed::GiveUp(which @ WhichRelic::Named(_)) => Deed::GiveUp(name(which, &|_| true)?),
            Deed::GiveUp(which) => Deed::GiveUp(name(which, &|relic| self.can_spare(content, relic))?),
            Deed::Temper(which) => Deed::Temper(name(which, &|relic| self.can_temper(content, relic))?),
            Deed::Lift(which) => Deed::Lift(name(which, &|relic| self.curse_of(content, relic).is_some())?),
            _ => deed,
        })
    }
}
