//! A level's map, and what can be worked out from it.

use std::collections::VecDeque;

use mines::{Cell, Grid};
use serde::Serialize;

use crate::adventure::journey::Journey;
use crate::adventure::map::draughts::prove_hollow;
use crate::content::{Content, Enemy, Fact, Id, Site};
use crate::json::is_default;
use crate::paths::sides;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MapView {
    pub at: Cell,
    pub boss: Cell,
    /// `None` is rock.
    pub sites: Grid<Option<SiteView>>,
    /// Who waits at the boss's site, and at the fights that are shown and can be travelled to.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub enemies: Vec<(Cell, Vec<Id<Enemy>>)>,
    /// All of it, on a level whose rock can be hollow.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rock: Vec<RockView>,
    /// Sites of this level that were entered in the dark.
    #[serde(skip_serializing_if = "is_default")]
    pub gloom: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SiteView {
    /// Known for visited sites, landmarks, the boss and the site before it and, while the torch burns, within its sight.
    pub kind: Option<Id<Site>>,
    pub depth: u8,
    pub visited: bool,
    /// Whether `travel` can go there.
    pub open: bool,
    /// A mechanism was left alone here, and `travel` returns to it.
    pub waiting: bool,
    /// A clue lies here. Known as the site's kind is, or from the room of its puzzle.
    pub clue: bool,
    /// At a visited site, how many of its eight neighbours are hollow rock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draught: Option<u8>,
    /// For a shortcut, the site at its other end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leads_to: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct RockView {
    pub at: Cell,
    /// It has been broken into in vain.
    pub solid: bool,
    /// It gives a hollow away, to a player who has never broken into one.
    pub cracked: bool,
}

impl MapView {
    pub(crate) fn of(content: &Content, journey: &Journey) -> Self {
        let (map, plan) = (&journey.map, &content[journey.level].map);
        let sites = Grid::from_fn(map.sites.size(), |cell| {
            let place = map.sites[cell]?;
            Some(SiteView {
                kind: None,
                depth: place.depth,
                visited: place.visited,
                open: false,
                waiting: place.waiting.is_some(),
                clue: false,
                draught: plan.hollows.filter(|_| place.visited).map(|_| map.draught(cell)),
                leads_to: place.leads_to,
            })
        });
        let (at, boss, gloom) = (map.at, map.boss, journey.gloom);
        let mut view = Self { at, boss, sites, enemies: Vec::new(), rock: Vec::new(), gloom };
        let (steps, sight) = (view.steps(), if journey.torch > 0 { plan.sight.max(1) } else { 0 });
        for (cell, place) in map.places() {
            let is_far_seen = cell == boss || Some(place.site) == plan.before_boss;
            let is_landmark = plan.sight > 0 && content[place.site].landmark;
            let is_within = |most: u8| steps[cell].is_some_and(|steps| steps <= most.into());
            let (open, shown) = (is_within(1), is_within(sight) || is_far_seen || is_landmark || map.surveyed);
            let (kind, clue) =
                (shown.then_some(place.site), shown && place.clue.is_some() || map.marks_a_clue(cell, shown));
            view.sites[cell] = view.sites[cell].map(|site| SiteView { kind, open, clue, ..site });
            if plan.sight > 0 && !place.visited && (cell == boss || open && shown) {
                view.enemies.extend(journey.waiting_at(content, cell).map(|waiting| (cell, waiting.enemies.to_vec())));
            }
        }
        let is_novice = journey.start.kind.plays_on_profile() && !journey.knows(Fact::Hollow);
        let is_cracked = |at| is_novice && map.borders_visited(at) && map.hollows.iter().any(|it| it.at == at);
        let rock = map.sites.size().cells().filter(|&cell| plan.hollows.is_some() && map.sites[cell].is_none());
        view.rock = rock.map(|at| RockView { at, solid: map.solid.contains(&at), cracked: is_cracked(at) }).collect();
        view
    }

    /// For each site, how many new ones must be entered to stand on it: the torch that it takes.
    pub fn steps(&self) -> Grid<Option<i32>> {
        self.spread(&[]).0
    }

    /// The new sites of a shortest way to a site, that one included.
    pub fn way_to(&self, site: Cell) -> Option<Vec<Cell>> {
        self.way(&[], site)
    }

    /// The new sites of a shortest way to a site, and then of one from all that to the boss.
    pub fn way_by(&self, site: Cell) -> Option<Vec<Cell>> {
        let there = self.way_to(site)?;
        Some([self.way(&there, self.boss)?, there].into_iter().rev().flatten().collect())
    }

    /// The rock that the draughts felt so far prove to be hollow.
    pub fn proven_hollows(&self) -> Vec<Cell> {
        let draughts: Vec<_> = self.sites.iter().filter_map(|(at, site)| Some((at, site.as_ref()?.draught?))).collect();
        let rock: Vec<_> = self.rock.iter().filter(|rock| !rock.solid).map(|rock| rock.at).collect();
        rock.iter().copied().filter(|&cell| prove_hollow(&draughts, &rock, cell)).collect()
    }

    fn way(&self, also_visited: &[Cell], goal: Cell) -> Option<Vec<Cell>> {
        let (steps, before) = self.spread(also_visited);
        (*steps.get(goal)?)?;
        let back = std::iter::successors(Some(goal), |&cell| before[cell]);
        let mut way: Vec<_> = back.filter(|&cell| steps[cell] > Some(0)).collect();
        way.reverse();
        Some(way)
    }

    /// Outward from the visited sites: the steps to each site, and the site before it.
    fn spread(&self, also_visited: &[Cell]) -> (Grid<Option<i32>>, Grid<Option<Cell>>) {
        let size = self.sites.size();
        let is_start = |cell: Cell| self.sites[cell].is_some_and(|site| site.visited) || also_visited.contains(&cell);
        let mut steps = Grid::from_fn(size, |cell| is_start(cell).then_some(0));
        let mut before = Grid::from_fn(size, |_| None);
        let shortcuts: Vec<_> =
            self.sites.iter().filter_map(|(at, site)| Some((at, site.as_ref()?.leads_to?))).collect();
        let mut queue: VecDeque<_> = size.cells().filter(|&cell| is_start(cell)).collect();
        while let Some(from) = queue.pop_front() {
            // The boss ends the level, so no way leads through it.
            if from == self.boss && !is_start(from) {
                continue;
            }
            let ends =
                shortcuts.iter().filter_map(|&(at, end)| (at == from).then_some(end).or((end == from).then_some(at)));
            for next in sides(size, from).chain(ends) {
                if self.sites[next].is_some() && steps[next].is_none() {
                    (steps[next], before[next]) = (steps[from].map(|steps| steps + 1), Some(from));
                    queue.push_back(next);
                }
            }
        }
        (steps, before)
    }
}
