use breadth_draw::Camera;
use breadth_draw::graph::sketch::{Figure, Sketch, sketch_framing};
use eframe::egui::{
    Event, Key, Modifiers, Pos2, Rect, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2,
};
use egui_kittest::kittest::Queryable;

use super::window::{Window, button};

const PATH: &str = "?graph=A-B,B-C";
const EMPTY: &str = "?graph=";
const SIZES: [[f32; 2]; 4] = [
    [390.0, 720.0],
    [844.0, 340.0],
    [1024.0, 640.0],
    [1920.0, 1080.0],
];

impl Window {
    fn sketch(&self) -> &Sketch {
        self.app().graph.sketch()
    }

    /// The middle of a node while the picture is not zoomed.
    fn node(&self, name: &str) -> Pos2 {
        let room = self.rect("The graph");
        let framing = sketch_framing(self.sketch(), room.size().into());
        let figure = Figure::new(self.sketch(), &Camera::default().placement(&framing));
        room.min + Vec2::from(figure.centre_of(self.sketch().find(name).unwrap()))
    }

    fn tap(&mut self, at: Pos2) {
        self.drag(&[at]);
        self.run(2);
    }

    fn press_all(&mut self, keys: &[Key]) {
        for &key in keys {
            self.press(key);
        }
    }

    /// Replaces the text of the field that has the focus, a key at a time.
    fn retype(&mut self, text: &str) {
        self.press_with(Modifiers::COMMAND, Key::A);
        for character in text.chars() {
            match character {
                '\n' => self.press(Key::Enter),
                _ => self.send(Event::Text(character.into())),
            }
        }
    }

    /// The lines of the Edges field, with commas between them.
    fn edges(&self) -> String {
        let text = self.harness.get_by_label("Edge list").value().unwrap();
        text.lines().collect::<Vec<_>>().join(", ")
    }
}

#[test]
fn it_opens_on_an_example_that_can_be_stepped_through_edge_by_edge() {
    let mut window = Window::open("?mode=graph&at=0");
    window.press(Key::ArrowRight);
    assert!(window.shows("BFS: 1 expanded · 3 seen"));
    window.click("line");
    window.press_all(&[Key::ArrowRight; 4]);
    assert!(window.has_announced("A was seen: skip it"));
    window.click("End");
    assert!(window.shows("nothing left to reach · 8 expanded"));
}

#[test]
fn each_algorithm_gives_the_numbers_of_a_textbook() {
    for (query, marks) in [
        ("example=simple", "0 1 1 2 2 2 3 3"),
        ("example=arrows&algorithm=dfs", "1/12 2/11 3/6 8/9 7/10 4/5"),
        ("example=roads&algorithm=dijkstra", "0 5 2 7 8 10"),
        ("example=roads", "0 1 1 2 2 3"),
        ("graph=A-C,A-B&algorithm=dfs", "1/6 2/3 4/5"),
        (
            "graph=A-C,A-B&algorithm=dfs&neighbours=listed",
            "1/6 4/5 2/3",
        ),
    ] {
        let mut window = Window::open(&format!("?{query}"));
        window.click("End");
        for (name, mark) in ('A'..).zip(marks.split(' ')) {
            window.press(Key::PageDown);
            let said = window.log().announced.last().unwrap().0.clone();
            let is_right = said.starts_with(name) && said.contains(&format!("marked {mark}."));
            assert!(is_right, "{query}: {said}");
        }
    }
}

#[test]
fn the_fewest_steps_and_the_least_cost_are_told_apart() {
    let mut window = Window::open("?example=roads&to=F&compare=dijkstra");
    window.click("End");
    assert!(window.shows("BFS: cost 15 in 3 steps, fewest steps"));
    assert!(window.shows("Dijkstra: cost 10 in 5 steps, cheapest"));
}

#[test]
fn a_search_from_both_ends_asks_for_a_goal() {
    let mut window = Window::open(PATH);
    window.click("Bidirectional");
    assert!(window.shows("With no goal"));
    window.press_all(&[Key::PageUp, Key::G, Key::End]);
    assert!(window.shows("Bidirectional: 2 steps, shortest"));
}

#[test]
fn every_algorithm_takes_every_odd_graph() {
    for graph in [
        "",
        "A&to=A",
        "A-A",
        "A,B&to=B",
        "A>B:0,B>A:0,A>B:1&from=B&to=A",
        "A-B,B-C",
    ] {
        for algorithm in ["bfs", "dfs", "dijkstra", "bidirectional"] {
            let mut window = Window::open(&format!("?graph={graph}&algorithm={algorithm}"));
            assert_eq!(window.error(), None);
            window.click("line");
            window.press_all(&[Key::ArrowRight; 12]);
            window.press_all(&[Key::End, Key::ArrowLeft, Key::E, Key::PageUp, Key::Delete]);
            let is_named = window.log().title.contains("Dijkstra");
            let is_empty = window.sketch().nodes().is_empty();
            assert!(is_empty || is_named == (algorithm == "dijkstra"), "{graph}");
        }
    }
}

#[test]
fn a_graph_is_drawn_with_the_pointer_at_every_size() {
    for size in SIZES {
        let mut window = Window::sized(EMPTY, size);
        let room = window.rect("The graph");
        let spots = [[0.2, 0.3], [0.8, 0.3], [0.5, 0.7]].map(|part| room.lerp_inside(part));
        for spot in spots {
            window.tap(spot);
        }
        assert!(window.node("C").distance(spots[2]) < 2.0, "{size:?}");
        window.drag(&[spots[0], room.center(), spots[1]]);
        assert!(
            window.node("A").distance(spots[0]) < 2.0,
            "joining moves no node"
        );
        window.tap(spots[1]);
        window.tap(window.rect("Join to another node").center());
        assert!(window.shows("Choose the other end"));
        window.tap(spots[2]);
        assert!(!window.shows("Choose the other end"));
        window.drag(&[spots[2], spots[2] + vec2(60.0, 0.0)]);
        assert!(window.node("C").distance(spots[2] + vec2(60.0, 0.0)) < 2.0);

        window.tap(window.node("C"));
        window.tap(window.rect("Make it the goal").center());
        window.click("End");
        assert!(window.shows("2 steps, shortest"), "{size:?}");
        window.tap(spots[0].lerp(spots[1], 0.5) + vec2(0.0, 18.0));
        window.tap(window.rect("Delete").center());
        assert!(window.shows("no way through"), "{size:?}");
    }
}

#[test]
fn the_bar_of_a_node_fits_a_phone_and_hides_no_node() {
    for size in [[340.0, 600.0], SIZES[0], SIZES[1]] {
        let mut window = Window::sized("?example=simple", size);
        let screen = Rect::from_min_size(Pos2::ZERO, size.into());
        for node in ["D", "E", "F"] {
            window.tap(window.node(node));
            for label in [
                "Name",
                "Join to another node",
                "Make it the start",
                "Delete",
            ] {
                let control = window.rect(label);
                assert!(screen.contains_rect(control), "{label} at {size:?}");
                assert!(control.size().min_elem() >= 42.0, "{label} at {size:?}");
                assert!(control.bottom() <= window.rect("The graph").top());
            }
            window.press(Key::Escape);
        }
    }
}

#[test]
fn a_pinch_that_begins_on_a_node_changes_nothing() {
    let mut window = Window::sized(PATH, SIZES[0]);
    let before = window.sketch().clone();
    let first = window.node("B");
    let touch = |id, phase, pos| Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(id),
        phase,
        pos,
        force: None,
    };
    let moved = first + vec2(0.0, 40.0);
    for event in [
        touch(0, TouchPhase::Start, first),
        Event::PointerMoved(first),
        button(first, true),
        Event::PointerMoved(moved),
        touch(1, TouchPhase::Start, first + vec2(60.0, 0.0)),
        touch(1, TouchPhase::End, first + vec2(60.0, 0.0)),
        touch(0, TouchPhase::End, moved),
        button(moved, false),
    ] {
        window.send(event);
    }
    assert_eq!(*window.sketch(), before);
}

#[test]
fn a_graph_is_drawn_with_the_keys_alone_and_each_change_is_told() {
    let mut window = Window::open(EMPTY);
    window.focus("The graph");
    window.press_all(&[Key::N, Key::J, Key::N, Key::J, Key::N, Key::G]);
    window.press_all(&[Key::J, Key::PageDown, Key::Enter]);
    assert_eq!(window.edges(), "A - B, B - C, C - A");
    assert!(window.has_announced("Added the edge between C and A"));
    assert!(window.has_announced("C is the goal"));

    window.press_all(&[Key::ArrowUp, Key::Enter]);
    window.send(Event::Text("Home".into()));
    window.press_all(&[Key::Enter, Key::E, Key::F2]);
    window.retype("2.5\n");
    window.press_all(&[Key::E, Key::Delete]);
    assert_eq!(window.edges(), "Home - B: 2.5, B - C");

    window.press(Key::ArrowUp);
    window.press_with(Modifiers::SHIFT, Key::ArrowRight);
    assert!(window.has_announced("% across"));
    window.press_all(&[Key::PageDown, Key::S, Key::Backspace]);
    assert_eq!(window.edges(), "Home, C");
}

#[test]
fn the_arrows_choose_by_place_only_while_the_graph_has_the_focus() {
    let mut window = Window::open("?example=simple&at=0");
    window.focus("The graph");
    window.press_all(&[Key::ArrowRight, Key::ArrowDown, Key::ArrowUp]);
    assert!(window.has_announced("C. Joined to A, E, F."));
    assert!(window.shows("0 expanded"));
}

#[test]
fn a_bad_name_or_weight_says_why_and_changes_nothing() {
    let mut window = Window::open("?graph=Ann-Bo:3");
    window.press_all(&[Key::PageDown, Key::F2]);
    window.retype("Bo");
    assert!(window.shows("Another node has this name"));
    window.press_all(&[Key::Enter, Key::E, Key::F2]);
    window.retype("12x");
    assert!(window.shows("A weight is a number"));
    assert_eq!(window.edges(), "Ann - Bo: 3");
}

#[test]
fn typing_edges_keeps_the_places_and_the_ends_and_is_undone_at_once() {
    let mut window = Window::open("?graph=A-B,B-C&from=B&to=C");
    let before = window.sketch().clone();
    window.focus("Edge list");
    window.retype("C -> B: 2\nA -> Rome\nA ->");
    assert!(window.shows("line 3"));
    let sketch = window.sketch().clone();
    assert!(
        before
            .nodes()
            .iter()
            .all(|node| sketch.nodes().contains(node))
    );
    assert!(window.address().contains("&from=B&to=C"));

    window.click("Undo");
    assert_eq!(*window.sketch(), before);
    assert_eq!(window.edges(), "A - B, B - C");
    window.click("Undo");
    assert_eq!(*window.sketch(), before, "the example was never shown");
    window.click("Redo");
    assert_eq!(*window.sketch(), sketch);
}

#[test]
fn directions_and_weights_are_switched() {
    let mut window = Window::open(PATH);
    window.click("Directed");
    window.click("Weights");
    window.press_all(&[Key::E, Key::R]);
    assert_eq!(window.edges(), "B -> A: 1, B -> C: 1");
    window.click("Directed");
    window.click("Weights");
    assert_eq!(window.edges(), "B - A, B - C");
}

#[test]
fn an_edit_survives_a_reload_and_back_takes_it_back() {
    let mut window = Window::open(PATH);
    window.press_all(&[Key::PageUp, Key::S]);
    assert_eq!(window.address(), "?mode=graph&graph=A-B,B-C&from=C");
    window.press_all(&[Key::N, Key::F2]);
    window.retype("a&b #1\n");
    window.press(Key::G);
    let reloaded = Window::open(&window.address());
    assert_eq!(reloaded.error(), None);
    assert_eq!(reloaded.sketch(), window.sketch());
    window.go_back();
    assert_eq!(window.sketch().goal, None);
}

#[test]
fn a_link_of_version_1_still_opens() {
    let window = Window::open(
        "?sketch=1.eJxjZGZ0ZHjBzh51eE9RZnLGGqYTjMyJCklAESYGRmYjPVNGRgYAuWsIrA&from=Z%C3%BCrich",
    );
    assert_eq!(window.error(), None);
    assert_eq!(
        window.edges(),
        "A -> Zürich: 2.5, Zürich -> Zürich, \"a b\""
    );
    let positions = window.sketch().nodes().iter().map(|node| node.position);
    assert!(positions.eq([[0, 1000], [300, 200], [1000, 7]]));
    assert_eq!(window.sketch().start, 1);
}

#[test]
fn a_wrong_address_says_what_is_wrong() {
    for (address, problem) in [
        (
            "?graph=A-B&from=Z",
            "`from` in the address: the graph has no node",
        ),
        ("?graph=A-B,B>C", "either all edges have a direction"),
        ("?sketch=1.AAAA", "cut off or damaged"),
        ("?sketch=2.AAAA", "a later version"),
        ("?example=none", "expected simple, arrows, roads or tree"),
        ("?example=tree&graph=A-B", "more than one graph"),
    ] {
        let window = Window::open(address);
        assert!(
            window.error().unwrap().contains(problem),
            "{:?}",
            window.error()
        );
    }
}

#[test]
fn a_pasted_graph_opens_and_a_bad_one_changes_nothing() {
    let mut window = Window::open(PATH);
    window.paste(include_str!("../../../../examples/trains.csv"));
    let trains = window.sketch().clone();
    assert!(trains.is_weighted());
    for text in ["digraph { a -> ", " ", &"a b\n".repeat(1001)] {
        window.paste(text);
        assert!(!window.error().unwrap().contains("--"));
        assert_eq!(*window.sketch(), trains);
    }
    assert!(window.error().unwrap().contains("at most 1,000 edges"));
}

#[test]
fn the_last_node_that_fits_is_the_last_that_is_added() {
    let names: Vec<String> = (1..Sketch::MAX_NODES)
        .map(|node| node.to_string())
        .collect();
    let mut window = Window::open(&format!("?graph={}", names.join(",")));
    window.press_all(&[Key::N, Key::N]);
    assert_eq!(window.sketch().nodes().len(), Sketch::MAX_NODES);
    assert!(window.has_announced("at most 200 nodes"));
}

#[test]
fn it_is_copied_as_text_and_saved_as_a_picture() {
    let mut window = Window::open(PATH);
    window.click("Copy as text");
    assert_eq!(window.log().copied, "A - B\nB - C\n");
    window.click("Save picture");
    assert!(window.log().saved.starts_with(b"\x89PNG"));
}
