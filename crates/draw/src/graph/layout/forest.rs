//! Which layer each node is in.
//!
//! The nodes that the tree reaches are layered by their depth in it. The others get trees of their
//! own, in further layers, so that their edges are as easy to follow.

use std::collections::VecDeque;

use crate::graph::links::Links;
use crate::graph::tree::Tree;

/// Trees that together hold every node.
pub(super) struct Forest {
    pub parents: Vec<Option<usize>>,
    /// The children of each node in their order. Two more families follow: the starts, and the
    /// roots of what is not reached.
    pub families: Vec<Vec<usize>>,
}

impl Forest {
    pub fn new(tree: &Tree, links: &Links) -> Self {
        let count = tree.parents.len();
        let parents = with_unreached(tree, links);
        let mut families = vec![Vec::new(); count + 2];
        for (node, parent) in parents.iter().enumerate() {
            let roots = count + usize::from(!tree.reaches(node));
            families[parent.unwrap_or(roots)].push(node);
        }
        Self { parents, families }
    }

    /// The nodes of each layer. Children are in the order of their parents, so the edges of a
    /// tree never cross, however each family is ordered.
    pub fn layers(&self) -> Vec<Vec<usize>> {
        let mut layers = Vec::new();
        for roots in &self.families[self.parents.len()..] {
            let mut layer = roots.clone();
            while !layer.is_empty() {
                let children = layer.iter().flat_map(|&node| &self.families[node]);
                let next = children.copied().collect();
                layers.push(layer);
                layer = next;
            }
        }
        layers
    }

    pub fn joins(&self, a: usize, b: usize) -> bool {
        self.parents[a] == Some(b) || self.parents[b] == Some(a)
    }
}

/// The tree's parents, and for the other nodes those of a BFS that ignores directions.
fn with_unreached(tree: &Tree, links: &Links) -> Vec<Option<usize>> {
    let count = tree.parents.len();
    let mut neighbours = vec![Vec::new(); count];
    for link in &links.all {
        neighbours[link.from].push(link.to);
        neighbours[link.to].push(link.from);
    }
    let (reached, unreached): (Vec<_>, Vec<_>) = (0..count).partition(|&node| tree.reaches(node));
    let touches_tree = |node: &usize| neighbours[*node].iter().any(|&other| tree.reaches(other));

    let mut parents = tree.parents.clone();
    let mut is_placed = vec![false; count];
    for node in reached {
        is_placed[node] = true;
    }
    let mut grow_from = |mut queue: VecDeque<usize>| {
        queue.retain(|&root| !is_placed[root]);
        for &root in &queue {
            is_placed[root] = true;
        }
        while let Some(node) = queue.pop_front() {
            for &next in &neighbours[node] {
                if !is_placed[next] {
                    is_placed[next] = true;
                    parents[next] = Some(node);
                    queue.push_back(next);
                }
            }
        }
    };
    // Nodes with an edge to or from the tree come first, so that those edges are short.
    grow_from(unreached.iter().copied().filter(touches_tree).collect());
    for root in unreached {
        grow_from([root].into());
    }
    parents
}
