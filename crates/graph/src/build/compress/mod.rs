//! From a list of edges to compressed rows, by a counting sort in two stages on every core.
//!
//! An *entry* is one neighbour in one row. Putting each straight into its row would write all over
//! the array, and wait for the memory nearly every time. So the rows are grouped in a few hundred
//! *buckets* of consecutive nodes:
//!
//! 1. `distribute` appends each entry to its bucket. That writes to few places at a time.
//! 2. `sort` orders the entries of each bucket by their row. A bucket fits in the cache.
//!
//! Both keep the order of the list, so the rows are the same with any number of threads.

mod buckets;
mod distribute;
mod sort;

use std::sync::atomic::{AtomicU32, AtomicU64};

use breadth::Stop;

use super::clock::Clock;
use crate::graph::{Direction, Node, Rows};
use crate::memory::bytes_of;
use buckets::Buckets;

/// In whose row an edge is entered.
#[derive(Clone, Copy, PartialEq)]
enum Orientation {
    /// In that of its first node.
    Forward,
    /// In that of its second node.
    Backward,
    BothWays,
}

/// Edges between nodes that count from 0.
pub struct EdgeList {
    pub edges: Vec<[u32; 2]>,
    /// One for each edge, or none.
    pub weights: Vec<u64>,
    pub node_count: usize,
}

/// The entries of all rows, bucket after bucket.
///
/// Threads write to different places of the same arrays. Atomics allow that in safe code, and a
/// relaxed load or store costs what a plain one does.
struct Entries {
    buckets: Buckets,
    /// Where each bucket begins, and at last where the last one ends.
    bucket_starts: Vec<u32>,
    /// Until their bucket is sorted, these are [packed](Buckets::pack) with their rows.
    neighbours: Vec<AtomicU32>,
    weights: Vec<AtomicU64>,
}

impl EdgeList {
    /// The bytes that compressing takes beside the list. The entries are as large as it is.
    pub fn memory_to_compress(&self) -> usize {
        let offsets = 2 * self.node_count * size_of::<u32>();
        offsets + bytes_of(&self.edges) + 2 * bytes_of(&self.weights)
    }

    /// The rows of the edges that leave each node, and if they are directed, of those that enter it.
    pub fn compress(
        self,
        direction: Direction,
        clock: &Clock,
    ) -> Result<(Rows, Option<Rows>), Stop> {
        let (outgoing, reversed) = match direction {
            Direction::Undirected => (self.distribute(Orientation::BothWays, clock)?, None),
            Direction::Directed => {
                let outgoing = self.distribute(Orientation::Forward, clock)?;
                (
                    outgoing,
                    Some(self.distribute(Orientation::Backward, clock)?),
                )
            }
        };
        // That makes room for the copy of a bucket, which is large if one node has most edges.
        drop(self);
        let reversed = reversed.map(|entries| entries.into_rows(clock));
        Ok((outgoing.into_rows(clock)?, reversed.transpose()?))
    }
}

impl Entries {
    fn into_rows(self, clock: &Clock) -> Result<Rows, Stop> {
        let offsets = self.sort(clock)?;
        // These reuse the arrays, and compile to nothing.
        let as_node = |neighbour: AtomicU32| Node(neighbour.into_inner());
        Ok(Rows {
            offsets,
            neighbours: self.neighbours.into_iter().map(as_node).collect(),
            weights: self
                .weights
                .into_iter()
                .map(AtomicU64::into_inner)
                .collect(),
        })
    }
}
