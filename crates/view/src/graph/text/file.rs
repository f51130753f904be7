//! A sketch from any form that `breadth graph` reads.

use std::collections::VecDeque;
use std::time::Duration;

use breadth_draw::graph::sketch::{Edge, Sketch, TooBig};
use breadth_graph::{Direction, Graph, GraphFile, Limits, LoadError, Node, ReadOptions};

/// A small file can unpack or expand to millions of edges, and these bounds stop that early.
const MAX_MEMORY: usize = 24 << 20;
const MAX_TIME: Duration = Duration::from_secs(2);

/// A file with the options that read it.
pub struct File<'a> {
    bytes: &'a [u8],
    options: ReadOptions,
    file: GraphFile,
}

impl<'a> File<'a> {
    pub fn read(bytes: &'a [u8], with_weights: bool) -> Result<Self, LoadError> {
        let limits = Limits::new().memory(MAX_MEMORY).time(MAX_TIME);
        let options = ReadOptions::new().limits(limits).weighted(with_weights);
        let file = GraphFile::read(bytes, &options)?;
        Ok(Self {
            bytes,
            options,
            file,
        })
    }

    pub fn notes(&self) -> &[String] {
        self.file.notes()
    }

    /// Its nodes get no positions.
    pub fn sketch(&self) -> Result<Sketch, TooBig> {
        let graph = self.file.graph();
        let mut sketch = Sketch::default();
        for node in graph.nodes() {
            sketch.add_node(&graph.name(node).to_string())?;
        }
        if graph.edge_count() > Sketch::MAX_EDGES {
            return Err(TooBig::Edges);
        }
        for edge in self.edges() {
            sketch.add_edge(edge.ends, edge.weight)?;
        }
        sketch.is_directed = graph.direction() == Direction::Directed;
        if let Some((start, goal)) = self.file.ends() {
            sketch.start = start.index();
            sketch.goal = Some(goal.index());
        }
        Ok(sketch)
    }

    /// A [`Graph`] does not keep its list of edges, but the user may still switch the direction.
    /// So the file is read both ways: with directions it tells which end of an edge comes first,
    /// and without them which edges come first.
    fn edges(&self) -> Vec<Edge> {
        let own = self.file.graph();
        let [directed, undirected] =
            [Direction::Directed, Direction::Undirected].map(|direction| {
                let options = self.options.clone().direction(direction);
                let graph = GraphFile::read(self.bytes, &options).ok()?.into_graph();
                let is_alike =
                    graph.edge_count() == own.edge_count() && names(&graph) == names(own);
                is_alike.then_some(graph)
            });
        let rows = edges_by_first_node(directed.as_ref().unwrap_or(own));
        match undirected {
            Some(undirected) => in_listed_order(rows, &undirected),
            None => rows.into_iter().flatten().collect(),
        }
    }
}

fn names(graph: &Graph) -> Vec<String> {
    let name = |node| graph.name(node).to_string();
    graph.nodes().map(name).collect()
}

/// Each edge once. One without a direction counts for its earlier node.
fn edges_by_first_node(graph: &Graph) -> Vec<VecDeque<Edge>> {
    let row_of = |from: Node| {
        let mut row = VecDeque::new();
        let mut loop_ends = 0;
        for (to, weight) in graph.edges_from(from) {
            loop_ends += usize::from(to == from);
            let is_met_again = to < from || to == from && loop_ends % 2 == 0;
            if graph.direction() == Direction::Directed || !is_met_again {
                row.push_back(Edge {
                    ends: [from.index(), to.index()],
                    weight: graph.is_weighted().then_some(weight),
                });
            }
        }
        row
    };
    graph.nodes().map(row_of).collect()
}

/// Merges the rows: an edge is due once each of its ends is the other's next neighbour.
fn in_listed_order(mut rows: Vec<VecDeque<Edge>>, undirected: &Graph) -> Vec<Edge> {
    let neighbours_of = |node| undirected.neighbours(node).iter().map(|next| next.index());
    let mut neighbours: Vec<VecDeque<usize>> = Vec::new();
    for node in undirected.nodes() {
        neighbours.push(neighbours_of(node).collect());
    }
    let mut edges = Vec::new();
    loop {
        let is_due = |edge: &mut Edge| {
            let [from, to] = edge.ends;
            neighbours[from].front() == Some(&to) && neighbours[to].front() == Some(&from)
        };
        let Some(edge) = rows.iter_mut().find_map(|row| row.pop_front_if(is_due)) else {
            break;
        };
        for end in edge.ends {
            neighbours[end].pop_front();
        }
        edges.push(edge);
    }
    edges.extend(rows.into_iter().flatten());
    edges
}
