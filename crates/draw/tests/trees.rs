//! What the whole tree of a puzzle's search shows, read back from its scene.

use breadth::Limits;
use breadth_draw::{Align, Camera, Point, Scene, SearchTree, Shape, Theme};
use breadth_puzzle::Board;
use breadth_record::{Algorithm, Line, Recording, Stride};

const EXAMPLE: &str = "2 3 4\n1 5 0\n7 6 8";
const PHONE: Point = [374.0, 330.0];
const DESKTOP: Point = [1600.0, 750.0];

fn search(board: &str, algorithm: Algorithm) -> Recording<'static, Board> {
    let board: Board = board.parse().unwrap();
    let tiles = (1..board.size().cells() as u16).chain([0]);
    let goal = Board::new(board.size(), tiles.collect()).unwrap();
    let mut recording = Recording::puzzle(&board, &goal, algorithm, Limits::new());
    recording.advance(u64::MAX);
    recording
}

/// The tree at `position`, zoomed about the middle of its room.
fn scene(recording: &Recording<Board>, position: f64, size: Point, zoom: f64) -> Scene {
    let tree = SearchTree::new(recording, position);
    let framing = tree.framing(size);
    let mut camera = Camera::default();
    camera.zoom_about(framing.middle(), zoom, &framing);
    let placement = camera.placement(&framing);
    tree.scene(recording, position, size, &placement, None, Theme::LIGHT)
}

fn last_scene(recording: &Recording<Board>, size: Point) -> Scene {
    scene(recording, recording.trace.end(), size, 1.0)
}

fn texts(scene: &Scene) -> Vec<&str> {
    let texts = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

/// The gutter's lines under its headings, each as `depth:boards`.
fn layers(scene: &Scene) -> Vec<String> {
    let labels = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Text { text, align, .. } if *align == Align::Right => Some(text.as_str()),
        _ => None,
    });
    let labels: Vec<&str> = labels.collect();
    labels
        .chunks(2)
        .skip(1)
        .map(|line| line.join(":"))
        .collect()
}

#[test]
fn every_layer_is_shown_down_to_the_goal() {
    let bfs = layers(&last_scene(&search(EXAMPLE, Algorithm::Bfs), PHONE));
    assert_eq!(bfs.len(), 20);
    assert_eq!(bfs[..4], ["0:1", "1:3", "2:5", "3:10"]);
    assert_eq!(bfs[18], "18:8,596");
    let a_star = layers(&last_scene(&search(EXAMPLE, Algorithm::AStar), PHONE));
    assert_eq!(a_star.len(), 20);
    assert_eq!(a_star[18], "18:3");
}

#[test]
fn beside_bfs_the_tree_of_a_star_is_narrow_and_as_deep() {
    let [bfs, a_star] = [Algorithm::Bfs, Algorithm::AStar].map(|algorithm| {
        let recording = search(EXAMPLE, algorithm);
        SearchTree::new(&recording, recording.trace.end())
    });
    let wide = bfs.framing_beside(&a_star, PHONE);
    let narrow = a_star.framing_beside(&bfs, PHONE);
    assert_eq!(wide, bfs.framing(PHONE));
    assert!(narrow.least[0] < wide.least[0] / 4.0);
    assert_eq!(narrow.least[1], wide.least[1]);
}

#[test]
fn only_a_star_has_costs_and_estimates() {
    let sums = |algorithm, size| {
        let scene = scene(&search(EXAMPLE, algorithm), 2.0, size, 1.0);
        let mut sums = texts(&scene);
        sums.retain(|text| text.contains('+') && text.starts_with(char::is_numeric));
        sums.join(" ")
    };
    for size in [PHONE, [560.0, 220.0], DESKTOP] {
        assert_eq!(sums(Algorithm::AStar, size), "0+9 1+8 1+10 1+10 2+7");
        assert_eq!(sums(Algorithm::Bfs, size), "");
    }
}

#[test]
fn the_side_of_the_goal_grows_upward_to_the_board_that_both_have() {
    let recording = search("1 2 3\n4 5 6\n0 7 8", Algorithm::Bidirectional);
    let scene = last_scene(&recording, PHONE);
    assert_eq!(layers(&scene), ["0:1", "1:2", "1:2", "0:1"]);
    assert!(texts(&scene).contains(&"same board"));
}

#[test]
fn a_new_board_is_ringed_when_it_joins_the_tree() {
    let recording = search(EXAMPLE, Algorithm::Bfs);
    let is_ring = |shape: &&Shape| matches!(shape, Shape::Line { points, .. } if points.len() == 5);
    let mut position = 0.0;
    let mut rings = Vec::new();
    while recording.trace.at(position).line() != Line::Add {
        position = recording.trace.moved(position, Stride::Line, true);
        let scene = scene(&recording, position, PHONE, 1.0);
        rings.push(scene.shapes.iter().filter(is_ring).count());
    }
    assert_eq!(rings, [0, 1, 1, 1, 2]);
}

#[test]
fn a_path_goes_on_below_the_layers_that_are_recorded() {
    let mut tiles: Vec<u16> = (1..10_000).chain([0]).collect();
    let mut blank = 9999;
    for step in [1, 100, 1, 100, 100, 1, 1] {
        tiles.swap(blank, blank - step);
        blank -= step;
    }
    let numbers: Vec<String> = tiles.iter().map(u16::to_string).collect();
    let rows: Vec<String> = numbers.chunks(100).map(|row| row.join(" ")).collect();
    let scene = last_scene(&search(&rows.join("\n"), Algorithm::Bfs), PHONE);
    assert_eq!(layers(&scene)[6..], ["6:?", "7:?"]);
    assert!(
        texts(&scene)
            .iter()
            .any(|text| text.ends_with("are recorded"))
    );
}

#[test]
fn a_scene_has_few_shapes_at_any_zoom_and_in_any_room() {
    for algorithm in [Algorithm::Bfs, Algorithm::Dfs] {
        let recording = search(EXAMPLE, algorithm);
        for size in [[0.0; 2], PHONE, DESKTOP] {
            for zoom in [1.0, 10.0, 100.0, 1e9] {
                let scene = scene(&recording, recording.trace.end(), size, zoom);
                assert!(scene.shapes.len() < 10_000, "{algorithm:?} {size:?} {zoom}");
            }
        }
    }
}
