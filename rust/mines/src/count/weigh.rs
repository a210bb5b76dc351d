//! Counts, for each group, the layouts of the whole board in which a cell of it is a mine or safe.
//!
//! A forward pass counts the ways to reach each node with each number of mines. The parts affect one
//! another only through the total, so joining them gives, for each part and number of mines, the ways
//! to fill the rest of the board. A backward pass carries that to every node. The layouts that use an
//! edge are then the ways to reach it times the ways to finish from it.

use std::ops::Range;

use super::lattice::Edge;
use super::number::Count;
use super::{ByGroup, Layouts};

/// The layouts in which one cell is a mine, and those in which it is safe, up to a common factor.
#[derive(Debug, Clone, Copy)]
pub struct Share<T> {
    pub mine: T,
    pub safe: T,
}

impl<T: Count> Share<T> {
    const NONE: Self = Self { mine: T::ZERO, safe: T::ZERO };

    /// Adds `layouts` that each put `mines` among `cells` interchangeable cells.
    fn add(&mut self, layouts: T, mines: usize, cells: usize) {
        self.mine = self.mine.plus(layouts.scaled(mines as u32, 1));
        self.safe = self.safe.plus(layouts.scaled((cells - mines) as u32, 1));
    }
}

/// `CHOOSE[n][k]` is the number of ways to put `k` mines in `n` cells.
const CHOOSE: [[u8; 9]; 9] = {
    let mut table = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut entry = 9;
    while entry < 81 {
        let (n, k) = (entry / 9, entry % 9);
        if k > 0 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
        entry += 1;
    }
    table
};

impl Layouts {
    /// Each group's share, and the number of layouts in all. The lattice must be complete.
    pub(super) fn weigh<T: Count>(&self) -> (ByGroup<Share<T>>, T) {
        let reach = self.reach();
        let mut finish = zeros::<T>(self.lattice.counts);
        let (outside, total) = self.join(&reach, &mut finish);

        let mut groups = vec![Share::NONE; self.plan.groups.len()];
        for ((layer, group), share) in self.lattice.layers.iter().zip(&self.plan.groups).zip(&mut groups).rev() {
            for &edge in &self.lattice.edges[layer.edges.clone()] {
                let (from, to) = self.stretches(edge);
                let ways = ways::<T>(group.size(), edge);
                let (earlier, later) = finish.split_at_mut(to.start);
                share.add(dot(&reach[from.clone()], later).times(ways), edge.mines.into(), group.size());
                add_scaled(&mut earlier[from], later, ways);
            }
        }
        (ByGroup { groups, outside }, total)
    }

    /// The ways to reach each node with each number of mines.
    pub(super) fn reach<T: Count>(&self) -> Vec<T> {
        let mut reach = zeros::<T>(self.lattice.counts);
        self.lattice.ends.iter().for_each(|(first, _)| reach[first.offset as usize] = T::ONE);
        for (layer, group) in self.lattice.layers.iter().zip(&self.plan.groups) {
            for &edge in &self.lattice.edges[layer.edges.clone()] {
                let (from, to) = self.stretches(edge);
                let (earlier, later) = reach.split_at_mut(to.start);
                add_scaled(later, &earlier[from], ways(group.size(), edge));
            }
        }
        reach
    }

    /// The counts of an edge's source, and those of its target that they lead to.
    fn stretches(&self, edge: Edge) -> (Range<usize>, Range<usize>) {
        let (from, to) = (self.lattice.nodes[edge.from as usize], self.lattice.nodes[edge.to as usize]);
        let first = to.offset as usize + usize::from(from.fewest + u16::from(edge.mines) - to.fewest);
        (from.counts(), first..first + from.counts().len())
    }

    /// The ways to fill the first 0, 1, 2... parts, one list after another, and where the last list is.
    ///
    /// Each list is indexed by mines, from the fewest that its parts can hold.
    pub(super) fn products<T: Count>(&self, reach: &[T]) -> (Vec<T>, Range<usize>) {
        let mut products = Vec::with_capacity(64);
        products.push(T::ONE);
        let mut list = 0..1;
        for (_, last) in &self.lattice.ends {
            let part = &reach[last.counts()];
            products.resize(list.end + list.len() + part.len() - 1, T::ZERO);
            let (earlier, product) = products.split_at_mut(list.end);
            for (mines, &ways) in part.iter().enumerate() {
                add_scaled(&mut product[mines..], &earlier[list.clone()], ways);
            }
            list = list.end..products.len();
        }
        (products, list)
    }

    /// Each way to split the total: the parts' mines beyond their fewest, the outside's mines, and the ways to lay the latter.
    pub(super) fn splits<T: Count>(&self) -> impl Iterator<Item = (usize, usize, T)> {
        let (fewest, most) = self.lattice.span();
        let spare = self.mines as usize - fewest;
        // A factor common to all layouts cancels, so the first binomial coefficient can stand as 1.
        let mut ways = T::ONE;
        (spare.saturating_sub(most - fewest)..spare.min(self.outside) + 1).map(move |mines| {
            let split = (spare - mines, mines, ways);
            ways = ways.scaled((self.outside - mines) as u32, mines as u32 + 1);
            split
        })
    }

    /// Fills in `finish` at each part's last node. Returns the outside's share and the number of layouts.
    fn join<T: Count>(&self, reach: &[T], finish: &mut [T]) -> (Share<T>, T) {
        let (products, mut list) = self.products(reach);

        // The ways to fill everything after the parts of `list`; at first, that is the outside alone.
        let mut rest = zeros(list.len());
        let mut outside = Share::NONE;
        for (inside, mines, ways) in self.splits::<T>() {
            rest[inside] = ways;
            outside.add(ways.times(products[list.start + inside]), mines, self.outside);
        }

        for (_, last) in self.lattice.ends.iter().rev() {
            let part = &reach[last.counts()];
            list = list.start - (list.len() + 1 - part.len())..list.start;
            for (mines, ways) in finish[last.counts()].iter_mut().enumerate() {
                *ways = dot(&products[list.clone()], &rest[mines..]);
            }
            for mines in 0..list.len() {
                rest[mines] = dot(part, &rest[mines..]);
            }
        }
        (outside, rest[0])
    }
}

/// The ways to lay an edge's mines in a group of `size` cells.
pub fn ways<T: Count>(size: usize, edge: Edge) -> T {
    T::ONE.scaled(CHOOSE[size][usize::from(edge.mines)].into(), 1)
}

/// `vec!` would ask the allocator for zeroed memory, which is its slow path for small blocks.
fn zeros<T: Count>(length: usize) -> Vec<T> {
    let mut zeros = Vec::with_capacity(length);
    zeros.resize(length, T::ZERO);
    zeros
}

fn add_scaled<T: Count>(sums: &mut [T], terms: &[T], factor: T) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum = sum.plus(term.times(factor)));
}

fn dot<T: Count>(left: &[T], right: &[T]) -> T {
    left.iter().zip(right).fold(T::ZERO, |sum, (&left, &right)| sum.plus(left.times(right)))
}
