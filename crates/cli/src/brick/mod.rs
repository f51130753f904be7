//! `breadth brick`.

mod files;
mod play;
mod replay;
mod report;
mod run;
mod run_flags;

use breadth_shell::Result;
use clap::Subcommand;

use crate::options::Options;
use crate::output::Out;

#[derive(Subcommand)]
pub enum Command {
    /// Lets a pilot (a bot) play, as fast as it can
    Run(run_flags::Arguments),
    /// Plays the actions in a game file
    Replay(replay::Arguments),
}

impl Command {
    pub fn run(&self, options: &Options, out: &mut Out) -> Result {
        match self {
            Self::Run(arguments) => run::run(arguments, options, out),
            Self::Replay(arguments) => replay::run(arguments, options, out),
        }
    }
}
