//! What the puzzle mode holds, and the ways in which its board changes.

use std::cmp::Ordering::{Equal, Greater, Less};

use breadth_puzzle::{Board, Goal, Move, Size, Solver, read_board, scrambles};

use super::hints::Hints;
use crate::search::SearchView;
use crate::widgets::Canvas;

const EXAMPLE: &str = "2 3 4/1 5 0/7 6 8";
/// The tree grows by so many expansions a second.
const FIRST_SPEED: f64 = 2.0;
/// A solution is played at this pace, or faster if it would take longer than half a minute.
const MIN_MOVES_PER_SECOND: f64 = 3.0;
const MAX_PLAYING_SECONDS: f64 = 30.0;

pub struct PuzzleView {
    pub board: Board,
    pub(super) goal: Goal,
    pub(super) search: SearchView<Board>,
    pub(super) solver: Solver,
    pub(super) hints: Hints,
    /// The part of a move that is due, while the solution is being played.
    pub(super) playing: Option<f64>,
    /// The latest move, and when it was made.
    pub(super) sliding: Option<(Move, f64)>,
    /// The rows and the columns of the next scramble.
    pub(super) size: [usize; 2],
    seed: u64,
    /// What stands in the text field.
    pub(super) typed: String,
    pub(super) canvas: Canvas,
}

impl PuzzleView {
    /// Seed 0 opens on the example, and any other on a scramble.
    pub fn new(seed: u64) -> Self {
        let mut view = Self {
            board: EXAMPLE.parse().expect("the example is a board"),
            goal: Goal::Standard,
            search: SearchView::new(FIRST_SPEED),
            solver: Solver::new(),
            hints: Hints::Idle,
            playing: None,
            sliding: None,
            size: [3, 3],
            seed,
            typed: String::new(),
            canvas: Canvas::default(),
        };
        view.search.playback.favours_start = true;
        if seed != 0 {
            view.scramble();
        }
        view
    }

    pub fn open(&mut self, bytes: &[u8]) -> Result<(), String> {
        let board = read_board(bytes, None, drop);
        let board = board.map_err(|error| format!("This is not a board: {error:#}"))?;
        self.replace(board);
        Ok(())
    }

    pub(super) fn goal_board(&self) -> Board {
        self.goal.board(self.board.size())
    }

    pub(super) fn scramble(&mut self) {
        let [rows, cols] = self.size;
        let size = Size::new(rows, cols).expect("the controls allow only possible sizes");
        let goal = self.goal.board(size);
        let scrambled = scrambles(&goal, self.seed).next();
        self.replace(scrambled.unwrap_or(goal));
        self.seed = self.seed.wrapping_add(1);
    }

    pub(super) fn replace(&mut self, board: Board) {
        self.size = [board.size().rows(), board.size().cols()];
        self.board = board;
        self.hints = Hints::Idle;
        self.playing = None;
        self.sliding = None;
        self.search.restart();
        self.search.playback.replay();
    }

    /// Moves along the solution until `wanted` of its moves are done.
    pub(super) fn seek(&mut self, wanted: usize, now: f64) {
        let Hints::Ready(solution) = &mut self.hints else {
            return;
        };
        let wanted = wanted.min(solution.moves.len());
        while solution.done != wanted {
            let step = if wanted < solution.done {
                solution.done -= 1;
                solution.moves[solution.done].opposite()
            } else {
                solution.done += 1;
                solution.moves[solution.done - 1]
            };
            self.board.slide(step);
            self.sliding = Some((step, now));
        }
    }

    /// Plays the moves of the solution that fall into `seconds`. Says whether it is being played.
    pub(super) fn play_for(&mut self, seconds: f64, now: f64) -> bool {
        let (Some(due), Hints::Ready(solution)) = (self.playing, &self.hints) else {
            return false;
        };
        let length = solution.moves.len();
        let pace = (length as f64 / MAX_PLAYING_SECONDS).max(MIN_MOVES_PER_SECOND);
        let due = due + pace * seconds;
        let wanted = solution.done + due as usize;
        self.playing = if wanted < length {
            Some(due.fract())
        } else {
            None
        };
        self.seek(wanted, now);
        true
    }

    /// Slides the tiles between the blank and a cell, if they are in one line.
    pub(super) fn slide_from(&mut self, row: usize, col: usize, now: f64) {
        let (blank_row, blank_col) = blank_position(&self.board);
        let step = match (row.cmp(&blank_row), col.cmp(&blank_col)) {
            (Less, Equal) => Move::Up,
            (Greater, Equal) => Move::Down,
            (Equal, Less) => Move::Left,
            (Equal, Greater) => Move::Right,
            _ => return,
        };
        let tiles = row.abs_diff(blank_row) + col.abs_diff(blank_col);
        for _ in 0..tiles {
            self.board.slide(step);
            self.hints.follow(step);
        }
        self.playing = None;
        self.sliding = Some((step, now));
        self.search.restart();
    }
}

/// The blank's row and column.
pub(super) fn blank_position(board: &Board) -> (usize, usize) {
    let cols = board.size().cols();
    (board.blank() / cols, board.blank() % cols)
}
