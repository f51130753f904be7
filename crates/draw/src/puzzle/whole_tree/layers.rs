//! A search's nodes and its path, sorted into rows.

use breadth::Side;
use breadth_puzzle::Board;
use breadth_record::Node;

use super::columns::assign_columns;

/// What stands at a place in the tree.
#[derive(Clone, Copy)]
pub(super) enum Source {
    /// The trace's node of this index.
    Node(usize),
    /// The path's board of this index, which the trace does not hold.
    Path(usize),
}

/// A node in its layer.
pub(super) struct Slot {
    pub source: Source,
    /// The index of its parent in the layer that is nearer the root.
    pub parent: usize,
    /// Its distance from the left edge. Neighbours are at least 1 apart.
    pub column: f64,
    pub is_on_path: bool,
}

/// The nodes of one depth on one side. They are in the order of their parents, so no edges cross.
pub(super) struct Layer {
    pub side: Side,
    pub depth: usize,
    pub slots: Vec<Slot>,
}

/// A board of the path, and where it is.
pub(super) struct Stop {
    /// Its index in the path.
    pub step: usize,
    pub row: usize,
    pub column: f64,
}

/// The layers from the start downward, and under them those that grow up from the goal.
pub(super) struct Layers {
    pub rows: Vec<Layer>,
    /// From the top down. The board at which two sides meet may be on both.
    pub stops: Vec<Stop>,
    columns: f64,
}

impl Layers {
    pub fn new(nodes: &[Node<Board>], path: &[Board]) -> Self {
        let mut forest = Forest::of(nodes);
        let from_start = forest.mark_path(nodes, Side::Forward, path.iter());
        let from_goal = forest.mark_path(nodes, Side::Backward, path.iter().rev());
        let unrecorded = from_start.len()..path.len() - from_goal.len();
        forest.extend_path(from_start.last().copied(), unrecorded);

        let [mut rows, mut from_below] =
            [Side::Forward, Side::Backward].map(|side| forest.layers(side));
        let upper_width = assign_columns(&mut rows);
        let lower_width = assign_columns(&mut from_below);
        rows.extend(from_below.into_iter().rev());

        // So far each side is centred on column 0.
        let columns = upper_width.max(lower_width).max(1.0);
        let mut stops = Vec::new();
        for (row, layer) in rows.iter_mut().enumerate() {
            for slot in &mut layer.slots {
                slot.column += columns / 2.0;
                if slot.is_on_path {
                    let step = match layer.side {
                        Side::Forward => layer.depth,
                        Side::Backward => path.len() - 1 - layer.depth,
                    };
                    stops.push(Stop {
                        step,
                        row,
                        column: slot.column,
                    });
                }
            }
        }
        Self {
            rows,
            stops,
            columns,
        }
    }

    /// The number of columns and of rows, which are at least 1.
    pub fn extent(&self) -> [f64; 2] {
        [self.columns, self.rows.len().max(1) as f64]
    }

    /// The row of the parents of those in `row`.
    pub fn parent_row(&self, row: usize) -> Option<usize> {
        let layer = &self.rows[row];
        match layer.side {
            _ if layer.depth == 0 => None,
            Side::Forward => Some(row - 1),
            Side::Backward => Some(row + 1),
        }
    }
}

/// A node with its children, by index.
struct Branch {
    source: Source,
    children: Vec<usize>,
    is_on_path: bool,
}

/// The tree of each side, from the top down.
#[derive(Default)]
struct Forest {
    /// The trace's nodes come first, at their own indices.
    branches: Vec<Branch>,
    roots: [Vec<usize>; 2],
}

impl Forest {
    fn of(nodes: &[Node<Board>]) -> Self {
        let mut forest = Self::default();
        for (index, node) in nodes.iter().enumerate() {
            forest.add(Source::Node(index), node.parent(), node.side);
        }
        forest
    }

    fn add(&mut self, source: Source, parent: Option<usize>, side: Side) -> usize {
        let index = self.branches.len();
        self.branches.push(Branch {
            source,
            children: Vec::new(),
            is_on_path: matches!(source, Source::Path(_)),
        });
        match parent {
            Some(parent) => self.branches[parent].children.push(index),
            None => self.roots[side as usize].push(index),
        }
        index
    }

    /// Follows `boards` down from a side's root as far as they are recorded, and returns their
    /// nodes.
    fn mark_path<'a>(
        &mut self,
        nodes: &[Node<Board>],
        side: Side,
        boards: impl Iterator<Item = &'a Board>,
    ) -> Vec<usize> {
        let mut marked: Vec<usize> = Vec::new();
        for board in boards {
            let candidates = match marked.last() {
                Some(&parent) => &self.branches[parent].children,
                None => &self.roots[side as usize],
            };
            let Some(&next) = candidates
                .iter()
                .find(|&&index| nodes[index].state == *board)
            else {
                break;
            };
            self.branches[next].is_on_path = true;
            marked.push(next);
        }
        marked
    }

    /// Hangs these `steps` of the path under `parent`, one below the other.
    fn extend_path(&mut self, mut parent: Option<usize>, steps: impl Iterator<Item = usize>) {
        for step in steps {
            parent = Some(self.add(Source::Path(step), parent, Side::Forward));
        }
    }

    /// One side's layers from its root on. This is BFS again, since a tree of DFS is too deep for
    /// recursion.
    fn layers(&self, side: Side) -> Vec<Layer> {
        let mut layers = Vec::new();
        let roots = self.roots[side as usize].iter();
        let mut frontier: Vec<(usize, usize)> = roots.map(|&root| (root, 0)).collect();
        while !frontier.is_empty() {
            let mut slots = Vec::with_capacity(frontier.len());
            for (index, parent) in std::mem::take(&mut frontier) {
                let branch = &self.branches[index];
                frontier.extend(branch.children.iter().map(|&child| (child, slots.len())));
                slots.push(Slot {
                    source: branch.source,
                    parent,
                    column: 0.0,
                    is_on_path: branch.is_on_path,
                });
            }
            let depth = layers.len();
            layers.push(Layer { side, depth, slots });
        }
        layers
    }
}
