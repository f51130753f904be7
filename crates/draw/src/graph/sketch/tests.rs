use breadth_random::Random;
use breadth_record::{Algorithm, Recording};

use super::*;
use crate::camera::Camera;
use crate::scene::{Point, Scene, Shape};
use crate::theme::Theme;

/// Reads edges such as `A-B` and `A-B-5`, and lone nodes.
pub(super) fn sketch_of(text: &str) -> Sketch {
    let mut sketch = Sketch::default();
    for item in text.split_whitespace() {
        let parts: Vec<&str> = item.split('-').collect();
        let from = sketch.add_node(parts[0]).unwrap();
        if let Some(to) = parts.get(1) {
            let to = sketch.add_node(to).unwrap();
            let weight = parts.get(2).map(|weight| weight.parse().unwrap());
            sketch.add_edge([from, to], weight).unwrap();
        }
    }
    sketch.tidy();
    sketch
}

fn largest() -> Sketch {
    let mut random = Random::new(1);
    let mut node = || random.below(Sketch::MAX_NODES);
    let edges = (0..Sketch::MAX_EDGES).map(|_| format!("{}-{}-7 ", node(), node()));
    sketch_of(&edges.collect::<String>())
}

fn scene_of(
    sketch: &Sketch,
    algorithm: Algorithm,
    position: f64,
    size: Point,
    theme: &Theme,
) -> Scene {
    let graph = sketch.graph(NeighbourOrder::ByName);
    let nodes: Vec<_> = graph.nodes().collect();
    let goal = sketch.goal.map(|goal| nodes[goal]);
    let recording = Recording::sketch(&graph, nodes[sketch.start], goal, algorithm);
    let progress = Progress::at(
        sketch,
        &graph,
        &recording,
        position.min(recording.trace.end()),
    );
    let placement = Camera::default().placement(&sketch_framing(sketch, size));
    let figure = Figure::new(sketch, &placement);
    figure.scene(size, sketch, &progress, Highlight::default(), theme)
}

#[test]
fn neighbours_come_by_name_or_as_listed() {
    let mut sketch = sketch_of("m-v10 v2-m m-B a-m m-v10 m-9 m-10");
    let neighbours = |sketch: &Sketch, order| {
        let graph = sketch.graph(order);
        let row = graph.neighbours(graph.node(0).unwrap()).iter();
        let names: Vec<String> = row.map(|node| sketch.shown_name(node.index())).collect();
        names.join(" ")
    };
    assert_eq!(
        neighbours(&sketch, NeighbourOrder::ByName),
        "9 10 a B v2 v10"
    );
    assert_eq!(
        neighbours(&sketch, NeighbourOrder::AsListed),
        "v10 v2 B a 9 10"
    );
    sketch.is_directed = true;
    assert_eq!(neighbours(&sketch, NeighbourOrder::ByName), "9 10 B v10");
}

#[test]
fn removing_a_node_takes_its_edges_and_keeps_the_ends() {
    let mut sketch = sketch_of("A-B B-C C-D");
    sketch.start = 2;
    sketch.goal = Some(1);
    sketch.remove_node(1);
    assert_eq!(sketch.edges().len(), 1);
    assert_eq!(sketch.edges()[0].ends, [1, 2]);
    assert_eq!((sketch.start, sketch.goal), (1, None));
}

#[test]
fn opposite_edges_of_one_weight_become_one_without_directions() {
    let mut sketch = sketch_of("A-B B-A B-C-1 C-B-2 C-C C-C");
    sketch.make_undirected();
    assert_eq!(sketch.edges().len(), 5);
}

#[test]
fn known_nodes_stay_and_a_new_one_finds_room() {
    let mut earlier = sketch_of("A-B B-C C-A");
    earlier.move_node(0, [123, 457]);
    let mut later = sketch_of("D-C A-B B-C C-A");
    later.place_like(&earlier);
    for node in earlier.nodes() {
        assert!(later.nodes().contains(node));
        assert_ne!(later.nodes()[0].position, node.position);
    }
}

#[test]
fn text_is_legible_and_inside_in_every_room() {
    let odd = sketch_of("A-A-1 A-A-2 A-B-3 B-A-4 B-Llanfairpwllgwyngyllgogerychwyrndrobwll 東京");
    for sketch in [odd, sketch_of("A"), largest()] {
        for size in [[370.0, 300.0], [370.0, 520.0], [1600.0, 750.0]] {
            let scene = scene_of(&sketch, Algorithm::Backtracking, 3.5, size, &Theme::DARK);
            for shape in scene.shapes {
                if let Shape::Text { at, size: em, .. } = shape {
                    assert!(em >= 12.0);
                    assert!((0..2).all(|axis| (0.0..size[axis]).contains(&at[axis])));
                }
            }
        }
    }
}

#[test]
fn nodes_in_one_place_and_a_room_of_no_size_do_no_harm() {
    let mut sketch = sketch_of("A-B-1 B-A-2 A-A B-C");
    sketch.is_directed = true;
    for node in 0..3 {
        sketch.move_node(node, [0, 0]);
    }
    for size in [[0.0, 0.0], [300.0, 200.0]] {
        scene_of(&sketch, Algorithm::Dijkstra, 1.5, size, &Theme::LIGHT);
    }
    Sketch::default().tidy();
}
