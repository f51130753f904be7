//! A puzzle's search and its solution as a film.

use breadth_puzzle::{Board, Move};
use breadth_record::{Recording, Trace};

use super::board::board_scene;
use super::tree::tree_scene;
use super::tree_layout::{MAX_LAYERS, TreeLayout};
use crate::caption::captioned;
use crate::scene::{Point, Scene, Shot};
use crate::theme::Theme;

const HEIGHT: f32 = 300.0;
const CAPTION_HEIGHT: f32 = 30.0;
const TREE_SIZE: Point = [460.0, HEIGHT];
const BOARD_SIZE: Point = [250.0, HEIGHT];
/// For boards of more than [`MANY_CELLS`].
const LARGE_BOARD_SIZE: Point = [400.0, HEIGHT];
const MANY_CELLS: usize = 100;

const MAX_SHOWN_EXPANSIONS: usize = 40;
const MAX_SLIDING_FRAMES: usize = 400;
/// The frames in which a tile slides, where the solution is short enough for that.
const FRAMES_PER_SLIDE: usize = 3;

// Times are in hundredths of a second.
const EXPANSION_DELAY: u16 = 30;
const SLIDING_DELAY: u16 = 4;
const AFTER_SLIDE_DELAY: u16 = 14;
const LAST_FRAME_DELAY: u16 = 250;

/// What one frame shows.
struct PuzzleFrame {
    /// The expansions that the tree shows.
    expanded: usize,
    shows_path: bool,
    moves_done: usize,
    /// The last move, and the part of its way that its tile has gone.
    sliding: Option<(Move, f32)>,
    caption: String,
    delay: u16,
}

/// The first layers of a search grow beside the board, and then the board is solved by `moves`.
pub fn puzzle_film<'a>(
    board: &Board,
    goal: &'a Board,
    moves: &'a [Move],
    recording: &'a Recording<Board>,
    verdict: &str,
) -> impl Iterator<Item = Shot> + 'a {
    let expanded = expansions_to_fill_tree(&recording.trace);
    let mut frames = growing_frames(recording.algorithm.name(), expanded);
    frames.extend(sliding_frames(moves, expanded));
    frames.push(PuzzleFrame {
        expanded,
        shows_path: !moves.is_empty(),
        moves_done: moves.len(),
        sliding: None,
        caption: verdict.into(),
        delay: LAST_FRAME_DELAY,
    });

    let board_size = if board.size().cells() > MANY_CELLS {
        LARGE_BOARD_SIZE
    } else {
        BOARD_SIZE
    };
    let theme = Theme::LIGHT;
    let path = outer_boards(board, moves);
    let mut board = board.clone();
    let mut moves_done = 0;
    frames.into_iter().map(move |frame| {
        for &step in &moves[moves_done..frame.moves_done] {
            board.slide(step);
        }
        moves_done = frame.moves_done;

        let left = board_scene(&board, goal, frame.sliding, board_size, theme);
        let path: &[Board] = if frame.shows_path { &path } else { &[] };
        let right = tree_scene(recording, frame.expanded as f64, path, TREE_SIZE, theme);
        (
            captioned(side_by_side(left, right), frame.caption),
            frame.delay,
        )
    })
}

fn side_by_side(board: Scene, tree: Scene) -> Scene {
    let [board_width, _] = board.size;
    let size = [board_width + tree.size[0], HEIGHT + CAPTION_HEIGHT];
    let mut scene = Scene::new(size, board.background);
    scene.embed([0.0; 2], board);
    scene.embed([board_width, 4.0], tree);
    scene
}

/// The boards at both ends of the solution, as deep as a tree from either end can show them.
fn outer_boards(start: &Board, moves: &[Move]) -> Vec<Board> {
    let mut board = start.clone();
    let mut boards = vec![board.clone()];
    for (&step, done) in moves.iter().zip(1..) {
        board.slide(step);
        let from_nearer_end = usize::min(done, moves.len() - done);
        if from_nearer_end <= MAX_LAYERS as usize {
            boards.push(board.clone());
        }
    }
    boards
}

/// The expansions after which every board that the tree has room for is found.
fn expansions_to_fill_tree(trace: &Trace<Board>) -> usize {
    let tree = TreeLayout::fit(trace.nodes(), TREE_SIZE);
    let last_shown = tree.nodes.iter().map(|node| node.index).max();
    let needed = last_shown.map_or(0, |index| index + 1);
    (0..MAX_SHOWN_EXPANSIONS)
        .find(|&expanded| trace.at(expanded as f64).nodes().len() >= needed)
        .unwrap_or(MAX_SHOWN_EXPANSIONS)
}

/// A frame for each expansion.
fn growing_frames(algorithm: &str, expansions: usize) -> Vec<PuzzleFrame> {
    let frame_after = |expanded| PuzzleFrame {
        expanded,
        shows_path: false,
        moves_done: 0,
        sliding: None,
        caption: format!("The first layers of {algorithm}: {expanded} expanded"),
        delay: EXPANSION_DELAY,
    };
    (0..=expansions).map(frame_after).collect()
}

/// The tiles of a short solution slide, and a long one jumps several moves a frame.
fn sliding_frames(moves: &[Move], expanded: usize) -> Vec<PuzzleFrame> {
    let is_short = moves.len() * FRAMES_PER_SLIDE <= MAX_SLIDING_FRAMES;
    let frames_per_jump = if is_short { FRAMES_PER_SLIDE } else { 1 };
    let moves_per_jump = moves.len().div_ceil(MAX_SLIDING_FRAMES).max(1);

    let mut frames = Vec::new();
    let mut moves_done = 0;
    for jump in moves.chunks(moves_per_jump) {
        moves_done += jump.len();
        let last_move = moves[moves_done - 1];
        for frame in 1..=frames_per_jump {
            let delay = match frame {
                FRAMES_PER_SLIDE => AFTER_SLIDE_DELAY,
                _ => SLIDING_DELAY,
            };
            frames.push(PuzzleFrame {
                expanded,
                shows_path: true,
                moves_done,
                sliding: Some((last_move, frame as f32 / frames_per_jump as f32)),
                caption: format!("Move {moves_done} of {}", moves.len()),
                delay,
            });
        }
    }
    frames
}
