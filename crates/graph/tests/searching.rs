//! The searches through the public API, at sizes that reach their fast paths.

use std::time::Duration;

use breadth_graph::{
    Algorithm, Answer, BuildError, Cancel, CountError, Direction, Event, Fate, Graph, GraphSearch,
    Limits, Method, Node, Stop, Weight, WeightError,
};
use breadth_random::Random;

/// A few nodes have most of the edges, as in a social network.
fn social_network(direction: Direction) -> Graph {
    let mut random = Random::new(1);
    let mut node = || {
        let bound = random.below(40_000) + 1;
        random.below(bound)
    };
    Graph::from_edges((0..300_000).map(|_| (node(), node())), direction).unwrap()
}

fn grid(side: u32) -> Graph {
    let cells = 0..side * side;
    let across = cells.clone().filter(|cell| cell % side + 1 < side);
    let down = cells.filter(|cell| cell / side + 1 < side);
    let edges = across.map(|cell| (cell, cell + 1));
    let edges = edges.chain(down.map(|cell| (cell, cell + side)));
    Graph::from_edges(edges, Direction::Undirected).unwrap()
}

fn ends(graph: &Graph, start: &str, goal: &str) -> ([Node; 1], [Node; 1]) {
    ([graph.node(start).unwrap()], [graph.node(goal).unwrap()])
}

fn cost_and_count(edges: &[(&str, &str, &str)], direction: Direction) -> (String, String) {
    let edges = edges.iter().map(|edge| {
        let weight: Weight = edge.2.parse().unwrap();
        (edge.0, edge.1, weight)
    });
    let graph = Graph::from_weighted_edges(edges, direction).unwrap();
    let (starts, goals) = ends(&graph, "s", "t");
    let distances = graph.distances(&starts, None, Limits::new()).unwrap();
    let cost = distances.get(goals[0]).unwrap();
    for algorithm in [Algorithm::Dijkstra, Algorithm::Bidirectional] {
        let solution = graph.path(&starts, &goals, algorithm, Limits::new());
        assert_eq!(solution.answer.path().unwrap().cost(), cost);
    }
    let count = match graph.count_paths(&starts, &goals, Limits::new()) {
        Ok(count) => count.to_string(),
        Err(error) => format!("{error:?}"),
    };
    (cost.to_string(), count)
}

#[test]
fn a_large_graph_has_the_engines_distances_with_any_number_of_threads() {
    for direction in [Direction::Directed, Direction::Undirected] {
        let mut works = Vec::new();
        for threads in [1, 2, 7] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
            pool.build().unwrap().install(|| {
                let graph = social_network(direction);
                let start = graph.node(30_000).unwrap();
                let distances = graph.distances(&[start], None, Limits::new()).unwrap();
                assert_eq!(distances.method(), Method::DirectionOptimising);

                let mut engine = breadth::Bfs::new(&graph).start([start], |_| false);
                assert!(engine.run().path().is_none());
                assert_eq!(distances.reached(), engine.distances().count());
                for (&node, steps) in engine.distances() {
                    assert_eq!(distances.get(node), Some(steps.into()));
                }
                assert!(distances.stats().generated * 2 < engine.stats().generated);
                works.push(distances.stats().generated);
            });
        }
        assert_eq!(works, [works[0]; 3]);
    }
}

#[test]
fn a_count_may_be_larger_than_any_integer() {
    let graph = grid(101);
    let (starts, goals) = ends(&graph, "0", "10200");
    let count = graph.count_paths(&starts, &goals, Limits::new()).unwrap();
    // 200 choose 100.
    let expected = "90548514656103281165404177077484163874504589675413336841320";
    assert_eq!(count.to_string(), expected);
    assert_eq!(count.to_u128(), None);
}

#[test]
fn weights_add_up_exactly_where_they_can() {
    let check = |[first, second, direct]: [&str; 3], cost: &str, count: &str| {
        let edges = [("s", "a", first), ("a", "t", second), ("s", "t", direct)];
        let found = cost_and_count(&edges, Direction::Undirected);
        assert_eq!(found, (cost.into(), count.into()));
    };
    check(["0.1", "0.2", "0.3"], "0.3", "2");
    check(["5", "0.25", "5.26"], "5.25", "1");
    check(
        ["9007199254740992", "1", "9007199254740994"],
        "9007199254740993",
        "1",
    );
    check(["1e-30", "1e-30", "1e30"], "2e-30", "1");
    check(["1e290", "1e290", "2"], "2", "1");

    let most = u64::MAX.to_string();
    let edges = [("s", "a", most.as_str()), ("a", "t", most.as_str())];
    assert_eq!(
        cost_and_count(&edges, Direction::Directed).0,
        "36893488147419103230"
    );
}

#[test]
fn only_a_cycle_of_weight_0_on_the_way_prevents_counting() {
    let edges = [
        ("s", "a", "1"),
        ("s", "b", "1"),
        ("a", "b", "0"),
        ("b", "t", "1"),
    ];
    assert_eq!(cost_and_count(&edges, Direction::Directed).1, "2");
    assert_eq!(cost_and_count(&edges, Direction::Undirected).1, "ZeroCycle");
    let aside = [
        ("s", "t", "1"),
        ("t", "t", "0"),
        ("t", "a", "1"),
        ("a", "b", "0"),
    ];
    assert_eq!(cost_and_count(&aside, Direction::Undirected).1, "1");
}

#[test]
fn a_bad_weight_is_an_error() {
    let build = |weight: f64| Graph::from_weighted_edges([(1, 2, weight)], Direction::Directed);
    assert_eq!(
        build(-1.0).unwrap_err(),
        BuildError::Weight(WeightError::Negative)
    );
    assert_eq!(
        build(f64::NAN).unwrap_err(),
        BuildError::Weight(WeightError::NotANumber)
    );
    let negative = Graph::from_weighted_edges([(1, 2, -3)], Direction::Directed);
    assert_eq!(
        negative.unwrap_err(),
        BuildError::Weight(WeightError::Negative)
    );
}

#[test]
fn names_are_text_and_a_huge_number_costs_nothing() {
    let edges = [
        ("b", "007"),
        ("2000000000", "7"),
        ("+7", "99999999999999999999"),
    ];
    let graph = Graph::from_edges(edges, Direction::Undirected).unwrap();
    let names: Vec<String> = graph.nodes().map(|it| graph.name(it).to_string()).collect();
    assert_eq!(
        names,
        ["7", "2000000000", "b", "007", "+7", "99999999999999999999"]
    );
    assert!(graph.memory() < 1000);
}

#[test]
fn a_graph_without_nodes_has_answers() {
    let graph = Graph::from_edges::<u32>([], Direction::Directed).unwrap();
    assert_eq!(graph.components(Limits::new()).unwrap().count(), 0);
    let distances = graph.distances(&[], None, Limits::new()).unwrap();
    assert_eq!(distances.nearest_first(), []);
}

#[test]
fn every_search_keeps_to_its_limits() {
    let unweighted = grid(60);
    let chain = (0..3599).map(|node| (node, node + 1, 0.5));
    let weighted = Graph::from_weighted_edges(chain, Direction::Directed).unwrap();
    let cancelled = Cancel::new();
    cancelled.cancel();
    let cases = [
        (Limits::new().states(100), Stop::States),
        (Limits::new().memory(100), Stop::Memory),
        (Limits::new().time(Duration::ZERO), Stop::Time),
        (Limits::new().cancel(cancelled), Stop::Cancelled),
    ];
    for graph in [unweighted, weighted] {
        let (starts, goals) = ends(&graph, "0", "3599");
        for (limits, stop) in cases.clone() {
            for algorithm in [Algorithm::Auto, Algorithm::Bfs, Algorithm::Dfs] {
                let solution = graph.path(&starts, &goals, algorithm, limits.clone());
                assert_eq!(solution.answer, Answer::Stopped(stop));
            }
            let distances = graph.distances(&starts, None, limits.clone());
            assert_eq!(distances.unwrap_err().reason, stop);
            assert_eq!(graph.components(limits.clone()).unwrap_err().reason, stop);
            let count = graph.count_paths(&starts, &goals, limits);
            assert!(matches!(count, Err(CountError::Stopped(it)) if it.reason == stop));
        }
    }
}

#[test]
fn an_observer_hears_costs_as_they_were_written() {
    let edges = [("s", "a", 0.25), ("a", "t", 1.5)];
    let graph = Graph::from_weighted_edges(edges, Direction::Directed).unwrap();
    let (starts, _) = ends(&graph, "s", "t");
    let mut costs = Vec::new();
    let mut search = GraphSearch::new(&graph, &starts, &[], Algorithm::Auto, Limits::new());
    let answer = search.run_for(u64::MAX, &mut |event: Event<Node>| {
        if event.fate == Fate::Expanded {
            costs.extend(event.cost);
        }
    });
    assert_eq!(answer, Answer::Unreachable);
    assert_eq!(costs, [0.0, 0.25, 1.75]);
}

#[test]
fn an_integer_is_the_same_name_as_its_text() {
    let numbers = [7_i64, 0, -1, (1 << 31) - 1, 1 << 31, i64::MAX];
    let names_in = |graph: Graph| -> Vec<String> {
        let names = graph.nodes().map(|node| graph.name(node).to_string());
        names.collect()
    };
    let edges = numbers.map(|number| (number, 7));
    let as_texts = edges.map(|(from, to)| (from.to_string(), to.to_string()));
    assert_eq!(
        names_in(Graph::from_edges(edges, Direction::Directed).unwrap()),
        names_in(Graph::from_edges(as_texts, Direction::Directed).unwrap())
    );
}

#[test]
fn a_whole_float_is_the_weight_that_it_is_shown_as() {
    for float in [0.0, 30.0, 2e15, 9_007_199_254_740_991.0, 2_f64.powi(60)] {
        let weight = Weight::try_from(float).unwrap();
        assert_eq!(weight.to_string(), float.to_string());
    }
}
