//! `breadth maze queries`.

mod check;
mod chunks;
mod row;
mod tally;
mod workers;

use std::path::PathBuf;
use std::time::Instant;

use breadth_maze::{Maze, Moves, Scenarios};
use breadth_shell::{Input, Result, Stream, note};
use clap::Args;

use super::origin::Origin;
use super::reading::{EXPECTED, WallFlags, check_room_to_read, moves_parser};
use crate::batch::{self, note_once};
use crate::options::{Options, threads};
use crate::output::Out;
use chunks::Queries;

const ROWS_READ_AHEAD: usize = 4096;
/// Flags that the reader's errors may advise, and that this command lacks.
const FLAGS_OF_SOLVE: [&str; 5] = ["--costs", "--empty", "--cases", "--start", "--goal"];

#[derive(Args)]
pub struct Arguments {
    /// The map, in any form that maze solve reads
    map: PathBuf,
    /// A Moving AI .scen file; - or nothing for standard input
    scenarios: Option<PathBuf>,
    /// Moves in 4 or 8 directions. A scenario file's lengths assume 8
    #[arg(long, default_value = "8", value_parser = moves_parser())]
    moves: Moves,
    #[command(flatten)]
    walls: WallFlags,
    /// Prints rows and columns counted from 1; the scenario file counts from 0, as its format says
    #[arg(long)]
    one_based: bool,
    /// The threads that search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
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
    let threads = threads(arguments.threads);
    let mut queries = Queries::new(&maze, arguments.moves, origin, threads, options)?;
    batch::in_chunks(rows, ROWS_READ_AHEAD, out, &mut queries)?;
    queries.end(began, out)
}

fn read_map(arguments: &Arguments, options: &Options) -> Result<Maze> {
    let input = Input::read(Some(&arguments.map), Maze::MAX_BYTES, EXPECTED)?;
    check_room_to_read(&input, options)?;
    let maze = Maze::read_with(&input.bytes, &arguments.walls.read_options());
    maze.map_err(|error| {
        let advises_solve = FLAGS_OF_SOLVE
            .iter()
            .any(|flag| error.message().contains(flag));
        if advises_solve {
            note(
                "maze queries reads a map with --wall, --open and --ink alone. \
                 The other flags named below belong to maze solve",
            );
        }
        input.invalid(error)
    })
}
