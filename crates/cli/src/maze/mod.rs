//! `breadth maze`.

mod files;
mod generate;
mod queries;
mod solve;
mod terminal;

use std::io;
use std::path::Path;

use breadth::Stats;
use breadth_maze::{Answer, Cell, Length, Maze, Method, Moves, Route};
use breadth_shell::{Input, Result, note};
use clap::Subcommand;
use serde::Serialize;
use serde_json::{Value, json};

use crate::options::Options;
use crate::output::{Out, Streamed, search_json};

const UNREACHABLE: &str = "walls separate the start from the goal";

#[derive(Subcommand)]
pub enum Command {
    /// Finds a shortest route through a maze in a text file or a picture
    Solve(solve::Arguments),
    /// Answers every row of a Moving AI scenario file
    Queries(queries::Arguments),
    /// Makes a maze that can be solved
    Generate(generate::Arguments),
}

impl Command {
    pub fn run(&self, options: &Options, out: &mut Out) -> Result {
        match self {
            Self::Solve(arguments) => solve::run(arguments, options, out),
            Self::Queries(arguments) => queries::run(arguments, options, out),
            Self::Generate(arguments) => generate::run(arguments, options, out),
        }
    }
}

fn moves() -> impl clap::builder::TypedValueParser<Value = Moves> {
    use clap::builder::{PossibleValuesParser, TypedValueParser};
    PossibleValuesParser::new(["4", "8"]).map(|count| if count == "4" { Moves::Four } else { Moves::Eight })
}

fn read(path: Option<&Path>, walls: Option<&str>) -> Result<(Maze, Input)> {
    let input = Input::read(path, Maze::MAX_BYTES, "a maze, as text or a picture")?;
    let maze = Maze::read_with_walls(&input.bytes, walls.unwrap_or_default()).map_err(|error| input.invalid(error))?;
    maze.notes().iter().for_each(note);
    Ok((maze, input))
}

fn write_judge(length: Option<Length>, moves: Moves, out: &mut Out) -> io::Result<()> {
    use io::Write;
    match (length, moves) {
        (None, _) => writeln!(out, "-1"),
        (Some(length), Moves::Four) => writeln!(out, "{}", length.steps()),
        (Some(length), Moves::Eight) => writeln!(out, "{:.6}", length.cost()),
    }
}

fn pair(cell: Cell) -> [u32; 2] {
    [cell.row, cell.col]
}

fn path_json(route: &Route) -> impl Serialize + '_ {
    Streamed(|| route.cells().map(pair))
}

fn route_of(answer: &Answer) -> Option<&Route> {
    if let Answer::Found(route) = answer { Some(route) } else { None }
}

/// An answer's keys, but for its path. `reason` is for one that is not solved.
fn answer_json(answer: &Answer, reason: &str, method: Method, stats: &Stats) -> Value {
    let (status, keys) = match answer {
        Answer::Found(route) => {
            let (length, shortest) = (route.length(), route.is_proven_shortest());
            let (start, goal) = (pair(route.start()), pair(route.end()));
            (
                "solved",
                json!({"length": length.steps(), "shortest": shortest, "cost": length.cost(), "start": start, "goal": goal}),
            )
        }
        Answer::Unreachable => ("unsolvable", json!({"reason": reason})),
        Answer::Stopped(_) => ("stopped", json!({"reason": reason})),
    };
    search_json(status, keys, method.name(), stats)
}
