//! What the command line asks for.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use breadth_brick::{Network, Physics};
use breadth_shell::{Failure, Input, Result, names_a_file};
use clap::builder::ArgPredicate;
use clap::{Args, Parser, Subcommand};

use crate::address::values;
use crate::brick::{CONTROLS, Control, PHYSICS, Settings};
use crate::inbox::MAX_BYTES;
use crate::launch::Launch;

/// Watch searches in mazes, sliding puzzles and graphs, and play Brick.
#[derive(Parser)]
#[command(name = "breadth-view", version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Names the generated maze, the scramble or the level
    #[arg(long, global = true, default_value_t = 0, value_name = "N")]
    seed: u64,
}

#[derive(Subcommand)]
enum Command {
    /// Opens on a maze
    Maze {
        /// The maze, in any form; - for standard input
        file: Option<PathBuf>,
    },
    /// Opens on a sliding puzzle
    Puzzle {
        /// The tiles, or a file; - for standard input
        #[arg(value_name = "BOARD|FILE")]
        board: Vec<OsString>,
    },
    /// Opens on a small graph
    Graph {
        /// The graph, in any form; - for standard input
        file: Option<PathBuf>,
    },
    /// Opens on the game
    Brick(BrickFlags),
}

#[derive(Args)]
struct BrickFlags {
    /// Who plays: keys, bfs, dfs or dqn
    #[arg(long, default_value = "keys", value_parser = |name: &str| values::one_of(name, &CONTROLS))]
    #[arg(default_value_if("weights", ArgPredicate::IsPresent, "dqn"))]
    pilot: Control,
    /// Shows each search growing, or the DQN's action values
    #[arg(long)]
    display: bool,
    /// classic or boosted
    #[arg(long, default_value = "classic", value_parser = |name: &str| values::one_of(name, &PHYSICS))]
    physics: Physics,
    /// Makes the pilot wait this many idle frames between taps
    #[arg(long, default_value_t = 0, value_name = "N")]
    tap_gap: u32,
    /// Keeps every distinct state, until a million stop it
    #[arg(long)]
    exact: bool,
    /// Searches taps only
    #[arg(long)]
    no_idle: bool,
    /// Weights from breadth-train, in place of the shipped ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

impl Arguments {
    /// Bad weights are a failure. A maze or a board that cannot be read is told in the window.
    pub fn launch(self) -> Result<Launch> {
        let mut launch = Launch::default();
        launch.query.add("seed", self.seed);
        let input = match self.command {
            None => None,
            Some(Command::Maze { file }) => file.as_deref().map(read_file),
            Some(Command::Puzzle { board }) => {
                launch.query.add("mode", "puzzle");
                read_board(&board)
            }
            Some(Command::Graph { file }) => {
                launch.query.add("mode", "graph");
                file.as_deref().map(read_file)
            }
            Some(Command::Brick(flags)) => {
                let settings = flags.settings()?;
                launch.query.add("mode", "brick");
                settings.write_address(&mut launch.query);
                launch.network = settings.network;
                None
            }
        };
        match input {
            Some(Ok(bytes)) => launch.input = Some(bytes),
            Some(Err(failure)) => launch.error = Some(failure.message().into()),
            None => {}
        }
        Ok(launch)
    }
}

impl BrickFlags {
    fn settings(self) -> Result<Settings> {
        let mut network = None;
        if let Some(path) = &self.weights {
            let bytes = read_file(path)?;
            network = Some(Network::read(&bytes).map_err(Failure::input)?);
        }
        Ok(Settings {
            control: self.pilot,
            displays: self.display,
            physics: self.physics,
            tap_gap: self.tap_gap,
            exact: self.exact,
            no_idle: self.no_idle,
            network,
        })
    }
}

fn read_file(path: &Path) -> Result<Vec<u8>> {
    Ok(Input::read(Some(path), MAX_BYTES, "")?.bytes)
}

/// The words are the tiles, or else there is one and it names a file.
fn read_board(words: &[OsString]) -> Option<Result<Vec<u8>>> {
    match words {
        [] => None,
        [only] if names_a_file(only.as_ref()) => Some(read_file(only.as_ref())),
        _ => Some(Ok(words.join(" ".as_ref()).into_encoded_bytes())),
    }
}
