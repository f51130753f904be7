//! The lines of a picture. Nodes are known by their indices from here on.

use std::collections::HashMap;

use breadth_graph::{Direction, Graph, Node, Weight};

/// All the edges from one node to another, which are drawn as one line.
pub(super) struct Link {
    pub from: usize,
    pub to: usize,
    /// The least weight among them, which is the one that a search takes.
    pub weight: Weight,
    pub edges: usize,
}

/// The links of a graph. Without directions there is one for both ways.
pub(super) struct Links {
    pub all: Vec<Link>,
    pub is_directed: bool,
    index_of: HashMap<(usize, usize), usize>,
}

impl Links {
    pub fn of(graph: &Graph) -> Self {
        let mut links = Self {
            all: Vec::new(),
            is_directed: graph.direction() == Direction::Directed,
            index_of: HashMap::new(),
        };
        for from in graph.nodes() {
            for (to, weight) in graph.edges_from(from) {
                links.add(from.index(), to.index(), weight);
            }
        }
        if !links.is_directed {
            // Each edge was met at both of its ends.
            for link in &mut links.all {
                link.edges /= 2;
            }
        }
        links
    }

    fn add(&mut self, from: usize, to: usize, weight: Weight) {
        let key = self.key(from, to);
        let index = *self.index_of.entry(key).or_insert(self.all.len());
        let Some(link) = self.all.get_mut(index) else {
            self.all.push(Link {
                from,
                to,
                weight,
                edges: 1,
            });
            return;
        };
        link.edges += 1;
        if weight < link.weight {
            link.weight = weight;
        }
    }

    fn key(&self, from: usize, to: usize) -> (usize, usize) {
        if self.is_directed || from <= to {
            (from, to)
        } else {
            (to, from)
        }
    }

    /// The index of the link that leads from one node to another.
    pub fn between(&self, from: usize, to: usize) -> Option<usize> {
        self.index_of.get(&self.key(from, to)).copied()
    }

    /// The indices of the links of a path.
    pub fn along(&self, path: &[Node]) -> Vec<usize> {
        let link_of = |step: &[Node]| self.between(step[0].index(), step[1].index());
        path.windows(2).filter_map(link_of).collect()
    }

    /// Whether another link goes the opposite way.
    pub fn has_opposite(&self, link: &Link) -> bool {
        self.is_directed && self.between(link.to, link.from).is_some()
    }
}
