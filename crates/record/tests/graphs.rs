//! Recording the search of a graph.

use breadth_graph::{Direction, Graph, Limits, Node};
use breadth_record::{Algorithm, PathCost, Recording};

fn from_a_to_c(graph: &Graph, algorithm: Algorithm) -> Recording<'_, Node> {
    let [start, goal] = ["a", "c"].map(|name| graph.node(name).unwrap());
    let mut recording = Recording::graph(graph, [&[start], &[goal]], algorithm, Limits::new(), 99);
    while recording.ending.is_none() {
        recording.advance(1);
    }
    recording
}

#[test]
fn with_weights_bfs_is_recorded_as_dijkstra_with_an_exact_cost() {
    let edges = [("a", "c", 0.5), ("a", "b", 0.1), ("b", "c", 0.2)];
    let graph = Graph::from_weighted_edges(edges, Direction::Directed).unwrap();
    let recording = from_a_to_c(&graph, Algorithm::Bfs);
    assert_eq!(recording.algorithm, Algorithm::Dijkstra);

    let visits = recording.trace.nodes().iter();
    let names: String = visits
        .map(|visit| graph.name(visit.state).to_string())
        .collect();
    assert_eq!(names, "acbc");
    let path = recording.ending.unwrap().unwrap().unwrap();
    assert_eq!(path.cost, Some(PathCost::Weight("0.3".parse().unwrap())));
}

#[test]
fn a_recording_names_the_algorithm_that_runs() {
    let graph = Graph::from_edges([("a", "b"), ("b", "c")], Direction::Directed).unwrap();
    for (asked_for, running) in [
        (Algorithm::Auto, Algorithm::Bfs),
        (Algorithm::AStar, Algorithm::Bfs),
        (Algorithm::Dfs, Algorithm::Dfs),
        (Algorithm::Dijkstra, Algorithm::Dijkstra),
        (Algorithm::Bidirectional, Algorithm::Bidirectional),
    ] {
        let recording = from_a_to_c(&graph, asked_for);
        assert_eq!(recording.algorithm, running);
        assert_eq!(recording.path_at(recording.trace.end()).len(), 3);
    }
}

#[test]
fn backtracking_has_the_discovery_and_finish_times_of_recursion() {
    let edges = [("u", "v"), ("u", "x"), ("v", "y"), ("y", "x"), ("x", "v")];
    let graph = Graph::from_edges(edges, Direction::Directed).unwrap();
    let start = graph.node("u").unwrap();
    let recording = Recording::sketch(&graph, start, None, Algorithm::Backtracking);
    let moment = recording.trace.at(recording.trace.end());
    let names = moment
        .nodes()
        .iter()
        .map(|node| graph.name(node.state).to_string());
    assert_eq!(names.collect::<String>(), "uvyx");
    let times = [(1, Some(8)), (2, Some(7)), (3, Some(6)), (4, Some(5))];
    assert_eq!(moment.clock_times(), times);

    let goal = graph.node("x").ok();
    let recording = Recording::sketch(&graph, start, goal, Algorithm::Backtracking);
    assert_eq!(recording.path_at(recording.trace.end()).len(), 4);
}
