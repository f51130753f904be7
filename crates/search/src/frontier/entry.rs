//! What a priority queue holds.

use std::cmp::Ordering;

use crate::Cost;
use crate::store::Id;

/// A state that waits in A*'s frontier. A state has several entries if cheaper ways to it turned
/// up while it waited.
#[derive(Clone, Copy)]
pub(crate) struct Entry<C> {
    /// The cost and the estimate of the rest together: the textbook's f = g + h.
    pub priority: C,
    /// The cost of the way to the state: the textbook's g.
    pub cost: C,
    pub id: Id,
    /// The steps of that way.
    pub depth: u32,
}

/// The standard heap gives its greatest entry first. So an entry is greater if its priority is
/// lower, then if it is farther along, then if its state was seen sooner.
impl<C: Cost> Ord for Entry<C> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let compare = |a: &C, b: &C| a.partial_cmp(b).unwrap_or(Ordering::Equal);
        compare(&other.priority, &self.priority)
            .then_with(|| compare(&self.cost, &other.cost))
            .then_with(|| other.id.cmp(&self.id))
    }
}

impl<C: Cost> PartialOrd for Entry<C> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<C: Cost> PartialEq for Entry<C> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<C: Cost> Eq for Entry<C> {}
