//! The depths that a breadth-first search has found.

use crate::Node;

#[derive(Clone)]
pub struct BySteps {
    /// One more than the depth of each node that has a row, and 0 for one that is not reached.
    depths_plus_one: Vec<u32>,
    /// The number of nodes at each depth, with the starts that have no row.
    pub layers: Vec<usize>,
    pub went_bottom_up: bool,
}

impl BySteps {
    pub fn new(depths_plus_one: Vec<u32>, layers: Vec<usize>, went_bottom_up: bool) -> Self {
        Self {
            depths_plus_one,
            layers,
            went_bottom_up,
        }
    }

    #[inline]
    pub fn depth(&self, node: Node) -> Option<u32> {
        self.depths_plus_one.get(node.index())?.checked_sub(1)
    }

    /// The nodes reached that have a row, by a counting sort of their depths.
    pub fn nearest_first(&self) -> Vec<Node> {
        let listed_starts = self.depths_plus_one.iter().filter(|&&it| it == 1).count();
        let mut next_places = vec![0];
        let mut len = listed_starts;
        for &layer_len in self.layers.iter().skip(1) {
            next_places.push(len);
            len += layer_len;
        }

        let mut nodes = vec![Node(0); len];
        for node in (0..self.depths_plus_one.len()).map(Node::at) {
            if let Some(depth) = self.depth(node) {
                let place = &mut next_places[depth as usize];
                nodes[*place] = node;
                *place += 1;
            }
        }
        nodes
    }
}
