//! The controls under the board.

use breadth_puzzle::{Goal, Move, Size};
use eframe::egui::{DragValue, Key, RichText, Slider, TextEdit, Ui};

use super::PuzzleView;
use super::guide::Guide;
use crate::{style, watch};

impl PuzzleView {
    pub(super) fn controls(&mut self, ui: &mut Ui, error: &mut Option<String>) {
        self.solution_controls(ui);

        style::section(ui, "Board");
        ui.horizontal(|ui| {
            for (count, after) in self.size.iter_mut().zip(["×", ""]) {
                ui.add(DragValue::new(count).range(1..=Size::MAX_SIDE).speed(0.05));
                ui.label(after);
            }
            if ui.button("Scramble").clicked() {
                self.scramble();
            }
        });
        let field = ui.add(
            TextEdit::singleline(&mut self.typed)
                .hint_text("Type one: 1 2 3/4 5 6/7 x 8")
                .char_limit(100_000),
        );
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            *error = self.open(self.typed.clone().as_bytes()).err();
        }
        let goals = [
            (Goal::Standard, "Blank last"),
            (Goal::BlankFirst, "Blank first"),
            (Goal::Snail, "Snail"),
        ];
        if style::choice(ui, &mut self.goal, goals) {
            self.replace(self.board.clone());
        }

        style::section(ui, "Search tree");
        self.watch.controls(ui);
        watch::legend(ui);
    }

    fn solution_controls(&mut self, ui: &mut Ui) {
        let (goal, now) = (self.goal(), ui.input(|input| input.time));
        ui.horizontal(|ui| {
            let hint = ui.button("Hint").clicked();
            let play = ui
                .button(if self.playing.is_some() {
                    "Stop"
                } else {
                    "Play the solution"
                })
                .clicked();
            if (hint || play) && matches!(self.guide, Guide::Idle) {
                self.guide = Guide::start(&self.solver, &self.board, &goal);
            }
            if hint || play {
                self.playing = (play && self.playing.is_none()).then_some(1.0);
                ui.request_repaint();
            }
            if matches!(self.guide, Guide::Proving(_) | Guide::Waiting(_))
                && ui.button("Cancel").clicked()
            {
                (self.guide, self.playing) = (Guide::Idle, None);
            }
        });
        self.playing
            .take_if(|_| matches!(self.guide, Guide::Failed(_)));
        match self.guide.status() {
            Some(status) => _ = ui.label(status),
            None if self.board == goal => {}
            None => style::help(ui, "Click a tile to slide it. Blue tiles are at home."),
        }
        if let Guide::Ready(course) = &self.guide {
            let (mut done, next) = (course.done, course.moves.get(course.done).copied());
            ui.spacing_mut().slider_width = 170.0;
            if ui
                .add(Slider::new(&mut done, 0..=course.moves.len()).text("done"))
                .changed()
            {
                self.playing = None;
                self.seek(done, now);
            } else if let Some(step) = next {
                ui.label(RichText::new(self.hint(step)).size(16.0));
            }
        }
        if self.board == goal {
            ui.label(RichText::new("Solved!").size(16.0));
        }
    }

    fn hint(&self, step: Move) -> String {
        let mut next = self.board.clone();
        next.slide(step);
        let way = ["down ↓", "right →", "left ←", "up ↑"][step as usize];
        format!("Next: slide {} {way}", self.board.tiles()[next.blank()])
    }
}
