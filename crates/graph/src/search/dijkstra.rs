//! Dijkstra's algorithm on compressed rows, a node at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use breadth::{Budget, Stop};

use crate::graph::{Node, Rows};
use crate::memory::{bytes_of, zeros};
use crate::weight::{Scale, Sum};

/// The least cost so far of each node that has a row.
#[derive(Clone, Debug)]
pub struct Costs {
    /// One more than each cost, so that a fresh table of zeros says that nothing is reached.
    plus_one: Vec<Sum>,
}

impl Costs {
    #[inline]
    pub fn get(&self, node: Node) -> Option<Sum> {
        self.plus_one.get(node.index())?.checked_sub(1)
    }
}

/// A node in the priority queue. Its cost stands in the upper 96 bits, so entries compare by cost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u128);

impl Entry {
    fn new(cost: Sum, node: Node) -> Self {
        Self((cost << u32::BITS) | u128::from(node.0))
    }

    fn cost(self) -> Sum {
        self.0 >> u32::BITS
    }

    fn node(self) -> Node {
        Node(self.0 as u32)
    }
}

/// A search along `rows`, which can be started again without clearing whole tables.
pub struct Dijkstra<'g> {
    rows: &'g Rows,
    scale: Scale,
    pub costs: Costs,
    /// For each node reached, the one before it. A start is its own parent.
    parents: Vec<u32>,
    reached: Vec<Node>,
    queue: BinaryHeap<Reverse<Entry>>,
}

impl<'g> Dijkstra<'g> {
    /// The bytes of the tables for a search along `rows`.
    pub fn table_bytes(rows: &Rows) -> usize {
        rows.len() * (size_of::<Sum>() + size_of::<u32>())
    }

    pub fn new(rows: &'g Rows, scale: Scale) -> Result<Self, Stop> {
        let plus_one = zeros(rows.len())?;
        Ok(Self {
            rows,
            scale,
            costs: Costs { plus_one },
            parents: zeros(rows.len())?,
            reached: Vec::new(),
            queue: BinaryHeap::new(),
        })
    }

    pub fn memory(&self) -> usize {
        Self::table_bytes(self.rows) + bytes_of(&self.reached) + bytes_of(self.queue.as_slice())
    }

    /// Forgets the last search, and begins one from those of `starts` that have a row.
    pub fn restart(&mut self, starts: &[Node]) {
        for node in self.reached.drain(..) {
            self.costs.plus_one[node.index()] = 0;
        }
        self.queue.clear();
        for &start in starts {
            if self.rows.has_row(start) {
                self.relax(start, 0, start);
            }
        }
    }

    /// The number of entries in the queue.
    pub fn queue_len(&self) -> usize {
        self.queue.len()
    }

    /// The cost of the node that is expanded next, if any is left. It is final.
    pub fn next_cost(&mut self) -> Option<Sum> {
        // A node is queued again when a cheaper way is found, and the old entry is dropped here.
        while let Some(&Reverse(entry)) = self.queue.peek() {
            if self.costs.get(entry.node()) == Some(entry.cost()) {
                return Some(entry.cost());
            }
            self.queue.pop();
        }
        None
    }

    /// Expands the node whose cost [`next_cost`](Self::next_cost) has just given, and returns it.
    /// `improved` hears of each neighbour that gets a lower cost.
    #[inline]
    pub fn expand_next(
        &mut self,
        budget: &mut Budget,
        mut improved: impl FnMut(Node, Sum),
    ) -> Node {
        let Reverse(entry) = self.queue.pop().expect("there is a next cost");
        let node = entry.node();
        let rows = self.rows;
        for (neighbour, weight) in rows.edges(node) {
            let cost = self.scale.add(entry.cost(), weight);
            if self.relax(neighbour, cost, node) {
                improved(neighbour, cost);
            }
        }
        budget.spend(1, rows.degree(node) as u64);
        node
    }

    /// `node`, which has been reached, and the nodes from it back to a start.
    pub fn way_back(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| {
            let parent = Node(self.parents[node.index()]);
            (parent != node).then_some(parent)
        })
    }

    /// Takes the way to `node` by `parent` if it is the cheapest so far, and says whether it is.
    #[inline]
    fn relax(&mut self, node: Node, cost: Sum, parent: Node) -> bool {
        match self.costs.get(node) {
            Some(known) if known <= cost => return false,
            Some(_) => {}
            None => self.reached.push(node),
        }
        self.costs.plus_one[node.index()] = cost + 1;
        self.parents[node.index()] = parent.0;
        self.queue.push(Reverse(Entry::new(cost, node)));
        true
    }
}
