//! Cheapest first: the frontier of Dijkstra's algorithm and A*.

use std::collections::BinaryHeap;

use super::Entry;
use super::buckets::Buckets;
use crate::{Budget, Cost, Stop};

pub(crate) enum PriorityQueue<C> {
    /// For any costs.
    Heap(BinaryHeap<Entry<C>>),
    /// For whole costs only.
    Buckets(Buckets<C>),
}

impl<C: Cost> PriorityQueue<C> {
    pub fn new(uses_buckets: bool) -> Self {
        if uses_buckets {
            Self::Buckets(Buckets::new())
        } else {
            Self::Heap(BinaryHeap::new())
        }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Heap(heap) => heap.is_empty(),
            Self::Buckets(buckets) => buckets.is_empty(),
        }
    }

    /// Makes room for `more` entries. Pushing needs that first.
    #[inline]
    pub fn reserve(&mut self, more: usize, budget: &mut Budget) -> Result<(), Stop> {
        match self {
            Self::Heap(heap) => budget.reserve(heap, more),
            Self::Buckets(buckets) => buckets.reserve(more, budget),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry<C>) {
        match self {
            Self::Heap(heap) => heap.push(entry),
            Self::Buckets(buckets) => buckets.push(entry),
        }
    }

    /// The entry of the lowest priority, which stays in the queue.
    #[inline(always)]
    pub fn peek(&mut self) -> Option<Entry<C>> {
        match self {
            Self::Heap(heap) => heap.peek().copied(),
            Self::Buckets(buckets) => buckets.peek(),
        }
    }

    /// The entries of the same priority behind the one that [`peek`](Self::peek) just gave, in
    /// order. A heap cannot tell, and gives none.
    #[inline]
    pub fn upcoming(&self) -> impl Iterator<Item = Entry<C>> {
        let mut rest_of_bucket = match self {
            Self::Heap(_) => None,
            Self::Buckets(buckets) => Some(buckets.upcoming()),
        };
        std::iter::from_fn(move || rest_of_bucket.as_mut()?.next())
    }

    /// Removes the entry that [`peek`](Self::peek) just gave.
    #[inline(always)]
    pub fn pop(&mut self) {
        match self {
            Self::Heap(heap) => drop(heap.pop()),
            Self::Buckets(buckets) => buckets.pop(),
        }
    }

    /// Prepares for entries that must come before some that were popped already.
    pub fn rewind(&mut self) {
        if let Self::Buckets(buckets) = self {
            buckets.rewind();
        }
    }
}
