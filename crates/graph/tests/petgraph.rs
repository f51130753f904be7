//! The engine on petgraph's graphs agrees with petgraph's own search.

use std::hash::Hash;

use breadth::{AStar, Bidirectional};
use breadth_graph::Petgraph;
use petgraph::algo::dijkstra;
use petgraph::graph::{DiGraph, NodeIndex, UnGraph};
use petgraph::graphmap::{DiGraphMap, UnGraphMap};
use petgraph::stable_graph::StableDiGraph;
use petgraph::visit::{EdgeRef, IntoEdgesDirected, IntoNodeIdentifiers, Reversed, Visitable};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Compares the costs and the steps from the first node to each node.
fn compare<G>(graph: G)
where
    G: IntoEdgesDirected<EdgeWeight = u32, NodeId: Eq + Hash> + IntoNodeIdentifiers + Visitable,
{
    let Some(start) = graph.node_identifiers().next() else {
        return;
    };
    let costs = dijkstra(graph, start, None, |edge| *edge.weight());
    let steps = dijkstra(graph, start, None, |_| 1);
    for goal in graph.node_identifiers() {
        let space = Petgraph::new(graph).weighted(|edge| *edge.weight());
        let cheapest = AStar::new(space).start([start], |&node| node == goal).run();
        assert_eq!(
            cheapest.path().map(|path| path.cost()),
            costs.get(&goal).copied()
        );

        let shortest = Bidirectional::new(Petgraph::new(graph))
            .start([start], [goal])
            .run();
        assert_eq!(
            shortest.path().map(|path| path.len()),
            steps.get(&goal).copied()
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn each_kind_of_graph_gives_petgraphs_distances(
        edges in prop::collection::vec((0..12_u32, 0..12_u32, 0..9_u32), 1..30),
    ) {
        let directed = DiGraph::<(), u32>::from_edges(&edges);
        compare(&directed);
        compare(Reversed(&directed));
        compare(&UnGraph::<(), u32>::from_edges(&edges));
        compare(&DiGraphMap::<u32, u32>::from_edges(&edges));
        compare(&UnGraphMap::<u32, u32>::from_edges(&edges));

        let mut with_hole = StableDiGraph::from(directed);
        with_hole.remove_node(NodeIndex::new(3));
        compare(&with_hole);
    }
}
