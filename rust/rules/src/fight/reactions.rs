//! Elements that meet on a fighter.
//!
//! Reactions run in waves after each line, from step 5 on. In a wave, each fighter who has gained a status has at most
//! one reaction; what those add is the next wave's business. After `reaction_depth` waves the rest is left lying, so no
//! table can loop.

use super::effects::Clash;
use super::{Cause, Fight, Foe, Line, Who};
use crate::Explorer;
use crate::content::{Content, Id, Rank, Reaction, Status, Trigger};

impl<'a> Clash<'a> {
    pub fn react(&mut self) {
        if std::mem::replace(&mut self.reacting, true) {
            return;
        }
        for _ in 0..self.content.numbers.reaction_depth {
            let touched = std::mem::take(&mut self.touched);
            let due: Vec<_> = touched.into_iter().filter_map(|who| Some((who, self.reaction_on(who)?))).collect();
            for (who, reaction) in due {
                if self.verdict.is_none() && self.stands(who) {
                    self.set_off(who, reaction);
                }
            }
        }
        self.touched.clear();
        self.reacting = false;
    }

    /// The newest element meets the oldest that it reacts with.
    fn reaction_on(&self, who: Who) -> Option<&'a Reaction> {
        let borne = self.fight.statuses_of(who);
        let mut pairs = (0..borne.len()).rev().flat_map(|new| (0..new).map(move |old| (borne[new].id, borne[old].id)));
        pairs.find_map(|(new, old)| {
            self.content.reactions.values().find(|rule| rule.of == [new, old] || rule.of == [old, new])
        })
    }

    fn set_off(&mut self, who: Who, reaction: &Reaction) {
        self.fight
            .statuses_mut(who)
            .retain(|borne| !reaction.of.contains(&borne.id) || reaction.leaves == Some(borne.id));
        if !self.touched.contains(&who) {
            self.touched.push(who);
        }
        self.run(Cause::Reaction(reaction.id), who, &reaction.effects, 1);
        if who != Who::Explorer {
            self.trigger(Trigger::Reaction);
        }
    }
}

/// Puts elements, one after another, on a lone enemy too sturdy to fall. Gives the reactions, and what it then bears.
pub fn mix(content: &Content, elements: &[Id<Status>]) -> (Vec<Line>, Vec<super::Borne>) {
    let Some(&kind) = content.enemies.keys().next() else { return Default::default() };
    let health = crate::arithmetic::CEILING;
    let enemies = vec![Foe { health, max_health: health, ..Foe::new(content, kind, 100) }];
    let mut fight = Fight::new(Rank::Ordinary, 1, 100, false, enemies);
    let mut explorer = Explorer { relics: Vec::new(), ..Explorer::new(content, content.numbers.explorer) };
    let mut clash = Clash::new(content, &mut explorer, &mut fight);
    clash.release_held();
    for &element in elements {
        clash.afflict(Who::Enemy(0), element, 1);
        clash.react();
    }
    (clash.finish().0, fight.enemies.swap_remove(0).statuses)
}
