//! A level's grid of sites.
//!
//! The way from the entrance to the boss is carved first, so it always exists; the rest is filled at random, and
//! whatever a search from the entrance does not reach turns to rock. Guards stand on every side of the entrance, so no
//! way avoids a fight, and the features lie off the shortest way, so each costs torch.

use mines::{Cell, Grid, Rng, Size};
use serde::{Deserialize, Serialize};

use crate::board::{shortest_way, spread};
use crate::content::{Content, Holds, Id, MapPlan, Mechanism, Site, draw};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Place {
    pub site: Id<Site>,
    /// Steps from the entrance.
    pub depth: u8,
    pub visited: bool,
    /// A mechanism that was left alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waiting: Option<Id<Mechanism>>,
    /// The place in the door's code, from 0, whose digit is written here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Map {
    /// `None` is rock.
    pub sites: Grid<Option<Place>>,
    pub at: Cell,
    pub boss: Cell,
}

fn sides(size: Size, from: Cell) -> impl Iterator<Item = Cell> {
    size.neighbours(from).filter(move |next| next.x == from.x || next.y == from.y)
}

impl Map {
    pub fn carve(plan: &MapPlan, rng: &mut Rng) -> Self {
        let size = Size::new(plan.width.into(), plan.height.into()).expect("the tables bound a map's size");
        let mut row = || rng.below(plan.height.into()) as u8;
        let (entrance, boss) = (Cell::new(0, row()), Cell::new(plan.width - 1, row()));
        let mut floor = Grid::from_fn(size, |cell| cell == entrance || !rng.chance(plan.rock_percent));
        let mut at = entrance;
        while at != boss {
            let nearer = |next: &Cell| next.x > at.x || next.y.abs_diff(boss.y) < at.y.abs_diff(boss.y);
            at = rng.pick(&sides(size, at).filter(nearer).collect::<Vec<_>>()).copied().unwrap_or(boss);
            floor[at] = true;
        }

        // The boss ends the level, so no way leads through it.
        let ways = spread(size, entrance, |from| {
            sides(size, from).filter(|&next| from != boss && floor[next]).collect::<Vec<_>>()
        });
        let mut sites = Grid::from_fn(size, |cell| {
            let depth = shortest_way(&ways, cell)?.len() as u8;
            let site = match depth {
                0 => plan.entrance,
                1 => plan.guard,
                _ => *draw(&plan.filler, rng)?,
            };
            Some(Place { site, depth, visited: depth == 0, waiting: None, clue: None })
        });

        let way = shortest_way(&ways, boss).unwrap_or_default();
        let mut aside: Vec<_> = sites.iter().filter_map(|(cell, place)| Some((cell, place.as_ref()?.depth))).collect();
        aside.retain(|(cell, depth)| *depth > 1 && !way.contains(cell));
        rng.shuffle(&mut aside);
        aside.sort_by_key(|(cell, _)| way.iter().map(|on| on.x.abs_diff(cell.x) + on.y.abs_diff(cell.y)).min());

        let on_way = way.iter().enumerate().skip(1).map(|(step, &cell)| match step {
            _ if cell == boss => (cell, plan.boss),
            _ if step == way.len() / 2 => (cell, plan.guard),
            _ => (cell, plan.passage),
        });
        for (cell, site) in on_way.chain(aside.iter().map(|&(cell, _)| cell).zip(plan.features.iter().copied())) {
            sites[cell] = sites[cell].map(|place| Place { site, ..place });
        }
        Self { sites, at: entrance, boss }
    }

    /// Puts a site on a new map, as near to a depth as it can, in place of filler if there is any. It never stands on
    /// the shortest way, so it can be passed by.
    pub fn plant(&mut self, content: &Content, plan: &MapPlan, site: Id<Site>, depth: u8) {
        let size = self.sites.size();
        let steps = |from| sides(size, from).filter(|&next| self.sites[next].is_some()).collect::<Vec<_>>();
        let way = shortest_way(&spread(size, self.at, steps), self.boss).unwrap_or_default();
        let is_filler = |site| plan.filler.iter().any(|option| option.then == site);
        let yields =
            |site| is_filler(site) || plan.features.contains(&site) && content[site].holds != Some(Holds::Door);
        let aside = self.places().filter(|(cell, place)| place.depth > 1 && !way.contains(cell) && yields(place.site));
        if let Some((cell, &place)) =
            aside.min_by_key(|(_, place)| (!is_filler(place.site), place.depth.abs_diff(depth)))
        {
            self.sites[cell] = Some(Place { site, ..place });
        }
    }

    pub fn here(&self) -> &Place {
        self.sites[self.at].as_ref().expect("the explorer stands on a site")
    }

    pub fn here_mut(&mut self) -> &mut Place {
        self.sites[self.at].as_mut().expect("the explorer stands on a site")
    }

    pub fn places(&self) -> impl Iterator<Item = (Cell, &Place)> {
        self.sites.iter().filter_map(|(cell, place)| Some((cell, place.as_ref()?)))
    }

    pub fn is_visited(&self, cell: Cell) -> bool {
        self.sites[cell].is_some_and(|place| place.visited)
    }

    /// The steps to a site, over visited ones.
    pub fn way_to(&self, goal: Cell) -> Option<Vec<Cell>> {
        let size = self.sites.size();
        let steps = |from| sides(size, from).filter(move |&next| self.is_visited(from) && self.sites[next].is_some());
        shortest_way(&spread(size, self.at, steps), goal)
    }

    pub fn borders_visited(&self, cell: Cell) -> bool {
        sides(self.sites.size(), cell).any(|next| self.is_visited(next))
    }
}
