use eframe::egui::accesskit::Role;
use eframe::egui::{FocusDirection, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::maze::FIELD;
use super::window::Window;
use crate::brick::{Control, Phase};
use crate::launch::Mode;

#[test]
fn with_a_button_in_focus_the_shortcuts_work_and_only_enter_presses_it() {
    let mut window = Window::open("?mode=brick");
    window.press(Key::Tab);
    let focused = window.harness.ctx.memory(|memory| memory.focused());
    window.press(Key::Space);
    assert_eq!(window.app().brick.live.phase, Phase::Playing);
    window.press(Key::R);
    assert_eq!(window.app().brick.live.phase, Phase::Ready);
    window.press_with(Modifiers::ALT, Key::ArrowLeft);
    assert_eq!(window.app().brick.live.phase, Phase::Ready);
    window.press(Key::ArrowRight);
    assert_eq!(window.app().brick.live.phase, Phase::Playing);
    window.press(Key::N);
    window.press(Key::H);
    assert!(window.shows("Level 1") && window.app().brick.settings.control == Control::Bfs);
    assert_eq!(
        window.harness.ctx.memory(|memory| memory.focused()),
        focused
    );
    window.press(Key::Enter);
    assert_eq!(window.app().mode, Mode::Maze);
}

#[test]
fn a_slider_in_focus_has_the_arrows_to_itself() {
    let mut window = Window::open(&format!("{FIELD}&at=2"));
    window
        .harness
        .get_by_role_and_label(Role::Slider, "Speed")
        .focus();
    window.run(3);
    window.press(Key::ArrowRight);
    assert!(window.shows("2 expanded"));
}

#[test]
fn tab_leaves_every_tab_at_both_ends() {
    for mode in Mode::ALL {
        let mut window = Window::open(&format!("?mode={}", mode.name()));
        let presses = (0..80).take_while(|_| {
            window.press(Key::Tab);
            window.log().focus_left.is_empty()
        });
        assert!((10..80).contains(&presses.count()));
        window.press(Key::Tab);
        window.press_with(Modifiers::SHIFT, Key::Tab);
        assert_eq!(
            window.log().focus_left,
            [FocusDirection::Next, FocusDirection::Previous]
        );
    }
}

#[test]
fn results_and_steps_are_announced() {
    let mut window = Window::open(&format!("{FIELD}&at=0"));
    assert!(window.has_announced("BFS: 6 steps, shortest"));
    window.press(Key::ArrowRight);
    assert!(window.has_announced("1 expanded · 3 seen"));
}
