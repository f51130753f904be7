//! The first stage: each entry goes to its bucket.
//!
//! Each thread has a *share* of the list, and first counts how many entries its share adds to each
//! bucket. Every bucket is then divided among the shares, in their order, so no two threads write
//! the same place.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use breadth::Stop;
use breadth_machine::prefetch_if_free;
use rayon::prelude::*;

use super::{Buckets, Clock, EdgeList, Entries, Orientation};
use crate::memory::zeros;

/// The clock is checked after so many edges, and fewer are not worth a thread.
const CHUNK_EDGES: usize = if cfg!(test) { 8 } else { 1 << 16 };

/// The processor does not foresee writes to hundreds of places in turn, so the place that is so far
/// ahead in the same bucket is fetched into the cache.
const PREFETCH_DISTANCE: usize = 16;

/// The part of the list that one thread distributes.
struct Share {
    edges: Range<usize>,
    /// For each bucket, at first how many entries the share has, and then where the next one goes.
    cursors: Vec<u32>,
}

impl EdgeList {
    pub(super) fn distribute(
        &self,
        orientation: Orientation,
        clock: &Clock,
    ) -> Result<Entries, Stop> {
        let entry_count = match orientation {
            Orientation::BothWays => 2 * self.edges.len(),
            _ => self.edges.len(),
        };
        let buckets = Buckets::new(self.node_count, entry_count);
        let mut shares = self.shares(buckets)?;
        shares.par_iter_mut().try_for_each(|share| {
            let counts = &mut share.cursors[..];
            self.for_each_entry(&share.edges, orientation, clock, |node, _, _| {
                counts[buckets.of(node)] += 1;
            })
        })?;

        let has_weights = !self.weights.is_empty();
        let entries = Entries {
            buckets,
            bucket_starts: divide(buckets, &mut shares)?,
            neighbours: zeros(entry_count)?,
            weights: zeros(if has_weights { entry_count } else { 0 })?,
        };
        shares.par_iter_mut().try_for_each(|share| {
            let cursors = &mut share.cursors[..];
            let neighbours = &entries.neighbours[..];
            self.for_each_entry(&share.edges, orientation, clock, |node, neighbour, edge| {
                let cursor = &mut cursors[buckets.of(node)];
                let position = *cursor as usize;
                *cursor += 1;
                if let Some(later) = neighbours.get(position + PREFETCH_DISTANCE) {
                    prefetch_if_free(later);
                }
                neighbours[position].store(buckets.pack(node, neighbour), Relaxed);
                if has_weights {
                    entries.weights[position].store(self.weights[edge], Relaxed);
                }
            })
        })?;
        Ok(entries)
    }

    fn shares(&self, buckets: Buckets) -> Result<Vec<Share>, Stop> {
        // This keeps the cursors of all shares to about a byte an edge.
        let least_len = CHUNK_EDGES.max(buckets.count() * size_of::<u32>());
        let even_len = self.edges.len().div_ceil(rayon::current_num_threads());
        let to_share = |edges| {
            let cursors = zeros(buckets.count())?;
            Ok(Share { edges, cursors })
        };
        let ranges = pieces(0..self.edges.len(), even_len.max(least_len));
        ranges.map(to_share).collect()
    }

    /// Calls `visit` for each entry that `edges` add: with the node whose row it is in, the
    /// neighbour, and the edge's place in the list.
    #[inline]
    fn for_each_entry(
        &self,
        edges: &Range<usize>,
        orientation: Orientation,
        clock: &Clock,
        mut visit: impl FnMut(u32, u32, usize),
    ) -> Result<(), Stop> {
        for chunk in pieces(edges.clone(), CHUNK_EDGES) {
            clock.check()?;
            for (edge, &[from, to]) in chunk.clone().zip(&self.edges[chunk]) {
                if orientation != Orientation::Backward {
                    visit(from, to, edge);
                }
                if orientation != Orientation::Forward {
                    visit(to, from, edge);
                }
            }
        }
        Ok(())
    }
}

/// Turns the shares' counts into positions, and gives where each bucket begins.
fn divide(buckets: Buckets, shares: &mut [Share]) -> Result<Vec<u32>, Stop> {
    let mut starts = zeros(buckets.count() + 1)?;
    let mut position = 0;
    for bucket in 0..buckets.count() {
        for share in shares.iter_mut() {
            let count = share.cursors[bucket];
            share.cursors[bucket] = position;
            position += count;
        }
        starts[bucket + 1] = position;
    }
    Ok(starts)
}

/// `range` in pieces of at most `len`.
fn pieces(range: Range<usize>, len: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = range.clone().step_by(len);
    starts.map(move |start| start..range.end.min(start + len))
}
