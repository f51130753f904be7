//! The board and its search tree.

use breadth::Limits;
use breadth_draw::{Point, board_layout, board_scene, tree_scene};
use breadth_puzzle::{Board, Move};
use breadth_record::Recording;
use eframe::egui::{Sense, Ui, vec2};

use super::hints::Hints;
use super::state::{PuzzleView, blank_position};
use crate::widgets::{self, style};

const PANEL_WIDTH: f32 = 310.0;
const BOARD_HEIGHT: f32 = 270.0;
/// The textbook searches give up here. They would fill any memory on a 15-puzzle.
const MAX_WATCHED_STATES: u64 = 1_500_000;
const MAX_WATCHED_BYTES: usize = 200 << 20;
const SLIDE_SECONDS: f64 = 0.12;

impl PuzzleView {
    /// Returns the window's title.
    pub fn show(&mut self, ui: &mut Ui, error: &mut Option<String>) -> String {
        self.hints.advance();
        let is_playing = self.play_for(widgets::frame_seconds(ui), widgets::now(ui));
        if is_playing || self.hints.is_searching() {
            ui.request_repaint();
        }
        widgets::side_panel(ui, "puzzle controls", PANEL_WIDTH, |ui| {
            self.show_board(ui);
            self.controls(ui, error);
        });
        self.show_trees(ui);

        // A proof's counts change in every frame, which is too often for a title.
        let solver_status = match self.hints {
            Hints::Proving(_) => None,
            _ => self.hints.status(),
        };
        solver_status.unwrap_or_else(|| self.search.status())
    }

    fn show_board(&mut self, ui: &mut Ui) {
        let now = widgets::now(ui);
        let response = ui.allocate_response(vec2(ui.available_width(), BOARD_HEIGHT), Sense::CLICK);
        widgets::label_as_image(&response, "The board");
        let room = response.rect;
        let size = Point::from(room.size());

        let layout = board_layout(&self.board, size);
        if response.clicked()
            && let Some(pointer) = response.interact_pointer_pos()
            && let Some((row, col)) = layout.cell_at((pointer - room.min).into())
        {
            self.slide_from(row as usize, col as usize, now);
        }

        let sliding = self.slide_under_way(now);
        if sliding.is_some() {
            ui.request_repaint();
        }
        let goal = self.goal_board();
        let mut scene = board_scene(&self.board, &goal, sliding, size, style::theme(ui));
        // The panel shows through around the board.
        scene.background = scene.background.faded(0);
        self.canvas.paint(ui, room, &scene);
    }

    /// The latest move and the part of its way that its tile has gone, until it arrives.
    fn slide_under_way(&self, now: f64) -> Option<(Move, f32)> {
        let (step, began) = self.sliding?;
        let part = ((now - began) / SLIDE_SECONDS) as f32;
        (part < 1.0).then_some((step, part))
    }

    fn show_trees(&mut self, ui: &mut Ui) {
        let goal = self.goal_board();
        let start = |algorithm| {
            let limits = Limits::new()
                .states(MAX_WATCHED_STATES)
                .memory(MAX_WATCHED_BYTES);
            Recording::puzzle(&self.board, &goal, algorithm, limits)
        };
        self.search.show(ui, start, short_name, |ui, pane| {
            let path = pane.recording.path_at(pane.position);
            let size = Point::from(pane.room.size());
            let scene = tree_scene(pane.recording, pane.position, path, size, style::theme(ui));
            self.canvas.paint(ui, pane.room, &scene);
        });
    }
}

/// The tiles if they are few enough, and otherwise where the blank is.
fn short_name(board: &Board) -> String {
    match board.size().cells() {
        // Numbers of one digit need no spaces between them.
        ..=10 => board.to_string().replace(' ', "").replace('0', "_"),
        11..=16 => board.to_string(),
        _ => {
            let (row, col) = blank_position(board);
            format!("blank at {row},{col}")
        }
    }
}
