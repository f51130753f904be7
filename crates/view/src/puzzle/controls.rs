//! The controls under the board.

use breadth_puzzle::{Board, Goal, Move, Size};
use eframe::egui::{DragValue, Key, Slider, TextEdit, Ui};

use super::hints::Hints;
use super::state::PuzzleView;
use crate::{search, widgets};

const MAX_TYPED_CHARACTERS: usize = 100_000;
const GOALS: [(Goal, &str); 3] = [
    (Goal::Standard, "Blank last"),
    (Goal::BlankFirst, "Blank first"),
    (Goal::Snail, "Snail"),
];

impl PuzzleView {
    pub(super) fn controls(&mut self, ui: &mut Ui, error: &mut Option<String>) {
        ui.horizontal(|ui| self.solver_buttons(ui));
        self.solution_controls(ui);

        widgets::section(ui, "Board");
        self.board_controls(ui, error);

        widgets::section(ui, "Search tree");
        self.search.controls(ui);
        search::legend(ui);
    }

    fn solver_buttons(&mut self, ui: &mut Ui) {
        let was_playing = self.playing.is_some();
        let play_or_stop = if was_playing {
            "Stop"
        } else {
            "Play the solution"
        };
        let wants_hint = ui.button("Hint").clicked();
        let toggles_playing = ui.button(play_or_stop).clicked();
        if wants_hint || toggles_playing {
            if matches!(self.hints, Hints::Idle) {
                self.hints = Hints::start(&self.solver, &self.board, &self.goal_board());
            }
            self.playing = if toggles_playing && !was_playing {
                // A whole move is due at once.
                Some(1.0)
            } else {
                None
            };
            ui.request_repaint();
        }
        if self.hints.is_searching() && ui.button("Cancel").clicked() {
            self.hints = Hints::Idle;
            self.playing = None;
        }
        if matches!(self.hints, Hints::Failed(_)) {
            self.playing = None;
        }
    }

    fn solution_controls(&mut self, ui: &mut Ui) {
        let goal = self.goal_board();
        if let Some(status) = self.hints.status() {
            ui.label(status);
        } else if self.board != goal {
            widgets::help(ui, "Click a tile to slide it. Blue tiles are at home.");
        }
        if let Hints::Ready(solution) = &self.hints {
            let mut done = solution.done;
            ui.spacing_mut().slider_width = 170.0;
            let slider = Slider::new(&mut done, 0..=solution.moves.len()).text("done");
            if ui.add(slider).changed() {
                self.playing = None;
                self.seek(done, widgets::now(ui));
            } else if let Some(step) = solution.next_move() {
                ui.label(widgets::large(hint(&self.board, step)));
            }
        }
        if self.board == goal {
            ui.label(widgets::large("Solved!"));
        }
    }

    fn board_controls(&mut self, ui: &mut Ui, error: &mut Option<String>) {
        ui.horizontal(|ui| {
            for (count, after) in self.size.iter_mut().zip(["×", ""]) {
                ui.add(DragValue::new(count).range(1..=Size::MAX_SIDE).speed(0.05));
                ui.label(after);
            }
            if ui.button("Scramble").clicked() {
                self.scramble();
            }
        });
        let field = TextEdit::singleline(&mut self.typed)
            .hint_text("Type one: 1 2 3/4 5 6/7 x 8")
            .char_limit(MAX_TYPED_CHARACTERS);
        if ui.add(field).lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            let typed = self.typed.clone();
            *error = self.open(typed.as_bytes()).err();
        }
        if widgets::choice(ui, &mut self.goal, GOALS) {
            self.replace(self.board.clone());
        }
    }
}

/// A move is the blank's, but people slide the tile, which goes the opposite way.
fn hint(board: &Board, step: Move) -> String {
    let mut after = board.clone();
    after.slide(step);
    let tile = board.tiles()[after.blank()];
    let way = match step.opposite() {
        Move::Up => "up ↑",
        Move::Left => "left ←",
        Move::Right => "right →",
        Move::Down => "down ↓",
    };
    format!("Next: slide {tile} {way}")
}
