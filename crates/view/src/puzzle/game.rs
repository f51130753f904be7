//! A board, and a line of moves from it that the user walks along.

use std::cmp::Ordering::{Equal, Greater, Less};

use breadth_puzzle::{Board, Move};

pub struct Game {
    /// Where the line begins.
    pub start: Board,
    /// The start after the moves that are done.
    pub board: Board,
    /// The moves that were made, and after them those that were taken back or that the solver found.
    line: Vec<Move>,
    done: usize,
    /// The part of the line that the solver found.
    solution: Option<Solution>,
}

#[derive(Clone, Copy)]
pub struct Solution {
    /// It begins after so many moves of the line, and goes to its end.
    pub after: usize,
    pub length: usize,
    pub is_shortest: bool,
}

impl Game {
    pub fn new(start: Board) -> Self {
        Self {
            board: start.clone(),
            start,
            line: Vec::new(),
            done: 0,
            solution: None,
        }
    }

    pub fn played(&self) -> &[Move] {
        &self.line[..self.done]
    }

    pub fn done(&self) -> usize {
        self.done
    }

    /// The moves in the line, done or not.
    pub fn length(&self) -> usize {
        self.line.len()
    }

    /// The solution, if the board is on it.
    pub fn solution(&self) -> Option<Solution> {
        self.solution.filter(|solution| solution.after <= self.done)
    }

    /// The solution's next move.
    pub fn hint(&self) -> Option<Move> {
        self.solution()?;
        self.line.get(self.done).copied()
    }

    /// The line goes on with a solution of the board.
    pub fn continue_with(&mut self, moves: Vec<Move>, is_shortest: bool) {
        self.solution = Some(Solution {
            after: self.done,
            length: moves.len(),
            is_shortest,
        });
        self.line.truncate(self.done);
        self.line.extend(moves);
    }

    pub fn forget_solution(&mut self) {
        self.solution = None;
        self.line.truncate(self.done);
    }

    /// Makes a move, if it is possible. One that leaves the line ends it there.
    pub fn slide(&mut self, step: Move) -> bool {
        if !self.board.slide(step) {
            return false;
        }
        if self.line.get(self.done) != Some(&step) {
            self.forget_solution();
            self.line.push(step);
        }
        self.done += 1;
        true
    }

    /// Goes along the line until `wanted` moves are done. Returns the last move that this took.
    pub fn seek(&mut self, wanted: usize) -> Option<Move> {
        let wanted = wanted.min(self.line.len());
        let mut last = None;
        while self.done != wanted {
            let step = if wanted < self.done {
                self.done -= 1;
                self.line[self.done].opposite()
            } else {
                self.done += 1;
                self.line[self.done - 1]
            };
            self.board.slide(step);
            last = Some(step);
        }
        last
    }

    /// The moves that take the blank to a cell, if the two are in one line.
    pub fn moves_to(&self, row: usize, col: usize) -> Vec<Move> {
        let (blank_row, blank_col) = blank_position(&self.board);
        let step = match (row.cmp(&blank_row), col.cmp(&blank_col)) {
            (Less, Equal) => Move::Up,
            (Greater, Equal) => Move::Down,
            (Equal, Less) => Move::Left,
            (Equal, Greater) => Move::Right,
            _ => return Vec::new(),
        };
        vec![step; row.abs_diff(blank_row) + col.abs_diff(blank_col)]
    }
}

/// The blank's row and column.
pub fn blank_position(board: &Board) -> (usize, usize) {
    let cols = board.size().cols();
    (board.blank() / cols, board.blank() % cols)
}
