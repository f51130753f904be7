//! Recording a search that counts each move as one, by the algorithm that is named.
//!
//! The libraries choose between BFS and Dijkstra's algorithm by whether moves differ in cost, but a
//! student wants to see either on any problem.

use breadth::{
    AStar, Backward, Bfs, Bidirectional, Limits, Observer, Outcome, Space, Successors, Weighted,
};

use super::search::{FoundPath, PathCost, Recording};
use crate::algorithm::Algorithm;

impl<'a, S: Clone + Eq + std::hash::Hash + 'a> Recording<'a, S> {
    /// Sets up a search for the fewest steps. `cost_of` adds up the path that it finds.
    pub(super) fn by_steps<P: Backward<State = S, Action: 'a> + 'a>(
        space: P,
        [starts, goals]: [Vec<S>; 2],
        algorithm: Algorithm,
        limits: Limits,
        max_nodes: usize,
        cost_of: impl Fn(&[S]) -> Option<PathCost> + 'a,
    ) -> Self {
        let wanted = goals.clone();
        let is_goal = move |state: &S| wanted.contains(state);
        let (algorithm, mut search) = match algorithm {
            Algorithm::Bidirectional if !goals.is_empty() => {
                let both_ways = Bidirectional::new(space).limits(limits);
                (algorithm, both_ways.start(starts, goals).boxed())
            }
            // It is A* without a heuristic.
            Algorithm::Dijkstra => {
                let dijkstra = AStar::new(UnitCosts(space)).limits(limits);
                (algorithm, dijkstra.start(starts, is_goal).boxed())
            }
            _ => {
                let bfs = Bfs::new(space).limits(limits);
                (Algorithm::Bfs, bfs.start(starts, is_goal).boxed())
            }
        };
        let run_for = move |expansions, observer: &mut dyn Observer<S>| {
            let ending = match search.run_for(expansions, observer) {
                Outcome::Found(path) => Ok(Some(FoundPath {
                    cost: cost_of(path.states()),
                    is_proven_shortest: path.is_proven_shortest(),
                    states: path.into_states(),
                })),
                Outcome::Unreachable => Ok(None),
                Outcome::Stopped(stop) => Err(stop),
            };
            (ending, search.stats())
        };
        Self::new(algorithm, max_nodes, Box::new(run_for))
    }
}

/// The same space, in which every move costs 1.
struct UnitCosts<P>(P);

impl<P: Space> Space for UnitCosts<P> {
    type State = P::State;
    type Action = P::Action;

    fn successors(&self, state: &P::State, out: &mut Successors<P::State, P::Action>) {
        self.0.successors(state, out);
    }
}

impl<P: Space> Weighted for UnitCosts<P> {
    type Cost = u32;

    fn cost(&self, _: &P::State, _: &P::Action, _: &P::State) -> u32 {
        1
    }
}
