use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::plain::{Plain, graphs};
use crate::{Algorithm, Answer, CountError, Direction, Graph, Limits, Router};

/// Checks that `answer` is a real path between the ends, and a shortest one if it says so.
fn check_answer(plain: &Plain, graph: &Graph, answer: &Answer) {
    let Some(least) = plain.least_cost() else {
        return assert_eq!(*answer, Answer::Unreachable);
    };
    let path = answer.path().unwrap();
    let nodes = path.nodes();
    assert!(plain.in_graph(graph, &plain.starts).contains(&nodes[0]));
    assert!(
        plain
            .in_graph(graph, &plain.goals)
            .contains(&nodes[path.len()])
    );
    assert_eq!(graph.cost_of(nodes), Some(path.cost()));
    let different: std::collections::HashSet<_> = nodes.iter().collect();
    assert_eq!(different.len(), nodes.len());
    if path.is_proven_shortest() {
        assert_eq!(path.cost(), plain.weight(least));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn rows_hold_the_edges_in_their_order(plain in graphs(1..60, 0..30)) {
        plain.with_graph(|graph| {
            assert_eq!(graph.node_count(), plain.node_count + plain.other_nodes());
            assert_eq!(graph.edge_count(), plain.edges.len());
            for number in 0..plain.node_count {
                let node = graph.node(plain.name(number)).unwrap();
                assert_eq!(graph.name(node).to_string(), plain.name(number));
                let built = graph.edges_from(node);
                let built = built.map(|(to, weight)| (graph.name(to).to_string(), weight));
                let given = plain.successors(number).into_iter();
                assert!(built.eq(given.map(|(to, cost)| (plain.name(to), plain.weight(cost)))));
            }
        });
    }

    #[test]
    fn distances_are_the_engines(
        plain in graphs(1..300, 0..30),
        within in proptest::option::of(0..25_u64),
    ) {
        plain.with_graph(|graph| {
            let starts = plain.in_graph(graph, &plain.starts);
            let bound = within.map(|cost| plain.weight(cost));
            let distances = graph.distances(&starts, bound, Limits::new()).unwrap();

            let mut reached = Vec::new();
            for (number, cost) in plain.distances().into_iter().enumerate() {
                let cost = cost.filter(|&cost| within.is_none_or(|within| cost <= within));
                let node = graph.node(plain.name(number)).unwrap();
                assert_eq!(distances.get(node), cost.map(|cost| plain.weight(cost)));
                reached.extend(cost.map(|cost| (cost, node)));
            }
            reached.sort_unstable();
            assert_eq!(distances.reached(), reached.len());
            assert!(reached.iter().map(|it| it.1).eq(distances.nearest_first()));
            let layers = reached.chunk_by(|one, next| one.0 == next.0).map(<[_]>::len);
            let layers: Vec<usize> = layers.collect();
            assert_eq!(distances.layers(), (!plain.is_weighted).then_some(&layers[..]));
        });
    }

    #[test]
    fn every_algorithm_finds_the_engines_cost(plain in graphs(1..100, 0..6)) {
        use Algorithm::*;
        plain.with_graph(|graph| {
            let starts = plain.in_graph(graph, &plain.starts);
            let goals = plain.in_graph(graph, &plain.goals);
            for algorithm in [Auto, Bfs, Bidirectional, Dijkstra, Dfs] {
                let answer = graph.path(&starts, &goals, algorithm, Limits::new()).answer;
                check_answer(&plain, graph, &answer);
                let is_proven = answer.path().is_none_or(|path| path.is_proven_shortest());
                assert!(is_proven || algorithm == Dfs);
            }
        });
    }

    #[test]
    fn a_router_forgets_its_last_query(plain in graphs(1..100, 0..6), states in 0..40_u64) {
        plain.with_graph(|graph| {
            let starts = plain.in_graph(graph, &plain.starts);
            let goals = plain.in_graph(graph, &plain.goals);
            let fresh = Router::new(graph).path(&starts, &goals, Limits::new()).answer;
            let mut router = Router::new(graph);
            let _ = router.path(&goals, &starts, Limits::new().states(states));
            assert_eq!(router.path(&starts, &goals, Limits::new()).answer, fresh);
        });
    }

    #[test]
    fn paths_are_counted_as_by_trying_all(plain in graphs(1..14, 0..4)) {
        plain.with_graph(|graph| {
            let starts = plain.in_graph(graph, &plain.starts);
            let goals = plain.in_graph(graph, &plain.goals);
            match graph.count_paths(&starts, &goals, Limits::new()) {
                Ok(count) => {
                    assert_eq!(count.to_string(), plain.shortest_paths().len().to_string());
                }
                Err(error) => {
                    assert_eq!(error, CountError::ZeroCycle);
                    assert!(plain.is_weighted && plain.edges.iter().any(|edge| edge.2 == 0));
                }
            }
        });
    }

    #[test]
    fn components_are_the_engines(plain in graphs(1..100, 1..2)) {
        let mut undirected = plain.clone();
        undirected.direction = Direction::Undirected;
        let neighbours = |&node: &usize| undirected.successors(node).into_iter().map(|it| it.0);
        let mut expected = breadth::components(0..plain.node_count, neighbours);
        expected.sort_by_key(|members| std::cmp::Reverse(members.len()));
        plain.with_graph(|graph| {
            let components = graph.components(Limits::new()).unwrap();
            assert_eq!(components.count(), expected.len() + plain.other_nodes());
            let sizes: Vec<usize> = components.sizes().take(expected.len()).collect();
            assert!(expected.iter().map(Vec::len).eq(sizes.iter().copied()));
            let mut numbers = std::collections::HashSet::new();
            for members in &expected {
                let nodes = plain.in_graph(graph, members);
                let number = components.of(nodes[0]);
                assert!(nodes.iter().all(|&node| components.of(node) == number));
                assert!(numbers.insert(number));
                assert_eq!(sizes.get(number).unwrap_or(&1), &members.len());
            }
        });
    }
}
