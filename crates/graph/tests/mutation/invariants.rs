//! What must hold for any bytes at all. The fuzz target `graph` checks the same.

use breadth_graph::{
    Algorithm, Direction, Form, Graph, GraphFile, Limits, LoadError, Node, Pairs, ReadOptions,
};

const FORMS: [Form; 6] = [
    Form::Edges,
    Form::Judge,
    Form::Adjacency,
    Form::MatrixMarket,
    Form::Dimacs,
    Form::Dot,
];
// Larger graphs would only slow the fuzzer down.
const MAX_MEMORY: usize = 64 << 20;
const MAX_NODES: usize = 500;

/// Reads `bytes` in every way, and checks what comes of it. Returns whether they are a graph
/// without any options.
pub fn check(bytes: &[u8]) -> bool {
    let plain = ReadOptions::new().limits(Limits::new().memory(MAX_MEMORY));
    for form in FORMS {
        read(bytes, &plain.clone().form(form));
        read(bytes, &plain.clone().form(form).weighted(true));
    }
    for direction in [Direction::Directed, Direction::Undirected] {
        if let Some(file) = read(bytes, &plain.clone().direction(direction)) {
            assert_eq!(file.graph().direction(), direction);
        }
    }
    read(bytes, &plain.clone().weighted(true));
    let Some(file) = read(bytes, &plain) else {
        return false;
    };
    assert!(!file.graph().is_weighted());
    check_pairs(file.graph(), bytes);
    true
}

fn read(bytes: &[u8], options: &ReadOptions) -> Option<GraphFile> {
    match GraphFile::read(bytes, options) {
        Ok(file) => {
            for note in file.notes() {
                assert!(!note.contains(char::is_control), "{note:?}");
            }
            check_graph(file.graph());
            Some(file)
        }
        Err(LoadError::Invalid(error)) => {
            assert!(!error.message().contains(char::is_control), "{error:?}");
            // Showing the place of an error must not panic either.
            drop(format!("{error:#}"));
            None
        }
        Err(_) => None,
    }
}

fn check_graph(graph: &Graph) {
    let mut nodes = graph.nodes();
    let Some(start) = nodes.next() else {
        return;
    };
    let goal = nodes.next_back().unwrap_or(start);
    assert_eq!(graph.node(graph.name(goal)), Ok(goal));
    if graph.node_count() > MAX_NODES {
        return;
    }
    let entries: usize = graph.nodes().map(|node| graph.neighbours(node).len()).sum();
    match graph.direction() {
        Direction::Directed => assert_eq!(entries, graph.edge_count()),
        Direction::Undirected => assert_eq!(entries, 2 * graph.edge_count()),
    }
    check_searches(graph, start, goal);
}

/// The searches must agree with each other, and with the edges.
fn check_searches(graph: &Graph, start: Node, goal: Node) {
    let distances = graph.distances(&[start], None, Limits::new()).unwrap();
    let components = graph.components(Limits::new()).unwrap();
    assert_eq!(components.sizes().sum::<usize>(), graph.node_count());
    for node in graph.nodes() {
        assert_eq!(graph.node(graph.name(node)), Ok(node));
        for &neighbour in graph.neighbours(node) {
            assert_eq!(components.of(node), components.of(neighbour));
            assert!(distances.get(node).is_none() || distances.get(neighbour).is_some());
        }
    }
    for algorithm in [Algorithm::Auto, Algorithm::Bidirectional] {
        let solution = graph.path(&[start], &[goal], algorithm, Limits::new());
        let path = solution.answer.path();
        assert_eq!(path.is_some(), distances.get(goal).is_some());
        // Floats that are added in another order may give another sum.
        if let Some(path) = path.filter(|_| graph.has_exact_weights()) {
            assert_eq!(Some(path.cost()), distances.get(goal));
            assert_eq!(Some(path.cost()), graph.cost_of(path.nodes()));
        }
    }
}

/// Reads the graph's own file as pairs of its nodes.
fn check_pairs(graph: &Graph, bytes: &[u8]) {
    let mut last_line = 0;
    for pair in Pairs::new(graph, bytes).map_while(Result::ok) {
        assert!(pair.line > last_line);
        last_line = pair.line;
        match pair.ends {
            Ok((start, goal)) => assert!(start.max(goal).index() < graph.node_count()),
            Err(error) => drop(format!("{error:#}")),
        }
    }
}
