//! The fast path of A*: generating successors a little before they are needed.
//!
//! A large search spends most of its time waiting for the hash table's memory. A bucket queue can
//! tell which states come next, so their successors are generated together, and the slots of all
//! of them are fetched at once. The loop then goes on exactly as it would have, and finds the
//! successors ready. A state that jumps the queue meanwhile is expanded in the plain way.

use super::tree::Tree;
use crate::expansion::Expander;
use crate::frontier::Entry;
use crate::store::Store;
use crate::{Budget, Cost, Identity, Observer, Space};

/// Enough states for the cache misses of their successors to overlap.
const MAX_STATES: usize = 16;
/// It ends early when it has this many successors.
const MAX_SUCCESSORS: usize = 128;
/// A smaller search sits in the cache.
const MIN_STORE: u32 = 1 << 15;

/// The successors of one state, with their hashes or dense indices.
pub(super) struct Generated<S, A> {
    pub expander: Expander<S, A>,
    pub codes: Vec<u64>,
}

impl<S, A> Generated<S, A> {
    /// It is boxed so that handing one over is a swap of two pointers.
    pub fn new() -> Box<Self> {
        Box::new(Self {
            expander: Expander::new(),
            codes: Vec::new(),
        })
    }

    /// Works out the codes of the successors, and starts fetching their slots.
    #[inline(always)]
    pub fn prefetch(&mut self, store: &Store<S>, identity: &impl Identity<S>) {
        self.codes.clear();
        self.codes.extend(self.expander.states().map(|state| {
            let code = identity.code(state);
            store.prefetch(identity, code);
            code
        }));
    }
}

pub(super) struct Lookahead<S, A, C> {
    /// The entries that were looked at, in the order of the queue, and their successors.
    entries: Vec<Entry<C>>,
    #[expect(clippy::vec_box, reason = "the boxes are swapped with one outside")]
    generated: Vec<Box<Generated<S, A>>>,
    /// How many of them have left the queue.
    taken: usize,
}

impl<S, A, C: Cost> Lookahead<S, A, C> {
    pub fn new() -> Self {
        Self {
            entries: Vec::new(),
            generated: Vec::new(),
            taken: 0,
        }
    }

    /// Whether it is time to look ahead again. An observer wants to hear of rejected moves, which
    /// only the plain way keeps.
    #[inline]
    pub fn is_due<I, H>(
        &self,
        tree: &Tree<S, C, I, H>,
        observer: &(impl Observer<S> + ?Sized),
    ) -> bool {
        !observer.is_watching() && self.taken == self.entries.len() && tree.store.len() >= MIN_STORE
    }

    /// Generates the successors of the states that follow the front of the queue at its priority.
    ///
    /// It stops at a goal, which the space may not expect to be asked about, and at anything else
    /// out of the ordinary. The loop meets that again in its turn.
    pub fn fill<H: Fn(&S) -> C>(
        &mut self,
        space: &impl Space<State = S, Action = A>,
        tree: &mut Tree<S, C, impl Identity<S>, H>,
        goal: &mut impl FnMut(&S) -> bool,
        budget: &mut Budget,
    ) {
        self.clear();
        let upcoming = tree
            .frontier
            .upcoming()
            .filter(|entry| !tree.is_stale(entry));
        self.entries.extend(upcoming.take(MAX_STATES));
        if self.generated.len() < self.entries.len() {
            self.generated
                .resize_with(self.entries.len(), Generated::new);
        }

        let mut ready = 0;
        let mut successors = 0;
        for (entry, generated) in self.entries.iter().zip(&mut self.generated) {
            let is_ordinary = successors < MAX_SUCCESSORS
                && entry.depth < budget.limits.depth
                && budget.check_interruption().is_ok()
                && !tree.is_unreported_goal(entry.id, goal);
            if !is_ordinary {
                break;
            }
            let state = tree.store.state(entry.id);
            let Ok(count) = generated.expander.generate(space, state, budget, &()) else {
                break;
            };
            successors += count;
            ready += 1;
        }
        self.entries.truncate(ready);
        for generated in &mut self.generated[..ready] {
            generated.prefetch(&tree.store, &tree.identity);
        }
        // A failure counts only once its state has its turn.
        budget.take_error();
    }

    /// If the successors of `entry` are ready, swaps them into `in_hand` and says so.
    #[inline]
    pub fn take(&mut self, entry: &Entry<C>, in_hand: &mut Box<Generated<S, A>>) -> bool {
        let is_next = |next: &Entry<C>| next.id == entry.id && next.cost == entry.cost;
        let is_ready = self.entries.get(self.taken).is_some_and(is_next);
        if is_ready {
            std::mem::swap(in_hand, &mut self.generated[self.taken]);
            self.taken += 1;
        }
        is_ready
    }

    pub fn clear(&mut self) {
        self.entries.clear();
        self.taken = 0;
    }
}
