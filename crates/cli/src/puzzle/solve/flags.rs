//! The flags of `puzzle solve`, and the strategy that they ask for.

use std::path::PathBuf;

use breadth_puzzle::{Solver, Strategy};
use breadth_record::Algorithm;
use breadth_shell::{Failure, Result};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use crate::options::{Format, Options};
use crate::puzzle::input::BoardArguments;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    pub(super) board: BoardArguments,
    /// Takes one board a line, and solves them on every core
    #[arg(long, conflicts_with = "record")]
    each_line: bool,
    /// Reads boards of several lines each, optionally preceded by their number
    #[arg(long, conflicts_with_all = ["record", "each_line"])]
    pub(super) cases: bool,
    /// The threads for a batch or a hard board [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub(super) threads: Option<u16>,
    /// The search to run; all but auto give a shortest solution or stop at a limit
    #[arg(long, value_enum, ignore_case = true, default_value = "auto")]
    algorithm: PuzzleAlgorithm,
    /// Gives a shortest solution or none, however long that takes
    #[arg(long, conflicts_with = "quick")]
    optimal: bool,
    /// Gives a good solution without trying to prove it shortest
    #[arg(long)]
    quick: bool,
    /// Saves the first layers of the search, and the solution, as an animated GIF
    #[arg(long, value_name = "OUT.gif")]
    pub(super) record: Option<PathBuf>,
}

/// One of the algorithms that are offered for a puzzle.
#[derive(Clone, Copy)]
struct PuzzleAlgorithm(Algorithm);

impl ValueEnum for PuzzleAlgorithm {
    fn value_variants<'a>() -> &'a [Self] {
        &[
            Self(Algorithm::Auto),
            Self(Algorithm::Bfs),
            Self(Algorithm::Bidirectional),
            Self(Algorithm::AStar),
            Self(Algorithm::IdaStar),
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0.flag_value()))
    }
}

impl Arguments {
    pub(super) fn algorithm(&self) -> Algorithm {
        self.algorithm.0
    }

    pub(super) fn solver(&self) -> Solver {
        let mut solver = Solver::new();
        if let Some(threads) = self.threads {
            solver = solver.threads(threads.into());
        }
        // Whoever names an algorithm wants to see it run.
        if self.is_batch() && self.algorithm() == Algorithm::Auto {
            solver = solver.for_many_boards();
        }
        solver
    }

    pub(super) fn is_batch(&self) -> bool {
        self.each_line || self.cases
    }

    pub(super) fn strategy(&self, options: &Options) -> Result<Strategy> {
        options.refuse_for_judge(self.quick, "--quick")?;
        let needs_proof = self.optimal || options.format == Format::Judge;
        match self.algorithm() {
            Algorithm::Auto if self.quick => Ok(Strategy::Quick),
            _ if self.quick => Err(Failure::input(
                "--quick chooses its own search, so it does not take --algorithm",
            )),
            Algorithm::Auto if needs_proof => Ok(Strategy::Optimal),
            algorithm => Ok(algorithm.puzzle_strategy()),
        }
    }
}
