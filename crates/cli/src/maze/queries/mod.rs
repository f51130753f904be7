//! `breadth maze queries`.

mod check;
mod routers;
mod rows;
mod tally;

use std::path::PathBuf;
use std::time::Instant;

use breadth_maze::{Maze, Moves, Scenarios};
use breadth_shell::{Input, Result, Stream, note};
use clap::Args;

use super::origin::Origin;
use super::reading::{EXPECTED, WallFlags, check_room_to_read, moves_parser};
use crate::batch::{self, note_once};
use crate::options::Options;
use crate::output::Out;
use rows::Queries;

const ROWS_READ_AHEAD: usize = 1024;

#[derive(Args)]
pub struct Arguments {
    /// The map, in any form that maze solve reads
    map: PathBuf,
    /// A Moving AI .scen file; - or nothing for standard input
    scenarios: Option<PathBuf>,
    /// The lengths in a scenario file are for 8
    #[arg(long, default_value = "8", value_parser = moves_parser())]
    moves: Moves,
    #[command(flatten)]
    walls: WallFlags,
    /// Prints rows and columns counted from 1; the scenario file counts from 0, as its format says
    #[arg(long)]
    one_based: bool,
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let maze = read_map(arguments, options)?;
    for guess in maze.notes() {
        note(guess);
    }
    let stream = Stream::open(arguments.scenarios.as_deref(), "a Moving AI scenario file")?;
    let failure_of = stream.failures();
    let rows = Scenarios::new(stream.reader, note_once).map(move |row| row.map_err(&failure_of));

    let began = Instant::now();
    let origin = Origin::new(arguments.one_based);
    let mut queries = Queries::new(&maze, arguments.moves, origin, options)?;
    batch::one_by_one(rows, ROWS_READ_AHEAD, out, |row, out| {
        queries.answer(row, out)
    })?;
    queries.end(began, out)
}

fn read_map(arguments: &Arguments, options: &Options) -> Result<Maze> {
    let input = Input::read(Some(&arguments.map), Maze::MAX_BYTES, EXPECTED)?;
    check_room_to_read(&input, options)?;
    let maze = Maze::read_with(&input.bytes, &arguments.walls.read_options());
    maze.map_err(|error| input.invalid(error))
}
