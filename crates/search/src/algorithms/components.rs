//! Connected components.

use std::hash::Hash;

use crate::store::{Id, Insertion, Store};
use crate::{Budget, ByState, Limits, Stop};

/// The connected components of `states` and of all that can be reached from them.
///
/// A move joins its two states, whichever way it goes. Components come in the order of their first
/// states, and the states of each in the order found. `next` is asked once about each state. Like a
/// `Vec`, it panics when memory runs out.
///
/// ```
/// let parts = breadth::components(0..6, |&n| [(n + 2) % 6]);
/// assert_eq!(parts, [[0, 2, 4], [1, 3, 5]]);
/// ```
pub fn components<S: Eq + Hash, I: IntoIterator<Item = S>>(
    states: impl IntoIterator<Item = S>,
    mut next: impl FnMut(&S) -> I,
) -> Vec<Vec<S>> {
    let mut floods = Floods {
        store: Store::new(),
        joined_to: Vec::new(),
        budget: Budget::paused(Limits::new()),
    };
    for state in states {
        if let Err(stop) = floods.flood_from(state, &mut next) {
            panic!("`components` cannot go on: {stop}");
        }
    }
    floods.into_components()
}

/// One breadth-first search from each state that no earlier one has seen.
///
/// Where moves are one-way, a search can run into the states of an earlier one, and the two are
/// then one component. A union-find forest keeps track of that.
struct Floods<S> {
    store: Store<S>,
    /// For each state, an earlier state of its component, or itself if it is the first.
    joined_to: Vec<Id>,
    budget: Budget,
}

impl<S: Eq + Hash> Floods<S> {
    fn flood_from<I: IntoIterator<Item = S>>(
        &mut self,
        start: S,
        next: &mut impl FnMut(&S) -> I,
    ) -> Result<(), Stop> {
        let first = self.store.len();
        self.add(start, first)?;
        let mut front = first;
        while front < self.store.len() {
            for successor in next(self.store.state(front)) {
                let id = self.add(successor, first)?;
                if id < first {
                    self.join(id, first);
                }
            }
            front += 1;
        }
        Ok(())
    }

    /// The number of `state`. If it is new, it is joined to the state `first`.
    #[inline]
    fn add(&mut self, state: S, first: Id) -> Result<Id, Stop> {
        self.store.reserve(&ByState, 1, &mut self.budget)?;
        match self.store.insert(&ByState, state, None) {
            Insertion::New(id) => {
                self.joined_to.push(first);
                Ok(id)
            }
            Insertion::Duplicate(_, twin) => Ok(twin.expect("a hash table knows the twin")),
        }
    }

    /// The first state of the component of `id`. Each state on the way skips one, so that the way
    /// is shorter the next time (path halving).
    fn first_of(&mut self, mut id: Id) -> Id {
        loop {
            let earlier = self.joined_to[id as usize];
            if earlier == id {
                return id;
            }
            let still_earlier = self.joined_to[earlier as usize];
            self.joined_to[id as usize] = still_earlier;
            id = still_earlier;
        }
    }

    fn join(&mut self, a: Id, b: Id) {
        let a = self.first_of(a);
        let b = self.first_of(b);
        self.joined_to[a.max(b) as usize] = a.min(b);
    }

    fn into_components(self) -> Vec<Vec<S>> {
        let mut components: Vec<Vec<S>> = Vec::new();
        let mut component_of = Vec::with_capacity(self.joined_to.len());
        for (id, state) in self.store.into_states().into_iter().enumerate() {
            let earlier = self.joined_to[id] as usize;
            if earlier == id {
                component_of.push(components.len());
                components.push(Vec::new());
            } else {
                component_of.push(component_of[earlier]);
            }
            components[component_of[id]].push(state);
        }
        components
    }
}
