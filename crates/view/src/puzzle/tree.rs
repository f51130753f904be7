//! The search trees from the board that the game began with.

use breadth::Limits;
use breadth_draw::SearchTree;
use breadth_puzzle::Board;
use breadth_record::Recording;
use eframe::egui::Ui;

use super::game::blank_position;
use super::view::PuzzleView;
use crate::widgets::style;

/// The textbook searches give up here. They would fill any memory on a 15-puzzle.
const MAX_WATCHED_STATES: u64 = 1_500_000;
const MAX_WATCHED_BYTES: usize = 200 << 20;

impl PuzzleView {
    pub(super) fn show_trees(&mut self, ui: &mut Ui) {
        let goal = self.goal_board();
        let game = &self.game;
        let start = |algorithm| {
            let limits = Limits::new()
                .states(MAX_WATCHED_STATES)
                .memory(MAX_WATCHED_BYTES);
            Recording::puzzle(&game.start, &goal, algorithm, limits)
        };
        // The ring follows the game along the path.
        let marked = (game.done() > 0).then_some(&game.board);
        let compares = self.search.algorithms().len() > 1;
        self.search.show(ui, start, short_name, |ui, mut pane| {
            let recording = pane.recording;
            let position = pane.position;
            let [first, second] = &mut self.trees;
            let (slot, other) = match pane.index {
                0 => (first, second),
                _ => (second, first),
            };
            if slot
                .take_if(|tree| !tree.is_for(recording, position))
                .is_some()
            {
                // The other tree's width goes by this one's.
                ui.request_repaint();
            }
            let tree = slot.get_or_insert_with(|| SearchTree::new(recording, position));

            let size = pane.size();
            let framing = match other {
                Some(other) if compares => tree.framing_beside(other, size),
                _ => tree.framing(size),
            };
            let surface = pane
                .viewport
                .movable(ui, pane.room, "The search tree", &framing);
            let theme = style::theme(ui);
            let scene = tree.scene(recording, position, size, &surface.placement, marked, theme);
            pane.paint(ui, scene);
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
