//! Many boards in one input.
//!
//! `splitter` cuts the input into `block`s, the lines of one board each, by what `line` can tell
//! from a single line. This file reads each block as a board and pairs it with its goal.

mod block;
mod line;
mod splitter;

use std::fmt;
use std::io::{self, Read};

use breadth_text::{LineError, TextError};

use super::error::ReadError;
use crate::model::{Board, Size};
use block::Block;
use splitter::Splitter;

/// One board of a batch.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// The line on which it begins, from 1.
    pub line: usize,
    /// The board, or what is wrong with it or with its goal.
    pub board: Result<Board, ReadError>,
    /// Its goal, if the batch has [goals](Boards::with_goals).
    pub goal: Option<Board>,
}

/// The boards of a batch of any length, each read as soon as its last line has arrived.
///
/// An `Err` ends the boards; its kind is `InvalidData` if the input is no text or has a line of
/// over 16 MiB.
///
/// ```
/// use breadth_puzzle::Boards;
///
/// let input = "2\n1 2 3\n4 5 6\n7 0 8\n1 2 3\n0 5 6\n4 7 8\n";
/// let boards = Boards::cases(input.as_bytes(), None, drop);
/// let blanks: Vec<usize> = boards.map(|case| case.unwrap().board.unwrap().blank()).collect();
/// assert_eq!(blanks, [7, 3]);
/// ```
pub struct Boards<R, F> {
    splitter: Splitter<R>,
    size: Option<Size>,
    note: F,
    has_goals: bool,
    /// Whether a goal has stood on its board's line, so that the others will too.
    has_goals_on_the_line: bool,
    cases_read: u64,
    has_ended: bool,
}

impl<R: Read, F: FnMut(String)> Boards<R, F> {
    /// One board a line. `note` hears of each title that is skipped and of each guess.
    pub fn each_line(input: R, size: Option<Size>, note: F) -> Self {
        Self::new(Splitter::each_line(input), size, note)
    }

    /// Boards of one line or several, after a count or not. One that is not square needs `size`, a
    /// size line of its own, or a blank line after it.
    pub fn cases(input: R, size: Option<Size>, note: F) -> Self {
        Self::new(Splitter::cases(input), size, note)
    }

    fn new(splitter: Splitter<R>, size: Option<Size>, note: F) -> Self {
        Self {
            splitter,
            size,
            note,
            has_goals: false,
            has_goals_on_the_line: false,
            cases_read: 0,
            has_ended: false,
        }
    }

    /// Whether each board is followed by its goal, below it or on the same line.
    #[must_use]
    pub fn with_goals(self, has_goals: bool) -> Self {
        Self { has_goals, ..self }
    }

    fn next_case(&mut self) -> Result<Option<Case>, LineError> {
        let Some(block) = self.splitter.next_block(self.size, &mut self.note)? else {
            self.has_ended = true;
            return Ok(self.missing_cases());
        };
        if self.splitter.announced_count() == Some(self.cases_read) {
            let count = self.cases_read;
            (self.note)(format!(
                "there are more boards than the {count} that the first line gives"
            ));
        }
        self.cases_read += 1;

        if self.has_goals {
            return self.case_with_goal(block).map(Some);
        }
        Ok(Some(Case {
            line: block.first_line,
            board: block.read(self.size, &mut self.note),
            goal: None,
        }))
    }

    /// The board in `block`, with the goal that follows it.
    fn case_with_goal(&mut self, block: Block) -> Result<Case, LineError> {
        let line = block.first_line;
        let (board_block, mut goal_block) = match block.split_in_two(self.size) {
            Some([board, goal]) => {
                self.has_goals_on_the_line = true;
                (board, Some(goal))
            }
            None => (block, None),
        };
        let board = board_block.read(self.size, &mut self.note);

        // The goal has the size of its board.
        let size = match &board {
            Ok(board) => Some(board.size()),
            Err(_) => self.size,
        };
        if !self.has_goals_on_the_line {
            goal_block = self.splitter.next_block(size, &mut self.note)?;
        }
        let goal = match goal_block {
            Some(block) => block.read(size, &mut self.note),
            None => Err(error_on_line(line, "no goal follows this board")),
        };
        Ok(match goal {
            Ok(goal) => Case {
                line,
                board,
                goal: Some(goal),
            },
            // The board's own error comes first.
            Err(error) => Case {
                line,
                board: board.and(Err(error)),
                goal: None,
            },
        })
    }

    /// A last case with an error, if the input has fewer boards than it announced.
    fn missing_cases(&self) -> Option<Case> {
        let count = self.splitter.announced_count()?;
        let read = self.cases_read;
        if read >= count {
            return None;
        }
        let line = self.splitter.line_number();
        let message = format!("the first line gives {count} boards, but only {read} follow");
        Some(Case {
            line,
            board: Err(error_on_line(line, &message)),
            goal: None,
        })
    }
}

fn error_on_line(line: usize, message: &str) -> ReadError {
    ReadError(TextError::on_line(line, message))
}

impl<R: Read, F: FnMut(String)> Iterator for Boards<R, F> {
    type Item = io::Result<Case>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let case = self.next_case().map_err(io::Error::from).transpose();
        if !matches!(case, Some(Ok(_))) {
            self.has_ended = true;
        }
        case
    }
}

impl<R, F> fmt::Debug for Boards<R, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boards")
            .field("size", &self.size)
            .field("has_goals", &self.has_goals)
            .field("cases_read", &self.cases_read)
            .field("has_ended", &self.has_ended)
            .finish_non_exhaustive()
    }
}
