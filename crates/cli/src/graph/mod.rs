//! `breadth graph`.
//!
//! The subcommands know nothing of each other. What they share is in `common`.

mod common;
mod components;
mod distances;
mod path;
mod queries;

use breadth_shell::Result;
use clap::Subcommand;

use crate::options::{Format, Options};
use crate::output::{Out, stop_filtering};

#[derive(Subcommand)]
pub enum Command {
    /// Finds a shortest path from one node to another
    Path(path::Arguments),
    /// Finds every node's distance from the nearest start
    Distances(distances::Arguments),
    /// Counts the connected parts, whatever the directions of the edges
    Components(components::Arguments),
    /// Finds a shortest path for every pair of nodes in a file
    Queries(queries::Arguments),
}

impl Command {
    pub fn run(&self, options: &Options, out: &mut Out) -> Result {
        // A program gets the names exactly as they came.
        if options.format != Format::Human {
            stop_filtering(out);
        }
        match self {
            Self::Path(arguments) => path::run(arguments, options, out),
            Self::Distances(arguments) => distances::run(arguments, options, out),
            Self::Components(arguments) => components::run(arguments, options, out),
            Self::Queries(arguments) => queries::run(arguments, options, out),
        }
    }
}
