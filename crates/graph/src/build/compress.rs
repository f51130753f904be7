//! From a list of edges to compressed rows, by a counting sort on several threads.
//!
//! Each thread has a *share* of the list, and first counts how many entries its share adds to each
//! row. Every row is then divided among the shares, in their order. So no two threads write the
//! same place, and a row keeps the order of the list whatever the number of threads.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use breadth::{Budget, Limits, Stop};
use rayon::prelude::*;

use crate::graph::{Direction, Node, Rows};
use crate::memory::zeros;

/// The limits are checked after so many edges, and fewer are not worth a thread.
const CHUNK_EDGES: usize = if cfg!(test) { 8 } else { 1 << 16 };
/// A share has a table with four bytes a node. Beyond the first two, each must have this many edges
/// a node, which keeps all the tables to about a byte an edge.
const EDGES_PER_NODE_IN_A_SHARE: usize = 4;

/// In whose row an edge is entered.
#[derive(Clone, Copy)]
pub enum Orientation {
    /// In that of its first node.
    Forward,
    /// In that of its second node.
    Backward,
    BothWays,
}

/// Edges between nodes that count from 0.
pub struct EdgeList<'a> {
    pub edges: &'a [[u32; 2]],
    /// One for each edge, or none.
    pub weights: &'a [u64],
    pub node_count: usize,
}

/// The part of the list that one thread sorts.
struct Share {
    edges: Range<usize>,
    /// For each row, at first how many entries the share has, and then where the next one goes.
    cursors: Vec<u32>,
    budget: Budget,
}

impl EdgeList<'_> {
    /// The most bytes that the rows of the graph and the work on them take.
    pub fn memory_to_compress(&self, direction: Direction) -> usize {
        let offset_tables = match direction {
            Direction::Directed => 2,
            Direction::Undirected => 1,
        };
        let tables = (offset_tables + self.share_count()) * self.node_count * size_of::<u32>();
        tables + size_of_val(self.edges) + 2 * size_of_val(self.weights)
    }

    pub fn compress(&self, orientation: Orientation, limits: &Limits) -> Result<Rows, Stop> {
        let mut shares = self.shares(limits)?;
        shares.par_iter_mut().try_for_each(|share| {
            self.for_each_entry(share, orientation, |count, _, _| *count += 1)
        })?;
        let offsets = self.divide_rows(&mut shares)?;

        // Atomics let threads write to one array in safe code. A relaxed store is a plain one.
        let entry_count = offsets[self.node_count] as usize;
        let neighbours: Vec<AtomicU32> = zeros(entry_count)?;
        let has_weights = !self.weights.is_empty();
        let weights: Vec<AtomicU64> = zeros(if has_weights { entry_count } else { 0 })?;
        shares.par_iter_mut().try_for_each(|share| {
            self.for_each_entry(share, orientation, |cursor, neighbour, edge| {
                let position = *cursor as usize;
                *cursor += 1;
                neighbours[position].store(neighbour, Relaxed);
                if has_weights {
                    weights[position].store(self.weights[edge], Relaxed);
                }
            })
        })?;

        // These reuse the arrays, and compile to nothing.
        let as_node = |neighbour: AtomicU32| Node(neighbour.into_inner());
        Ok(Rows {
            offsets,
            neighbours: neighbours.into_iter().map(as_node).collect(),
            weights: weights.into_iter().map(AtomicU64::into_inner).collect(),
        })
    }

    fn share_count(&self) -> usize {
        let edges_per_node = self.edges.len() / self.node_count.max(1);
        let affordable = (edges_per_node / EDGES_PER_NODE_IN_A_SHARE).max(2);
        let worthwhile = (self.edges.len() / CHUNK_EDGES).max(1);
        rayon::current_num_threads().min(affordable).min(worthwhile)
    }

    fn shares(&self, limits: &Limits) -> Result<Vec<Share>, Stop> {
        let share_len = self.edges.len().div_ceil(self.share_count());
        let to_share = |edges| {
            Ok(Share {
                edges,
                cursors: zeros(self.node_count)?,
                budget: Budget::new(limits.clone()),
            })
        };
        pieces(0..self.edges.len(), share_len)
            .map(to_share)
            .collect()
    }

    /// Calls `visit` for each entry that the share adds to a row: with the cursor of that row, the
    /// neighbour, and the edge's place in the list.
    #[inline]
    fn for_each_entry(
        &self,
        share: &mut Share,
        orientation: Orientation,
        visit: impl Fn(&mut u32, u32, usize),
    ) -> Result<(), Stop> {
        let cursors = &mut share.cursors[..];
        for chunk in pieces(share.edges.clone(), CHUNK_EDGES) {
            share.budget.check()?;
            share.budget.spend(chunk.len() as u64, 0);
            for (edge, &[from, to]) in chunk.clone().zip(&self.edges[chunk]) {
                if !matches!(orientation, Orientation::Backward) {
                    visit(&mut cursors[from as usize], to, edge);
                }
                if !matches!(orientation, Orientation::Forward) {
                    visit(&mut cursors[to as usize], from, edge);
                }
            }
        }
        Ok(())
    }

    /// Turns the shares' counts into positions, and gives where each row begins.
    fn divide_rows(&self, shares: &mut [Share]) -> Result<Vec<u32>, Stop> {
        let mut offsets = zeros(self.node_count + 1)?;
        let mut position = 0;
        for node in 0..self.node_count {
            for share in shares.iter_mut() {
                let count = share.cursors[node];
                share.cursors[node] = position;
                position += count;
            }
            offsets[node + 1] = position;
        }
        Ok(offsets)
    }
}

/// `range` in pieces of at most `len`.
fn pieces(range: Range<usize>, len: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = range.clone().step_by(len.max(1));
    starts.map(move |start| start..range.end.min(start + len))
}
