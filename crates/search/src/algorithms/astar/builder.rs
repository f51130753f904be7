//! Setting up A*.

use super::AStarRun;
use super::tree::Tree;
use crate::algorithms::builder::{common_methods, dense_method, implement_debug};
use crate::frontier::PriorityQueue;
use crate::{ByState, Identity, Limits, Search, Space, Weighted, WholeCost};

type Estimate<P> = fn(&<P as Space>::State) -> <P as Weighted>::Cost;

/// A*: finds a cheapest path. Without a [heuristic](Self::heuristic) it is Dijkstra's algorithm.
///
/// Of states that look equally good, the one farthest along is expanded first, then the one seen
/// first. The search panics if a move's cost is negative or NaN.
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
    uses_buckets: bool,
}

implement_debug!(AStar < P, I, H > { uses_buckets });

impl<P: Weighted> AStar<P, ByState, Estimate<P>> {
    /// Sets up a search of `space`, which may be a reference.
    pub fn new(space: P) -> Self {
        Self {
            space,
            identity: ByState,
            limits: Limits::new(),
            heuristic: |_| P::Cost::default(),
            uses_buckets: false,
        }
    }
}

impl<P: Weighted, I, H> AStar<P, I, H> {
    common_methods!(AStar<H> { heuristic, uses_buckets });
    dense_method!(AStar<H> { heuristic, uses_buckets }, "four bytes");

    /// Guides the search with an estimate of the cost from a state to the nearest goal.
    ///
    /// It must never overestimate, or the path may not be the cheapest. It need not be consistent:
    /// a state is expanded again when a cheaper way to it turns up. A negative estimate counts as
    /// 0.
    pub fn heuristic<F: Fn(&P::State) -> P::Cost>(self, heuristic: F) -> AStar<P, I, F> {
        AStar {
            space: self.space,
            identity: self.identity,
            limits: self.limits,
            heuristic,
            uses_buckets: self.uses_buckets,
        }
    }

    /// Keeps the frontier in a bucket queue (a radix heap), which is faster than the binary heap.
    /// With costs of 0 and 1 the search is then 0-1 BFS. Costs may be of any size.
    ///
    /// Of equally cheap paths it may find another than the binary heap, but always the same one.
    pub fn buckets(self) -> Self
    where
        P::Cost: WholeCost,
    {
        Self {
            uses_buckets: true,
            ..self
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
        let frontier = PriorityQueue::new(self.uses_buckets);
        let tree = Tree::new(self.identity, self.heuristic, frontier);
        let run = AStarRun::new(self.space, goal, starts.into_iter().collect(), tree);
        Search::new(run, self.limits)
    }
}
