//! The connected parts of a sketch, without directions, loops and parallel edges.

use crate::graph::sketch::model::Sketch;

const UNREACHED: usize = usize::MAX;

/// A connected part. It numbers its nodes from 0, which is its root.
pub struct Component {
    /// The index that each node has in the sketch.
    pub nodes: Vec<usize>,
    pub links: Vec<[usize; 2]>,
    pub neighbours: Vec<Vec<usize>>,
}

impl Component {
    /// The start is the root of the first. Nodes are in the order of their names after the root.
    pub fn all_of(sketch: &Sketch) -> Vec<Self> {
        let links = links_of(sketch);
        let neighbours = neighbours_by(&links, sketch.nodes.len());
        let mut left = sketch.nodes_by_name();
        left.sort_by_key(|&node| node != sketch.start);

        let mut components = Vec::new();
        while let Some(&root) = left.first() {
            let steps = steps_from(root, &neighbours);
            let is_reached = |node: &mut usize| steps[*node] != UNREACHED;
            let nodes = left.extract_if(.., is_reached).collect();
            components.push(Self::new(nodes, &links));
        }
        components
    }

    fn new(nodes: Vec<usize>, all_links: &[[usize; 2]]) -> Self {
        let own_index = |node: usize| nodes.iter().position(|&own| own == node);
        let own_link = |&[a, b]: &[usize; 2]| Some([own_index(a)?, own_index(b)?]);
        let links: Vec<[usize; 2]> = all_links.iter().filter_map(own_link).collect();
        let neighbours = neighbours_by(&links, nodes.len());
        Self {
            nodes,
            links,
            neighbours,
        }
    }

    /// The number of edges between `node` and each of the nodes.
    pub fn steps_from(&self, node: usize) -> Vec<usize> {
        steps_from(node, &self.neighbours)
    }
}

/// The pairs of different nodes that have an edge, each once.
pub fn links_of(sketch: &Sketch) -> Vec<[usize; 2]> {
    let ends = sketch.edges.iter().map(|edge| edge.ends);
    let mut links: Vec<[usize; 2]> = ends.map(|[a, b]| [a.min(b), a.max(b)]).collect();
    links.retain(|[a, b]| a != b);
    links.sort_unstable();
    links.dedup();
    links
}

/// The neighbours of each node, in ascending order.
pub fn neighbours_by(links: &[[usize; 2]], node_count: usize) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); node_count];
    for &[a, b] in links {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    for row in &mut neighbours {
        row.sort_unstable();
    }
    neighbours
}

fn steps_from(source: usize, neighbours: &[Vec<usize>]) -> Vec<usize> {
    let mut steps = vec![UNREACHED; neighbours.len()];
    for (node, depth) in breadth::reach([source], |&node| neighbours[node].iter().copied()) {
        steps[node] = depth as usize;
    }
    steps
}
