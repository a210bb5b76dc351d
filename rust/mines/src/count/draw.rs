//! Draws one of the counted layouts, each as often as any other.
//!
//! The counting is run backwards. The total is split between the outside and the parts, then among
//! the parts, and each part's lattice is walked from its last node to its first. Every choice is made
//! in proportion to the layouts that it leaves, so the chances multiply to the same for each layout.

use std::ops::Range;

use super::Layouts;
use super::lattice::{Edge, Node};
use super::number::{Count, Wide};
use super::weigh::ways;
use crate::field::Field;
use crate::frame::Place;
use crate::{Cell, Grid, Rng};

/// Counted layouts, arranged for drawing.
#[derive(Debug, Clone)]
pub struct Lottery {
    /// The parts' mines beyond their fewest and the outside's mines, with the layouts that are split so.
    splits: Vec<((usize, usize), Wide)>,
    total: Wide,
    /// See [`Layouts::products`].
    products: Vec<Wide>,
    last_list: Range<usize>,
    /// See [`Layouts::reach`].
    reach: Vec<Wide>,
    nodes: Vec<Node>,
    /// The last node of each part.
    lasts: Vec<usize>,
    /// Every edge with its group, in the order of the nodes that they lead to.
    edges: Vec<(Edge, u32)>,
    /// Where each node's edges start, and then where they all end.
    first_edges: Vec<u32>,
    groups: Vec<Vec<Cell>>,
    outside: Vec<Cell>,
}

impl Lottery {
    /// `layouts` must be those of `field`, and complete, with a possible total.
    pub fn new(layouts: &Layouts, field: &Field) -> Self {
        let lattice = &layouts.lattice;
        let reach = layouts.reach::<Wide>();
        let (products, last_list) = layouts.products(&reach);
        let count = |(inside, outside, ways): (usize, usize, Wide)| {
            ((inside, outside), ways.times(products[last_list.start + inside]))
        };
        let splits: Vec<_> = layouts.splits().map(count).collect();
        let total = splits.iter().fold(Wide::ZERO, |sum, &(_, ways)| sum.plus(ways));

        let mut edges = Vec::with_capacity(lattice.edges.len());
        for (layer, group) in lattice.layers.iter().zip(0..) {
            edges.extend(lattice.edges[layer.edges.clone()].iter().map(|&edge| (edge, group)));
        }
        edges.sort_by_key(|(edge, _)| edge.to);
        let first_edge = |node| edges.partition_point(|(edge, _)| edge.to < node) as u32;
        let first_edges = (0..=lattice.nodes.len() as u32).map(first_edge).collect();
        let nodes = lattice.nodes.clone();
        // Offsets never fall, and only dead ends, which come earlier, share one with a part's last node.
        let index = |last: Node| nodes.partition_point(|node| node.offset <= last.offset) - 1;
        let lasts = lattice.ends.iter().map(|&(_, last)| index(last)).collect();

        let cell = |&place: &Place| field.frame.cell(place);
        let groups = layouts.groups().map(|places| places.iter().map(cell).collect()).collect();
        let outside = layouts.outside_places(field).iter().map(cell).collect();
        Self { splits, total, products, last_list, reach, nodes, lasts, edges, first_edges, groups, outside }
    }

    /// Lays mines on the undecided cells, which must be clear in `mines`.
    pub fn draw(&self, mines: &mut Grid<bool>, rng: &mut Rng) {
        let (mut inside, outside) = choose(self.splits.iter().copied(), self.total, rng);
        scatter(outside, &self.outside, mines, rng);
        let mut list = self.last_list.clone();
        for &last in self.lasts.iter().rev() {
            let part = &self.reach[self.nodes[last].counts()];
            let total = self.products[list.start + inside];
            list = list.start - (list.len() + 1 - part.len())..list.start;
            let earlier = &self.products[list.clone()];
            let shares = (inside + 1).saturating_sub(earlier.len())..part.len().min(inside + 1);
            let share = choose(shares.map(|share| (share, part[share].times(earlier[inside - share]))), total, rng);
            inside -= share;
            self.draw_part(last, self.nodes[last].fewest + share as u16, mines, rng);
        }
    }

    /// Walks back from `node`, by a path that holds `left` mines.
    fn draw_part(&self, mut node: usize, mut left: u16, mines: &mut Grid<bool>, rng: &mut Rng) {
        while left > 0 {
            let edges = &self.edges[self.first_edges[node] as usize..self.first_edges[node + 1] as usize];
            let options = edges.iter().filter_map(|&(edge, group)| {
                let cells = &self.groups[group as usize];
                let paths = self.paths(edge.from as usize, left.checked_sub(edge.mines.into())?);
                Some(((edge, cells), paths.times(ways(cells.len(), edge))))
            });
            let (edge, cells) = choose(options, self.paths(node, left), rng);
            scatter(edge.mines.into(), cells, mines, rng);
            node = edge.from as usize;
            left -= u16::from(edge.mines);
        }
    }

    /// The ways to reach `node` with so many mines.
    fn paths(&self, node: usize, mines: u16) -> Wide {
        let node = self.nodes[node];
        if (node.fewest..=node.most).contains(&mines) {
            self.reach[node.offset as usize + usize::from(mines - node.fewest)]
        } else {
            Wide::ZERO
        }
    }
}

/// An option, in proportion to its count. The counts add up to `total`, which is not 0.
fn choose<T>(options: impl Iterator<Item = (T, Wide)>, total: Wide, rng: &mut Rng) -> T {
    let mut roll = rng.fraction();
    let mut chosen = None;
    // If rounding leaves some of the roll over, it goes to the last option that is possible.
    for (option, count) in options.filter(|(_, count)| !count.is_zero()) {
        chosen = Some(option);
        roll -= count.over(total);
        if roll < 0.0 {
            break;
        }
    }
    chosen.expect("a count above 0 has a term above 0")
}

/// Lays `count` mines evenly among clear `cells`, with one draw each (Floyd's algorithm).
fn scatter(count: usize, cells: &[Cell], mines: &mut Grid<bool>, rng: &mut Rng) {
    for last in cells.len() - count..cells.len() {
        let drawn = cells[rng.below(last as u32 + 1) as usize];
        let cell = if mines[drawn] { cells[last] } else { drawn };
        mines[cell] = true;
    }
}
