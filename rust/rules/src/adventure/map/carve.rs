//! Makes a level's map.
//!
//! The way from the entrance to the boss is carved first, so it always exists; the rest is filled at random, and
//! whatever a search from the entrance does not reach turns to rock. Guards stand on every side of the entrance, so no
//! way avoids a fight, and the features lie off the shortest way, so each costs torch.

use mines::{Cell, Grid, Rng, Size};

use super::{DIGITS, Map, Place, distance_from, steps_between};
use crate::content::{Content, Holds, Id, Level, MapPlan, Site, draw};
use crate::paths::{shortest_way, sides, spread};

/// Clues lie within this many steps of the door, where there is room.
const NEAR: u8 = 3;

impl Map {
    /// The map of the level with this number, from 1.
    pub fn of_level(content: &Content, level: Id<Level>, seed: &str, number: u32) -> Self {
        let rng = &mut Rng::stream(seed, &format!("level {number}/map"));
        let mut map = Self::carve(&content[level].map, rng);
        if let Some(hollows) = &content[level].map.hollows {
            let rng = &mut Rng::stream(seed, &format!("level {number}/hollows"));
            map.hide_hollows(hollows, &map.way_to_boss(), rng);
        }
        map.hide_clues(content, rng);
        map
    }

    fn carve(plan: &MapPlan, rng: &mut Rng) -> Self {
        let size = Size::new(plan.width.into(), plan.height.into()).expect("the tables bound a map's size");
        let mut row = || rng.below(plan.height.into()) as u8;
        let (entrance, boss) = (Cell::new(0, row()), Cell::new(plan.width - 1, row()));
        let mut floor = Grid::from_fn(size, |cell| cell == entrance || !rng.chance(plan.rock_percent));
        if !plan.guards.is_empty() {
            sides(size, entrance).for_each(|cell| floor[cell] = true);
        }
        let mut guards = plan.guards.clone();
        rng.shuffle(&mut guards);
        let mut guards = guards.into_iter().cycle();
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
                1 => guards.next().unwrap_or(plan.guard),
                _ => *draw(&plan.filler, rng)?,
            };
            Some(Place::new(site, depth))
        });

        let way = shortest_way(&ways, boss).unwrap_or_default();
        let mut aside: Vec<_> = sites.iter().filter_map(|(cell, place)| Some((cell, place.as_ref()?.depth))).collect();
        aside.retain(|(cell, depth)| *depth > 1 && !way.contains(cell));
        rng.shuffle(&mut aside);
        aside.sort_by_key(|(cell, _)| distance_from(&way, *cell));

        let mut stops = Vec::new();
        let mut stop = || {
            if stops.is_empty() {
                stops.clone_from(&plan.way);
            }
            let site = draw(&stops, rng).copied().unwrap_or(plan.passage);
            // A site that is listed twice can come twice.
            if let Some(drawn) = stops.iter().position(|option| option.then == site) {
                stops.remove(drawn);
            }
            site
        };
        let on_way = way.iter().enumerate().skip(1).map(|(step, &cell)| match step {
            _ if cell == boss => (cell, plan.boss),
            _ if step == way.len() / 2 => (cell, guards.next().unwrap_or(plan.guard)),
            _ if step + 2 == way.len() => (cell, plan.before_boss.unwrap_or_else(&mut stop)),
            _ => (cell, stop()),
        });
        for (cell, site) in on_way.chain(aside.iter().map(|&(cell, _)| cell).zip(plan.features.iter().copied())) {
            sites[cell] = sites[cell].map(|place| Place { site, ..place });
        }
        Self { sites, at: entrance, boss, hollows: Vec::new(), solid: Vec::new(), surveyed: false, riddles: Vec::new() }
    }

    /// On a level with a door, writes each clue at a site of its own.
    /// Every site can be reached without passing the boss, so the clues can.
    fn hide_clues(&mut self, content: &Content, rng: &mut Rng) {
        let is_door = |site: Id<Site>| content[site].holds == Some(Holds::Door);
        let Some((door, _)) = self.places().find(|(_, place)| is_door(place.site)) else { return };
        let others =
            self.places().filter(|&(cell, place)| cell != self.boss && place.depth > 0 && !is_door(place.site));
        let mut cells: Vec<_> = others.map(|(cell, _)| cell).collect();
        rng.shuffle(&mut cells);
        cells.sort_by_key(|cell| steps_between(*cell, door).max(NEAR));
        for (clue, cell) in (0..DIGITS as u8).zip(cells) {
            self.sites[cell].iter_mut().for_each(|place| place.clue = Some(clue));
        }
    }
}
