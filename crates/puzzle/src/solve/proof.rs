//! Searches for a proven shortest solution.

use std::fmt;
use std::sync::Arc;

use breadth::{
    AStar, Algorithm, Bfs, Bidirectional, Budget, IdaStar, Limits, Outcome, Search, Stats, Stop,
};

use super::answer::{Answer, Method};
use crate::heuristics::conflicts::{Conflicts, Estimated};
use crate::heuristics::patterns::{self, Cache, PatternState, Patterns};
use crate::model::Move;
use crate::packed::{PackedSlides, Problem, Tiles, with_tiles};

/// Linear conflicts solve anything this small at once.
const MAX_CELLS_WITHOUT_TABLES: usize = 9;
/// A board whose estimate is at most this may well be easy.
const EASY_ESTIMATE: u32 = 28;
/// How many states such a board gets before tables are built for it.
const EASY_STATES: u64 = 200_000;
/// How many any other board gets.
const OTHER_STATES: u64 = 4_000;

/// A search of any algorithm and packing, which gives only moves.
trait AnySearch {
    fn run_for(&mut self, expansions: u64, limits: Limits) -> Result<Vec<Move>, Stop>;
    fn stats(&self) -> Stats;
}

impl<R: Algorithm<Action = Move>> AnySearch for Search<R> {
    fn run_for(&mut self, expansions: u64, limits: Limits) -> Result<Vec<Move>, Stop> {
        self.set_limits(limits);
        match Search::run_for(self, expansions, &mut ()) {
            Outcome::Found(path) => Ok(path.actions().to_vec()),
            Outcome::Stopped(stop) => Err(stop),
            Outcome::Unreachable => unreachable!("the board is solvable"),
        }
    }

    fn stats(&self) -> Stats {
        Search::stats(self)
    }
}

/// A search for a shortest solution that can run in slices. [`Solver::prove`](crate::Solver::prove)
/// starts one.
pub struct Proof {
    problem: Problem,
    cache: Arc<Cache>,
    search: Box<dyn AnySearch>,
    method: Method,
    heap_per_state: usize,
    /// After so many states the search starts again with pattern databases.
    states_before_tables: Option<u64>,
    /// The work before `search`.
    earlier: Stats,
    solution: Option<Vec<Move>>,
}

impl fmt::Debug for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Proof")
            .field("method", &self.method)
            .field("stats", &self.stats())
            .field("solution", &self.solution)
            .finish_non_exhaustive()
    }
}

/// A search that has not run yet, and what is known of its start.
struct NewSearch {
    search: Box<dyn AnySearch>,
    estimate: u32,
    heap_per_state: usize,
}

/// Starts `method` on boards that are packed as a `T`.
fn start_search<T: Tiles>(problem: &Problem, method: Method) -> NewSearch {
    // The breadth-first searches need no estimates, so their states are only the tiles.
    let plain_space = PackedSlides::new(problem.geometry.clone());
    let (space, start) = Conflicts::<T>::new(problem);
    let goal = T::solved(problem.homes.len());
    let estimate = start.estimate;
    let heap_per_state = start.tiles.heap_bytes();

    let heuristic = |state: &Estimated<T>| state.estimate;
    let is_solved = |state: &Estimated<T>| state.estimate == 0;
    let search: Box<dyn AnySearch> = match method {
        Method::Bfs => {
            let bfs = Bfs::new(plain_space).reversible(true);
            Box::new(bfs.start([start.tiles], move |tiles| *tiles == goal))
        }
        Method::Bidirectional => {
            Box::new(Bidirectional::new(plain_space).start([start.tiles], [goal]))
        }
        Method::AStar => {
            let astar = AStar::new(space).heuristic(heuristic);
            Box::new(astar.start([start], is_solved))
        }
        _ => {
            let idastar = IdaStar::new(space).heuristic(heuristic);
            Box::new(idastar.start([start], is_solved))
        }
    };
    NewSearch {
        search,
        estimate,
        heap_per_state,
    }
}

impl Proof {
    pub(super) fn new(problem: Problem, method: Method, cache: Arc<Cache>) -> Self {
        let size = problem.geometry.size;
        let new = with_tiles!(size.cells(), start_search(&problem, method));
        let cells_with_tables = MAX_CELLS_WITHOUT_TABLES + 1..=patterns::MAX_CELLS;
        let can_use_tables = method == Method::IdaStar
            && cells_with_tables.contains(&size.cells())
            && !size.is_line();
        let states_before_tables = if !can_use_tables {
            None
        } else if new.estimate <= EASY_ESTIMATE {
            Some(EASY_STATES)
        } else {
            Some(OTHER_STATES)
        };
        Self {
            problem,
            cache,
            search: new.search,
            method,
            heap_per_state: new.heap_per_state,
            states_before_tables,
            earlier: Stats::default(),
            solution: None,
        }
    }

    /// Runs for about this many expansions, and then answers [`Stop::Slice`]. `limits` hold for the
    /// whole search.
    ///
    /// The slice in which a hard board turns to pattern databases also builds them, if the solver
    /// has not yet.
    pub fn run_for(&mut self, expansions: u64, limits: &Limits) -> Answer {
        loop {
            if let Some(moves) = &self.solution {
                return Answer::Solved {
                    moves: moves.clone(),
                    shortest: true,
                };
            }
            let mut left = limits
                .left_after(&self.earlier)
                .heap_per_state(self.heap_per_state);
            let mut stops_for_tables = false;
            if let Some(states) = self.states_before_tables
                && states < left.max_states()
            {
                left = left.states(states);
                stops_for_tables = true;
            }
            match self.search.run_for(expansions, left) {
                Ok(moves) => self.solution = Some(moves),
                Err(Stop::States) if stops_for_tables => {
                    if let Err(stop) = self.restart_with_tables(limits) {
                        return Answer::Stopped(stop);
                    }
                }
                Err(stop) => return Answer::Stopped(stop),
            }
        }
    }

    /// Replaces the search by IDA* with pattern databases, which are built if need be.
    fn restart_with_tables(&mut self, limits: &Limits) -> Result<(), Stop> {
        let table_bytes = Patterns::bytes(&self.problem.geometry);
        if table_bytes > limits.max_memory() {
            return Err(Stop::Memory);
        }
        // Building generates no states, so of its budget only the time counts.
        let mut budget = Budget::new(limits.left_after(&self.stats()).states(u64::MAX));
        let built = Patterns::new(&self.problem, &self.cache, &mut budget);
        self.earlier.elapsed += budget.stats().elapsed;
        let (space, start) = built?;

        self.earlier += self.search.stats();
        self.earlier.memory = table_bytes;
        // IDA* asks for the goal only where the estimate is 0, and that is the goal.
        let idastar = IdaStar::new(space).heuristic(PatternState::estimate);
        self.search = Box::new(idastar.start([start], |_| true));
        self.method = Method::Patterns;
        self.states_before_tables = None;
        Ok(())
    }

    /// The work so far. For IDA*, no solution is shorter than its `depth`.
    pub fn stats(&self) -> Stats {
        let mut stats = self.earlier;
        stats += self.search.stats();
        stats
    }

    /// The method that is running.
    pub fn method(&self) -> Method {
        self.method
    }
}
