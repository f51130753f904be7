//! What A* knows so far, and how one move changes it.

use super::events::with_cost;
use super::history::{ExpansionNumber, History};
use crate::control::Origin;
use crate::frontier::{Entry, PriorityQueue};
use crate::space::cost::checked_sum;
use crate::store::{Id, Insertion, Store};
use crate::{Budget, Cost, Fate, Identity, Observer, Stop};

/// The cheapest ways known so far, and the frontier that they end in.
pub(crate) struct Tree<S, C, I, H> {
    pub identity: I,
    pub(super) heuristic: H,
    /// In place of a state's parent it holds the expansion that found the state.
    pub store: Store<S>,
    pub(super) history: History,
    /// For each state, the cost of the cheapest way known.
    pub costs: Vec<C>,
    /// For each state, what the goal test said. It is asked only once, as it may keep count.
    pub(super) verdicts: Vec<Verdict>,
    pub(super) frontier: PriorityQueue<C>,
    /// `None` unless all shortest paths are wanted.
    pub ties: Option<Vec<Tie<C>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Untested,
    Goal,
    /// No goal, or one that has been reported.
    Passed,
}

/// A further parent: a way to `child` that was as cheap as the best one known at the time.
pub(crate) struct Tie<C> {
    pub child: Id,
    pub parent: Id,
    pub cost: C,
}

/// A way to a successor of the state being expanded.
pub(super) struct Way<S, C> {
    pub state: S,
    /// The state's hash or dense index.
    pub code: u64,
    pub cost: C,
    pub origin: Origin,
    pub via: ExpansionNumber,
}

impl<S, C, I, H> Tree<S, C, I, H> {
    pub fn new(identity: I, heuristic: H, frontier: PriorityQueue<C>) -> Self {
        Self {
            identity,
            heuristic,
            store: Store::with_ids(),
            history: History::default(),
            costs: Vec::new(),
            verdicts: Vec::new(),
            frontier,
            ties: None,
        }
    }

    /// The state that the cheapest way known to `id` comes from.
    pub fn parent(&self, id: Id) -> Option<Id> {
        let via = self.store.parent(id)?;
        Some(self.history.state_of(via))
    }
}

impl<S, C: Cost, I: Identity<S>, H: Fn(&S) -> C> Tree<S, C, I, H> {
    /// Keeps a way if it is the first or the cheapest to its state so far, and queues the state.
    #[inline(always)]
    pub(super) fn relax(&mut self, way: Way<S, C>, observer: &mut (impl Observer<S> + ?Sized)) {
        let Way {
            state,
            code,
            cost,
            origin,
            via,
        } = way;
        let id = match self
            .store
            .insert_coded(&self.identity, code, state, Some(via))
        {
            Insertion::New(id) => {
                self.costs.push(cost);
                self.verdicts.push(Verdict::Untested);
                id
            }
            Insertion::Duplicate(state, twin) => {
                let id = twin.expect("this store knows the numbers of its states");
                let known = self.costs[id as usize];
                if cost >= known {
                    if let (Some(ties), Some(parent)) = (&mut self.ties, origin.parent)
                        && cost == known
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
                self.costs[id as usize] = cost;
                self.store.replace(id, state, via);
                // With a key, the twin of a goal need not be one.
                if self.verdicts[id as usize] == Verdict::Goal {
                    self.verdicts[id as usize] = Verdict::Untested;
                }
                id
            }
        };
        if observer.is_watching() {
            let event = origin.event(self.store.state(id), Fate::New, Some(id));
            with_cost(observer, &self.heuristic, Some(cost)).observe(event);
        }
        self.enqueue(id, cost, origin.depth);
    }

    /// Drops a way to `state` whose cost overflows. Says whether the state is lost by that, which
    /// it is not if another way to it is known.
    #[cold]
    pub(super) fn leave_out(
        &self,
        state: S,
        origin: Origin,
        observer: &mut (impl Observer<S> + ?Sized),
    ) -> bool {
        let is_known = self.store.contains(&self.identity, &state);
        let fate = if is_known {
            Fate::Duplicate
        } else {
            Fate::Pruned
        };
        with_cost(observer, &self.heuristic, None).observe(origin.event(&state, fate, None));
        !is_known
    }

    #[inline(always)]
    pub(super) fn enqueue(&mut self, id: Id, cost: C, depth: u32) {
        let estimate = (self.heuristic)(self.store.state(id));
        let mut priority = cost;
        if estimate > C::default() {
            // A priority need only be a lower bound on the whole path. If the sum does not fit,
            // the greater of its two terms is one.
            let greater = if estimate > cost { estimate } else { cost };
            priority = checked_sum(cost, estimate).unwrap_or(greater);
        }
        self.frontier.push(Entry {
            priority,
            cost,
            id,
            depth,
        });
    }

    /// Whether the state `id` is a goal that is yet to be reported.
    #[inline]
    pub(super) fn is_unreported_goal(&mut self, id: Id, goal: &mut impl FnMut(&S) -> bool) -> bool {
        let verdict = &mut self.verdicts[id as usize];
        if *verdict == Verdict::Untested {
            let is_goal = goal(self.store.state(id));
            *verdict = if is_goal {
                Verdict::Goal
            } else {
                Verdict::Passed
            };
        }
        *verdict == Verdict::Goal
    }

    /// Whether a cheaper way to the state has been found since `entry` was queued.
    #[inline]
    pub(super) fn is_stale(&self, entry: &Entry<C>) -> bool {
        entry.cost > self.costs[entry.id as usize]
    }

    /// Tells the observer that the state of `entry` is being expanded.
    pub(super) fn report_expanded(
        &self,
        entry: &Entry<C>,
        observer: &mut (impl Observer<S> + ?Sized),
    ) {
        let origin = Origin::forward(self.parent(entry.id), entry.depth);
        let event = origin.event(self.store.state(entry.id), Fate::Expanded, Some(entry.id));
        with_cost(observer, &self.heuristic, Some(entry.cost)).observe(event);
    }

    /// Makes room for one more expansion, with so many successors.
    #[inline(always)]
    pub(super) fn reserve(&mut self, more: usize, budget: &mut Budget) -> Result<(), Stop> {
        self.store.reserve(&self.identity, more, budget)?;
        self.history.reserve(budget)?;
        budget.reserve(&mut self.costs, more)?;
        budget.reserve(&mut self.verdicts, more)?;
        if let Some(ties) = &mut self.ties {
            budget.reserve(ties, more)?;
        }
        self.frontier.reserve(more, budget)
    }
}
