//! `breadth maze`.
//!
//! The subcommands know nothing of each other. `solve`, `distances` and `regions` take the steps in
//! `common`. What `queries` and `generate` share with them is in `reading`, `origin` and `answer`.

mod answer;
mod common;
mod distances;
mod generate;
mod origin;
mod queries;
mod reading;
mod regions;
mod solve;

use breadth_maze::Grid;
use breadth_shell::Result;
use clap::Subcommand;

use crate::options::Options;
use crate::output::Out;

#[derive(Subcommand)]
pub enum Command {
    /// Finds a shortest route through a maze in a text file or a picture
    Solve(Box<solve::Arguments>),
    /// Finds every cell's distance from the nearest start
    Distances(Box<distances::Arguments>),
    /// Counts the connected parts of the open cells
    Regions(regions::Arguments),
    /// Answers every row of a Moving AI scenario file
    Queries(queries::Arguments),
    /// Makes a maze that can be solved
    Generate(generate::Arguments),
}

impl Command {
    pub fn run(&self, options: &Options, out: &mut Out) -> Result {
        match self {
            Self::Solve(arguments) => solve::run(arguments, options, out),
            Self::Distances(arguments) => distances::run(arguments, options, out),
            Self::Regions(arguments) => regions::run(arguments, options, out),
            Self::Queries(arguments) => queries::run(arguments, options, out),
            Self::Generate(arguments) => generate::run(arguments, options, out),
        }
    }
}

/// The number of cells.
fn area_of(grid: &Grid) -> usize {
    grid.rows() as usize * grid.cols() as usize
}
