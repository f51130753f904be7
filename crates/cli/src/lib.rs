//! The command-line program, as a library for its own `main` and for the Python package.
//!
//! This library is internal to Breadth and promises nothing about its API.

mod batch;
mod brick;
mod graph;
mod manual;
mod maze;
mod options;
mod output;
mod puzzle;
mod values;

use std::ffi::OsString;
use std::io::Write;

use breadth_shell::Result;
use clap::{CommandFactory, Parser, Subcommand};

use options::Options;
use output::Out;

const EXAMPLES: &str = "\
Examples:
  breadth maze generate 21x41 | breadth maze solve
  breadth graph path trains.csv --from Lisbon --to Vienna
  breadth puzzle solve 2 3 4 1 5 x 7 6 8
  breadth brick run --pilot bfs --gates 5 --record game.gif --display

Exit codes: 0 answered, 1 a file failed or a peer was lost, 2 bad input or usage, \
3 a limit stopped the search, 130 interrupted.";

/// Breadth-first search that you can use, trust and watch: mazes, graphs, sliding puzzles and the
/// game Brick.
#[derive(Parser)]
#[command(name = "breadth", version, after_help = EXAMPLES)]
#[command(max_term_width = 110, args_override_self = true)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Solves and generates mazes
    #[command(subcommand)]
    Maze(maze::Command),
    /// Finds paths, distances and components in a graph
    #[command(subcommand)]
    Graph(graph::Command),
    /// Solves, checks, scrambles and counts sliding puzzles
    #[command(subcommand)]
    Puzzle(puzzle::Command),
    /// Lets a pilot (a bot) play Brick, or replays a game
    #[command(subcommand)]
    Brick(brick::Command),
    /// Prints completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Prints the man page
    Man,
}

/// Runs the program and gives its exit code. The first of `arguments` is the program's name. It
/// takes over the signals of the process, which must end afterwards.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let Arguments { command, options } = Arguments::parse_from(arguments);
    breadth_shell::exit_code_of(|| {
        let mut out = output::stdout();
        let result = run(command, &options, &mut out);
        // What was printed before a failure is shown too.
        out.flush()?;
        result
    })
}

fn run(command: Command, options: &Options, out: &mut Out) -> Result {
    match command {
        Command::Maze(command) => command.run(options, out),
        Command::Graph(command) => command.run(options, out),
        Command::Puzzle(command) => command.run(options, out),
        Command::Brick(command) => command.run(options, out),
        Command::Completions { shell } => {
            // Into a buffer, because the generator panics when it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "breadth", &mut script);
            Ok(out.write_all(&script)?)
        }
        Command::Man => Ok(manual::write(Arguments::command(), out)?),
    }
}
