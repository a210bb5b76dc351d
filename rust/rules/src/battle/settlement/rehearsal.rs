//! Settles one round many times over, with small changes, for a player who compares options.

use std::collections::BTreeMap;

use super::suppose::Supposing;
use super::{Announced, Lines, Outlook, Settlement, Supposed, Tally};
use crate::content::{BoardEffect, Content, Id, Relic, Trigger};
use crate::fighters::{Carried, Counter, Explorer, Fight, Foe, Stats};
use crate::protocol::Verdict;

/// Gives what [`Outlook::forecast`] would, without the lines, several times as fast.
pub struct Rehearsal<'c> {
    content: &'c Content,
    stats: Stats,
    before: Before,
    /// These two are settled on, and put back before the next try.
    explorer: Explorer,
    fight: Fight,
    /// These two are of the latest try.
    supposed: Vec<Supposed>,
    board: Announced,
}

/// All that a settlement changes.
struct Before {
    health: i32,
    gold: i32,
    bag: Vec<Carried>,
    counters: BTreeMap<Id<Relic>, BTreeMap<Trigger, i32>>,
    hook_counters: Vec<Counter>,
    fight: Fight,
    tally: Tally,
}

/// What a try may change.
pub struct Choices<'a> {
    pub tally: &'a mut Tally,
    pub bag: &'a mut [Carried],
    pub target: &'a mut u16,
    /// Done in turn, after the other changes.
    pub supposed: &'a mut Vec<Supposed>,
}

/// How a try came out.
#[derive(Clone, Copy, Debug)]
pub struct Aftermath<'a> {
    pub health: i32,
    pub enemies: &'a [Foe],
    pub verdict: Option<Verdict>,
    /// With the gold and the counters that they then have.
    pub explorer: &'a Explorer,
    /// What the supposed hooks do on the board, and what the settlement announces for the next round.
    pub board: &'a [BoardEffect],
}

impl<'c> Rehearsal<'c> {
    pub fn new(content: &'c Content, Outlook { explorer, fight, tally }: Outlook) -> Self {
        let before = Before {
            health: explorer.health,
            gold: explorer.gold,
            bag: explorer.bag.clone(),
            counters: explorer.counters.clone(),
            hook_counters: explorer.hook_counters.clone(),
            fight: fight.clone(),
            tally,
        };
        Self {
            content,
            stats: Stats::of(content, &explorer),
            before,
            explorer,
            fight,
            supposed: Vec::new(),
            board: Announced::new(),
        }
    }

    /// As it is before the settlement.
    pub fn fight(&self) -> &Fight {
        &self.before.fight
    }

    pub fn tally(&self) -> &Tally {
        &self.before.tally
    }

    pub fn settle(&mut self, change: impl FnOnce(Choices)) -> Aftermath<'_> {
        self.put_back();
        let Self { content, stats, before, explorer, fight, supposed, board } = self;
        let tally = &mut before.tally.clone();
        change(Choices { tally, bag: &mut explorer.bag, target: &mut fight.target, supposed });
        let mut supposing = Supposing { content, explorer, fight, tally, ap: 0, board };
        supposed.drain(..).for_each(|each| supposing.suppose(each));
        let settled = Settlement::new(content, explorer, stats, fight, tally, Lines::Dropped).settle();
        board.extend(settled.announced);
        Aftermath { health: explorer.health, enemies: &fight.enemies, verdict: settled.verdict, explorer, board }
    }

    fn put_back(&mut self) {
        let Self { before, explorer, fight, board, .. } = self;
        board.clear();
        explorer.health = before.health;
        explorer.gold = before.gold;
        explorer.bag.clone_from(&before.bag);
        explorer.hook_counters.clone_from(&before.hook_counters);
        if explorer.counters != before.counters {
            explorer.counters.clone_from(&before.counters);
        }
        fight.explorer_first = before.fight.explorer_first;
        fight.target = before.fight.target;
        fight.statuses.clone_from(&before.fight.statuses);
        fight.enemies.truncate(before.fight.enemies.len());
        for (foe, earlier) in fight.enemies.iter_mut().zip(&before.fight.enemies) {
            foe.health = earlier.health;
            foe.statuses.clone_from(&earlier.statuses);
        }
    }
}
