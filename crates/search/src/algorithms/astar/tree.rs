//! What A* knows so far, and how one move changes it.

use super::events::with_cost;
use super::history::ExpansionNumber;
use crate::control::Origin;
use crate::frontier::{Entry, PriorityQueue};
use crate::space::cost::checked_sum;
use crate::store::{Id, Insertion, Store};
use crate::{Budget, Cost, Fate, Identity, Observer, Stop};

/// The cheapest ways known so far, and the frontier that they end in.
pub(crate) struct Tree<S, C, I, H> {
    pub identity: I,
    pub(super) heuristic: H,
    pub store: Store<S>,
    /// One for each state of the store.
    pub labels: Vec<Label<C>>,
    pub(super) frontier: PriorityQueue<C>,
    /// `None` unless all shortest paths are wanted.
    pub ties: Option<Vec<Tie<C>>>,
}

/// The cheapest way known to a state.
#[derive(Clone, Copy)]
pub(crate) struct Label<C> {
    pub cost: C,
    pub(super) depth: u32,
    /// The expansion that found this way.
    pub(super) via: ExpansionNumber,
    /// Whether the state is known to be no goal, or was reported as one.
    pub(super) is_tested: bool,
}

/// A further parent: a way to `child` that was as cheap as the best one known at the time.
pub(crate) struct Tie<C> {
    pub child: Id,
    pub parent: Id,
    pub cost: C,
}

impl<S, C: Cost, I: Identity<S>, H: Fn(&S) -> C> Tree<S, C, I, H> {
    /// Keeps a way to `state` if it is the first or the cheapest so far, and queues the state.
    #[inline(always)]
    pub(super) fn relax(
        &mut self,
        state: S,
        code: u64,
        cost: C,
        origin: Origin,
        via: ExpansionNumber,
        observer: &mut (impl Observer<S> + ?Sized),
    ) {
        let way = Label {
            cost,
            depth: origin.depth,
            via,
            is_tested: false,
        };
        let id = match self
            .store
            .insert_coded(&self.identity, code, state, origin.parent)
        {
            Insertion::New(id) => {
                self.labels.push(way);
                id
            }
            Insertion::Duplicate(state, twin) => {
                let id = twin.expect("this store knows the numbers of its states");
                let known = &mut self.labels[id as usize];
                if cost >= known.cost {
                    if let (Some(ties), Some(parent)) = (&mut self.ties, origin.parent)
                        && cost == known.cost
                    {
                        ties.push(Tie {
                            child: id,
                            parent,
                            cost,
                        });
                    }
                    let event = origin.event(&state, Fate::Duplicate, None);
                    with_cost(observer, &self.heuristic, Some(cost)).observe(event);
                    return;
                }
                *known = Label {
                    is_tested: known.is_tested,
                    ..way
                };
                self.store.replace(id, state, origin.parent);
                id
            }
        };
        if observer.is_watching() {
            let event = origin.event(self.store.state(id), Fate::New, Some(id));
            with_cost(observer, &self.heuristic, Some(cost)).observe(event);
        }
        self.enqueue(id, cost);
    }

    /// Drops a way to `state` whose cost overflows. Says whether the state is lost by that, which
    /// it is not if another way to it is known.
    #[cold]
    pub(super) fn leave_out(
        &self,
        state: &S,
        origin: Origin,
        observer: &mut (impl Observer<S> + ?Sized),
    ) -> bool {
        let is_known = self.store.contains(&self.identity, state);
        let fate = if is_known {
            Fate::Duplicate
        } else {
            Fate::Pruned
        };
        with_cost(observer, &self.heuristic, None).observe(origin.event(state, fate, None));
        !is_known
    }

    #[inline(always)]
    pub(super) fn enqueue(&mut self, id: Id, cost: C) {
        let estimate = (self.heuristic)(self.store.state(id));
        let mut priority = cost;
        if estimate > C::default() {
            // A priority need only be a lower bound on the whole path. If the sum does not fit,
            // the greater of its two terms is one.
            let greater = if estimate > cost { estimate } else { cost };
            priority = checked_sum(cost, estimate).unwrap_or(greater);
        }
        self.frontier.push(Entry { priority, cost, id });
    }

    /// Tests the state `id`, unless it is known to be no goal or was reported as one.
    #[inline]
    pub(super) fn is_unreported_goal(&mut self, id: Id, goal: &mut impl FnMut(&S) -> bool) -> bool {
        let label = &mut self.labels[id as usize];
        if !label.is_tested && goal(self.store.state(id)) {
            return true;
        }
        label.is_tested = true;
        false
    }

    /// Whether a cheaper way to the state has been found since `entry` was queued.
    #[inline]
    pub(super) fn is_stale(&self, entry: &Entry<C>) -> bool {
        entry.cost > self.labels[entry.id as usize].cost
    }

    #[inline(always)]
    pub(super) fn reserve(&mut self, more: usize, budget: &mut Budget) -> Result<(), Stop> {
        self.store.reserve(&self.identity, more, budget)?;
        budget.reserve(&mut self.labels, more)?;
        if let Some(ties) = &mut self.ties {
            budget.reserve(ties, more)?;
        }
        self.frontier.reserve(more, budget)
    }
}
