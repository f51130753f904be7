//! The distance of every node from the nearest start.

mod by_weight;
mod direction_optimising;

use std::fmt;

use breadth::{Budget, Limits, Stats};

use super::{Method, Stopped};
use crate::weight::{Scale, Sum};
use crate::{Graph, Node, Weight};
use by_weight::ByWeight;
use direction_optimising::BySteps;

/// The distance of every node that can be reached: its steps, or with weights its cost.
#[derive(Clone)]
pub struct Distances {
    table: Table,
    /// The starts that have no row, and so no place in the table, in ascending order.
    unlisted_starts: Vec<Node>,
    scale: Scale,
    stats: Stats,
}

#[derive(Clone)]
enum Table {
    Steps(BySteps),
    Costs(ByWeight),
}

impl Graph {
    /// The distances from the nearest of `starts`. With `within`, nodes that lie farther are left
    /// out. Without weights the search runs on every core.
    ///
    /// ```
    /// use breadth_graph::{Direction, Graph, Limits, Weight};
    ///
    /// let graph = Graph::from_edges([(1, 2), (1, 3), (3, 4), (5, 6)], Direction::Undirected)?;
    /// let distances = graph.distances(&[graph.node(1)?], None, Limits::new())?;
    /// assert_eq!(distances.layers(), Some(&[1, 2, 1][..]));
    /// assert_eq!(distances.get(graph.node(4)?), Some(Weight::from(2_u32)));
    /// assert_eq!(distances.get(graph.node(5)?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn distances(
        &self,
        starts: &[Node],
        within: Option<Weight>,
        limits: Limits,
    ) -> Result<Distances, Stopped> {
        let mut budget = Budget::new(limits);
        let mut starts = starts.to_vec();
        starts.sort_unstable();
        starts.dedup();
        let listed = starts.partition_point(|&start| self.outgoing.has_row(start));

        let table = if self.is_weighted() {
            by_weight::search(self, &starts[..listed], within, &mut budget).map(Table::Costs)
        } else {
            let max_depth = within.map_or(u32::MAX, |within| within.to_f64() as u32);
            direction_optimising::search(self, &starts, max_depth, &mut budget).map(Table::Steps)
        };
        Ok(Distances {
            table: table.map_err(|stop| Stopped::new(stop, &budget))?,
            unlisted_starts: starts.split_off(listed),
            scale: self.scale,
            stats: budget.stats(),
        })
    }
}

impl Distances {
    /// The distance of `node`, if it was reached.
    #[inline]
    pub fn get(&self, node: Node) -> Option<Weight> {
        self.sum(node).map(|sum| self.scale.weight(sum))
    }

    /// The number of nodes reached, with the starts.
    pub fn reached(&self) -> usize {
        match &self.table {
            Table::Steps(table) => table.layers.iter().sum(),
            Table::Costs(table) => table.nearest_first.len() + self.unlisted_starts.len(),
        }
    }

    /// The number of nodes at each distance from 0 on. A graph with weights has no layers.
    pub fn layers(&self) -> Option<&[usize]> {
        match &self.table {
            Table::Steps(table) => Some(&table.layers),
            Table::Costs(_) => None,
        }
    }

    /// The nodes reached, by distance, and at the same distance in the order of [`Graph::nodes`].
    pub fn nearest_first(&self) -> Vec<Node> {
        let mut nodes = match &self.table {
            Table::Steps(table) => table.nearest_first(),
            Table::Costs(table) => table.nearest_first.clone(),
        };
        let at_zero = nodes.partition_point(|&node| self.sum(node) == Some(0));
        nodes.splice(at_zero..at_zero, self.unlisted_starts.iter().copied());
        nodes
    }

    /// The method that ran.
    pub fn method(&self) -> Method {
        match &self.table {
            Table::Steps(table) if table.went_bottom_up => Method::DirectionOptimising,
            Table::Steps(_) => Method::Bfs,
            Table::Costs(_) => Method::Dijkstra,
        }
    }

    /// Its work.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The distance of `node` in stored weights.
    #[inline]
    pub(super) fn sum(&self, node: Node) -> Option<Sum> {
        let listed = match &self.table {
            Table::Steps(table) => table.depth(node).map(Sum::from),
            Table::Costs(table) => table.cost(node),
        };
        listed.or_else(|| self.unlisted_starts.binary_search(&node).ok().map(|_| 0))
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances")
            .field("reached", &self.reached())
            .field("stats", &self.stats)
            .finish_non_exhaustive()
    }
}
