use breadth_maze::Kind;
use eframe::egui::{Key, Modifiers};

use super::maze::FIELD;
use super::window::{DESKTOP, Window};
use crate::brick::Control;
use crate::launch::Mode;

/// Version 1 of `cells`: a maze with costs, and one with thin walls.
const WITH_COSTS: &str = "?mode=maze&cells=1.eJxjYmZkYGBkZDJnYGTkZ2ZkYgQAAvgAWg";
const WITH_THIN_WALLS: &str = "?mode=maze&cells=1.eJxjYmJkYGBkZOBnfB7BwAAABWQBVw";

#[test]
fn a_drawn_maze_opens_for_another_visitor_and_back_undoes_the_stroke() {
    let mut window = Window::open(FIELD);
    assert_eq!(window.address(), FIELD);
    window.click("King");
    window.drag_cells(&[(0, 2), (2, 2)]);
    let mut other = Window::open(&window.address());
    assert_eq!(
        other.app().maze.editor.draft,
        window.app().maze.editor.draft
    );
    other.wait_for("no way through");
    window.go_back();
    window.press_with(Modifiers::COMMAND, Key::Z);
    window.wait_for("BFS: 4 steps");
    window.go_back();
    window.wait_for("BFS: 6 steps");
    assert_eq!(window.address(), FIELD);
}

#[test]
fn version_1_of_a_packed_maze_opens_whole() {
    let drawing = "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n";
    for (address, text) in [(WITH_COSTS, "S 15 3\n# 2 G\n"), (WITH_THIN_WALLS, drawing)] {
        let mut fresh = Window::open("");
        fresh.paste(text);
        let window = Window::open(address);
        assert_eq!(
            window.app().maze.editor.draft,
            fresh.app().maze.editor.draft
        );
    }
}

#[test]
fn an_edited_maze_of_101_by_101_fits_in_2000_characters() {
    for kind in ["perfect", "braid", "random", "rooms"] {
        let mut window = Window::open(&format!("?kind={kind}&size=101"));
        window.drag_cells(&[(50, 50)]);
        let address = window.address();
        assert!(
            address.contains("cells=1.") && address.len() < 2000,
            "{kind}: {}",
            address.len()
        );
    }
}

#[test]
fn a_maze_that_is_too_large_for_an_address_says_so() {
    let mut window = Window::open("?kind=random&size=2001&at=0");
    window.drag_cells(&[(1000, 1000)]);
    window.click("Copy link");
    assert!(window.error().unwrap().contains("too large for a link"));
    assert!(
        Window::open(&window.address())
            .error()
            .unwrap()
            .contains("too large")
    );
}

#[test]
fn the_addresses_of_the_first_release_show_what_they_did() {
    let window = Window::open("?seed=7");
    let braid = breadth_maze::generate(15, 31, Kind::Braid, 7).unwrap();
    assert_eq!(*window.app().maze.editor.draft.grid(), braid);

    let goal = "1 2 3/4 5 6/7 8 0".parse().unwrap();
    let scramble = breadth_puzzle::scrambles(&goal, 7).next().unwrap();
    assert_eq!(window.app().puzzle.game.board, scramble);
    assert_eq!(
        Window::open("?mode=Puzzle&seed=7").app().puzzle.game.board,
        scramble
    );

    let window = Window::open("?pilot=bfs&display&tap-gap=4&physics=boosted");
    let settings = &window.app().brick.settings;
    assert_eq!(
        (settings.control, settings.displays, settings.tap_gap),
        (Control::Bfs, true, 4)
    );
    assert_eq!((window.app().mode, window.error()), (Mode::Brick, None));

    Window::open("?maze=000/110/000").wait_for("BFS: 4 steps, shortest");
    let board = Window::open("?board=23415x768")
        .app()
        .puzzle
        .game
        .board
        .to_string();
    assert_eq!(board, "2 3 4/1 5 0/7 6 8");
}

#[test]
fn each_tab_writes_the_address_that_it_was_given() {
    for address in [
        "?mode=maze&kind=rooms&size=21x41&seed=5&moves=knight&algorithm=dfs&compare=astar&at=3.3334",
        "?mode=puzzle&board=1+2+3/4+0+6/7+5+8&goal=snail&played=UL&algorithm=bidirectional&at=0",
        "?mode=brick&seed=2&physics=boosted&pilot=dfs&tap-gap=2&display&no-idle",
    ] {
        let mut window = Window::open(address);
        window.click("Copy link");
        assert_eq!(
            (window.log().copied.as_str(), window.error()),
            (address, None)
        );
    }
}

#[test]
fn a_level_a_tab_and_a_pause_reach_the_address_and_only_subjects_the_history() {
    let mut window = Window::open("");
    window.click("Start");
    window.click("Step");
    assert_eq!(window.address(), "?mode=maze&at=1");
    window.click("Brick");
    window.run(30);
    window.press(Key::N);
    assert_eq!(window.address(), "?mode=brick&seed=1");
    assert_eq!(window.log().addresses.len(), 3);
}

#[test]
fn a_pasted_link_is_followed() {
    let mut window = Window::open("");
    window.paste("https://school.example/breadth/?mode=brick&seed=3\n");
    assert_eq!(window.address(), "?mode=brick&seed=3");
}

#[test]
fn an_address_that_is_wrong_or_half_understood_says_so() {
    let cut_off = &WITH_COSTS[..WITH_COSTS.len() - 4];
    for (address, words) in [
        ("?mode=puzzle&seed=-1&utm_source=x", "`seed` in the address"),
        ("?maze=S.#/..E", "%23"),
        ("?display=maybe", "expected yes or no"),
        ("?mode=maize", "expected maze, puzzle"),
        ("?mode=maze&board=1+2+3+x", "`board`"),
        ("?sede=3", "`sede`"),
        ("?maze=S.E&size=9", "`size`"),
        ("?size=1x9999", "from 2 to 2001"),
        ("?at=-1", "`at`"),
        ("?board=123456780&played=UUU", "move 3 leaves the board"),
        ("?board=123456780&algorithm=dijkstra", "`algorithm`"),
        ("?cells=2.abcd", "later version"),
        (cut_off, "cut off or damaged"),
        ("?pilot=dqn&own-weights", "weights from a file"),
    ] {
        let window = Window::open(address);
        assert!(
            window.shows(words) && window.has_announced(words),
            "{address}"
        );
    }
    assert!(Window::open("?maze=S.X/..E").has_announced("took 'X' for the walls."));
    Window::open("?maze=S.#/..E").wait_for("BFS: 3 steps");
    assert!(
        !Window::open("?pilot=bfs&display=no")
            .app()
            .brick
            .settings
            .displays
    );
    assert_eq!(Window::open("?pilot=keys").app().mode, Mode::Brick);
}

#[test]
fn the_theme_and_the_best_score_of_each_physics_are_stored() {
    let mut window = Window::open("?pilot=bfs");
    window.click("Light");
    window.run(400);
    let stored = window.log().preferences.clone();

    let mut later = Window::new("?mode=brick", DESKTOP, 60.0, stored);
    assert!(later.shows("Dark") && !later.shows("by hand, 0 with a pilot"));
    later.click("Boosted");
    assert!(later.shows("Best: 0 by hand, 0 with a pilot"));
}

#[test]
fn preferences_of_a_later_version_are_not_overwritten() {
    let later = Some(r#"{"format":2}"#.to_owned());
    let mut window = Window::new("", DESKTOP, 60.0, later.clone());
    window.click("Light");
    assert_eq!(window.log().preferences, later);
}
