//! The priority queue of A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// So many low bits of an estimate are dropped to make it fit 32. A step is about 2²⁹ units and an
/// estimate is below 2⁵⁸, so what is left is exact to half a step.
const DROPPED_BITS: u32 = 28;

/// Each entry is one number, so that comparing two is a single comparison:
///
/// ```text
/// bits   127 ............ 64   63 ............ 32   31 ...... 0
///        cost + estimate       estimate, roughly    node
/// ```
///
/// The least comes first. So of two nodes that promise equally short routes, it is the one nearer
/// to the goal.
#[derive(Default)]
pub struct Frontier {
    heap: BinaryHeap<Reverse<u128>>,
}

impl Frontier {
    /// `cost` and `estimate` are in the units of [`Length`](crate::Length).
    #[inline]
    pub fn push(&mut self, node: u32, cost: u64, estimate: u64) {
        let total = u128::from(cost + estimate);
        let rough_estimate = u128::from(estimate >> DROPPED_BITS);
        let entry = (total << 64) | (rough_estimate << 32) | u128::from(node);
        self.heap.push(Reverse(entry));
    }

    /// Takes out the most promising node.
    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        let Reverse(entry) = self.heap.pop()?;
        Some(entry as u32)
    }

    pub fn clear(&mut self) {
        self.heap.clear();
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        self.heap.len() * size_of::<u128>()
    }
}
