//! Breadth-first walking, on boards and on the map.

use std::collections::VecDeque;

use mines::{Cell, Grid, Size};

use super::Board;

/// For each cell that can be reached from `start`, the cell before it on a shortest way.
pub(crate) fn spread<I>(size: Size, start: Cell, steps: impl Fn(Cell) -> I) -> Grid<Option<Cell>>
where
    I: IntoIterator<Item = Cell>,
{
    let mut before = Grid::from_fn(size, |cell| (cell == start).then_some(start));
    let mut queue = VecDeque::from([start]);
    while let Some(from) = queue.pop_front() {
        for next in steps(from) {
            if before[next].is_none() {
                before[next] = Some(from);
                queue.push_back(next);
            }
        }
    }
    before
}

/// The steps from the start of a [`spread`] to `goal`, the goal included.
pub(crate) fn shortest_way(before: &Grid<Option<Cell>>, goal: Cell) -> Option<Vec<Cell>> {
    let mut way = Vec::new();
    let mut at = goal;
    loop {
        let from = (*before.get(at)?)?;
        if from == at {
            way.reverse();
            return Some(way);
        }
        way.push(at);
        at = from;
    }
}

impl Board {
    /// Where the explorer can walk. Straight steps are tried first, so that paths look natural.
    pub fn ways(&self) -> Grid<Option<Cell>> {
        let size = self.tiles.size();
        spread(size, self.explorer, |from| {
            let open = move |straight: bool| {
                let is_straight = move |next: Cell| next.x == from.x || next.y == from.y;
                size.neighbours(from).filter(move |&next| is_straight(next) == straight && self.tiles[next].is_open())
            };
            open(true).chain(open(false))
        })
    }

    /// For each cell, whether the explorer can walk to within reach of it.
    pub fn approachable(&self, reach: u8) -> Grid<bool> {
        let size = self.tiles.size();
        let mut near = self.ways().map(Option::is_some);
        for _ in 0..reach.min(size.width().max(size.height())) {
            near = Grid::from_fn(size, |cell| near[cell] || size.neighbours(cell).any(|next| near[next]));
        }
        near
    }

    /// The shortest walk that brings a cell within reach; empty if it already is.
    pub fn approach(&self, goal: Cell, reach: u8) -> Option<Vec<Cell>> {
        let ways = self.ways();
        let stands = self.tiles.size().cells().filter(|stand| stand.distance(goal) <= reach);
        stands.filter_map(|stand| shortest_way(&ways, stand)).min_by_key(Vec::len)
    }
}
