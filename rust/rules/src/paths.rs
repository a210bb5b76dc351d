//! Steps and shortest ways on a grid, for boards and for the map.

use std::collections::VecDeque;

use mines::{Cell, Grid, Size};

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

/// The cells that share a side with one.
pub(crate) fn sides(size: Size, from: Cell) -> impl Iterator<Item = Cell> {
    size.steps_from(from).filter(move |next| next.x == from.x || next.y == from.y)
}
