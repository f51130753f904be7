//! A board, and the boards along a solution, as still pictures.

use breadth_puzzle::{Board, Move};

use super::board::board_scene;
use crate::caption::captioned;
use crate::numbers::grouped;
use crate::scene::{Align, Point, Scene};
use crate::theme::Theme;

const THEME: Theme = Theme::LIGHT;
/// The side of a cell in a board by itself and in a solution, unless that makes the board too large.
const LARGE_CELL: f32 = 52.0;
const SMALL_CELL: f32 = 26.0;
const MAX_SIDE: f32 = 760.0;
/// Around the cells of a board.
const FRAME: f32 = 16.0;
const SHEET_WIDTH: f32 = 860.0;
/// Wide enough for a caption.
const MIN_WIDTH: f32 = 420.0;
/// The boards of a solution take no more height than this, unless two of them do.
const MAX_HEIGHT: f32 = 1400.0;
const LABEL_HEIGHT: f32 = 22.0;
const LABEL_SIZE: f32 = 12.0;
const CAPTION_HEIGHT: f32 = 34.0;

/// A board, with the tiles that are where `goal` has them in another colour.
pub fn board_picture(board: &Board, goal: &Board) -> Scene {
    board_scene(board, goal, None, size_for(board, LARGE_CELL), THEME)
}

/// The boards from `start` on, each with the move that led to it. A long solution shows evenly
/// spaced ones.
pub fn solution_picture(start: &Board, goal: &Board, moves: &[Move], caption: String) -> Scene {
    let board_size = size_for(start, SMALL_CELL);
    let [width, height] = [board_size[0], board_size[1] + LABEL_HEIGHT];
    let most_across = ((SHEET_WIDTH / width) as usize).max(1);
    let most_down = (MAX_HEIGHT / height) as usize;
    let count = (most_across * most_down).max(2).min(moves.len() + 1);
    let across = count.min(most_across);

    let boards_width = across as f32 * width;
    let boards_height = count.div_ceil(across) as f32 * height;
    let size = [boards_width.max(MIN_WIDTH), boards_height + CAPTION_HEIGHT];
    let margin = (size[0] - boards_width) / 2.0;
    let mut scene = Scene::new(size, THEME.background);

    let mut board = start.clone();
    let mut played = 0;
    for place in 0..count {
        let wanted = place * moves.len() / (count - 1).max(1);
        for &step in &moves[played..wanted] {
            board.slide(step);
        }
        let label = match wanted - played {
            0 => "start".to_owned(),
            1 => format!("{}: {}", grouped(wanted), moves[played].letter()),
            _ => format!("after {}", grouped(wanted)),
        };
        played = wanted;

        let left = margin + (place % across) as f32 * width;
        let top = (place / across) as f32 * height;
        let drawn = board_scene(&board, goal, None, board_size, THEME);
        scene.embed([left, top + LABEL_HEIGHT], drawn);
        let label_at = [left + width / 2.0, top + LABEL_HEIGHT * 0.7];
        scene.text(label_at, LABEL_SIZE, Align::Centre, THEME.ink, label);
    }
    captioned(scene, caption)
}

fn size_for(board: &Board, cell: f32) -> Point {
    let counts = [board.size().cols(), board.size().rows()].map(|count| count as f32);
    let cell = cell.min(MAX_SIDE / counts[0].max(counts[1]));
    counts.map(|count| (count * cell + FRAME).ceil())
}
