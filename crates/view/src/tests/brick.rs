use breadth_brick::{Action, Game, Level, Physics};
use breadth_record::Thought;
use eframe::egui::{Event, Key, Modifiers, pos2, vec2};

use super::window::{DESKTOP, Window, button};
use crate::brick::{Control, Phase};

#[test]
fn the_game_takes_thirty_steps_a_second_at_any_rate() {
    for rate in [10, 24, 60, 144] {
        let mut window = Window::new("?pilot=dfs", DESKTOP, rate as f32, None);
        let before = window.app().brick.live.game.frame_count();
        window.run(2 * rate);
        assert!(
            (59..=61).contains(&(window.app().brick.live.game.frame_count() - before)),
            "{rate}"
        );
    }
}

#[test]
fn no_tap_is_lost_and_the_game_pauses_ends_and_restarts() {
    let mut window = Window::open("?mode=brick");
    assert_eq!(window.app().brick.live.phase, Phase::Ready);
    let right = window.rect("The game").right_center() - vec2(9.0, 0.0);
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
        .harness
        .input_mut()
        .events
        .extend(in_one_frame.chain([button(right, true), button(right, false)]));
    window.run(20);
    window.press(Key::Space);
    window.run(20);

    let live = &window.app().brick.live;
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

    window.press(Key::Space);
    window.run(300);
    assert_eq!(window.app().brick.live.phase, Phase::Over);
    window.press(Key::R);
    assert_eq!(window.app().brick.live.phase, Phase::Ready);
}

#[test]
fn control_goes_to_a_pilot_and_back_in_mid_game() {
    let mut window = Window::open("?mode=brick");
    window.press(Key::ArrowLeft);
    for pilot in ["BFS", "DFS", "DQN"] {
        window.click(pilot);
        window.run(130);
    }
    window.press(Key::ArrowRight);
    let brick = &window.app().brick;
    assert_eq!(
        (brick.settings.control, brick.live.phase),
        (Control::Keys, Phase::Playing)
    );
    let mut preferences = window.app().shared.preferences;
    let best = preferences.best(Physics::Classic);
    assert!(best.by_hand == 0 && best.with_pilot >= 5);
    window.press(Key::H);
    assert_eq!(window.app().brick.settings.control, Control::Dqn);
}

#[test]
fn a_dqn_on_physics_that_it_has_not_learnt_gets_a_note() {
    let mut window = Window::open("?mode=brick");
    window.click("DQN");
    assert!(!window.shows("has learnt"));
    window.click("Boosted");
    assert!(window.shows("has learnt classic physics"));
}

#[test]
fn a_displayed_search_grows_while_the_game_waits() {
    let mut window = Window::open("?pilot=bfs&display");
    window.run(20);
    let live = &window.app().brick.live;
    assert_eq!(live.game.frame_count(), 0);
    assert!(matches!(&live.thought, Thought::Plan(Some(plan), 1..) if !plan.probes.is_empty()));
    window.press(Key::Space);
    window.click("Exact: prune nothing");
    assert_eq!(window.app().brick.live.phase, Phase::Paused);
    window.press(Key::Space);
    window.run(70);
    assert_eq!(window.app().brick.live.phase, Phase::GaveUp);
    window.click("DQN");
    window.run(5);
    assert!(matches!(
        window.app().brick.live.thought,
        Thought::Values(_)
    ));
}

#[test]
fn the_halves_for_tapping_are_the_screens() {
    for [width, height] in [DESKTOP, [390.0, 720.0], [844.0, 340.0]] {
        let after_a_press_at = |x| {
            let mut window = Window::sized("?mode=brick", [width, height]);
            let before = window.app().brick.live.game.player().x;
            window.drag(&[pos2(x, height / 2.0)]);
            window.run(10);
            window.app().brick.live.game.player().x - before
        };
        assert!(after_a_press_at(width / 2.0 - 5.0) < 0 && after_a_press_at(width / 2.0 + 5.0) > 0);
    }
}
