use breadth_maze::Cell;
use eframe::egui::{ColorImage, Event, Key, Modifiers, TouchDeviceId, TouchId, TouchPhase, vec2};

use super::window::{Window, button};

pub const FIELD: &str = "?maze=S..../...../....E";

fn text_of(window: &Window) -> String {
    window
        .app()
        .maze
        .editor
        .draft
        .as_text()
        .text
        .trim()
        .replace('\n', "/")
}

#[test]
fn a_search_plays_to_its_end_and_can_be_stepped_both_ways() {
    let mut window = Window::open(FIELD);
    window.wait_for("BFS: 6 steps, shortest");
    window.click("Start");
    assert!(window.shows("0 expanded · 1 seen") && window.shows("▸ put the start in the queue"));
    window.press(Key::ArrowRight);
    assert!(window.shows("1 expanded · 3 seen"));
    assert!(window.shows("Queue, front first: 2") && window.shows("0,1"));
    window.click("layer");
    window.click("Step");
    assert!(window.shows("3 expanded · 6 seen"));
    window.click("line");
    window.click("Step");
    assert!(window.shows("▸ while the queue is not empty"));
    window.click("Step");
    assert!(window.shows("▸   s = take from the front"));
    window.click("Back");
    window.click("Back");
    assert!(window.shows("3 expanded · 6 seen"));
    let bar = window.rect("Position");
    window.drag(&[bar.center(), bar.right_center()]);
    assert!(window.shows("6 steps"));
}

#[test]
fn walls_are_drawn_and_erased_ends_are_dragged_and_all_is_undone_and_redone() {
    let mut window = Window::open(FIELD);
    window.click("End");
    window.drag_cells(&[(0, 2), (2, 2)]);
    window.wait_for("no way through");
    window.drag_cells(&[(1, 2)]);
    window.wait_for("6 steps");
    window.drag_cells(&[(2, 4), (0, 3)]);
    assert_eq!(text_of(&window), "S.#G./...../..#..");
    window.wait_for("5 steps");
    window.click("Undo");
    window.wait_for("6 steps");
    window.press_with(Modifiers::COMMAND, Key::Y);
    window.wait_for("5 steps");
    for _ in 0..5 {
        window.press_with(Modifiers::COMMAND, Key::Z);
    }
    assert_eq!(text_of(&window), "S..../...../....G");
}

#[test]
fn a_stroke_across_the_edge_draws_where_the_pointer_was_and_nowhere_else() {
    let mut window = Window::open(FIELD);
    window.drag_cells(&[(1, 1), (-1, 1), (-1, 3), (1, 3)]);
    assert_eq!(text_of(&window), "S#.#./.#.#./....G");
}

#[test]
fn a_tunnel_that_is_erased_on_a_slant_can_be_walked() {
    let mut window = Window::open("?maze=S1111/11111/11111/11111/1111E");
    window.click("End");
    window.drag_cells(&[(1, 0), (4, 3)]);
    window.wait_for("BFS: 8 steps");
}

#[test]
fn terrain_makes_bfs_and_dijkstra_differ() {
    let mut window = Window::open("?maze=S...E/.....&compare=dijkstra");
    window.click("End");
    window.click("Swamp 9");
    window.drag_cells(&[(0, 2)]);
    window.wait_for("BFS: cost 12 in 4 steps, fewest steps");
    window.wait_for("Dijkstra: cost 6 in 6 steps, cheapest");
    window.click("Erase");
    window.drag_cells(&[(0, 2)]);
    window.wait_for("BFS: 4 steps, shortest");
}

#[test]
fn each_kind_of_move_has_its_answer() {
    let mut window = Window::open(&format!("{FIELD}&algorithm=astar"));
    window.click("End");
    for (moves, answer) in [
        ("8", "A*: cost 4.83 in 4 steps, cheapest"),
        ("King", "A*: 4 steps, shortest"),
        ("Knight", "A*: 2 steps, shortest"),
    ] {
        window.click(moves);
        window.wait_for(answer);
    }
}

#[test]
fn a_bad_maze_shows_its_error_without_flags_until_it_is_mended() {
    let mut window = Window::open(FIELD);
    window.drag_cells(&[(0, 2), (1, 2)]);
    let drawn = text_of(&window);
    for bad in [
        "0 1 0\n0 1 O\n0 0 0",
        "0 1 0\n0 1 2\n0 0 0",
        "S.?\n#.!\n.&E",
    ] {
        window.paste(bad);
        let error = window.error().unwrap();
        assert!(error.contains("column") && !error.contains("--"), "{error}");
    }
    assert_eq!(text_of(&window), drawn);
    window.paste("[[0,1],[0,0]]");
    assert!(window.shows("Opened 2×2 (matrix)") && window.error().is_none());
    window.paste("?!");
    window.drag_cells(&[(1, 0)]);
    assert_eq!(window.error(), None);
}

#[test]
fn a_pasted_picture_is_a_maze() {
    let mut window = Window::open("");
    let shades = [255, 0, 0, 255, 255, 255, 0, 0, 255];
    window.send(Event::PasteImage(
        ColorImage::from_gray([3, 3], &shades).into(),
    ));
    window.wait_for("Opened 3×3 (picture)");
}

#[test]
fn what_is_copied_as_text_is_pasted_back_whole() {
    let drawing = "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+";
    for maze in ["S.#\n..E", "S15\n#2E", "S 15 3\n# 2 E", drawing] {
        let mut window = Window::open("");
        window.paste(maze);
        assert_eq!(window.error(), None);
        let opened = window.app().maze.editor.draft.clone();
        window.click("Copy as text");
        assert!(!window.shows("cannot hold"), "{maze}");
        let copied = window.log().copied.clone();
        window.click("Empty");
        window.paste(&copied);
        assert_eq!(window.app().maze.editor.draft, opened);
    }
}

#[test]
fn two_algorithms_run_side_by_side_and_are_saved_as_one_picture() {
    let mut window = Window::open("");
    window.click("Empty");
    window.click("Compare two algorithms");
    window.click("End");
    window.wait_for("BFS: 16 steps, shortest");
    assert!(window.shows("A*: 16 steps, shortest · 16 expanded") && window.shows("7,23 (16+0)"));
    window.click("Save picture");
    let picture = image::load_from_memory(&window.log().saved).unwrap();
    assert!(picture.width() as f32 > 4.0 * window.rect("The maze").width());
}

#[test]
fn the_sides_of_a_bidirectional_search_have_a_queue_each() {
    let window = Window::open(&format!("{FIELD}&algorithm=bidirectional&at=1"));
    assert!(window.shows("Queue from the start: 2") && window.shows("Queue from the goal: 1"));
}

#[test]
fn a_large_maze_is_searched_over_many_frames() {
    let mut window = Window::open("");
    window.paste(&format!("{}\n", "0".repeat(1000)).repeat(1000));
    window.click("End");
    window.wait_for("BFS: 1,998 steps, shortest");
}

#[test]
fn a_pinch_zooms_and_draws_nothing_and_then_a_press_hits_its_cell() {
    let mut window = Window::open("?kind=empty&size=60x100");
    let before = text_of(&window);
    let cell_before = window.app().maze.painter.layout().unwrap().cell;
    let middle = window.cell(20, 50);
    let touch = |id, phase, shift| Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(id),
        phase,
        pos: middle + vec2(shift, 0.0),
        force: None,
    };
    for event in [
        touch(1, TouchPhase::Start, 0.0),
        button(middle, true),
        touch(2, TouchPhase::Start, 30.0),
        touch(2, TouchPhase::Move, 90.0),
        touch(2, TouchPhase::End, 90.0),
        touch(1, TouchPhase::End, 0.0),
        button(middle, false),
    ] {
        window.send(event);
    }
    assert!(window.app().maze.painter.layout().unwrap().cell > 2.5 * cell_before);
    assert_eq!(text_of(&window), before);
    window.drag_cells(&[(21, 51)]);
    assert!(
        !window
            .app()
            .maze
            .editor
            .draft
            .grid()
            .is_open(Cell::new(21, 51))
    );
}

#[test]
fn walls_and_ends_have_a_keyboard_route() {
    let mut window = Window::open(FIELD);
    window.press(Key::P);
    window.press(Key::ArrowRight);
    window.press(Key::Enter);
    window.press_with(Modifiers::SHIFT, Key::ArrowDown);
    assert!(window.has_announced("Row 1, column 1: wall"));
    window.press(Key::ArrowRight);
    window.press(Key::G);
    assert_eq!(text_of(&window), "S#.../.#G../.....");
}

#[test]
fn a_maze_without_ends_gets_two_that_are_joined() {
    let mut window = Window::open("");
    window.paste("type octile\nheight 2\nwidth 5\nmap\n...@.\n...@@\n");
    window.click("End");
    window.wait_for("BFS: 3 steps");
}

#[test]
fn the_press_that_closes_a_menu_draws_nothing() {
    let mut window = Window::sized(FIELD, [390.0, 720.0]);
    window.click("Menu");
    let cell = window.cell(2, 0);
    let tap = [
        Event::PointerMoved(cell),
        button(cell, true),
        button(cell, false),
    ];
    window.harness.input_mut().events.extend(tap);
    window.run(3);
    assert!(!window.shows("Copy link"));
    assert_eq!(text_of(&window), "S..../...../....G");
}
