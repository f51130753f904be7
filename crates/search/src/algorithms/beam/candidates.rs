//! The successors of a layer, while they wait to be ranked.

use crate::store::Id;
use crate::{Budget, Stop};

pub(super) struct Candidates<S, R, K> {
    rank: R,
    all: Vec<Candidate<S>>,
    /// The rank and the index of each candidate. Sorting these spares moving the states.
    order: Vec<(K, u32)>,
    /// Once they are sorted, how many of them have been taken.
    taken: Option<usize>,
    /// How many states the budget has counted here.
    counted: usize,
}

pub(super) struct Candidate<S> {
    pub state: S,
    pub parent: Id,
    /// Its position among the successors of its parent.
    pub index: u32,
}

impl<S, R: Fn(&S) -> K, K: Ord> Candidates<S, R, K> {
    pub fn new(rank: R) -> Self {
        Self {
            rank,
            all: Vec::new(),
            order: Vec::new(),
            taken: None,
            counted: 0,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn is_sorted(&self) -> bool {
        self.taken.is_some()
    }

    #[inline]
    pub fn reserve(&mut self, more: usize, budget: &mut Budget) -> Result<(), Stop> {
        let len = self.all.len() + more;
        if len > u32::MAX as usize {
            return Err(Stop::Full);
        }
        budget.recount_states(&mut self.counted, len)?;
        budget.reserve(&mut self.all, more)?;
        budget.reserve(&mut self.order, more)
    }

    #[inline]
    pub fn push(&mut self, candidate: Candidate<S>) {
        let rank = (self.rank)(&candidate.state);
        self.order.push((rank, self.all.len() as u32));
        self.all.push(candidate);
    }

    /// Puts the best first, and of equally good ones the one seen first.
    pub fn sort(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        // A stable sort is quickest here, as ranks have few different values. It borrows up to as
        // much memory again.
        let scratch_bytes = size_of_val(&self.order[..]);
        budget.allocate(scratch_bytes)?;
        self.order.sort_by(|a, b| a.0.cmp(&b.0));
        budget.release(scratch_bytes);
        self.taken = Some(0);
        Ok(())
    }

    /// The best of the sorted candidates that are left.
    #[inline]
    pub fn best(&self) -> Option<&Candidate<S>> {
        let (_, index) = self.order.get(self.taken?)?;
        Some(&self.all[*index as usize])
    }

    /// Removes the best candidate, and says how many have been removed.
    #[inline]
    pub fn pop(&mut self) -> usize {
        let taken = self.taken.get_or_insert(0);
        *taken += 1;
        *taken
    }

    pub fn clear(&mut self) {
        self.all.clear();
        self.order.clear();
        self.taken = None;
    }
}
