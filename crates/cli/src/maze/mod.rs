//! `breadth maze`.
//!
//! The subcommands `solve`, `queries` and `generate` know nothing of each other. What they share
//! is in `reading`, `origin`, `answer` and `picture_file`.

mod answer;
mod generate;
mod origin;
mod picture_file;
mod queries;
mod reading;
mod solve;

use breadth_shell::Result;
use clap::Subcommand;

use crate::options::Options;
use crate::output::Out;

#[derive(Subcommand)]
pub enum Command {
    /// Finds a shortest route through a maze in a text file or a picture
    Solve(Box<solve::Arguments>),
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
