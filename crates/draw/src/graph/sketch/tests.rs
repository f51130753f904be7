use std::rc::Rc;

use breadth::Limits;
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

fn scene_of(sketch: &Sketch, algorithm: Algorithm, position: f64, size: Point, theme: &Theme) -> Scene {
    let graph = Rc::new(sketch.graph(NeighbourOrder::ByName));
    let nodes: Vec<_> = graph.nodes().collect();
    let goals: Vec<_> = sketch.goal.iter().map(|&goal| nodes[goal]).collect();
    let ends = [&[nodes[sketch.start]][..], &goals];
    let mut recording = Recording::sketch(Rc::clone(&graph), ends, algorithm, Limits::new(), 5000);
    recording.advance(u64::MAX);
    let progress = Progress::at(sketch, &graph, &recording, position.min(recording.trace.end()));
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
    assert_eq!(neighbours(&sketch, NeighbourOrder::ByName), "9 10 a B v2 v10");
    assert_eq!(neighbours(&sketch, NeighbourOrder::AsListed), "v10 v2 B a 9 10");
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

#[test]
fn gallery() {
    let tree = |n: usize, k: usize| (1..n).map(|i| format!("{}-{} ", (i - 1) / k, i)).collect::<String>();
    let grid = (0..30).map(|i| format!("{} {} ", if i % 6 < 5 { format!("{i}-{}", i + 1) } else { String::new() }, if i < 24 { format!("{i}-{}", i + 6) } else { String::new() })).collect::<String>();
    let texts = [
        "s-r r-v s-w w-t w-x t-x t-u x-u x-y u-y".to_string(),
        "u-v u-x x-v v-y y-x w-y w-z z-z".into(),
        "s-t-10 s-y-5 t-y-2 y-t-3 t-x-1 y-x-9 y-z-2 x-z-4 z-x-6 z-s-7".into(),
        "Lisbon-Madrid-9.5 Madrid-Barcelona-2.5 Madrid-Paris-10.5 Barcelona-Paris-6.5 Barcelona-Lyon-5 Lyon-Paris-2 Lyon-Zürich-4 Paris-Zürich-4 Paris-Frankfurt-4 Frankfurt-Munich-3.25 Zürich-Munich-3.5 Munich-Vienna-4 Zürich-Vienna-8 Dublin-Belfast-2".into(),
        tree(15, 2), tree(60, 3), grid,
        "A-B A-C A-D B-C B-D C-D E F G-H".into(),
        "0-1 1-2 2-3 3-0 4-5 5-6 6-7 7-4 0-4 1-5 2-6 3-7".into(),
        "A-A-1 A-A-2 A-B-3 B-A-4 A-B-9 B-Llanfairpwllgwyngyllgogerychwyrndrobwll Москва".into(),
        tree(20, 1),
    ];
    let mut all: Vec<Sketch> = texts.iter().map(|t| sketch_of(t)).collect();
    all.push(largest());
    let t = std::time::Instant::now();
    all[11].tidy();
    println!("tidy {:?}", t.elapsed());
    for i in [1, 2, 9] { all[i].is_directed = true; }
    all[3].goal = Some(8);
    all[6].goal = Some(29);
    for (name, size, theme) in [("s", [370.0, 300.0], Theme::LIGHT), ("l", [660.0, 400.0], Theme::DARK)] {
        let mut sheet = Scene::new([size[0] * 3.0 + 12.0, size[1] * 4.0 + 16.0], theme.ink);
        for (i, sketch) in all.iter().enumerate() {
            let algorithm = match i { 1 | 4 => Algorithm::Backtracking, 2 | 3 => Algorithm::Dijkstra, 6 => Algorithm::Bidirectional, _ => Algorithm::Bfs };
            let at = [(i % 3) as f32 * (size[0] + 4.0), (i / 3) as f32 * (size[1] + 4.0)];
            sheet.rect(at, size, 0.0, theme.background);
            let t = std::time::Instant::now();
            sheet.embed(at, scene_of(sketch, algorithm, if i == 3 { 99.0 } else if i == 4 || i == 6 { 9.6 } else { 3.6 }, size, &theme));
            if i == 11 { println!("scene {:?}", t.elapsed()); }
        }
        sheet.write_png(&mut std::fs::File::create(format!("/tmp/g-{name}.png")).unwrap()).unwrap();
    }
}
