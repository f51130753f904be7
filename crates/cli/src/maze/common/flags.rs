//! The flags that say how to read a maze and how to move in it.

use std::path::PathBuf;

use breadth_maze::{Cell, Movement};
use breadth_shell::{Failure, Result, note};
use clap::Args;
use clap::builder::{
    NonEmptyStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser,
};

use super::cost_flag::{self, CostFlag};
use super::question::Request;
use crate::maze::origin::Origin;
use crate::maze::reading::WallFlags;
use crate::options::{Format, Options};
use crate::values;

/// The input, and what its characters mean.
#[derive(Args, Clone)]
pub struct InputFlags {
    /// The maze, as text or a picture; - or nothing for standard input
    pub file: Option<PathBuf>,
    /// Reads several mazes, optionally preceded by their number, each with its own header
    #[arg(long)]
    cases: bool,
    #[command(flatten)]
    walls: WallFlags,
    /// The characters or digits that mark the start, in place of S and A
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    start: Option<String>,
    /// The characters or digits that mark the goal, in place of E, G and B
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    pub goal: Option<String>,
}

/// Where a search starts, how it moves and what that costs.
#[derive(Args, Clone)]
pub struct TravelFlags {
    /// A start, from 0,0 at the top left; may be repeated
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    #[arg(value_parser = values::cell)]
    pub from: Vec<Cell>,
    /// Counts rows and columns from 1, in flags and in output
    #[arg(long)]
    one_based: bool,
    /// The allowed moves
    #[arg(long, default_value = "4", ignore_case = true, value_parser = movement_parser())]
    moves: Movement,
    /// The cost of entering a cell: 'digits' if each cell is its own cost, or a cost per
    /// character, as in '.=1,~=5,#=20'
    #[arg(long, allow_hyphen_values = true, value_parser = cost_flag::parse)]
    costs: Vec<CostFlag>,
    /// The input is only `rows cols` of a board without walls, and perhaps the start's `row col`
    /// and the goal's
    #[arg(long, conflicts_with_all = ["cases", "costs", "wall", "open", "ink", "start", "goal"])]
    empty: bool,
}

fn movement_parser() -> impl TypedValueParser<Value = Movement> {
    let names = [
        PossibleValue::new("4").help("Up, down, left and right"),
        PossibleValue::new("8").help("Diagonals too, which cost √2 and never cut a corner"),
        PossibleValue::new("king").help("Eight neighbours, each one step; corners may be cut"),
        PossibleValue::new("knight").help("The eight jumps; only the cell landed on must be open"),
    ];
    PossibleValuesParser::new(names).map(|name| match name.to_ascii_lowercase().as_str() {
        "8" => Movement::Eight,
        "king" => Movement::King,
        "knight" => Movement::Knight,
        _ => Movement::Four,
    })
}

impl InputFlags {
    /// The request of a command that has no [`TravelFlags`].
    pub fn request(&self, movement: Movement) -> Result<Request> {
        if self.walls.wall.as_deref() == Some("") {
            return Err(Failure::input("--wall needs a character or a digit"));
        }
        let reading = self.walls.read_options();
        let reading = reading
            .start(self.start.as_deref().unwrap_or_default())
            .goal(self.goal.as_deref().unwrap_or_default());
        Ok(Request {
            file: self.file.clone(),
            has_cases: self.cases,
            reading,
            has_costs: false,
            movement,
            origin: Origin::new(false),
        })
    }
}

impl TravelFlags {
    /// `has_goals` says whether other flags give positions.
    pub fn request(
        &self,
        input: &InputFlags,
        has_goals: bool,
        options: &Options,
    ) -> Result<Request> {
        let request = input.request(self.moves)?;
        let origin = Origin::new(self.one_based);
        let from = cells_at(self.from.iter().copied(), origin)?;

        let is_given = !from.is_empty() || has_goals || self.empty;
        if self.one_based && options.format == Format::Judge && !is_given {
            note("--one-based changes nothing here: no position is given or printed");
        }
        if input.start.is_some() && !from.is_empty() {
            note("--from comes first, so --start only opens its cells");
        }

        let by_character = self.costs.iter().flat_map(|flag| &flag.by_character);
        let by_character: Vec<(char, u32)> = by_character.copied().collect();
        let has_digits = self.costs.iter().any(|flag| flag.has_digits);
        let reading = request.reading.from(&from);
        let mut reading = reading.costs(&by_character).digit_costs(has_digits);
        if self.empty {
            reading = reading.empty_board(origin.0);
        }
        Ok(Request {
            reading,
            has_costs: !self.costs.is_empty(),
            origin,
            ..request
        })
    }
}

/// The library's cells for the positions that the user gave.
pub fn cells_at(positions: impl Iterator<Item = Cell>, origin: Origin) -> Result<Vec<Cell>> {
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
