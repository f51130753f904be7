//! The window as a person uses it, with no display.

use breadth_brick::{Action, Game, Level, Physics};
use breadth_maze::Cell;
use breadth_record::Thought;
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::app::App;
use crate::brick::{Control, Phase};
use crate::launch::Mode;
use crate::start::address::read_query;

type Window = Harness<'static, Option<App>>;

fn window_at(rate: f32, query: &[(&str, &str)]) -> Window {
    let mut launch = Some(read_query(query.iter().copied()));
    let show = move |ui: &mut eframe::egui::Ui, app: &mut Option<App>| match app {
        Some(app) => app.show(ui),
        None => *app = launch.take().map(|launch| App::new(ui.ctx(), launch)),
    };
    let mut window = Harness::builder()
        .with_size([1280.0, 760.0])
        .with_step_dt(1.0 / rate)
        .build_ui_state(show, None);
    window.run_steps(2);
    window
}

fn window(query: &[(&str, &str)]) -> Window {
    window_at(60.0, query)
}

fn app(window: &Window) -> &App {
    window.state().as_ref().unwrap()
}

fn click(window: &mut Window, label: &str) {
    window.get_by_label(label).click();
    window.run_steps(3);
}

fn press(window: &mut Window, key: Key) {
    window.key_press(key);
    window.run_steps(2);
}

fn paste(window: &mut Window, text: &str) {
    window.event(Event::Paste(text.into()));
    window.run_steps(3);
}

fn shows(window: &Window, text: &str) -> bool {
    window.query_all_by_label_contains(text).next().is_some()
}

/// Searches run in slices, so how many frames they take depends on the machine.
fn wait_for(window: &mut Window, text: &str) {
    let appears = (0..20_000).any(|_| {
        window.step();
        shows(window, text)
    });
    assert!(appears, "never saw {text:?}");
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

fn drag(window: &mut Window, from: Pos2, to: Pos2) {
    for event in [
        Event::PointerMoved(from),
        button(from, true),
        Event::PointerMoved(to),
        button(to, false),
    ] {
        window.event(event);
        window.run_steps(2);
    }
}

fn drag_cells(window: &mut Window, cells: [(u32, u32); 2]) {
    let corner = window.get_by_label("The maze").rect().min;
    let layout = app(window).maze.painter.layout().unwrap();
    let [from, to] = cells.map(|(row, col)| corner + Vec2::from(layout.centre(row, col)));
    drag(window, from, to);
}

const FIELD: [(&str, &str); 1] = [("maze", "S..../...../....E")];

#[test]
fn a_search_plays_to_its_end_and_can_be_stepped_both_ways() {
    let mut window = window(&FIELD);
    wait_for(&mut window, "BFS: 6 steps, shortest");
    click(&mut window, "Start");
    assert!(
        shows(&window, "0 expanded · 1 seen") && shows(&window, "▸ put the start in the queue")
    );
    press(&mut window, Key::ArrowRight);
    assert!(
        shows(&window, "1 expanded · 3 seen")
            && shows(&window, "Queue: 2")
            && shows(&window, "0,1")
    );
    click(&mut window, "layer");
    click(&mut window, "Step");
    assert!(shows(&window, "3 expanded · 6 seen"));
    click(&mut window, "line");
    click(&mut window, "Step");
    assert!(shows(&window, "▸   s = take from the front"));
    click(&mut window, "Back");
    assert!(shows(&window, "3 expanded · 6 seen"));
    let bar = window.get_by_label("Position").rect();
    drag(&mut window, bar.center(), bar.right_center());
    assert!(shows(&window, "6 steps"));
}

#[test]
fn walls_are_drawn_and_erased_and_ends_are_dragged() {
    let mut window = window(&FIELD);
    click(&mut window, "End");
    drag_cells(&mut window, [(0, 2), (2, 2)]);
    wait_for(&mut window, "no way through");
    drag_cells(&mut window, [(1, 2), (1, 2)]);
    wait_for(&mut window, "6 steps");
    drag_cells(&mut window, [(2, 4), (0, 3)]);
    assert_eq!(app(&window).maze.draft.ends[1], [Cell::new(0, 3)]);
    wait_for(&mut window, "5 steps");
    click(&mut window, "Undo");
    wait_for(&mut window, "6 steps");
}

#[test]
fn a_bad_maze_shows_its_error_and_loses_nothing() {
    let mut window = window(&FIELD);
    drag_cells(&mut window, [(0, 2), (1, 2)]);
    let drawn = app(&window).maze.draft.clone();
    paste(&mut window, "0 1 0\n0 1 O\n0 0 0");
    assert!(shows(&window, "line 2, column 5"));
    assert_eq!(app(&window).maze.draft, drawn);
    paste(&mut window, "[[0,1],[0,0]]");
    assert!(shows(&window, "Opened 2×2 (matrix)") && app(&window).error.is_none());
}

#[test]
fn a_pasted_picture_is_a_maze() {
    let mut window = window(&[]);
    let shades = [255, 0, 0, 255, 255, 255, 0, 0, 255];
    window.event(Event::PasteImage(
        eframe::egui::ColorImage::from_gray([3, 3], &shades).into(),
    ));
    wait_for(&mut window, "Opened 3×3 (picture)");
}

#[test]
fn two_algorithms_run_side_by_side() {
    let mut window = window(&[]);
    click(&mut window, "Empty");
    click(&mut window, "Compare two algorithms");
    click(&mut window, "End");
    wait_for(&mut window, "BFS: 16 steps, shortest");
    assert!(shows(&window, "A*: 16 steps, shortest · 16 expanded") && shows(&window, "7,23 (16)"));
    click(&mut window, "8 moves");
    wait_for(&mut window, "Dijkstra: 16 steps");
}

#[test]
fn a_large_maze_is_searched_over_many_frames() {
    let mut window = window(&[]);
    paste(&mut window, &format!("{}\n", "0".repeat(1000)).repeat(1000));
    click(&mut window, "End");
    wait_for(&mut window, "BFS: 1,998 steps, shortest");
}

#[test]
fn tiles_slide_by_hand_and_a_hint_leads_on_to_the_solution() {
    let mut window = window(&[("board", "1+2+3/4+x+6/7+5+8")]);
    click(&mut window, "Hint");
    wait_for(&mut window, "Next: slide 5 up");
    let below = window.get_by_label("The board").rect().center() + vec2(0.0, 80.0);
    drag(&mut window, below, below);
    assert_eq!(app(&window).puzzle.board.to_string(), "1 2 3/4 5 6/7 0 8");
    assert!(shows(&window, "Next: slide 8 left"));
    click(&mut window, "Play the solution");
    wait_for(&mut window, "Solved!");
    click(&mut window, "Scramble");
    assert!(!shows(&window, "Solved!"));
}

#[test]
fn a_board_that_is_hard_large_unsolvable_or_bad_is_told_as_such() {
    let mut window = window(&[("board", "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1")]);
    click(&mut window, "Hint");
    assert!(shows(&window, "Searching: at least"));
    click(&mut window, "Cancel");
    for (board, verdict) in [
        ("2 1 3 4 5 6 7 8 0", "Unsolvable"),
        ("1 2 3 4 5/6 7 8 0 9", "1 move, not proven shortest"),
    ] {
        paste(&mut window, board);
        click(&mut window, "Hint");
        wait_for(&mut window, verdict);
    }
    paste(&mut window, "1 1 2 0");
    assert!(shows(&window, "tile 1 is repeated"));
    assert_eq!(app(&window).puzzle.board.to_string(), "1 2 3 4 5/6 7 8 0 9");
}

#[test]
fn the_game_takes_thirty_steps_a_second_at_any_rate() {
    for rate in [10, 24, 60, 144] {
        let mut window = window_at(rate as f32, &[("pilot", "dfs")]);
        let before = app(&window).brick.live.game.frame_count();
        window.run_steps(2 * rate);
        assert!(
            (59..=61).contains(&(app(&window).brick.live.game.frame_count() - before)),
            "{rate}"
        );
    }
}

#[test]
fn no_tap_is_lost_and_the_game_pauses_ends_and_restarts() {
    let mut window = window(&[("mode", "brick")]);
    assert_eq!(app(&window).brick.live.phase, Phase::Ready);
    let right = window.get_by_label("The game").rect().right_center() - vec2(9.0, 0.0);
    let key = |key, pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    let in_one_frame = [Key::OpenBracket, Key::CloseBracket, Key::ArrowLeft]
        .into_iter()
        .flat_map(|it| [key(it, true), key(it, false)]);
    window
        .input_mut()
        .events
        .extend(in_one_frame.chain([button(right, true), button(right, false)]));
    window.run_steps(20);
    press(&mut window, Key::Space);
    window.run_steps(20);

    let live = &app(&window).brick.live;
    let mut expected = Game::new(Physics::Classic, Level::from_seed(0));
    let actions = [Action::Left, Action::Right, Action::Left, Action::Right]
        .into_iter()
        .chain(std::iter::repeat(Action::Idle));
    for action in actions.take(live.game.frame_count() as usize) {
        expected.step(action);
    }
    assert_eq!(
        (live.phase, live.game.player()),
        (Phase::Paused, expected.player())
    );

    press(&mut window, Key::Space);
    window.run_steps(300);
    assert_eq!(app(&window).brick.live.phase, Phase::Over);
    press(&mut window, Key::R);
    assert_eq!(app(&window).brick.live.phase, Phase::Ready);
}

#[test]
fn control_goes_to_a_pilot_and_back_in_mid_game() {
    let mut window = window(&[("mode", "brick")]);
    press(&mut window, Key::ArrowLeft);
    for pilot in ["BFS", "DFS", "DQN"] {
        click(&mut window, pilot);
        window.run_steps(130);
    }
    press(&mut window, Key::ArrowRight);
    let brick = &app(&window).brick;
    assert_eq!(
        (brick.settings.control, brick.live.phase),
        (Control::Keys, Phase::Playing)
    );
    assert!(brick.best_by_hand == 0 && brick.best_with_pilot >= 5);
    press(&mut window, Key::H);
    assert_eq!(app(&window).brick.settings.control, Control::Dqn);
}

#[test]
fn a_dqn_on_physics_that_it_has_not_learnt_gets_a_note() {
    let mut window = window(&[("mode", "brick")]);
    click(&mut window, "DQN");
    assert!(!shows(&window, "has learnt"));
    click(&mut window, "Boosted");
    assert!(shows(&window, "has learnt classic physics"));
}

#[test]
fn a_displayed_search_grows_while_the_game_waits() {
    let mut window = window(&[("pilot", "bfs"), ("display", "")]);
    window.run_steps(20);
    let live = &app(&window).brick.live;
    assert_eq!(live.game.frame_count(), 0);
    assert!(matches!(&live.thought, Thought::Plan(Some(plan), 1..) if !plan.probes.is_empty()));
    press(&mut window, Key::Space);
    click(&mut window, "Exact: prune nothing");
    assert_eq!(app(&window).brick.live.phase, Phase::Paused);
    press(&mut window, Key::Space);
    window.run_steps(70);
    assert_eq!(app(&window).brick.live.phase, Phase::GaveUp);
    click(&mut window, "DQN");
    window.run_steps(5);
    assert!(matches!(
        app(&window).brick.live.thought,
        Thought::Values(_)
    ));
}

#[test]
fn a_bad_address_is_explained() {
    let window = window(&[("mode", "puzzle"), ("seed", "-1"), ("utm_source", "x")]);
    assert!(app(&window).mode == Mode::Puzzle && shows(&window, "`seed` in the address"));
}
