//! The connected components of a graph.

use std::cmp::Reverse;
use std::fmt;

use breadth::{Budget, Limits, Stats, Stop};

use super::Stopped;
use crate::memory::{bytes_of, zeros};
use crate::{Graph, Node};

/// The parts of a graph that edges hold together, whatever their direction. They are numbered from
/// 0, the largest first, and those of one size by their first node.
#[derive(Clone)]
pub struct Components {
    /// The component of each node that has a row.
    numbers: Vec<u32>,
    /// The sizes of those components.
    sizes: Vec<u32>,
    /// Each unlisted node is a component of its own, after those.
    unlisted: usize,
    stats: Stats,
}

impl Graph {
    /// The connected components. Directions are ignored.
    ///
    /// ```
    /// use breadth_graph::{Direction, Graph, Limits};
    ///
    /// let graph = Graph::from_edges([(1, 2), (3, 4), (5, 4)], Direction::Directed)?;
    /// assert!(graph.components(Limits::new())?.sizes().eq([3, 2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn components(&self, limits: Limits) -> Result<Components, Stopped> {
        let mut budget = Budget::new(limits);
        let (labels, sizes) = label(self, &mut budget).map_err(|it| Stopped::new(it, &budget))?;
        let (numbers, sizes) = largest_first(labels, &sizes);
        Ok(Components {
            numbers,
            sizes,
            unlisted: self.node_count() - self.outgoing.len(),
            stats: budget.stats(),
        })
    }
}

impl Components {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.sizes.len() + self.unlisted
    }

    /// The number of nodes in each, largest first.
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        let listed = self.sizes.iter().map(|&size| size as usize);
        listed.chain(std::iter::repeat_n(1, self.unlisted))
    }

    /// The number of the component that `node` is in.
    pub fn of(&self, node: Node) -> usize {
        match self.numbers.get(node.index()) {
            Some(&number) => number as usize,
            None => self.sizes.len() + (node.index() - self.numbers.len()),
        }
    }

    /// The work of finding them.
    pub fn stats(&self) -> Stats {
        self.stats
    }
}

impl fmt::Debug for Components {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Components")
            .field("count", &self.count())
            .finish_non_exhaustive()
    }
}

/// Starts a breadth-first search at each node that no earlier one has reached. Gives for each node
/// the number of its search, from 1, and for each search how many nodes it reached.
fn label(graph: &Graph, budget: &mut Budget) -> Result<(Vec<u32>, Vec<u32>), Stop> {
    let node_count = graph.outgoing.len();
    // The labels and the queue.
    let table_bytes = 2 * node_count * size_of::<u32>();
    budget.hold(table_bytes)?;
    let mut labels: Vec<u32> = zeros(node_count)?;
    let mut sizes = Vec::new();
    let mut queue = Vec::new();

    for start in (0..node_count).map(Node::at) {
        if labels[start.index()] != 0 {
            continue;
        }
        let label = sizes.len() as u32 + 1;
        labels[start.index()] = label;
        queue.clear();
        queue.push(start);
        let mut expanded = 0;
        while let Some(&node) = queue.get(expanded) {
            budget.check()?;
            expanded += 1;
            let ahead = graph.outgoing.row(node);
            let behind = graph.reversed.as_ref().map_or(&[][..], |it| it.row(node));
            for row in [ahead, behind] {
                for &neighbour in row {
                    if labels[neighbour.index()] == 0 {
                        labels[neighbour.index()] = label;
                        queue.push(neighbour);
                    }
                }
            }
            budget.spend(1, (ahead.len() + behind.len()) as u64);
        }
        sizes.push(queue.len() as u32);
        // Sorting them takes three more tables like it.
        budget.hold(table_bytes + 4 * bytes_of(&sizes))?;
    }
    Ok((labels, sizes))
}

/// Turns what [`label`] gave into numbers and sizes in the order of [`Components`].
fn largest_first(mut labels: Vec<u32>, sizes: &[u32]) -> (Vec<u32>, Vec<u32>) {
    let mut order: Vec<u32> = (0..sizes.len() as u32).collect();
    order.sort_by_key(|&search| Reverse(sizes[search as usize]));
    let mut numbers = vec![0; sizes.len()];
    for (number, &search) in order.iter().enumerate() {
        numbers[search as usize] = number as u32;
    }
    for label in &mut labels {
        *label = numbers[*label as usize - 1];
    }
    let sorted_sizes = order.iter().map(|&search| sizes[search as usize]);
    (labels, sorted_sizes.collect())
}
