//! A level's grid of sites, and travel over it.

mod carve;
pub(crate) mod draughts;
mod hollows;
mod planting;
mod riddles;

use mines::{Cell, Grid};

pub(crate) use hollows::Hollow;
pub(crate) use riddles::Riddle;

use crate::content::{Id, Mechanism, Site};
use crate::paths::{shortest_way, sides, spread};
use crate::protocol::{Action, Refusal, require};

/// Digits in the door's code, and so clues on a level.
pub(crate) const DIGITS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    pub site: Id<Site>,
    /// Steps from the entrance.
    pub depth: u8,
    pub visited: bool,
    /// A mechanism that was left alone.
    pub waiting: Option<Id<Mechanism>>,
    /// The place in the door's code, from 0, whose digit is written here.
    pub clue: Option<u8>,
    /// For a shortcut, the site at its other end.
    pub leads_to: Option<Cell>,
}

impl Place {
    fn new(site: Id<Site>, depth: u8) -> Self {
        Self { site, depth, visited: depth == 0, waiting: None, clue: None, leads_to: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Map {
    /// `None` is rock.
    pub sites: Grid<Option<Place>>,
    pub at: Cell,
    pub boss: Cell,
    /// Those not yet broken into.
    pub hollows: Vec<Hollow>,
    /// Rock that has been broken into in vain.
    pub solid: Vec<Cell>,
    /// Every site is shown.
    pub surveyed: bool,
    pub riddles: Vec<Riddle>,
}

impl Map {
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        let Action::Travel { at } = action else { return Err(Refusal::WrongScreen) };
        require(at != self.at || self.here().waiting.is_some(), Refusal::AlreadyThere)?;
        require(self.way_to(at).is_some(), Refusal::NoWay)
    }

    /// Every action that might be accepted.
    pub fn candidates(&self) -> Vec<Action> {
        let travels = self.sites.size().cells().map(|at| Action::Travel { at });
        travels.chain(self.rock().into_iter().map(|at| Action::Breach { at })).collect()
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
        let steps = |from| self.steps_from(from).filter(move |_| self.is_visited(from));
        shortest_way(&spread(self.sites.size(), self.at, steps), goal)
    }

    /// The steps to the boss, over any sites but by no shortcut.
    pub fn way_to_boss(&self) -> Vec<Cell> {
        let size = self.sites.size();
        let steps = |from| sides(size, from).filter(|&next| self.sites[next].is_some());
        shortest_way(&spread(size, self.at, steps), self.boss).unwrap_or_default()
    }

    /// The sites beside one, and those that a shortcut joins to it.
    pub fn steps_from(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let ends = self.places().filter_map(move |(cell, place)| {
            let end = place.leads_to?;
            (cell == from).then_some(end).or((end == from).then_some(cell))
        });
        sides(self.sites.size(), from).filter(|&next| self.sites[next].is_some()).chain(ends)
    }

    pub fn borders_visited(&self, cell: Cell) -> bool {
        sides(self.sites.size(), cell).any(|next| self.is_visited(next))
    }
}

/// As if there were no rock.
fn steps_between(one: Cell, other: Cell) -> u8 {
    one.x.abs_diff(other.x) + one.y.abs_diff(other.y)
}

fn distance_from(way: &[Cell], cell: Cell) -> Option<u8> {
    way.iter().map(|&on| steps_between(on, cell)).min()
}
