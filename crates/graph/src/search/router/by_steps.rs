//! Breadth-first search from both ends.
//!
//! The side whose frontier has fewer edges expands a whole layer. The first edge that joins the two
//! sides ends the search: had a shorter path existed, an earlier layer would have met it.

use breadth::{Budget, Stop};

use crate::graph::{Graph, Node, Rows};
use crate::memory::{bytes_of, zeros};

// What a node can be marked with.
const UNSEEN: u8 = 0;
const FROM_STARTS: u8 = 1;
const FROM_GOALS: u8 = 2;

pub struct BidirectionalBfs<'g> {
    /// Which side has seen each node. At a byte each, the table of a million stays in the cache.
    marks: Vec<u8>,
    forward: Half<'g>,
    backward: Half<'g>,
}

/// The search from one end.
struct Half<'g> {
    rows: &'g Rows,
    mark: u8,
    /// The nodes seen, layer after layer.
    visits: Vec<Visit>,
    /// Where the last layer begins in `visits`.
    frontier_start: usize,
    /// The edges of that layer.
    frontier_edges: usize,
}

#[derive(Clone, Copy)]
struct Visit {
    node: Node,
    /// The place in `visits` of the node before it. An end is its own parent.
    parent: u32,
}

/// An edge from a node of the side that is being expanded to a node of the other.
struct Meeting {
    own: Node,
    other: Node,
}

impl<'g> BidirectionalBfs<'g> {
    pub fn new(graph: &'g Graph, budget: &mut Budget) -> Result<Self, Stop> {
        budget.hold(graph.outgoing.len())?;
        Ok(Self {
            marks: zeros(graph.outgoing.len())?,
            forward: Half::new(&graph.outgoing, FROM_STARTS),
            backward: Half::new(graph.incoming(), FROM_GOALS),
        })
    }

    /// No start may be a goal.
    pub fn path(
        &mut self,
        starts: &[Node],
        goals: &[Node],
        budget: &mut Budget,
    ) -> Result<Option<Vec<Node>>, Stop> {
        self.forward.forget(&mut self.marks);
        self.backward.forget(&mut self.marks);
        self.forward.begin(starts, &mut self.marks);
        self.backward.begin(goals, &mut self.marks);

        let mut depth = 0;
        while self.forward.frontier_edges > 0 && self.backward.frontier_edges > 0 {
            budget.descend(depth)?;
            depth += 1;
            let visits = bytes_of(&self.forward.visits) + bytes_of(&self.backward.visits);
            budget.hold(self.marks.len() + visits)?;

            if self.forward.frontier_edges <= self.backward.frontier_edges {
                if let Some(meeting) = self.forward.expand_layer(&mut self.marks, budget)? {
                    return Ok(Some(self.path_through(meeting.own, meeting.other)));
                }
            } else if let Some(meeting) = self.backward.expand_layer(&mut self.marks, budget)? {
                return Ok(Some(self.path_through(meeting.other, meeting.own)));
            }
        }
        Ok(None)
    }

    /// The path that has the edge from `from`, on the starts' side, to `to`, on the goals' side.
    fn path_through(&self, from: Node, to: Node) -> Vec<Node> {
        let mut path: Vec<Node> = self.forward.way_back(from).collect();
        path.reverse();
        path.extend(self.backward.way_back(to));
        path
    }
}

impl<'g> Half<'g> {
    fn new(rows: &'g Rows, mark: u8) -> Self {
        Self {
            rows,
            mark,
            visits: Vec::new(),
            frontier_start: 0,
            frontier_edges: 0,
        }
    }

    fn forget(&mut self, marks: &mut [u8]) {
        for visit in self.visits.drain(..) {
            marks[visit.node.index()] = UNSEEN;
        }
    }

    /// Makes the first layer. An end without a row has no edges, and is left out.
    fn begin(&mut self, ends: &[Node], marks: &mut [u8]) {
        for &node in ends {
            if let Some(mark @ &mut UNSEEN) = marks.get_mut(node.index()) {
                *mark = self.mark;
                let parent = self.visits.len() as u32;
                self.visits.push(Visit { node, parent });
            }
        }
        self.set_frontier(0);
    }

    /// Finds the next layer, unless it meets the other side first.
    fn expand_layer(
        &mut self,
        marks: &mut [u8],
        budget: &mut Budget,
    ) -> Result<Option<Meeting>, Stop> {
        let frontier = self.frontier_start..self.visits.len();
        for place in frontier.clone() {
            budget.check()?;
            let own = self.visits[place].node;
            let row = self.rows.row(own);
            for (passed, &node) in row.iter().enumerate() {
                let mark = &mut marks[node.index()];
                if *mark == UNSEEN {
                    *mark = self.mark;
                    let parent = place as u32;
                    self.visits.push(Visit { node, parent });
                } else if *mark != self.mark {
                    budget.spend(1, passed as u64 + 1);
                    return Ok(Some(Meeting { own, other: node }));
                }
            }
            budget.spend(1, row.len() as u64);
        }
        self.set_frontier(frontier.end);
        Ok(None)
    }

    fn set_frontier(&mut self, start: usize) {
        let frontier = self.visits[start..].iter();
        self.frontier_edges = frontier.map(|visit| self.rows.degree(visit.node)).sum();
        self.frontier_start = start;
    }

    /// `node`, which is in one of the last layers, and the nodes from it back to this side's end.
    fn way_back(&self, node: Node) -> impl Iterator<Item = Node> {
        let place = self.visits.iter().rposition(|visit| visit.node == node);
        let places = std::iter::successors(place, |&place| {
            let parent = self.visits[place].parent as usize;
            (parent != place).then_some(parent)
        });
        places.map(|place| self.visits[place].node)
    }
}
