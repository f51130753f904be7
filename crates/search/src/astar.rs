//! A*, and Dijkstra's algorithm as its special case.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use crate::identity::builder_methods;
use crate::search::{Advance, Sealed};
use crate::store::{Tree, bytes_of, for_each_successor, reserve};
use crate::{
    Algorithm, Budget, ByState, Cost, Fate, Identity, Limits, Observer, Path, Search, Side, Space,
    Stop, Successors, Weighted,
};

type Estimate<P> = fn(&<P as Space>::State) -> <P as Weighted>::Cost;

/// A*: finds a cheapest path. Without a [heuristic](Self::heuristic) it is Dijkstra's algorithm.
///
/// Of states that look equally good, the one farthest along is expanded first, then the one seen first.
///
/// ```
/// use breadth::{AStar, Space, Successors, Weighted};
///
/// /// Walk one stop for 2, or ride five for 7.
/// struct Line;
///
/// impl Space for Line {
///     type State = u32;
///     type Action = u32;
///
///     fn successors(&self, stop: &u32, out: &mut Successors<u32, u32>) {
///         out.push(2, stop + 1);
///         out.push(7, stop + 5);
///     }
/// }
///
/// impl Weighted for Line {
///     type Cost = u32;
///
///     fn cost(&self, _: &u32, &fare: &u32, _: &u32) -> u32 {
///         fare
///     }
/// }
///
/// let outcome = AStar::new(Line).heuristic(|&stop| stop.abs_diff(11)).start([0], |&stop| stop == 11).run();
/// assert_eq!(outcome.path().unwrap().cost(), 16);
/// ```
#[must_use]
pub struct AStar<P, I, H> {
    space: P,
    identity: I,
    limits: Limits,
    heuristic: H,
}

impl<P: Weighted> AStar<P, ByState, Estimate<P>> {
    /// Sets up a search of `space`, which may be a reference.
    pub fn new(space: P) -> Self {
        Self {
            space,
            identity: ByState,
            limits: Limits::new(),
            heuristic: |_| P::Cost::default(),
        }
    }
}

impl<P: Weighted, I, H> AStar<P, I, H> {
    builder_methods!(AStar<H> { heuristic });

    /// Guides the search with an estimate of the cost from a state to the nearest goal.
    ///
    /// It must never overestimate, or the path may not be the cheapest. It need not be consistent: a state is
    /// expanded again when a cheaper way to it turns up.
    pub fn heuristic<F: Fn(&P::State) -> P::Cost>(self, heuristic: F) -> AStar<P, I, F> {
        AStar {
            space: self.space,
            identity: self.identity,
            limits: self.limits,
            heuristic,
        }
    }

    /// Starts from all of `starts` at once. To reach everything, pass a `goal` that is never true.
    pub fn start<G>(
        self,
        starts: impl IntoIterator<Item = P::State>,
        goal: G,
    ) -> Search<AStarRun<P, I, H, G>>
    where
        I: Identity<P::State>,
        H: Fn(&P::State) -> P::Cost,
        G: FnMut(&P::State) -> bool,
    {
        let run = AStarRun {
            space: self.space,
            identity: self.identity,
            heuristic: self.heuristic,
            goal,
            starts: starts.into_iter().collect(),
            tree: Tree::new(Side::Forward),
            successors: Successors::new(),
            nodes: Vec::new(),
            open: BinaryHeap::new(),
            too_deep: Vec::new(),
        };
        Search::new(run, self.limits)
    }
}

/// [`AStar`] under way.
pub struct AStarRun<P: Weighted, I, H, G> {
    space: P,
    identity: I,
    heuristic: H,
    goal: G,
    starts: Vec<P::State>,
    tree: Tree<P::State>,
    successors: Successors<P::State, P::Action>,
    /// One for each state of the tree.
    nodes: Vec<Node<P::Cost>>,
    open: BinaryHeap<Open<P::Cost>>,
    /// Set aside at the depth limit, in case it is raised.
    too_deep: Vec<Open<P::Cost>>,
}

struct Node<C> {
    cost: C,
    depth: u32,
    tested: bool,
}

#[derive(Clone, Copy)]
struct Open<C> {
    estimate: C,
    cost: C,
    id: u32,
}

/// The greatest is expanded first.
impl<C: Cost> Ord for Open<C> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let compare = |a: &C, b: &C| a.partial_cmp(b).unwrap_or(Ordering::Equal);
        compare(&other.estimate, &self.estimate)
            .then_with(|| compare(&self.cost, &other.cost))
            .then_with(|| other.id.cmp(&self.id))
    }
}

impl<C: Cost> PartialOrd for Open<C> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<C: Cost> PartialEq for Open<C> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<C: Cost> Eq for Open<C> {}

impl<P: Weighted, I: Identity<P::State>, H: Fn(&P::State) -> P::Cost, G> AStarRun<P, I, H, G> {
    fn list_bytes(&self) -> usize {
        bytes_of(&self.nodes)
            + bytes_of(&self.too_deep)
            + self.open.capacity() * size_of::<Open<P::Cost>>()
    }

    fn reserve(&mut self, more: usize, budget: &mut Budget) -> Result<(), Stop> {
        let lists = self.list_bytes();
        self.tree.reserve(&self.identity, more, |_| lists, budget)?;
        let tree = self.tree.bytes(budget);
        reserve(&mut self.nodes, more, tree + lists, budget)?;
        if self.open.capacity() - self.open.len() < more {
            let more = more.max(self.open.capacity());
            budget.hold(
                tree + self.list_bytes() + (self.open.len() + more) * size_of::<Open<P::Cost>>(),
            )?;
            self.open
                .try_reserve_exact(more)
                .map_err(|_| Stop::Memory)?;
        }
        Ok(())
    }

    /// Expands the best open state.
    fn expand<O>(
        &mut self,
        best: Open<P::Cost>,
        budget: &mut Budget,
        observer: &mut O,
    ) -> Result<(), Stop>
    where
        O: Observer<P::State> + ?Sized,
    {
        budget.check()?;
        let from = self.tree.state(best.id).clone();
        self.successors.reset(observer.is_watching());
        self.space.successors(&from, &mut self.successors);
        self.reserve(self.successors.moves.len(), budget)?;

        self.open.pop();
        let watching = observer.is_watching();
        let place = self
            .tree
            .expanding(best.id, self.nodes[best.id as usize].depth, observer);
        for_each_successor(
            &mut self.successors,
            place,
            budget,
            observer,
            |action, state, observer| {
                let step = self.space.cost(&from, &action, &state);
                assert!(
                    step >= P::Cost::default(),
                    "the cost of a move must not be negative or NaN"
                );
                let cost = best.cost + step;
                let id = match self.tree.insert(
                    &self.identity,
                    self.identity.code(&state),
                    state,
                    place.parent,
                ) {
                    Ok(id) => {
                        self.nodes.push(Node {
                            cost,
                            depth: place.depth,
                            tested: false,
                        });
                        id
                    }
                    Err((_, Some(id))) if cost < self.nodes[id as usize].cost => {
                        let node = &mut self.nodes[id as usize];
                        (node.cost, node.depth) = (cost, place.depth);
                        self.tree.set_parent(id, place.parent);
                        id
                    }
                    Err((state, _)) => {
                        return place.report(observer, &state, Fate::Duplicate, None);
                    }
                };
                let state = self.tree.state(id);
                let mut priced = |mut event: crate::Event<'_, P::State>| {
                    event.cost = crate::number::as_float(cost);
                    event.estimate = crate::number::as_float((self.heuristic)(event.state));
                    observer.observe(event);
                };
                if watching {
                    place.report(&mut priced, state, Fate::New, Some(id));
                }
                self.open.push(Open {
                    estimate: cost + (self.heuristic)(state),
                    cost,
                    id,
                });
            },
        );
        Ok(())
    }

    /// The path to `id`, along the cheapest of any parallel moves.
    fn path(&mut self, id: u32, proven_shortest: bool) -> Path<P::State, P::Action, P::Cost> {
        let mut states = self.tree.branch(id);
        let (mut actions, mut cost) = (Vec::new(), P::Cost::default());
        for next in 1..states.len() {
            self.successors.reset(false);
            self.space
                .successors(&states[next - 1], &mut self.successors);
            let (step, action, state) = (self.successors.drain())
                .filter(|(_, state)| self.identity.same(state, &states[next]))
                .map(|(action, state)| {
                    (
                        self.space.cost(&states[next - 1], &action, &state),
                        action,
                        state,
                    )
                })
                .reduce(|best, other| if other.0 < best.0 { other } else { best })
                .expect("a space must give the same moves each time");
            (states[next], cost) = (state, cost + step);
            actions.push(action);
        }
        Path {
            states,
            actions,
            cost,
            proven_shortest,
        }
    }

    /// Whether a cheaper way to the state has been found since `open` was queued.
    fn is_stale(nodes: &[Node<P::Cost>], open: &Open<P::Cost>) -> bool {
        open.cost > nodes[open.id as usize].cost
    }
}

impl<P: Weighted, I, H, G> Sealed for AStarRun<P, I, H, G> {}

impl<P, I, H, G> Algorithm for AStarRun<P, I, H, G>
where
    P: Weighted,
    I: Identity<P::State>,
    H: Fn(&P::State) -> P::Cost,
    G: FnMut(&P::State) -> bool,
{
    type State = P::State;
    type Action = P::Action;
    type Cost = P::Cost;

    fn advance<O>(
        &mut self,
        budget: &mut Budget,
        observer: &mut O,
    ) -> Advance<P::State, P::Action, P::Cost>
    where
        O: Observer<P::State> + ?Sized,
    {
        if !self.starts.is_empty() {
            let mut priced = |mut event: crate::Event<'_, P::State>| {
                event.estimate = crate::number::as_float((self.heuristic)(event.state));
                observer.observe(event);
            };
            self.tree
                .plant(&self.identity, &mut self.starts, budget, &mut priced)?;
            for (state, id) in self.tree.states().iter().zip(0..) {
                self.nodes.push(Node {
                    cost: P::Cost::default(),
                    depth: 0,
                    tested: false,
                });
                self.open.push(Open {
                    estimate: (self.heuristic)(state),
                    cost: P::Cost::default(),
                    id,
                });
            }
        }
        let now_allowed =
            |open: &mut Open<P::Cost>| self.nodes[open.id as usize].depth < budget.limits.depth;
        self.open.extend(self.too_deep.extract_if(.., now_allowed));

        while let Some(&best) = self.open.peek() {
            if Self::is_stale(&self.nodes, &best) {
                self.open.pop();
                continue;
            }
            let node = &mut self.nodes[best.id as usize];
            if !std::mem::replace(&mut node.tested, true) && (self.goal)(self.tree.state(best.id)) {
                let proven = self
                    .too_deep
                    .iter()
                    .all(|aside| aside.estimate >= best.cost);
                return Ok(Some(self.path(best.id, proven)));
            }
            if budget.descend(node.depth).is_ok() {
                self.expand(best, budget, observer)?;
            } else {
                let held = self.tree.bytes(budget) + self.list_bytes();
                reserve(&mut self.too_deep, 1, held, budget)?;
                self.too_deep.extend(self.open.pop());
            }
        }
        self.too_deep
            .retain(|aside| !Self::is_stale(&self.nodes, aside));
        if self.too_deep.is_empty() {
            Ok(None)
        } else {
            Err(Stop::Depth)
        }
    }
}

impl<P: Weighted, I, H, G> Search<AStarRun<P, I, H, G>> {
    /// Every state reached so far with the least cost known for it. The costs are final after
    /// [`Unreachable`](crate::Outcome::Unreachable).
    pub fn distances(&self) -> impl Iterator<Item = (&P::State, P::Cost)> {
        self.run
            .tree
            .states()
            .iter()
            .zip(self.run.nodes.iter().map(|node| node.cost))
    }
}
