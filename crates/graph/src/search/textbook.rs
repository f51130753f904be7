//! Graphs on the general engine: the textbook algorithms, which can be paused and watched.

use std::fmt;

use breadth::{
    AStar, Bfs, Bidirectional, BoxedSearch, Dfs, Event, Limits, Observer, Outcome, Space, Stats,
    Successors, Weighted,
};
use foldhash::HashSet;

use super::{Algorithm, Answer, Method, Path};
use crate::weight::{Scale, Sum};
use crate::{Edge, Graph, Node};

/// A textbook search of a graph that can run in slices and be watched.
///
/// ```
/// use breadth_graph::{Algorithm, Direction, Event, Fate, Graph, GraphSearch, Limits, Node};
///
/// let graph = Graph::from_edges([("a", "b"), ("b", "d"), ("a", "c")], Direction::Directed)?;
/// let start = graph.node("a")?;
/// let mut order = String::new();
/// let mut search = GraphSearch::new(&graph, &[start], &[], Algorithm::Bfs, Limits::new());
/// let _ = search.run_for(u64::MAX, &mut |event: Event<Node>| {
///     if event.fate == Fate::Expanded {
///         order += &graph.name(*event.state).to_string();
///     }
/// });
/// assert_eq!(order, "abcd");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct GraphSearch<'a> {
    graph: &'a Graph,
    engine: Engine<'a>,
    method: Method,
}

/// They differ in the type of their costs.
enum Engine<'a> {
    Steps(BoxedSearch<'a, Node, Edge>),
    Units(BoxedSearch<'a, Node, Edge, Sum>),
    Floats(BoxedSearch<'a, Node, Edge, f64>),
}

impl<'a> GraphSearch<'a> {
    /// Sets up a search for the nearest pair of a start and a goal. With no goals it spreads as far
    /// as it can. `Auto` is `Bfs` here, and with weights so is `Bidirectional`.
    pub fn new(
        graph: &'a Graph,
        starts: &[Node],
        goals: &[Node],
        algorithm: Algorithm,
        limits: Limits,
    ) -> Self {
        let method = match algorithm {
            Algorithm::Dfs => Method::Dfs,
            Algorithm::Dijkstra => Method::Dijkstra,
            _ if graph.is_weighted() => Method::Dijkstra,
            Algorithm::Bidirectional if !goals.is_empty() => Method::Bidirectional,
            _ => Method::Bfs,
        };
        let starts = starts.iter().copied();
        let goal_set: HashSet<Node> = goals.iter().copied().collect();
        let is_goal = move |node: &Node| goal_set.contains(node);
        let engine = match method {
            Method::Bfs => {
                let bfs = Bfs::new(graph).limits(limits);
                Engine::Steps(bfs.start(starts, is_goal).boxed())
            }
            Method::Dfs => {
                let dfs = Dfs::new(graph).limits(limits);
                Engine::Steps(dfs.start(starts, is_goal).boxed())
            }
            Method::Bidirectional => {
                let both_ways = Bidirectional::new(graph).limits(limits);
                Engine::Steps(both_ways.start(starts, goals.iter().copied()).boxed())
            }
            _ if graph.has_exact_weights() => {
                let dijkstra = AStar::new(InUnits(graph)).limits(limits);
                Engine::Units(dijkstra.start(starts, is_goal).boxed())
            }
            _ => {
                let dijkstra = AStar::new(graph).limits(limits);
                Engine::Floats(dijkstra.start(starts, is_goal).boxed())
            }
        };
        Self {
            graph,
            engine,
            method,
        }
    }

    /// Runs until there is an answer or a limit is reached.
    pub fn run(&mut self) -> Answer {
        self.run_for(u64::MAX, &mut ())
    }

    /// Runs for at most this many expansions. See [`breadth::Search::run_for`].
    pub fn run_for(
        &mut self,
        expansions: u64,
        observer: &mut (impl Observer<Node> + ?Sized),
    ) -> Answer {
        let graph = self.graph;
        match &mut self.engine {
            Engine::Steps(search) => answer_of(search.run_for(expansions, observer), graph),
            Engine::Floats(search) => answer_of(search.run_for(expansions, observer), graph),
            Engine::Units(search) => {
                let scale = graph.scale;
                let mut observer = InWeights { observer, scale };
                answer_of(search.run_for(expansions, &mut observer), graph)
            }
        }
    }

    /// Replaces the limits, so that a stopped search can go on. The work so far counts against the
    /// new ones.
    pub fn set_limits(&mut self, limits: Limits) {
        match &mut self.engine {
            Engine::Steps(search) => search.set_limits(limits),
            Engine::Units(search) => search.set_limits(limits),
            Engine::Floats(search) => search.set_limits(limits),
        }
    }

    /// The work so far.
    pub fn stats(&self) -> Stats {
        match &self.engine {
            Engine::Steps(search) => search.stats(),
            Engine::Units(search) => search.stats(),
            Engine::Floats(search) => search.stats(),
        }
    }

    /// The method that stands behind the algorithm asked for.
    pub fn method(&self) -> Method {
        self.method
    }
}

impl fmt::Debug for GraphSearch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GraphSearch")
            .field("method", &self.method)
            .finish_non_exhaustive()
    }
}

fn answer_of<C>(outcome: Outcome<Node, Edge, C>, graph: &Graph) -> Answer {
    match outcome {
        Outcome::Found(path) => {
            let is_proven_shortest = path.is_proven_shortest();
            Answer::Found(Path::new(graph, path.into_states(), is_proven_shortest))
        }
        Outcome::Unreachable => Answer::Unreachable,
        Outcome::Stopped(stop) => Answer::Stopped(stop),
    }
}

/// A graph whose costs are its stored weights, which add up exactly.
struct InUnits<'a>(&'a Graph);

impl Space for InUnits<'_> {
    type State = Node;
    type Action = Edge;

    fn successors(&self, node: &Node, out: &mut Successors<Node, Edge>) {
        self.0.successors(node, out);
    }
}

impl Weighted for InUnits<'_> {
    type Cost = Sum;

    fn cost(&self, _: &Node, edge: &Edge, _: &Node) -> Sum {
        self.0.outgoing.weight_at(edge.position())
    }
}

/// Passes events on with their costs as users know them.
struct InWeights<'a, O: ?Sized> {
    observer: &'a mut O,
    scale: Scale,
}

impl<O: Observer<Node> + ?Sized> Observer<Node> for InWeights<'_, O> {
    fn observe(&mut self, mut event: Event<'_, Node>) {
        let in_weight = |units: f64| self.scale.weight(units as Sum).to_f64();
        event.cost = event.cost.map(in_weight);
        self.observer.observe(event);
    }

    fn is_watching(&self) -> bool {
        self.observer.is_watching()
    }
}
