//! The board, the goal and the meaning of letters, as the flags give them.

use std::ffi::OsString;
use std::path::Path;

use breadth_puzzle::{Board, Goal, Move, Size, read_board, read_boards};
use breadth_shell::{Failure, Input, Result, note};
use clap::{Args, ValueEnum};

use crate::values;

pub const MAX_BYTES: usize = 256 << 20;

#[derive(Args)]
pub struct BoardArguments {
    /// The tiles, such as 2 3 4 1 5 x 7 6 8 or "1 2 3/4 5 0", or a file; - or nothing for standard input
    #[arg(value_name = "BOARD|FILE")]
    board: Vec<OsString>,
    /// The shape of a flat list that is not square
    #[arg(long, value_name = "ROWSxCOLS", value_parser = values::board_size)]
    pub size: Option<Size>,
    #[command(flatten)]
    pub goal: GoalArgument,
    /// Whether U, D, L and R say where the blank goes or where the tile goes
    #[arg(long, value_enum, ignore_case = true, default_value_t = Letters::Blank)]
    pub letters: Letters,
}

#[derive(Args)]
pub struct GoalArgument {
    /// standard (1 2 3 … blank), blank-first, snail, a board, or a file with one
    #[arg(long, default_value = "standard", value_name = "GOAL")]
    goal: String,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Letters {
    Blank,
    Tile,
}

impl Letters {
    /// Turns a move of the blank into the move that is written, and back.
    pub fn turn(self, step: Move) -> Move {
        if self == Self::Tile { step.opposite() } else { step }
    }

    pub fn spell(self, moves: &[Move]) -> String {
        moves.iter().map(|&step| self.turn(step).letter()).collect()
    }
}

impl BoardArguments {
    /// The file that is named, if any.
    pub fn file(&self) -> Option<&Path> {
        let [only] = &self.board[..] else { return None };
        Some(Path::new(only)).filter(|path| breadth_shell::names_a_file(path))
    }

    pub fn input(&self) -> Result<Input> {
        if self.board.is_empty() || self.file().is_some() {
            return Input::read(self.file(), MAX_BYTES, "a board, such as 2 3 4 1 5 x 7 6 8");
        }
        Ok(Input { name: None, bytes: self.board.join(" ".as_ref()).into_encoded_bytes() })
    }

    pub fn board_and_goal(&self) -> Result<(Board, Board)> {
        let input = self.input()?;
        let board = read_board(&input.bytes, self.size, note).map_err(|error| {
            let (mut lines, mut boards) = (0, 0);
            let _ = read_boards(&input.bytes, self.size, drop, |_, board| {
                (lines, boards) = (lines + 1, boards + u32::from(board.is_ok()))
            });
            if lines > 1 && boards == lines {
                note("every line is a board by itself; to solve them all, add --each-line");
            }
            input.invalid(error)
        })?;
        let goal = self.goal.read()?.board(board.size()).map_err(Failure::input)?;
        Ok((board, goal))
    }
}

/// A goal for boards whose size is not known yet.
pub enum AnyGoal {
    Named(Goal),
    Written(Vec<u8>),
}

impl GoalArgument {
    pub fn read(&self) -> Result<AnyGoal> {
        Ok(match &*self.goal.to_ascii_lowercase() {
            "standard" => AnyGoal::Named(Goal::Standard),
            "blank-first" => AnyGoal::Named(Goal::BlankFirst),
            "snail" => AnyGoal::Named(Goal::Snail),
            _ if Path::new(&self.goal).is_file() => {
                AnyGoal::Written(Input::read(Some(self.goal.as_ref()), MAX_BYTES, "")?.bytes)
            }
            text if text.contains(char::is_numeric) => AnyGoal::Written(text.into()),
            text => {
                let text = breadth_text::excerpt(text);
                return Err(Failure::input(format!(
                    "--goal must be standard, blank-first, snail or a board, not `{text}`"
                )));
            }
        })
    }
}

impl AnyGoal {
    pub fn board(&self, size: Size) -> std::result::Result<Board, String> {
        let text = match self {
            Self::Named(goal) => return Ok(goal.board(size)),
            Self::Written(text) => text,
        };
        read_board(text, Some(size), drop).map_err(|error| match read_board(text, None, drop) {
            Ok(goal) => format!("the goal is {}, but the board is {size}", goal.size()),
            Err(_) => format!("the goal for a {size} board: {error}"),
        })
    }
}
