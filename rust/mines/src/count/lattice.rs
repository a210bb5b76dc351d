//! A layered graph whose paths are the layouts of a part.
//!
//! Once some groups have their mines, all that matters to the rest is what each open clue still
//! needs. So partial layouts with the same needs share a node, and an edge gives the next group some
//! number of mines. A frontier with billions of layouts has only a few nodes to a layer. Edges that
//! cannot reach the end are dropped, so every edge left is used by some layout.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;
use std::ops::Range;

use super::plan::{Group, Needs, Plan};
use super::{Budget, FoldHasher, empty};
use crate::field::Contradiction;

/// Bounds the table of one layer's nodes.
const MAX_LAYER: usize = 200_000;
/// Bounds the counts kept for all nodes together; each takes up to 32 bytes.
const MAX_COUNTS: usize = 4_000_000;
/// Up to this many nodes, searching a layer is quicker than hashing.
const SMALL_LAYER: usize = 24;

#[derive(Debug, Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

/// The range of mines on the paths that lead to a node, and where its counts are kept.
#[derive(Debug, Clone, Copy)]
pub struct Node {
    pub fewest: u16,
    pub most: u16,
    pub offset: u32,
}

impl Node {
    const UNREACHED: Self = Self { fewest: u16::MAX, most: 0, offset: 0 };

    /// Its stretch of a table of counts, with one entry for each number of mines.
    pub fn counts(self) -> Range<usize> {
        let offset = self.offset as usize;
        offset..offset + usize::from((self.most + 1).saturating_sub(self.fewest))
    }
}

/// The edges of one group. A group of an uncounted part has none.
#[derive(Debug, Clone, Default)]
pub struct Layer {
    pub edges: Range<usize>,
    /// Bit `n` is set if some layout gives the group `n` mines.
    pub takes: u16,
}

#[derive(Debug, Default)]
pub struct Lattice {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub layers: Vec<Layer>,
    /// The first and last node of each counted part.
    pub ends: Vec<(Node, Node)>,
    /// The length of a table of counts.
    pub counts: usize,
    pub complete: bool,
}

impl Lattice {
    /// Replaces the lattice with that of `plan`. `front` only lends its buffers.
    pub fn build(&mut self, plan: &Plan, front: &mut Front, budget: &mut Budget) -> Result<(), Contradiction> {
        empty(&mut self.nodes, 4 * plan.groups.len());
        empty(&mut self.edges, 6 * plan.groups.len());
        empty(&mut self.ends, plan.parts.len());
        self.layers.clear();
        self.layers.resize(plan.groups.len(), Layer::default());
        self.counts = 0;
        self.complete = true;
        for part in &plan.parts {
            let (first_node, first_edge) = (self.nodes.len(), self.edges.len());
            let groups = part.groups.clone();
            if !(part.fits && self.grow(plan, groups.clone(), front, budget)) {
                self.nodes.truncate(first_node);
                self.edges.truncate(first_edge);
                self.layers[groups].fill(Layer::default());
                self.complete = false;
            } else if front.next.is_empty() {
                return Err(Contradiction(part.clue));
            } else {
                self.prune(groups, first_node, first_edge);
            }
        }
        self.complete &= self.counts <= MAX_COUNTS;
        Ok(())
    }

    /// The fewest and the most mines that the counted parts can hold together.
    pub fn span(&self) -> (usize, usize) {
        let add = |(fewest, most), &(_, last): &(Node, Node)| {
            (fewest + usize::from(last.fewest), most + usize::from(last.most))
        };
        self.ends.iter().fold((0, 0), add)
    }

    /// Adds the layers of one part, and says whether they stayed within the bounds.
    fn grow(&mut self, plan: &Plan, groups: Range<usize>, front: &mut Front, budget: &mut Budget) -> bool {
        front.advance();
        front.next.push(0);
        self.nodes.push(Node { fewest: 0, most: 0, offset: 0 });
        for index in groups {
            let group = &plan.groups[index];
            let runes = &plan.rune_touches[group.runes.start as usize..group.runes.end as usize];
            front.advance();
            let (first_edge, first_to) = (self.edges.len(), self.nodes.len());
            let first_from = first_to - front.last.len();
            for source in 0..front.last.len() {
                let needs = front.last[source] | group.opens;
                for mines in choices(group, needs) {
                    let left = needs - Needs::from(mines) * group.unit;
                    let Some(left) = runes.iter().try_fold(left, |left, rune| rune.after(left, mines)) else {
                        continue;
                    };
                    let target = front.find_or_add(left);
                    self.edges.push(Edge { from: (first_from + source) as u32, to: (first_to + target) as u32, mines });
                }
                if self.edges.len() - first_edge > budget.0 || front.next.len() > MAX_LAYER {
                    budget.0 = budget.0.saturating_sub(self.edges.len() - first_edge);
                    return false;
                }
            }
            budget.0 -= self.edges.len() - first_edge;
            self.nodes.resize(first_to + front.next.len(), Node::UNREACHED);
            self.layers[index].edges = first_edge..self.edges.len();
        }
        true
    }

    /// Drops the newest part's dead ends, and finds the range of mines at each node that is left.
    fn prune(&mut self, groups: Range<usize>, first_node: usize, first_edge: usize) {
        // Until the offsets are given out, a non-zero one marks a node that reaches the end.
        let last_node = self.nodes.len() - 1;
        self.nodes[last_node].offset = 1;
        for edge in self.edges[first_edge..].iter().rev() {
            self.nodes[edge.from as usize].offset |= self.nodes[edge.to as usize].offset;
        }
        let mut kept = first_edge;
        for layer in &mut self.layers[groups] {
            let first = kept;
            for index in layer.edges.clone() {
                let edge = self.edges[index];
                let from = self.nodes[edge.from as usize];
                let to = &mut self.nodes[edge.to as usize];
                if to.offset != 0 {
                    to.fewest = to.fewest.min(from.fewest + u16::from(edge.mines));
                    to.most = to.most.max(from.most + u16::from(edge.mines));
                    layer.takes |= 1 << edge.mines;
                    self.edges[kept] = edge;
                    kept += 1;
                }
            }
            layer.edges = first..kept;
        }
        self.edges.truncate(kept);
        for node in &mut self.nodes[first_node..] {
            node.offset = self.counts.min(MAX_COUNTS) as u32;
            self.counts += node.counts().len();
        }
        self.ends.push((self.nodes[first_node], self.nodes[last_node]));
    }
}

/// The numbers of mines that overfill none of the group's numbers, and leave none more than it has room for.
fn choices(group: &Group, needs: Needs) -> Range<u8> {
    let (mut fewest, mut most) = (0, group.size() as u8);
    for touch in group.touches() {
        let need = (needs >> touch.shift) as u8 & 0xf;
        fewest = fewest.max(need.saturating_sub(touch.later));
        most = most.min(need);
    }
    fewest..most + 1
}

/// The needs at the nodes of the last layer and of the one being built.
#[derive(Debug, Default)]
pub struct Front {
    last: Vec<Needs>,
    next: Vec<Needs>,
    /// Finds the nodes of `next` past the first few. It is never iterated, so its order cannot matter.
    table: HashMap<Needs, u32, BuildHasherDefault<FoldHasher>>,
}

impl Front {
    fn advance(&mut self) {
        std::mem::swap(&mut self.last, &mut self.next);
        empty(&mut self.next, SMALL_LAYER);
        self.table.clear();
    }

    fn find_or_add(&mut self, needs: Needs) -> usize {
        let fresh = self.next.len();
        let index = if fresh < SMALL_LAYER {
            self.next.iter().position(|&known| known == needs).unwrap_or(fresh)
        } else {
            if self.table.is_empty() {
                self.table.extend(self.next.iter().copied().zip(0..));
            }
            *self.table.entry(needs).or_insert(fresh as u32) as usize
        };
        if index == fresh {
            self.next.push(needs);
        }
        index
    }
}
