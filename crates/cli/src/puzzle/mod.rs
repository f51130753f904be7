//! `breadth puzzle`.

mod census;
mod check;
mod input;
mod panels;
mod scramble;
mod show;
mod solve;

use breadth_shell::Result;
use clap::Subcommand;

use crate::options::Options;
use crate::output::Out;

#[derive(Subcommand)]
pub enum Command {
    /// Solves a board: shortest up to 4×4, and on larger boards if a few seconds find it
    Solve(solve::Arguments),
    /// Plays moves on a board, and says whether they solve it
    Check(check::Arguments),
    /// Prints random boards that can be solved, one a line
    Scramble(scramble::Arguments),
    /// Counts the boards at each distance from the solved one
    Census(census::Arguments),
}

impl Command {
    pub fn run(&self, options: &Options, out: &mut Out) -> Result {
        match self {
            Self::Solve(arguments) => solve::run(arguments, options, out),
            Self::Check(arguments) => check::run(arguments, options, out),
            Self::Scramble(arguments) => scramble::run(arguments, options, out),
            Self::Census(arguments) => census::run(arguments, options, out),
        }
    }
}
