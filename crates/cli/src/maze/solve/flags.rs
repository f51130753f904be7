//! The flags that say how to read a maze and what to ask about it.

use breadth_maze::{Cell, Moves};
use breadth_record::Algorithm;
use breadth_shell::{Failure, Result, note};
use clap::builder::{NonEmptyStringValueParser, PossibleValue};
use clap::{Args, ValueEnum};

use super::question::Request;
use crate::maze::origin::Origin;
use crate::maze::reading::{WallFlags, moves_parser};
use crate::values::{self, Place};

#[derive(Args)]
pub struct QuestionFlags {
    /// A start, from 0,0 at the top left; may be repeated
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    #[arg(value_parser = values::cell)]
    from: Vec<Cell>,
    /// A goal, or centre for the middle of the maze; may be repeated, and the nearest pair is the
    /// answer
    #[arg(long, value_name = "ROW,COL|centre", allow_hyphen_values = true)]
    #[arg(value_parser = values::place)]
    to: Vec<Place>,
    /// Counts rows and columns from 1, in flags and in output
    #[arg(long)]
    one_based: bool,
    /// With 8, a diagonal costs √2 and never cuts a corner
    #[arg(long, default_value = "4", value_parser = moves_parser())]
    moves: Moves,
    /// The search to run; auto is the fastest for the maze
    #[arg(long, value_enum, ignore_case = true, default_value = "auto")]
    algorithm: MazeAlgorithm,
    #[command(flatten)]
    walls: WallFlags,
    /// The characters or digits that mark the start, in place of S and A
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    start: Option<String>,
    /// The characters or digits that mark the goal, in place of E, G and B
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    goal: Option<String>,
}

/// One of the algorithms that are offered for a maze.
#[derive(Clone, Copy)]
struct MazeAlgorithm(Algorithm);

impl ValueEnum for MazeAlgorithm {
    fn value_variants<'a>() -> &'a [Self] {
        &[
            Self(Algorithm::Auto),
            Self(Algorithm::Bfs),
            Self(Algorithm::Bidirectional),
            Self(Algorithm::Dfs),
            Self(Algorithm::AStar),
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0.flag_value()))
    }
}

impl QuestionFlags {
    /// `shows_positions` says whether the output has any.
    pub fn request(&self, shows_positions: bool) -> Result<Request> {
        if self.walls.wall.as_deref() == Some("") {
            return Err(Failure::input("--wall needs a character or a digit"));
        }
        let origin = Origin::new(self.one_based);
        let from = cells_at(self.from.iter().copied(), origin)?;
        let to = cells_at(self.to.iter().filter_map(Place::cell), origin)?;

        if self.one_based && !shows_positions && from.is_empty() && to.is_empty() {
            note("--one-based changes nothing here: no position is given or printed");
        }
        if self.start.is_some() && !self.from.is_empty() {
            note("--from comes first, so --start only opens its cells");
        }
        if self.goal.is_some() && !self.to.is_empty() {
            note("--to comes first, so --goal only opens its cells");
        }

        let reading = self.walls.read_options();
        let reading = reading
            .from(&from)
            .to(&to)
            .to_centre(self.to.contains(&Place::Centre))
            .start(self.start.as_deref().unwrap_or_default())
            .goal(self.goal.as_deref().unwrap_or_default());
        Ok(Request {
            reading,
            moves: self.moves,
            algorithm: self.algorithm.0,
            origin,
        })
    }
}

/// The library's cells for the positions that the user gave.
fn cells_at(positions: impl Iterator<Item = Cell>, origin: Origin) -> Result<Vec<Cell>> {
    let mut cells = Vec::new();
    for position in positions {
        let Some(cell) = origin.cell_at(position) else {
            return Err(Failure::input(format!(
                "{position} is outside the maze: with --one-based, positions count from 1"
            )));
        };
        cells.push(cell);
    }
    Ok(cells)
}
