//! The tree of shortest paths, which a picture is laid out by.

use breadth::Limits;
use breadth_graph::{Graph, Node, Weight};
use breadth_record::{Algorithm, Recording};

use super::links::Links;
use super::size::MAX_RECORDED_NODES;

/// For each node by its index: how it is reached from the nearest start, if it is.
pub(super) struct Tree {
    pub distances: Vec<Option<Weight>>,
    pub parents: Vec<Option<usize>>,
}

impl Tree {
    /// The tree that BFS grows, or with weights Dijkstra's algorithm, as far as `within`.
    pub fn new(graph: &Graph, starts: &[Node], within: Option<Weight>) -> Self {
        let found = graph.distances(starts, within, Limits::new());
        let found = found.expect("a search without limits does not stop");
        let mut distances = vec![None; graph.node_count()];
        for node in graph.nodes() {
            distances[node.index()] = found.get(node);
        }

        let ends = [starts, &[]];
        let limits = Limits::new();
        let mut search = Recording::graph(graph, ends, Algorithm::Bfs, limits, MAX_RECORDED_NODES);
        search.advance(u64::MAX);
        let visits = search.trace.nodes();
        let mut parents = vec![None; graph.node_count()];
        // A later visit is by a cheaper way, so the last one stays.
        for visit in visits {
            let node = visit.state.index();
            let parent = visit.parent().map(|parent| visits[parent].state.index());
            if distances[node].is_some() {
                parents[node] = parent.filter(|&parent| distances[parent].is_some());
            }
        }
        Self { distances, parents }
    }

    /// Makes `path` a branch of the tree, if it is a shortest path to its end. Where several are
    /// equally short, the search may have chosen another than the tree did.
    pub fn adopt(&mut self, graph: &Graph, path: &[Node]) {
        let Some(end) = path.last() else {
            return;
        };
        if graph.cost_of(path) != self.distances[end.index()] {
            return;
        }
        for step in path.windows(2) {
            self.parents[step[1].index()] = Some(step[0].index());
        }
    }

    pub fn reaches(&self, node: usize) -> bool {
        self.distances[node].is_some()
    }

    /// The number of nodes that it reaches.
    pub fn size(&self) -> usize {
        self.distances.iter().flatten().count()
    }

    /// The indices of its links.
    pub fn links(&self, links: &Links) -> Vec<usize> {
        let link_to = |node: usize| links.between(self.parents[node]?, node);
        (0..self.parents.len()).filter_map(link_to).collect()
    }
}
