//! The distances in a graph with weights.

use breadth::{Budget, Stop};

use crate::memory::bytes_of;
use crate::search::dijkstra::{Costs, Dijkstra};
use crate::weight::Sum;
use crate::{Graph, Node, Weight};

#[derive(Clone)]
pub struct ByWeight {
    costs: Costs,
    /// A greater cost in the table is only that of some way, which was not followed up.
    greatest_final_cost: Sum,
    pub nearest_first: Vec<Node>,
}

impl ByWeight {
    #[inline]
    pub fn cost(&self, node: Node) -> Option<Sum> {
        let cost = self.costs.get(node)?;
        (cost <= self.greatest_final_cost).then_some(cost)
    }
}

pub fn search(
    graph: &Graph,
    starts: &[Node],
    within: Option<Weight>,
    budget: &mut Budget,
) -> Result<ByWeight, Stop> {
    budget.hold(Dijkstra::table_bytes(&graph.outgoing))?;
    let mut dijkstra = Dijkstra::new(&graph.outgoing, graph.scale)?;
    dijkstra.restart(starts);

    let mut nearest_first = Vec::new();
    let mut greatest_final_cost = 0;
    while let Some(cost) = dijkstra.next_cost() {
        if within.is_some_and(|within| graph.scale.weight(cost) > within) {
            break;
        }
        budget.check()?;
        budget.hold(dijkstra.memory() + bytes_of(&nearest_first))?;
        nearest_first.push(dijkstra.expand_next(budget, |_, _| {}));
        greatest_final_cost = cost;
    }

    // Equal costs leave the queue in the order of their nodes, but for those behind an edge of
    // weight 0. A list that is sorted already takes one pass.
    let costs = dijkstra.costs;
    nearest_first.sort_by_key(|&node| (costs.get(node), node));
    Ok(ByWeight {
        costs,
        greatest_final_cost,
        nearest_first,
    })
}
