//! The board, the goal and the meaning of letters, as the flags give them.

use std::ffi::OsString;
use std::io::Cursor;
use std::path::Path;

use breadth_puzzle::{Board, Boards, Case, Goal, Move, Size, read_board};
use breadth_shell::{Failure, Input, Result, Stream, note};
use clap::{Args, ValueEnum};

use crate::batch::note_once;
use crate::values;

pub const MAX_BYTES: usize = 256 << 20;
const EXPECTED: &str = "a board, such as 2 3 4 1 5 x 7 6 8";
/// Enough of an input that is not one board to tell whether it is several.
const SAMPLE_BYTES: usize = 256 << 10;

#[derive(Args)]
pub struct BoardArguments {
    /// The tiles, such as 2 3 4 1 5 x 7 6 8 or "1 2 3/4 5 0", or a file; - or nothing for standard input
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

#[derive(Args)]
pub struct GoalArgument {
    /// standard (1 2 3 … blank), blank-first, snail, a board, a file with one, or next for the board after each in the input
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
        if self == Self::Tile {
            step.opposite()
        } else {
            step
        }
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

    /// The board that is written in the arguments themselves.
    fn written(&self) -> Option<Vec<u8>> {
        let is_written = !self.board.is_empty() && self.file().is_none();
        is_written.then(|| self.board.join(" ".as_ref()).into_encoded_bytes())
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
            None => Input::read(self.file(), MAX_BYTES, EXPECTED)?,
        };
        if let AnyGoal::Next = goal {
            return self.board_and_next(&input);
        }
        let board = read_board(&input.bytes, self.size, note).map_err(|error| {
            self.tell_of_several(&input.bytes[..input.bytes.len().min(SAMPLE_BYTES)]);
            input.invalid(error)
        })?;
        // The generator of the 42 school begins its files so, and means a goal that the file does not state.
        if matches!(goal, AnyGoal::Named(Goal::Standard))
            && input.bytes.starts_with(b"# This puzzle is ")
        {
            note(
                "this looks like a file of the 42 school, whose goal is a spiral; for that, add --goal snail",
            );
        }
        let goal = goal.board(board.size()).map_err(Failure::input)?;
        Ok((board, goal))
    }

    fn board_and_next(&self, input: &Input) -> Result<(Board, Board)> {
        let mut cases = Boards::cases(&input.bytes[..], self.size, note_once).with_goals(true);
        let case = cases
            .next()
            .ok_or_else(|| input.invalid("the input has no board in it"))?;
        let Case { board, goal, .. } = case.map_err(|error| input.invalid(error))?;
        let board = board.map_err(|error| input.invalid(error))?;
        if let Some(Ok(Case { line, .. })) = cases.next() {
            return Err(input.invalid(format!(
                "line {line}: more follows the board and its goal. --cases solves several"
            )));
        }
        Ok((
            board,
            goal.ok_or_else(|| input.invalid("no goal follows the board"))?,
        ))
    }

    /// Says which flag to add, if an input that is not one board begins with several.
    fn tell_of_several(&self, bytes: &[u8]) {
        let count = |cases: &mut dyn Iterator<Item = std::io::Result<Case>>| {
            cases
                .take(3)
                .take_while(|case| case.as_ref().is_ok_and(|case| case.board.is_ok()))
                .count()
        };
        let lines = count(&mut Boards::each_line(bytes, self.size, drop));
        let cases = count(&mut Boards::cases(bytes, self.size, drop));
        let pairs = count(&mut Boards::cases(bytes, self.size, drop).with_goals(true));
        let batch = if lines >= 2 { "--each-line" } else { "--cases" };
        match (lines.max(cases), pairs) {
            (3.., _) => note(format!(
                "the input has several boards; to solve them all, add {batch}"
            )),
            (2, _) => note(format!(
                "the input has two boards; add --goal next if the second is the goal, or else {batch}"
            )),
            (_, 1..) => note("the input has two boards; add --goal next if the second is the goal"),
            _ => {}
        }
    }
}

/// A goal for boards whose size is not known yet.
pub enum AnyGoal {
    Named(Goal),
    Written(Vec<u8>),
    /// It follows each board in the input.
    Next,
}

impl GoalArgument {
    /// The file that is named, if any.
    pub fn file(&self) -> Option<&Path> {
        Some(Path::new(&self.goal)).filter(|path| path.is_file())
    }

    pub fn read(&self) -> Result<AnyGoal> {
        Ok(match &*self.goal.to_ascii_lowercase() {
            "standard" => AnyGoal::Named(Goal::Standard),
            "blank-first" => AnyGoal::Named(Goal::BlankFirst),
            "next" => AnyGoal::Next,
            "snail" => AnyGoal::Named(Goal::Snail),
            _ if Path::new(&self.goal).is_file() => {
                AnyGoal::Written(Input::read(Some(self.goal.as_ref()), MAX_BYTES, "")?.bytes)
            }
            text if text.contains(char::is_numeric) => AnyGoal::Written(text.into()),
            text => {
                let text = breadth_text::excerpt(text);
                return Err(Failure::input(format!(
                    "--goal must be standard, blank-first, snail, next or a board, not `{text}`"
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
            Self::Next => return Err("--goal next needs an input with boards".into()),
        };
        read_board(text, Some(size), |guess| {
            note_once(format!("in the goal, {guess}"))
        })
        .map_err(|error| match read_board(text, None, drop) {
            Ok(goal) => format!("the goal is {}, but the board is {size}", goal.size()),
            Err(_) => format!("the goal for a {size} board: {error}"),
        })
    }
}
