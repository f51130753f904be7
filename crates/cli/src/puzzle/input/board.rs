//! The board to work on, from the arguments, a file or standard input.

use std::ffi::OsString;
use std::io::{self, Cursor};
use std::path::Path;

use breadth_puzzle::{Board, Boards, Case, Goal, Size, read_board};
use breadth_shell::{Failure, Input, Result, Stream, names_a_file, note};
use clap::Args;

use super::file::read_file;
use super::goal::{AnyGoal, GoalArgument};
use super::letters::Letters;
use crate::batch::note_once;
use crate::values;

const EXPECTED: &str = "a board, such as 2 3 4 1 5 x 7 6 8";
/// Enough of an input that is not one board to tell whether it is several.
const SAMPLE_BYTES: usize = 256 << 10;
/// How the generator of the 42 school begins its files. They mean a goal that they do not state.
const SCHOOL_42_HEADER: &[u8] = b"# This puzzle is ";

#[derive(Args)]
pub struct BoardArguments {
    /// The tiles, such as 2 3 4 1 5 x 7 6 8 or "1 2 3/4 5 0", or a file; - or nothing for
    /// standard input
    #[arg(value_name = "BOARD|FILE", allow_negative_numbers = true)]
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

impl BoardArguments {
    /// The file that is named, if any.
    pub fn file(&self) -> Option<&Path> {
        let [only] = &self.board[..] else { return None };
        let path = Path::new(only);
        names_a_file(path).then_some(path)
    }

    /// The board that is written in the arguments themselves.
    fn written(&self) -> Option<Vec<u8>> {
        if self.board.is_empty() || self.file().is_some() {
            return None;
        }
        Some(self.board.join(" ".as_ref()).into_encoded_bytes())
    }

    pub fn stream(&self) -> Result<Stream> {
        match self.written() {
            Some(bytes) => Ok(Stream {
                name: None,
                reader: Box::new(Cursor::new(bytes)),
            }),
            None => Stream::open(self.file(), EXPECTED),
        }
    }

    pub fn board_and_goal(&self) -> Result<(Board, Board)> {
        let goal = self.goal.read()?;
        let input = match self.written() {
            Some(bytes) => Input { name: None, bytes },
            None => read_file(self.file(), EXPECTED)?,
        };
        if let AnyGoal::Next = goal {
            return self.board_and_next(&input);
        }
        let board = match read_board(&input.bytes, self.size, note) {
            Ok(board) => board,
            Err(error) => {
                self.note_several_boards(&input.bytes);
                return Err(input.invalid(error));
            }
        };
        let is_standard = matches!(goal, AnyGoal::Named(Goal::Standard));
        if is_standard && input.bytes.starts_with(SCHOOL_42_HEADER) {
            note(
                "this looks like a file of the 42 school, whose goal is a spiral; \
                 for that, add --goal snail",
            );
        }
        let goal = goal.board(board.size()).map_err(Failure::input)?;
        Ok((board, goal))
    }

    /// The board of an input in which its goal follows it.
    fn board_and_next(&self, input: &Input) -> Result<(Board, Board)> {
        let mut cases = Boards::cases(&input.bytes[..], self.size, note_once).with_goals(true);
        let Some(case) = cases.next() else {
            return Err(input.invalid("the input has no board in it"));
        };
        let case = case.map_err(|error| input.invalid(error))?;
        let board = case.board.map_err(|error| input.invalid(error))?;
        if let Some(Ok(Case { line, .. })) = cases.next() {
            return Err(input.invalid(format!(
                "line {line}: more follows the board and its goal. --cases solves several"
            )));
        }
        let Some(goal) = case.goal else {
            return Err(input.invalid("no goal follows the board"));
        };
        Ok((board, goal))
    }

    /// Says which flag to add, if an input that is not one board begins with several.
    fn note_several_boards(&self, bytes: &[u8]) {
        let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
        let lines = leading_boards(Boards::each_line(sample, self.size, drop));
        let cases = leading_boards(Boards::cases(sample, self.size, drop));
        let pairs = leading_boards(Boards::cases(sample, self.size, drop).with_goals(true));

        let batch_flag = if lines >= 2 { "--each-line" } else { "--cases" };
        let two_boards = "the input has two boards; add --goal next if the second is the goal";
        let boards = lines.max(cases);
        if boards > 2 {
            note(format!(
                "the input has several boards; to solve them all, add {batch_flag}"
            ));
        } else if boards == 2 {
            note(format!("{two_boards}, or else {batch_flag}"));
        } else if pairs > 0 {
            note(two_boards);
        }
    }
}

/// How many good boards `cases` begins with. Three stands for any more.
fn leading_boards(cases: impl Iterator<Item = io::Result<Case>>) -> usize {
    let is_good = |case: &io::Result<Case>| case.as_ref().is_ok_and(|case| case.board.is_ok());
    cases.take(3).take_while(is_good).count()
}
