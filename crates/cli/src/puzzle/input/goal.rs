//! The flag `--goal`.

use std::path::Path;

use breadth_puzzle::{Board, Goal, Size, read_board};
use breadth_shell::{Failure, Result};
use clap::Args;

use super::file::read_file;
use crate::batch::note_once;

#[derive(Args)]
pub struct GoalArgument {
    /// standard (1 2 3 … blank), blank-first, snail, a board, a file with one, or next if each
    /// board in the input is followed by its goal
    #[arg(long, default_value = "standard", value_name = "GOAL")]
    goal: String,
}

/// A goal for boards whose size is not known yet.
pub enum AnyGoal {
    Named(Goal),
    /// The text of a board. A flat list takes its shape from each board that it is the goal of.
    Written(Vec<u8>),
    /// It follows each board in the input.
    Next,
}

impl GoalArgument {
    /// The file that is named, if any.
    pub fn file(&self) -> Option<&Path> {
        let path = Path::new(&self.goal);
        path.is_file().then_some(path)
    }

    pub fn read(&self) -> Result<AnyGoal> {
        let text = self.goal.to_ascii_lowercase();
        match text.as_str() {
            "standard" => return Ok(AnyGoal::Named(Goal::Standard)),
            "blank-first" => return Ok(AnyGoal::Named(Goal::BlankFirst)),
            "snail" => return Ok(AnyGoal::Named(Goal::Snail)),
            "next" => return Ok(AnyGoal::Next),
            _ => {}
        }
        if let Some(path) = self.file() {
            return Ok(AnyGoal::Written(read_file(Some(path), "a goal")?.bytes));
        }
        if text.contains(char::is_numeric) {
            return Ok(AnyGoal::Written(text.into()));
        }
        let text = breadth_text::excerpt(&text);
        Err(Failure::input(format!(
            "--goal must be standard, blank-first, snail, next or a board, not `{text}`"
        )))
    }
}

impl AnyGoal {
    /// The goal for a board of `size`, or why there is none.
    pub fn board(&self, size: Size) -> std::result::Result<Board, String> {
        let text = match self {
            Self::Named(goal) => return Ok(goal.board(size)),
            Self::Written(text) => text,
            Self::Next => return Err("--goal next needs an input with boards".into()),
        };
        let note_guess = |guess| note_once(format!("in the goal, {guess}"));
        let error = match read_board(text, Some(size), note_guess) {
            Ok(goal) => return Ok(goal),
            Err(error) => error,
        };
        // If it is a good board of another size, saying so helps more than the reader's error.
        match read_board(text, None, drop) {
            Ok(goal) => Err(format!(
                "the goal is {}, but the board is {size}",
                goal.size()
            )),
            Err(_) => Err(format!("the goal for a {size} board: {error}")),
        }
    }
}
