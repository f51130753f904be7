//! What the pictures and films of graphs say, read back from their scenes.

use breadth_draw::graph::{MAX_RECORDED_NODES, check_size, film, font_note, picture};
use breadth_draw::{Colour, Scene, Shape, Theme};
use breadth_graph::Direction::{Directed, Undirected};
use breadth_graph::{Graph, GraphBuilder, Limits, Node, Weight};
use breadth_record::{Algorithm, Recording};

/// Two ways from a to d, and an island.
fn diamond() -> Graph {
    let edges = [("a", "b"), ("a", "c"), ("b", "d"), ("c", "d"), ("x", "y")];
    Graph::from_edges(edges, Undirected).unwrap()
}

/// The way round by b is cheaper than the edge from a to c.
fn detour() -> Graph {
    let edges = [("a", "c", 0.5), ("a", "b", 0.1), ("b", "c", 0.2)];
    Graph::from_weighted_edges(edges, Directed).unwrap()
}

fn nodes(graph: &Graph, names: &str) -> Vec<Node> {
    names
        .split_whitespace()
        .map(|name| graph.node(name).unwrap())
        .collect()
}

fn solved(graph: &Graph, ends: [&str; 2], algorithm: Algorithm) -> Scene {
    let [starts, goals] = ends.map(|names| nodes(graph, names));
    let solution = graph.path(&starts, &goals, algorithm.graph_algorithm(), Limits::new());
    picture(graph, &starts, &goals, solution.answer.path(), None)
}

fn frames(graph: &Graph, ends: [&str; 2], algorithm: Algorithm) -> Vec<Scene> {
    let [starts, goals] = ends.map(|names| nodes(graph, names));
    let ends = [&starts[..], &goals];
    let mut recording = Recording::graph(graph, ends, algorithm, Limits::new(), MAX_RECORDED_NODES);
    recording.advance(u64::MAX);
    film(graph, ends, &recording)
        .map(|(scene, _)| scene)
        .collect()
}

/// In the order in which they are drawn, with a bar after each.
fn texts(scene: &Scene) -> String {
    let mut texts = String::new();
    for shape in &scene.shapes {
        if let Shape::Text { text, .. } = shape {
            texts += &format!("{text}|");
        }
    }
    texts
}

#[track_caller]
fn assert_says(scene: &Scene, words: &str) {
    assert!(texts(scene).contains(words), "{}", texts(scene));
}

/// The lines of a colour, without the one in the key.
fn lines(scene: &Scene, wanted: Colour) -> usize {
    let is_wanted =
        |shape: &&Shape| matches!(shape, Shape::Line { colour, .. } if *colour == wanted);
    scene.shapes.iter().filter(is_wanted).count() - 1
}

#[test]
fn a_picture_heads_its_layers_and_sets_apart_what_is_not_reached() {
    let scene = solved(&diamond(), ["a", "d"], Algorithm::Bfs);
    assert_says(
        &scene,
        "distance 0|distance 1|distance 2|unreachable|a|b|c|d|x|y|S|G|",
    );
    assert_says(&scene, "Shortest path from a to d: 2 steps|");
}

#[test]
fn any_shortest_path_is_a_branch_of_the_tree() {
    // The two graphs are the same but for the order of their edges, so BFS takes different ways.
    let by_one = Graph::from_edges([(0, 1), (0, 2), (1, 3), (2, 3)], Undirected).unwrap();
    let by_two = Graph::from_edges([(0, 2), (0, 1), (1, 3), (2, 3)], Undirected).unwrap();
    let [start, goal] = ["0", "3"].map(|name| nodes(&by_two, name));
    let solution = by_two.path(&start, &goal, breadth_graph::Algorithm::Bfs, Limits::new());
    assert_eq!(
        solution.answer.path().unwrap().nodes(),
        nodes(&by_one, "0 2 3")
    );

    let scene = picture(&by_one, &start, &goal, solution.answer.path(), None);
    assert_eq!(lines(&scene, Theme::LIGHT.route), 2);
    assert_eq!(lines(&scene, Theme::LIGHT.tree[0]), 1);
}

#[test]
fn a_path_of_dfs_is_marked_beside_the_tree() {
    let ring = Graph::from_edges((0..5).map(|node| (node, (node + 1) % 5)), Undirected).unwrap();
    let scene = solved(&ring, ["0", "3"], Algorithm::Dfs);
    assert_says(&scene, "A path from 0 to 3: 3 steps, not proven shortest|");
    assert_eq!(lines(&scene, Theme::LIGHT.route), 3);
    assert_eq!(lines(&scene, Theme::LIGHT.tree[0]), 2);
}

#[test]
fn no_path_is_said_only_where_there_is_none() {
    let graph = diamond();
    assert_says(
        &solved(&graph, ["a", "x"], Algorithm::Bfs),
        "|No path: 4 of 6 nodes reached|",
    );
    let given_up = picture(&graph, &nodes(&graph, "a"), &nodes(&graph, "d"), None, None);
    assert_says(&given_up, "|4 of 6 nodes reached|");
}

#[test]
fn distances_may_have_several_starts_and_a_bound() {
    let graph = diamond();
    let scene = picture(&graph, &nodes(&graph, "a x"), &[], None, Some(Weight::ONE));
    assert_says(&scene, "distance 1|beyond 1|a|b|c|d|x|y|S|S|");
    assert_says(&scene, "|5 of 6 nodes reached within 1|");
}

#[test]
fn weights_and_distances_are_exact() {
    let scene = solved(&detour(), ["a", "c"], Algorithm::Bfs);
    assert_says(
        &scene,
        "0 steps|1 step|2 steps|0.1|0.2|0.5|a|0|c|0.3|b|0.1|",
    );
    assert_says(&scene, "Shortest path from a to c: cost 0.3 in 2 steps|");
}

#[test]
fn repeated_edges_and_loops_are_counted() {
    let edges = [(1, 2, 7_u32), (2, 1, 4), (2, 2, 9)];
    let graph = Graph::from_weighted_edges(edges, Undirected).unwrap();
    assert_says(&solved(&graph, ["1", "2"], Algorithm::Bfs), "|4 (×2)|9|");
}

#[test]
fn names_stay_text_in_a_well_formed_svg() {
    let long = format!("first {} last", "x".repeat(9000));
    let names = ["<b>&\"", "Zürich Hbf", "東京", "a\tb\0\u{ffff}", &long, " "];
    let graph = Graph::from_edges(names.map(|name| ("hub", name)), Undirected).unwrap();
    let mut svg = Vec::new();
    solved(&graph, ["hub", "<b>&\""], Algorithm::Bfs)
        .write_svg(&mut svg)
        .unwrap();

    let svg = String::from_utf8(svg).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let elements = document.descendants().filter(|it| it.has_tag_name("text"));
    let written: Vec<&str> = elements.filter_map(|it| it.text()).collect();
    assert_eq!(written[3..6], names[..3]);
    assert_eq!(
        written[6..9],
        [
            r"a\tb\u{0}\u{ffff}",
            "first xxxxxxxxx…xxxxxxxxxx last",
            "\" \""
        ]
    );
}

#[test]
fn names_that_the_font_lacks_get_a_note_and_in_a_film_a_number() {
    let european = Graph::from_edges([("Zürich", "Київ")], Undirected).unwrap();
    assert_eq!(font_note(&european), None);
    let japanese = Graph::from_edges([("東京", "大阪")], Undirected).unwrap();
    assert!(font_note(&japanese).unwrap().contains("such as 東京;"));
    assert_says(
        &frames(&japanese, ["東京", "大阪"], Algorithm::Bfs)[0],
        "東京 #1|大阪 #2|",
    );
}

#[test]
fn a_star_and_a_chain_fit_a_screen_and_larger_graphs_are_refused() {
    let star = |count: u32| Graph::from_edges((1..count).map(|n| (0, n)), Undirected).unwrap();
    let chain = Graph::from_edges((1..300).map(|n| (n - 1, n)), Undirected).unwrap();
    for graph in [star(300), chain] {
        let size = solved(&graph, ["0", "299"], Algorithm::Bfs).size;
        assert!(size[0] < 2000.0 && size[1] < 1600.0, "{size:?}");
    }
    assert_eq!(check_size(&star(1000)), Ok(()));
    assert_eq!(
        check_size(&star(1001)).unwrap_err().to_string(),
        "a picture shows at most 1,000 nodes and 20,000 edges, \
         and this graph has 1,001 nodes and 1,000 edges"
    );
}

#[test]
fn the_largest_graph_has_a_bounded_picture_that_says_what_it_leaves_out() {
    let chain = (1..1000).map(|node| (node - 1, node));
    let back = (0..19_001).map(|edge| (500 + edge % 500, edge / 500));
    let graph = Graph::from_edges(chain.chain(back), Directed).unwrap();
    let scene = solved(&graph, ["0", "999"], Algorithm::Bfs);
    assert!(scene.size[0] * scene.size[1] < 13e6, "{:?}", scene.size);
    assert_says(
        &scene,
        "longest edges.|Shortest path from 0 to 999: 999 steps|",
    );
}

#[test]
fn a_film_shows_the_queue_after_each_line_and_ends_on_the_path() {
    let frames = frames(&diamond(), ["a", "d"], Algorithm::Bfs);
    let told = [
        "To begin, put the start in the queue.|Queue, front first (1)|a|",
        "Take a from the queue.|Queue, front first (0)|",
        "b is new: add it.|Queue, front first (1)|b|",
        "c is new: add it.|Queue, front first (2)|b|c|",
        "Take b from the queue.|Queue, front first (1)|c|",
        "a was seen: skip it.|Queue, front first (1)|c|",
        "d is new: add it.|Queue, front first (2)|c|d|",
    ];
    for (frame, words) in frames.iter().zip(told) {
        assert_says(frame, words);
    }
    let last = frames.last().unwrap();
    assert_says(last, "Path: a → b → d|");
    assert_eq!(lines(last, Theme::LIGHT.route), 2);
    assert!(frames.iter().all(|frame| frame.size == last.size));
}

#[test]
fn each_algorithm_shows_its_own_frontier() {
    let dijkstra = frames(&detour(), ["a", "c"], Algorithm::Bfs);
    assert_says(
        &dijkstra[3],
        "Priority queue, cheapest first (2)|b|0.1|c|0.5|",
    );
    assert_says(&dijkstra[5], "c is cheaper now: 0.3, not 0.5.|");
    assert_says(
        dijkstra.last().unwrap(),
        "Dijkstra: cost 0.3 in 2 steps, cheapest",
    );

    let both_ways = frames(&diamond(), ["a", "d"], Algorithm::Bidirectional);
    assert_says(
        &both_ways[3],
        "Queue from the start (2)|b|c|Queue from the goal (1)|d|",
    );
    let dfs = frames(&diamond(), ["a", "x"], Algorithm::Dfs);
    assert_says(&dfs[6], "Stack, top first (2)|d|c|");
    assert_says(dfs.last().unwrap(), "The stack is empty.|");
}

#[test]
fn a_long_search_has_a_bounded_number_of_frames() {
    let star = Graph::from_edges((1..400).map(|node| (0, node)), Undirected).unwrap();
    let frames = frames(&star, ["0", ""], Algorithm::Bfs);
    assert_eq!(frames.len(), 91);
    assert_says(
        frames.last().unwrap(),
        "nothing left to reach · 400 expanded",
    );
}

#[test]
fn a_start_that_is_a_goal_needs_no_step() {
    let graph = Graph::from_edges([("a", "a")], Directed).unwrap();
    assert_says(
        &solved(&graph, ["a", "a"], Algorithm::Bfs),
        "from a to a: 0 steps|",
    );
    assert_says(
        frames(&graph, ["a", "a"], Algorithm::Bfs).last().unwrap(),
        "Path: a|",
    );
}

#[test]
fn a_graph_without_nodes_has_a_picture_and_a_film() {
    let graph = GraphBuilder::new(Undirected).build().unwrap();
    let scene = picture(&graph, &[], &[], None, None);
    assert_says(&scene, "0 of 0 nodes reached|");
    scene.write_png(&mut Vec::new()).unwrap();
    for frame in frames(&graph, ["", ""], Algorithm::Bfs) {
        frame.write_png(&mut Vec::new()).unwrap();
    }
}

#[test]
fn edges_of_weight_0_leave_the_tree_a_tree() {
    let edges = [(1, 2, 0_u32), (2, 3, 0), (3, 1, 0), (3, 4, 0)];
    let graph = Graph::from_weighted_edges(edges, Undirected).unwrap();
    let scene = solved(&graph, ["1 2", "4"], Algorithm::Dfs);
    assert_says(&scene, "|1|0|2|0|3|0|4|0|S|S|G|");
}
