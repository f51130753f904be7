//! The flags and checks for reading a maze.

use breadth::{Stats, Stop};
use breadth_maze::{Maze, Moves, ReadOptions};
use breadth_shell::{Failure, Input, Result, bytes};
use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use crate::options::Options;

/// What a message says the input should be.
pub const EXPECTED: &str = "a maze, as text or a picture";

/// The flags that tell walls from open cells.
#[derive(Args, Clone)]
pub struct WallFlags {
    /// The characters or digits that are walls, in place of the usual ones
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    pub wall: Option<String>,
    /// The only characters or digits that are open, besides the start and goal markers
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    open: Option<String>,
    /// The shade of a picture's walls [default: detected]
    #[arg(long, value_enum, ignore_case = true)]
    ink: Option<Ink>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Ink {
    Dark,
    Light,
}

impl WallFlags {
    pub fn read_options(&self) -> ReadOptions {
        let options = ReadOptions::new()
            .walls(self.wall.as_deref().unwrap_or_default())
            .open(self.open.as_deref().unwrap_or_default());
        match self.ink {
            Some(Ink::Dark) => options.ink(breadth_maze::Ink::Dark),
            Some(Ink::Light) => options.ink(breadth_maze::Ink::Light),
            None => options,
        }
    }
}

/// Parses the value of `--moves`.
pub fn moves_parser() -> impl TypedValueParser<Value = Moves> {
    PossibleValuesParser::new(["4", "8"]).map(|count| match count.as_str() {
        "4" => Moves::Four,
        _ => Moves::Eight,
    })
}

/// Refuses a picture that the memory limit has no room to read.
pub fn check_room_to_read(input: &Input, options: &Options) -> Result {
    let needed = Maze::memory_to_read(&input.bytes);
    if needed <= options.memory() {
        return Ok(());
    }
    let reached = options.explain(Stop::Memory, &Stats::default(), "");
    let needed = bytes(needed as u64);
    let message = format!("{reached}: reading this picture takes about {needed}");
    Err(Failure::stopped(message))
}
