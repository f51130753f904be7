use eframe::egui::accesskit::Role;
use eframe::egui::{Pos2, Rect};
use egui_kittest::kittest::{NodeT, Queryable};

use super::maze::FIELD;
use super::window::Window;
use crate::launch::Mode;

const PHONES: [[f32; 2]; 3] = [[390.0, 720.0], [844.0, 340.0], [340.0, 600.0]];
const DESKTOPS: [[f32; 2]; 3] = [[900.0, 560.0], [1024.0, 640.0], [1920.0, 1080.0]];

#[test]
fn on_a_phone_every_button_is_on_the_screen_large_enough_and_apart() {
    for (size, mode) in PHONES
        .into_iter()
        .flat_map(|size| Mode::ALL.map(|mode| (size, mode)))
    {
        let window = Window::sized(&format!("?mode={}", mode.name()), size);
        let screen = Rect::from_min_size(Pos2::ZERO, size.into());
        let mut taken: Vec<Rect> = Vec::new();
        for button in window.harness.get_all_by_role(Role::Button) {
            let rect = button.rect();
            let what = format!(
                "{:?} in {mode:?} at {size:?}",
                button.accesskit_node().label()
            );
            assert!(screen.contains_rect(rect), "{what}");
            assert!(rect.size().min_elem() >= 40.0, "{what}");
            assert!(!taken.iter().any(|other| other.intersects(rect)), "{what}");
            taken.push(rect);
        }
    }
}

#[test]
fn at_every_size_a_press_hits_its_cell_in_either_pane_and_no_result_moves_the_maze() {
    for size in PHONES.into_iter().chain(DESKTOPS) {
        let mut window =
            Window::sized(&format!("{FIELD}&compare=bidirectional&moves=8&at=0"), size);
        let panes = |window: &Window| -> Vec<Rect> {
            let nodes = window.harness.get_all_by_label("The maze");
            nodes.map(|node| node.rect()).collect()
        };
        let before = panes(&window);
        assert!(before[0].size().min_elem() > 150.0, "{size:?}");
        window.click("End");
        assert_eq!(panes(&window), before);

        window.drag_cells(&[(0, 2)]);
        window.drag(&[window.cell(2, 1) + (before[1].min - before[0].min)]);
        assert_eq!(
            window.app().maze.editor.draft.as_text().text,
            "S.#..\n.....\n.#..G\n"
        );
    }
}

#[test]
fn a_phone_has_the_controls_and_the_code_in_a_drawer() {
    for size in PHONES {
        let mut window = Window::sized(FIELD, size);
        assert!(!window.shows("Erase"));
        window.click("Tools");
        assert!(window.shows("Erase") && window.shows("The maze"));
        window.click("Code");
        assert!(window.shows("take from the front") && !window.shows("Erase"));
        window.click("Menu");
        assert!(window.shows("Copy link"));
    }
}

#[test]
fn a_window_that_takes_no_dropped_files_does_not_promise_to() {
    assert!(Window::open("").shows("Open or paste a maze"));
}
