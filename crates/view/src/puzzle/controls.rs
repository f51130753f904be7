//! The Puzzle tab's controls.

use breadth_puzzle::{Goal, Size};
use eframe::egui::{Button, DragValue, ScrollArea, Slider, TextEdit, Ui};
use web_time::SystemTime;

use super::typed::sides_of;
use super::view::{PuzzleView, as_one_note, scrambled};
use crate::search;
use crate::tab::Shared;
use crate::widgets::{self, Shape};

const MAX_TYPED_CHARACTERS: usize = 100_000;
/// For four rows of tiles. More scroll.
const FIELD_HEIGHT: f32 = 66.0;
const MOVES_SLIDER_WIDTH: f32 = 140.0;
/// The board takes at most this share of a wide window's height.
const BOARD_SHARE: f32 = 0.3;
const GOALS: [(Goal, &str); 3] = [
    (Goal::Standard, "Blank last"),
    (Goal::BlankFirst, "Blank first"),
    (Goal::Snail, "Snail"),
];
const HOW_TO_READ: &str = "Each row of the tree is one move further from the start. Zoom in to \
    see the boards. A* writes cost + estimate on each: the moves so far, and the least that remain. \
    A grey board was found again by a shorter way.";
const HOW_TO_USE_KEYS: &str =
    "Without a pointer, press P for the board. An arrow slides a tile that way.";

impl PuzzleView {
    pub(super) fn controls(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if Shape::of(ui) == Shape::Wide {
            let max_side = ui.content_rect().height() * BOARD_SHARE;
            // egui numbers controls in order, so buttons that come and go would take the focus
            // from those after them. A scope counts as one.
            ui.scope(|ui| self.board_and_solver(ui, max_side));
        }
        self.moves_slider(ui);

        widgets::section(ui, "New board");
        self.size_boxes(ui, shared);
        self.text_field(ui, shared);
        if widgets::choice(ui, &mut self.goal, GOALS) {
            self.start_from(self.game.start.clone());
        }

        widgets::section(ui, "Search tree");
        let has_moved = self.game.board != self.game.start;
        if ui
            .add_enabled(has_moved, Button::new("Search from this board"))
            .clicked()
        {
            self.replace(self.game.board.clone());
        }
        self.search.controls(ui);

        widgets::section(ui, "Key");
        search::legend(ui, self.search.algorithms());
        widgets::help(ui, HOW_TO_READ);
        widgets::help(ui, HOW_TO_USE_KEYS);
        widgets::help(ui, &shared.how_to_open("a board"));
    }

    fn moves_slider(&mut self, ui: &mut Ui) {
        let length = self.game.length();
        let mut done = self.game.done();
        ui.add_enabled_ui(length > 0, |ui| {
            ui.horizontal(|ui| {
                let label = ui.label("Moves");
                ui.spacing_mut().slider_width = MOVES_SLIDER_WIDTH;
                let slider = widgets::slider(ui, Slider::new(&mut done, 0..=length.max(1)));
                if slider.labelled_by(label.id).changed() {
                    self.stop();
                    self.seek(done, widgets::now(ui));
                }
            });
        });
    }

    fn size_boxes(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let before = self.typed.size;
        let mut wants_scramble = false;
        ui.horizontal(|ui| {
            let boxes = [("Rows", "×"), ("Columns", "")];
            for (count, (name, after)) in self.typed.size.iter_mut().zip(boxes) {
                let field = DragValue::new(count)
                    .range(1..=Size::MAX_SIDE)
                    .speed(0.05)
                    .update_while_editing(false);
                ui.add(field).accessible_name(name);
                ui.label(after);
            }
            wants_scramble = ui.button("Scramble").clicked();
        });
        let is_resized = self.typed.size != before;
        if wants_scramble || is_resized && self.typed.text.trim().is_empty() {
            self.replace(scrambled(self.typed.size(), self.goal, fresh_seed()));
        } else if is_resized {
            self.take_typed(true, shared);
        }
    }

    /// The board follows the text as it is typed, so that no answer is about another one.
    fn text_field(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let field = TextEdit::multiline(&mut self.typed.text)
            .hint_text("Or type one: 1 2 3/4 5 6/7 x 8")
            .desired_rows(2)
            .desired_width(f32::INFINITY)
            .char_limit(MAX_TYPED_CHARACTERS);
        let area = ScrollArea::vertical()
            .id_salt("typed")
            .max_height(FIELD_HEIGHT);
        let response = area
            .auto_shrink(false)
            .show(ui, |ui| ui.add(field.min_size([0.0, FIELD_HEIGHT].into())));
        let response = response.inner.accessible_name("Type a board");
        if response.changed() {
            self.take_typed(false, shared);
        }
        // Not before, since half a list would put its size in the boxes.
        if response.lost_focus() && self.typed.problem.is_none() {
            self.typed.size = sides_of(&self.game.start);
        }
    }

    fn take_typed(&mut self, must_fit: bool, shared: &mut Shared) {
        self.stop();
        if let Some((board, notes)) = self.typed.read_field(must_fit) {
            self.start_from(board);
            if let Some(note) = as_one_note(&notes) {
                shared.notices.note(note);
            }
        }
    }
}

/// Differs from visitor to visitor. The address names the board, so the seed need not be kept.
fn fresh_seed() -> u64 {
    let elapsed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    elapsed.as_nanos() as u64
}
