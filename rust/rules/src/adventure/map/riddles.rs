//! The puzzles of a level: where each stands, where its second clue lies, and how far the explorer has come with it.

use std::sync::{Arc, OnceLock};

use mines::{Cell, Rng};

use super::Map;
use crate::content::{Content, EnemyRank, Id, Mechanism, PuzzleKind};
use crate::paths::{shortest_way, sides, spread};
use crate::puzzles::Puzzle;

/// A clue lies within this many steps of its mechanism, where there is room.
const NEAR: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Riddle {
    pub mechanism: Id<Mechanism>,
    pub kind: PuzzleKind,
    /// The puzzle is dealt from it.
    pub key: u32,
    pub dealt: Dealt,
    pub at: Cell,
    pub clue_at: Cell,
    /// Its room has been entered.
    pub seen: bool,
    /// The clue at `clue_at` has been found.
    pub found: bool,
    /// It has been answered, or got round.
    pub spent: bool,
}

/// A puzzle, once it has been wanted. Dealing takes up to a millisecond, and most are never looked at.
#[derive(Clone, Debug, Default)]
pub(crate) struct Dealt(Arc<OnceLock<Puzzle>>);

/// It follows from the kind and the key, so it tells no two riddles apart.
impl PartialEq for Dealt {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Riddle {
    pub fn puzzle(&self) -> &Puzzle {
        self.dealt.0.get_or_init(|| Puzzle::deal(self.kind, self.key))
    }
}

impl Map {
    pub fn riddle_at(&self, cell: Cell) -> Option<&Riddle> {
        self.riddles.iter().find(|riddle| riddle.at == cell)
    }

    pub fn riddle_here_mut(&mut self) -> Option<&mut Riddle> {
        self.riddles.iter_mut().find(|riddle| riddle.at == self.at)
    }

    /// Puts a puzzle at a site, in place of any that is there, and hides its second clue.
    pub fn pose(&mut self, content: &Content, at: Cell, mechanism: Id<Mechanism>, kind: PuzzleKind, rng: &mut Rng) {
        self.riddles.retain(|riddle| riddle.at != at);
        let key = rng.below(u32::MAX);
        let clue_at = self.hiding_place(content, at, rng).unwrap_or(at);
        let (dealt, found) = (Dealt::default(), clue_at == at);
        self.riddles.push(Riddle { mechanism, kind, key, dealt, at, clue_at, seen: false, found, spent: false });
    }

    /// An unvisited site that can be reached without passing the boss. Best is a near one that costs at most one step
    /// of spare torch, and holds no other clue, no mechanism and no elite.
    fn hiding_place(&self, content: &Content, room: Cell, rng: &mut Rng) -> Option<Cell> {
        let size = self.sites.size();
        let is_way = |next: &Cell| *next != self.boss && self.sites[*next].is_some();
        let ways = spread(size, room, |from| sides(size, from).filter(is_way).collect::<Vec<_>>());
        let unvisited = self.places().filter(|&(cell, place)| cell != room && !place.visited);
        let mut places: Vec<_> =
            unvisited.filter_map(|(cell, place)| Some((cell, place, shortest_way(&ways, cell)?.len()))).collect();
        rng.shuffle(&mut places);
        let way = self.way_to_boss();
        let best = places.into_iter().min_by_key(|&(cell, place, steps)| {
            let site = &content[place.site];
            let is_taken = place.clue.is_some() || self.riddles.iter().any(|riddle| riddle.clue_at == cell);
            let is_a_room = content.mechanisms.values().any(|mechanism| site.holds == Some(mechanism.stands_at()));
            let is_elite = site.fight == Some(EnemyRank::Elite);
            let is_aside = steps > 1 && !way.contains(&cell);
            2 * steps.max(NEAR) + 3 * usize::from(is_taken || is_a_room || is_elite) + usize::from(is_aside)
        });
        best.map(|(cell, ..)| cell)
    }

    /// Finds the clues that lie where the explorer is, and gives the mechanisms that they are to.
    pub fn search_here(&mut self) -> impl Iterator<Item = Id<Mechanism>> {
        let here = self.riddles.iter_mut().filter(|riddle| riddle.clue_at == self.at && !riddle.found && !riddle.spent);
        here.map(|riddle| {
            riddle.found = true;
            riddle.mechanism
        })
    }

    /// Whether a site is marked as hiding a clue. Its mechanism's room points to it, even while the site is not `shown`.
    pub fn marks_a_clue(&self, cell: Cell, shown: bool) -> bool {
        let is_marked = |riddle: &Riddle| riddle.clue_at == cell && !riddle.spent && (shown || riddle.seen);
        !self.is_visited(cell) && self.riddles.iter().any(is_marked)
    }
}
