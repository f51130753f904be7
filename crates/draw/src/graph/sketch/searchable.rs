//! A sketch as a graph that can be searched, with its neighbours in a chosen order.

use breadth_graph::{Direction, Graph, GraphBuilder};

use super::model::{Edge, Sketch};

/// The order in which a search takes the neighbours of a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NeighbourOrder {
    /// As textbooks do: `a` before `B`, and `v2` before `v10`.
    #[default]
    ByName,
    /// In the order of the edges, as the command line does.
    AsListed,
}

impl Sketch {
    /// The graph to search. Its nodes are named by their indices, so they have those indices there
    /// too. Of parallel edges it has only [the one that counts](Self::edge_between).
    pub fn graph(&self, order: NeighbourOrder) -> Graph {
        let counts = |&index: &usize| self.edge_between(self.edges[index].ends) == Some(index);
        let indices = (0..self.edges.len()).filter(counts);
        let mut edges: Vec<Edge> = indices.map(|index| self.edges[index]).collect();
        if order == NeighbourOrder::ByName {
            self.sort_by_names(&mut edges);
        }

        let direction = if self.is_directed {
            Direction::Directed
        } else {
            Direction::Undirected
        };
        let mut builder = GraphBuilder::new(direction);
        for node in 0..self.nodes.len() {
            builder.add_node(node);
        }
        for edge in edges {
            let [from, to] = edge.ends;
            match edge.weight {
                Some(weight) => builder.add_weighted_edge(from, to, weight),
                None => builder.add_edge(from, to),
            }
        }
        builder.build().expect("a sketch is far below the limits")
    }

    /// The indices of the nodes in the natural order of their names.
    pub fn nodes_by_name(&self) -> Vec<usize> {
        let mut nodes: Vec<usize> = (0..self.nodes.len()).collect();
        nodes.sort_by_cached_key(|&node| {
            let name = &self.nodes[node].name;
            (natural_key(name), name)
        });
        nodes
    }

    /// A graph keeps neighbours in the order of its edges. With the edges sorted by their earlier
    /// end and then by their later one, every node meets its neighbours in order.
    fn sort_by_names(&self, edges: &mut [Edge]) {
        let mut rank_of = vec![0; self.nodes.len()];
        for (rank, node) in self.nodes_by_name().into_iter().enumerate() {
            rank_of[node] = rank;
        }
        edges.sort_by_key(|edge| {
            let [from, to] = edge.ends.map(|end| rank_of[end]);
            (from.min(to), from.max(to))
        });
    }
}

/// A run of digits, or a run of other characters.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Run {
    /// Without leading zeros, a longer number is a greater one.
    Number {
        length: usize,
        digits: Vec<char>,
    },
    Text(Vec<char>),
}

fn natural_key(name: &str) -> Vec<Run> {
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    let runs = characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let key_of = |run: &[char]| {
        if !run[0].is_ascii_digit() {
            return Run::Text(run.to_vec());
        }
        let zeros = run.iter().take_while(|&&digit| digit == '0').count();
        let digits = run[zeros..].to_vec();
        let length = digits.len();
        Run::Number { length, digits }
    };
    runs.map(key_of).collect()
}
