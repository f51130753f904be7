//! Recording the search of a graph.

use breadth::{Limits, Observer};
use breadth_graph::{Answer, Graph, GraphSearch, Node};

use super::search::{Ending, FoundPath, PathCost, Recording};
use crate::algorithm::Algorithm;

impl<'a> Recording<'a, Node> {
    /// Sets up a search from the starts to the goals, and remembers about `max_nodes` nodes of it.
    /// With no goals, the search spreads as far as it can.
    pub fn graph(
        graph: &'a Graph,
        [starts, goals]: [&[Node]; 2],
        algorithm: Algorithm,
        limits: Limits,
        max_nodes: usize,
    ) -> Self {
        let asked_for = algorithm.graph_algorithm();
        let mut search = GraphSearch::new(graph, starts, goals, asked_for, limits);
        let running = Algorithm::of_graph_method(search.method());
        let run_for = move |expansions, observer: &mut dyn Observer<Node>| {
            let answer = search.run_for(expansions, observer);
            (ending_of(answer, graph.is_weighted()), search.stats())
        };
        let mut recording = Self::new(running, max_nodes, Box::new(run_for));
        recording.has_goal = !goals.is_empty();
        recording
    }
}

impl Recording<'static, Node> {
    /// The whole search of a graph that is small enough to be drawn by hand. Unlike
    /// [`graph`](Self::graph) it runs the very algorithm that is named, so BFS ignores weights.
    pub fn sketch(graph: &Graph, start: Node, goal: Option<Node>, algorithm: Algorithm) -> Self {
        let ends = [&[start], goal.as_slice()];
        let mut recording = match algorithm {
            Algorithm::Backtracking => Self::backtracking(graph, start, goal.as_slice()),
            Algorithm::Bfs | Algorithm::Bidirectional if graph.is_weighted() => {
                let cost_of = |nodes: &[Node]| graph.cost_of(nodes).map(PathCost::Weight);
                let ends = ends.map(<[Node]>::to_vec);
                Recording::by_steps(graph, ends, algorithm, Limits::new(), usize::MAX, cost_of)
                    .completed()
            }
            _ => Recording::graph(graph, ends, algorithm, Limits::new(), usize::MAX).completed(),
        };
        recording.has_goal = goal.is_some();
        recording
    }
}

fn ending_of(answer: Answer, is_weighted: bool) -> Ending<Node> {
    match answer {
        Answer::Found(path) => Ok(Some(FoundPath {
            states: path.nodes().to_vec(),
            is_proven_shortest: path.is_proven_shortest(),
            cost: is_weighted.then(|| PathCost::Weight(path.cost())),
        })),
        Answer::Unreachable => Ok(None),
        Answer::Stopped(stop) => Err(stop),
    }
}
