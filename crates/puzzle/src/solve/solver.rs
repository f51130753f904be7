//! Choosing how to solve a board.

use std::fmt;
use std::sync::Arc;

use breadth::{Limits, Stats, Stop};

use super::answer::{Answer, Method, Solution};
use super::lookup::Lookup;
use super::proof::{LARGE_BOARD_STATES, Proof};
use super::quick;
use super::resources::Resources;
use crate::model::{Board, Move, Size, Unsolvable, check_solvable};
use crate::packed::Problem;
use crate::threads::Threads;

/// With no side longer than this, [`Strategy::Auto`] always proves.
const MAX_SIDE_ALWAYS_PROVEN: usize = 4;
/// Beyond 4×4, [`Strategy::Auto`] tries a proof for so many states before it looks for a good
/// solution. On a large board that is before any time has gone into tables.
const FIRST_PROOF_STATES: u64 = LARGE_BOARD_STATES;
/// Afterwards the proof may go on to this many states divided by the cells and by the longer side,
/// which slows each state: a few seconds for the 24-puzzle, and less where it is hopeless.
const PROOF_EFFORT: u64 = 7_500_000_000;

/// What to ask of the solver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// A shortest solution for up to 4 rows and 4 columns. A larger board gets one if a fixed
    /// number of states finds it, and otherwise a good solution.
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

impl Strategy {
    fn proving_method(self) -> Method {
        match self {
            Self::Bfs => Method::Bfs,
            Self::Bidirectional => Method::Bidirectional,
            Self::AStar => Method::AStar,
            Self::Auto | Self::Quick | Self::Optimal => Method::IdaStar,
        }
    }
}

/// Solves boards. It keeps the pattern databases that it builds, and its clones and all threads
/// share them. The answers depend neither on what it has kept nor on the number of threads.
#[derive(Clone, Default)]
pub struct Solver {
    resources: Resources,
    /// The tables of small sizes, if it is to use them.
    lookup: Option<Arc<Lookup>>,
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver with no tables yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets a hard board use so many threads, instead of one for each core. Threads that are solving
    /// other boards with this solver or its clones count too.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.resources.threads = Arc::new(Threads::new(threads));
        self
    }

    /// Makes [`solve`](Self::solve) answer boards of up to 10 cells from a table of them all, unless
    /// the strategy is `Bfs`, `Bidirectional` or `AStar`. The moves are those that IDA* finds.
    ///
    /// The table pays from about a hundred boards on. The first board of a size builds it, in at most
    /// a tenth of a second, which no limit on time or states counts.
    #[must_use]
    pub fn for_many_boards(mut self) -> Self {
        self.lookup.get_or_insert_default();
        self
    }

    /// Starts a search for a shortest solution, to be run in slices. `Auto` and `Quick` count as
    /// `Optimal`.
    pub fn prove(
        &self,
        board: &Board,
        goal: &Board,
        strategy: Strategy,
    ) -> Result<Proof, Unsolvable> {
        check_solvable(board, goal)?;
        Ok(self.start_proof(board, goal, strategy))
    }

    fn start_proof(&self, board: &Board, goal: &Board, strategy: Strategy) -> Proof {
        let problem = Problem::new(board, goal);
        Proof::new(problem, strategy.proving_method(), self.resources.clone())
    }

    /// Turns `board` into `goal`. The limits on states, memory and time hold for all the work
    /// together.
    ///
    /// If one is reached when a good solution is already known, that solution is the answer.
    pub fn solve(
        &self,
        board: &Board,
        goal: &Board,
        strategy: Strategy,
        limits: Limits,
    ) -> Solution {
        if let Err(reason) = check_solvable(board, goal) {
            return Solution {
                answer: Answer::Unsolvable(reason),
                method: Method::Parity,
                stats: Stats::default(),
            };
        }
        if let Some(lookup) = &self.lookup
            && strategy.proving_method() == Method::IdaStar
            && Lookup::covers(board.size(), &limits)
        {
            return lookup.solve(&Problem::new(board, goal), limits);
        }
        let _busy = self.resources.threads.enter();
        self.search(board, goal, strategy, limits)
    }

    /// [`solve`](Self::solve), by searching, for a board that can be solved.
    fn search(&self, board: &Board, goal: &Board, strategy: Strategy, limits: Limits) -> Solution {
        let mut proof = self.start_proof(board, goal, strategy);
        // A single line has only one way to go, so its proof is as quick as anything.
        let size = board.size();
        let is_quick = strategy == Strategy::Quick && !size.is_line();
        let may_fall_back = strategy == Strategy::Auto
            && longer_side(size) > MAX_SIDE_ALWAYS_PROVEN
            && !size.is_line();

        // First the proof: in full, or briefly if there is something to fall back on.
        if !is_quick {
            let max_states = if may_fall_back {
                FIRST_PROOF_STATES
            } else {
                u64::MAX
            };
            let answer = proof.run_on_this_thread(u64::MAX, &capped(limits.clone(), max_states));
            let is_too_hard = matches!(answer, Answer::Stopped(Stop::States | Stop::Memory));
            if !(is_too_hard && may_fall_back) {
                return Solution {
                    answer,
                    method: proof.method(),
                    stats: proof.stats(),
                };
            }
        }

        // Then a good solution, which the proof may still confirm or beat.
        let mut stats = Stats::default();
        let quick_limits = limits.left_after(&proof.stats());
        let (method, found) = quick::solve(board, goal, &self.resources, &quick_limits, &mut stats);
        let (answer, method) = match found {
            Err(stop) => (Answer::Stopped(stop), method),
            Ok(moves) if is_quick => {
                let shortest = false;
                (Answer::Solved { moves, shortest }, method)
            }
            Ok(moves) => {
                let work_per_state = (size.cells() * longer_side(size)) as u64;
                let limits = capped(limits.left_after(&stats), PROOF_EFFORT / work_per_state);
                confirm_or_beat(&mut proof, moves, method, limits)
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

/// Lets `proof` look for a solution that is shorter than `moves`, which `method` found. Gives the
/// best answer and its method.
fn confirm_or_beat(
    proof: &mut Proof,
    moves: Vec<Move>,
    method: Method,
    limits: Limits,
) -> (Answer, Method) {
    let max_depth = (moves.len() as u32).saturating_sub(1);
    match proof.run_on_this_thread(u64::MAX, &limits.depth(max_depth)) {
        Answer::Stopped(Stop::Cancelled) => (Answer::Stopped(Stop::Cancelled), method),
        Answer::Stopped(stop) => {
            // Running out of depth proves that nothing is shorter.
            let shortest = stop == Stop::Depth;
            (Answer::Solved { moves, shortest }, method)
        }
        shorter => (shorter, proof.method()),
    }
}

/// `limits`, but with no more than so many states.
fn capped(limits: Limits, states: u64) -> Limits {
    let states = states.min(limits.max_states());
    limits.states(states)
}

fn longer_side(size: Size) -> usize {
    size.rows().max(size.cols())
}
