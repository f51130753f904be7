//! Adjacency lists as compressed sparse rows.

use std::ops::Range;

use super::node::Node;
use crate::memory::bytes_of;
use crate::weight::Sum;

/// For each node the *row* of its neighbours. All rows lie in one array, one after another:
///
/// ```text
/// 0 → 1, 2     offsets     0     2  2  3
/// 1 →          neighbours  1  2  0
/// 2 → 0
/// ```
#[derive(Clone, Debug)]
pub struct Rows {
    /// Where each row begins, and at last where the last one ends.
    pub offsets: Vec<u32>,
    pub neighbours: Vec<Node>,
    /// The stored weight of the edge to each of `neighbours`. It is empty in a graph without any.
    pub weights: Vec<u64>,
}

impl Rows {
    /// The number of rows. Unlisted nodes have none.
    #[inline]
    pub fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    #[inline]
    pub fn has_row(&self, node: Node) -> bool {
        node.index() < self.len()
    }

    /// Where the row of `node` lies among `neighbours`.
    #[inline]
    pub fn positions(&self, node: Node) -> Range<usize> {
        match self.offsets.get(node.index()..node.index() + 2) {
            Some(&[start, end]) => start as usize..end as usize,
            _ => 0..0,
        }
    }

    #[inline]
    pub fn row(&self, node: Node) -> &[Node] {
        &self.neighbours[self.positions(node)]
    }

    #[inline]
    pub fn degree(&self, node: Node) -> usize {
        self.positions(node).len()
    }

    /// The stored weight of the edge at `position`.
    #[inline]
    pub fn weight_at(&self, position: usize) -> Sum {
        self.weights
            .get(position)
            .map_or(1, |&stored| stored.into())
    }

    /// The neighbours of `node`, each with the stored weight of its edge.
    #[inline]
    pub fn edges(&self, node: Node) -> impl Iterator<Item = (Node, Sum)> {
        let edge_at = |position| (self.neighbours[position], self.weight_at(position));
        self.positions(node).map(edge_at)
    }

    pub fn memory(&self) -> usize {
        bytes_of(&self.offsets) + bytes_of(&self.neighbours) + bytes_of(&self.weights)
    }
}
