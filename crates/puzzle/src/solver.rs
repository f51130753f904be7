//! Choosing how to solve a board.

use std::fmt;
use std::sync::Arc;

use breadth::{Limits, Stats, Stop};

use crate::patterns::Cache;
use crate::problem::Problem;
use crate::{Board, Move, Proof, Unsolvable, check_solvable, quick};

/// Beyond 4×4, [`Strategy::Auto`] tries a proof for so many states before it looks for a good solution.
const FIRST_PROOF_STATES: u64 = 500_000;
/// Afterwards the proof may go on to this many states divided by the cells and by the longer side, which slows each
/// state: a few seconds for the 24-puzzle, and less where it is hopeless.
const PROOF_EFFORT: u64 = 7_500_000_000;

/// What to ask of the solver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// A shortest solution for up to 4 rows and 4 columns. A larger board gets one if a fixed number of states finds
    /// it, and otherwise a good solution.
    #[default]
    Auto,
    /// A good solution, with no attempt at a proof.
    Quick,
    /// A shortest solution by IDA*, however long it takes.
    Optimal,
    /// A shortest solution by breadth-first search.
    Bfs,
    /// A shortest solution by breadth-first search from both ends.
    Bidirectional,
    /// A shortest solution by A* with linear conflicts.
    AStar,
}

/// The method that gave an answer. It is shown as a phrase for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The test of solvability, which needs no search.
    Parity,
    /// Breadth-first search.
    Bfs,
    /// Bidirectional breadth-first search.
    Bidirectional,
    /// A* with Manhattan distance and linear conflicts.
    AStar,
    /// IDA* with Manhattan distance and linear conflicts.
    IdaStar,
    /// IDA* with pattern databases.
    Patterns,
    /// A beam.
    Beam,
    /// Placing rows and columns, and a beam for the rest.
    Placing,
}

impl Method {
    /// A short name for programs.
    pub fn name(self) -> &'static str {
        self.names().0
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Parity => ("parity", "the parity test"),
            Self::Bfs => ("bfs", "breadth-first search"),
            Self::Bidirectional => ("bidirectional", "bidirectional breadth-first search"),
            Self::AStar => ("astar", "A* with linear conflicts"),
            Self::IdaStar => ("idastar", "IDA* with linear conflicts"),
            Self::Patterns => ("idastar-patterns", "IDA* with pattern databases"),
            Self::Beam => ("beam", "beam search"),
            Self::Placing => ("placing", "placing rows and columns"),
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names().1)
    }
}

/// The answer for one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A way to the goal.
    Solved {
        /// The moves of the blank.
        moves: Vec<Move>,
        /// Whether it is proven that no solution is shorter.
        shortest: bool,
    },
    /// A proof that there is none.
    Unsolvable(Unsolvable),
    /// The search gave up or paused.
    Stopped(Stop),
}

/// An answer, and what it took.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// The moves, or why there are none.
    pub answer: Answer,
    /// The method that gave the answer.
    pub method: Method,
    /// The work of all methods tried. No solution is shorter than its `depth`, unless the method is A*.
    pub stats: Stats,
}

/// Solves boards. It keeps the pattern databases that it builds (24 MB for the 15-puzzle, or twice that if the goal's
/// blank is on an edge), and its clones and all threads share them. The answers do not depend on what it has kept.
#[derive(Clone, Default)]
pub struct Solver {
    cache: Arc<Cache>,
}

impl Solver {
    /// A solver with no tables yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts a search for a shortest solution, to be run in slices. `Auto` and `Quick` count as `Optimal`.
    pub fn prove(
        &self,
        board: &Board,
        goal: &Board,
        strategy: Strategy,
    ) -> Result<Proof, Unsolvable> {
        check_solvable(board, goal)?;
        let method = match strategy {
            Strategy::Bfs => Method::Bfs,
            Strategy::Bidirectional => Method::Bidirectional,
            Strategy::AStar => Method::AStar,
            Strategy::Auto | Strategy::Quick | Strategy::Optimal => Method::IdaStar,
        };
        Ok(Proof::new(
            Problem::new(board, goal),
            method,
            Arc::clone(&self.cache),
        ))
    }

    /// Turns `board` into `goal`. The limits on states, memory and time hold for all the work together.
    ///
    /// If one is reached when a good solution is already known, that solution is the answer.
    pub fn solve(
        &self,
        board: &Board,
        goal: &Board,
        strategy: Strategy,
        limits: Limits,
    ) -> Solution {
        let mut proof = match self.prove(board, goal, strategy) {
            Ok(proof) => proof,
            Err(reason) => {
                return Solution {
                    answer: Answer::Unsolvable(reason),
                    method: Method::Parity,
                    stats: Stats::default(),
                };
            }
        };
        let size = board.size();
        let capped =
            |limits: Limits, states: u64| limits.clone().states(states.min(limits.max_states()));
        let may_fall_back =
            strategy == Strategy::Auto && size.rows().max(size.cols()) > 4 && !size.is_line();
        if strategy != Strategy::Quick || size.is_line() {
            let first_limits = if may_fall_back {
                capped(limits.clone(), FIRST_PROOF_STATES)
            } else {
                limits.clone()
            };
            let answer = proof.run_for(u64::MAX, &first_limits);
            if !may_fall_back || !matches!(answer, Answer::Stopped(Stop::States | Stop::Memory)) {
                return Solution {
                    answer,
                    method: proof.method(),
                    stats: proof.stats(),
                };
            }
        }

        let mut stats = Stats::default();
        let (mut method, moves) =
            quick::solve(board, goal, &limits.left_after(&proof.stats()), &mut stats);
        let answer = match moves {
            Err(stop) => Answer::Stopped(stop),
            Ok(moves) if strategy == Strategy::Quick => Answer::Solved {
                moves,
                shortest: false,
            },
            Ok(moves) => {
                let effort = size.cells() * size.rows().max(size.cols());
                let limits = capped(limits.left_after(&stats), PROOF_EFFORT / effort as u64);
                // Running out of depth then proves that nothing beats the good solution.
                match proof.run_for(
                    u64::MAX,
                    &limits.depth((moves.len() as u32).saturating_sub(1)),
                ) {
                    Answer::Stopped(Stop::Cancelled) => Answer::Stopped(Stop::Cancelled),
                    Answer::Stopped(stop) => Answer::Solved {
                        moves,
                        shortest: stop == Stop::Depth,
                    },
                    shorter => {
                        method = proof.method();
                        shorter
                    }
                }
            }
        };
        stats += proof.stats();
        Solution {
            answer,
            method,
            stats,
        }
    }
}
