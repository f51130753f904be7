//! A maze and what is asked about it, as the flags give them.

use breadth::{Stats, Stop};
use breadth_draw::counted;
use breadth_maze::{Cell, Ends, EndsError, Form, Grid, Maze, Moves, ReadOptions, Route};
use breadth_shell::{Failure, Input, Result, bytes, note};
use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::answer::{Origin, UNREACHABLE};
use crate::options::Options;
use crate::values::{self, Place};

pub const EXPECTED: &str = "a maze, as text or a picture";

/// The flags that tell walls from open cells.
#[derive(Args)]
pub struct Ground {
    /// The characters or digits that are walls, in place of the usual ones
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Option<String>,
    /// The only characters or digits that are open, beside the markers
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    open: Option<String>,
    /// The shade of a picture's walls [default: worked out]
    #[arg(long, value_enum, ignore_case = true)]
    ink: Option<Ink>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Ink {
    Dark,
    Light,
}

impl Ground {
    pub fn options(&self) -> ReadOptions {
        let options = ReadOptions::new().walls(self.wall.as_deref().unwrap_or_default());
        let options = options.open(self.open.as_deref().unwrap_or_default());
        match self.ink {
            Some(Ink::Dark) => options.ink(breadth_maze::Ink::Dark),
            Some(Ink::Light) => options.ink(breadth_maze::Ink::Light),
            None => options,
        }
    }
}

#[derive(Args)]
pub struct QuestionArguments {
    /// A start, from 0,0 at the top left; may be repeated
    #[arg(long, value_name = "ROW,COL", value_parser = values::cell, allow_hyphen_values = true)]
    from: Vec<Cell>,
    /// A goal, or centre for the middle of the maze; may be repeated, and the nearest pair is the answer
    #[arg(long, value_name = "ROW,COL|centre", value_parser = values::place, allow_hyphen_values = true)]
    to: Vec<Place>,
    /// Counts rows and columns from 1, in flags and in output
    #[arg(long)]
    one_based: bool,
    /// With 8, a diagonal costs √2 and never cuts a corner
    #[arg(long, default_value = "4", value_parser = moves())]
    moves: Moves,
    /// The search to run; auto is the fastest for the maze
    #[arg(long, value_enum, ignore_case = true, default_value_t = Algorithm::Auto)]
    algorithm: Algorithm,
    #[command(flatten)]
    ground: Ground,
    /// The characters or digits that mark the start, in place of S and A
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    start: Option<String>,
    /// The characters or digits that mark the goal, in place of E, G and B
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    goal: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Algorithm {
    Auto,
    Bfs,
    Bidirectional,
    Dfs,
    Astar,
}

pub fn moves() -> impl TypedValueParser<Value = Moves> {
    PossibleValuesParser::new(["4", "8"]).map(|count| {
        if count == "4" {
            Moves::Four
        } else {
            Moves::Eight
        }
    })
}

/// How to read a maze and what to ask about it.
#[derive(Clone)]
pub struct Asking {
    pub reading: ReadOptions,
    pub moves: Moves,
    pub algorithm: breadth_maze::Algorithm,
    pub origin: Origin,
}

impl QuestionArguments {
    /// `shows_positions` says whether the output has any.
    pub fn asking(&self, shows_positions: bool) -> Result<Asking> {
        if self.ground.wall.as_deref() == Some("") {
            return Err(Failure::input("--wall needs a character or a digit"));
        }
        let origin = Origin(self.one_based.into());
        let from_zero = |cell: Cell| match (
            cell.row.checked_sub(origin.0),
            cell.col.checked_sub(origin.0),
        ) {
            (Some(row), Some(col)) => Ok(Cell::new(row, col)),
            _ => Err(Failure::input(format!(
                "{cell} is outside the maze: with --one-based, positions count from 1"
            ))),
        };
        let from: Vec<Cell> = self
            .from
            .iter()
            .copied()
            .map(from_zero)
            .collect::<Result<_>>()?;
        let to: Vec<Cell> = self
            .to
            .iter()
            .filter_map(Place::cell)
            .map(from_zero)
            .collect::<Result<_>>()?;
        if self.one_based && !shows_positions && from.is_empty() && to.is_empty() {
            note("--one-based changes nothing here: no position is given or printed");
        }
        for (signs, flag, is_named, other) in [
            (&self.start, "--start", !from.is_empty(), "--from"),
            (&self.goal, "--goal", !self.to.is_empty(), "--to"),
        ] {
            if signs.is_some() && is_named {
                note(format!(
                    "{other} comes first, so {flag} only opens its cells"
                ));
            }
        }

        let reading = self
            .ground
            .options()
            .from(&from)
            .to(&to)
            .to_centre(self.to.contains(&Place::Centre));
        let reading = reading.start(self.start.as_deref().unwrap_or_default());
        let reading = reading.goal(self.goal.as_deref().unwrap_or_default());
        let algorithm = match self.algorithm {
            Algorithm::Auto => breadth_maze::Algorithm::Auto,
            Algorithm::Bfs => breadth_maze::Algorithm::Bfs,
            Algorithm::Bidirectional => breadth_maze::Algorithm::Bidirectional,
            Algorithm::Dfs => breadth_maze::Algorithm::Dfs,
            Algorithm::Astar => breadth_maze::Algorithm::AStar,
        };
        Ok(Asking {
            reading,
            moves: self.moves,
            algorithm,
            origin,
        })
    }
}

/// Refuses a picture that the memory limit has no room to read.
pub fn check_room_to_read(input: &Input, options: &Options) -> Result {
    let needed = Maze::memory_to_read(&input.bytes);
    if needed <= options.memory() {
        return Ok(());
    }
    let reached = options.explain(Stop::Memory, &Stats::default(), "");
    Err(Failure::stopped(format!(
        "{reached}: reading this picture takes about {}",
        bytes(needed as u64)
    )))
}

pub struct Question {
    pub maze: Maze,
    /// The file, if it is a picture.
    pub picture: Option<Vec<u8>>,
    pub ends: Ends,
    pub moves: Moves,
    pub algorithm: breadth_maze::Algorithm,
    pub origin: Origin,
}

impl Question {
    pub fn read(input: Input, asking: &Asking) -> Result<Self> {
        let maze =
            Maze::read_with(&input.bytes, &asking.reading).map_err(|error| input.invalid(error))?;
        let question = Self::about(maze, asking, note).map_err(|cause| input.invalid(cause))?;
        let picture = (question.maze.form() == Form::Picture).then_some(input.bytes);
        Ok(Self {
            picture,
            ..question
        })
    }

    /// The question, or why the maze has no ends and which flags settle that. `note` hears of each guess.
    pub fn about(
        maze: Maze,
        asking: &Asking,
        mut note: impl FnMut(String),
    ) -> std::result::Result<Self, String> {
        maze.notes().iter().cloned().for_each(&mut note);
        let is_picture = maze.form() == Form::Picture;
        let ends = maze.ends(&[], &[]).map_err(|error| {
            let advice = match error {
                EndsError::NotOpen { .. } if is_picture => ". A picture's margin counts as wall",
                EndsError::NotOpen { .. } => "",
                _ if is_picture => {
                    ". Name the ends with --from ROW,COL and --to ROW,COL or --to centre, or the walls' shade with --ink"
                }
                EndsError::Listed => ". Name the ends with --from ROW,COL and --to ROW,COL, and perhaps --one-based",
                _ => ". Name the ends with --from ROW,COL and --to ROW,COL or --to centre, or with --start and --goal",
            };
            error.counted_from(asking.origin.0) + advice
        })?;
        ends.notes.iter().cloned().for_each(note);
        let &Asking {
            moves,
            algorithm,
            origin,
            ..
        } = asking;
        Ok(Self {
            maze,
            picture: None,
            ends,
            moves,
            algorithm,
            origin,
        })
    }

    pub fn grid(&self) -> &Grid {
        self.maze.grid()
    }

    pub fn ends(&self) -> [&[Cell]; 2] {
        [&self.ends.starts, &self.ends.goals]
    }

    pub fn why_unreachable(&self) -> &'static str {
        match self
            .ends()
            .map(|cells| cells.iter().any(|&cell| self.grid().is_open(cell)))
        {
            [false, _] => "the start is a wall",
            [_, false] => "the goal is a wall",
            _ => UNREACHABLE,
        }
    }

    /// `8 steps`, with the cost if that differs.
    pub fn length_of(&self, route: &Route) -> String {
        let steps = counted(route.length().steps(), "step");
        if self.moves == Moves::Four {
            steps
        } else {
            format!("{steps} at a cost of {:.6}", route.length().cost())
        }
    }
}
