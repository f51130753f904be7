//! Solving one board, and putting the answer into words.

use std::io::{self, Write};

use breadth::{Limits, Stats};
use breadth_draw::counted;
use breadth_puzzle::{Answer, Board, Method, Solver, Strategy};
use serde_json::{Value, json};

use crate::options::Options;
use crate::output::{Out, search_json};
use crate::puzzle::input::BoardArguments;

/// What the solver found, or that it had to be given up on.
pub struct Findings {
    pub answer: Answer,
    pub method: Method,
    pub stats: Stats,
    strategy: Strategy,
}

impl Findings {
    pub fn of(
        solver: &Solver,
        board: &Board,
        goal: &Board,
        strategy: Strategy,
        limits: Limits,
    ) -> Self {
        let solution = solver.solve(board, goal, strategy, limits);
        Self {
            answer: solution.answer,
            method: solution.method,
            stats: solution.stats,
            strategy,
        }
    }

    /// A search cannot look at the clock while a table of gigabytes grows, so it is also timed
    /// from outside.
    pub fn in_time(
        solver: Solver,
        board: Board,
        goal: Board,
        strategy: Strategy,
        options: &Options,
    ) -> Self {
        let timer = options.timer();
        let limits = options.limits_left();
        let solve = move || Self::of(&solver, &board, &goal, strategy, limits);
        timer.run(solve).unwrap_or_else(|stop| Self {
            answer: Answer::Stopped(stop),
            method: likely_method(strategy),
            stats: options.time_so_far(),
            strategy,
        })
    }

    /// What to try if the search was stopped, beside a higher limit.
    pub fn advice(&self) -> &'static str {
        match self.strategy {
            Strategy::Quick => "",
            Strategy::Auto | Strategy::Optimal => {
                "--quick for a good solution that is not proven shortest"
            }
            _ => "--algorithm idastar, which finds a shortest solution in far less memory",
        }
    }

    /// The answer in a few words.
    pub fn verdict(&self) -> String {
        match &self.answer {
            Answer::Solved { moves, shortest } => {
                let length = counted(moves.len(), "move");
                if *shortest {
                    format!("Shortest solution: {length}")
                } else {
                    format!("A solution, not proven shortest: {length}")
                }
            }
            Answer::Unsolvable(_) => "Unsolvable".into(),
            Answer::Stopped(_) => "Stopped".into(),
        }
    }

    /// A search that was stopped has no number for a judge.
    pub fn write_judge(&self, out: &mut Out) -> io::Result<()> {
        match &self.answer {
            Answer::Solved { moves, .. } => writeln!(out, "{}", moves.len()),
            Answer::Unsolvable(_) => writeln!(out, "-1"),
            Answer::Stopped(_) => Ok(()),
        }
    }

    pub fn json(&self, flags: &BoardArguments, options: &Options) -> Value {
        let object = |status, keys| search_json(status, keys, self.method.name(), &self.stats);
        match &self.answer {
            Answer::Solved { moves, shortest } => {
                let keys = json!({
                    "length": moves.len(),
                    "shortest": shortest,
                    "moves": flags.letters.spell(moves),
                });
                object("solved", keys)
            }
            Answer::Unsolvable(reason) => {
                object("unsolvable", json!({"reason": reason.to_string()}))
            }
            Answer::Stopped(stop) => {
                let reason = options.explain(*stop, &self.stats, self.advice());
                object("stopped", json!({"reason": reason}))
            }
        }
    }
}

/// The method to name for a solver that did not come back to tell which one ran.
fn likely_method(strategy: Strategy) -> Method {
    match strategy {
        Strategy::Bfs => Method::Bfs,
        Strategy::Bidirectional => Method::Bidirectional,
        Strategy::AStar => Method::AStar,
        Strategy::Quick => Method::Beam,
        _ => Method::IdaStar,
    }
}
