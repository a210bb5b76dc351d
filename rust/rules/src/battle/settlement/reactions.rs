//! Elements that meet on a fighter.
//!
//! Reactions run in waves after each line, from step 5 on. In a wave, each fighter who has gained a status has at most
//! one reaction; what those add is the next wave's business. After `reaction_depth` waves the rest is left lying, so no
//! table can loop.

use smallvec::SmallVec;

use super::{Lines, Settlement, Tally};
use crate::content::{Content, EnemyRank, Id, Reaction, Status, Trigger};
use crate::fighters::{ActiveStatus, Explorer, Fight, Foe, Stats, Who};
use crate::protocol::{Cause, Line};

impl<'a> Settlement<'a> {
    pub(super) fn touch(&mut self, who: Who) {
        if !self.touched.contains(&who) {
            self.touched.push(who);
        }
    }

    pub(super) fn react(&mut self) {
        if self.reacting || self.touched.is_empty() {
            return;
        }
        self.reacting = true;
        for _ in 0..self.content.numbers.reaction_depth {
            let due = self.touched.iter().filter_map(|&who| Some((who, self.reaction_on(who)?)));
            let due: SmallVec<[_; 4]> = due.collect();
            self.touched.clear();
            if due.is_empty() {
                break;
            }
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
        let statuses = self.fight.statuses_of(who);
        (1..statuses.len()).rev().find_map(|newer| {
            let (new, older) = (statuses[newer].id, &statuses[..newer]);
            older.iter().find_map(|old| {
                self.content.reactions.values().find(|rule| rule.of == [new, old.id] || rule.of == [old.id, new])
            })
        })
    }

    fn set_off(&mut self, who: Who, reaction: &'a Reaction) {
        let stays = |active: &ActiveStatus| !reaction.of.contains(&active.id) || reaction.leaves == Some(active.id);
        self.fight.statuses_mut(who).retain(stays);
        self.touch(who);
        self.run(Cause::Reaction(reaction.id), who, &reaction.effects, 1);
        if who != Who::Explorer {
            self.trigger(Trigger::Reaction);
        }
    }
}

/// Puts elements, one after another, on a lone enemy too sturdy to fall. Gives the reactions, and what it then bears.
pub fn mix(content: &Content, elements: &[Id<Status>]) -> (Vec<Line>, Vec<ActiveStatus>) {
    let Some(&kind) = content.enemies.keys().next() else { return Default::default() };
    let health = crate::arithmetic::CEILING;
    let enemies = vec![Foe { health, max_health: health, ..Foe::new(content, kind, 1, 100) }];
    let mut fight = Fight::new(EnemyRank::Ordinary, 1, 100, false, enemies);
    let mut explorer = Explorer { relics: Vec::new(), ..Explorer::new(content, content.numbers.explorer) };
    let (stats, tally) = (Stats::of(content, &explorer), Tally::default());
    let mut settlement = Settlement::new(content, &mut explorer, &stats, &mut fight, &tally, Lines::Kept);
    settlement.release_held();
    for &element in elements {
        settlement.afflict(Who::Enemy(0), element, 1);
        settlement.react();
    }
    (settlement.lines, fight.enemies.swap_remove(0).statuses)
}
