//! The second stage: the entries of each bucket are ordered by their row.

use std::sync::atomic::Ordering::Relaxed;

use breadth::Stop;
use rayon::prelude::*;

use super::{Clock, Entries};
use crate::memory::zeros;

/// A thread's copy of the bucket that it sorts.
#[derive(Default)]
struct Scratch {
    entries: Vec<u32>,
    weights: Vec<u64>,
}

impl Entries {
    /// Sorts every bucket and unpacks its entries. Gives the offsets of the rows.
    pub(super) fn sort(&self, clock: &Clock) -> Result<Vec<u32>, Stop> {
        let mut offsets = zeros(self.buckets.node_count + 1)?;
        // A row's offset is the end of the row before it.
        let row_ends = offsets[1..].par_chunks_mut(self.buckets.rows_in_each());
        let sort = |copy: &mut Scratch, (bucket, row_ends): (usize, &mut [u32])| {
            clock.check()?;
            self.sort_bucket(bucket, row_ends, copy);
            Ok(())
        };
        row_ends
            .enumerate()
            .try_for_each_init(Scratch::default, sort)?;
        Ok(offsets)
    }

    /// A counting sort. `cursors` has a zero for each row, and is left with where that row ends.
    fn sort_bucket(&self, bucket: usize, cursors: &mut [u32], copy: &mut Scratch) {
        let buckets = self.buckets;
        let start = self.bucket_starts[bucket];
        let positions = start as usize..self.bucket_starts[bucket + 1] as usize;
        let neighbours = &self.neighbours[..];
        let entries = neighbours[positions.clone()].iter();
        let weights = self.weights.get(positions).unwrap_or_default().iter();
        copy.entries.clear();
        copy.entries
            .extend(entries.map(|entry| entry.load(Relaxed)));
        copy.weights.clear();
        copy.weights
            .extend(weights.map(|weight| weight.load(Relaxed)));

        for &entry in &copy.entries {
            cursors[buckets.row_in(entry)] += 1;
        }
        let mut row_start = start;
        for cursor in cursors.iter_mut() {
            let count = *cursor;
            *cursor = row_start;
            row_start += count;
        }

        let copied_weights = &copy.weights[..];
        for (place, &entry) in copy.entries.iter().enumerate() {
            let cursor = &mut cursors[buckets.row_in(entry)];
            let position = *cursor as usize;
            *cursor += 1;
            neighbours[position].store(buckets.neighbour_in(entry), Relaxed);
            if let Some(&weight) = copied_weights.get(place) {
                self.weights[position].store(weight, Relaxed);
            }
        }
    }
}
