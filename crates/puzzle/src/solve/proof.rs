//! Searches for a proven shortest solution.

use std::fmt;
use std::sync::Arc;

use breadth::{
    AStar, Algorithm, Bfs, Bidirectional, IdaStar, Limits, Outcome, Search, Stats, Stop,
};

use super::answer::{Answer, Method};
use super::idastar::PatternSearch;
use super::resources::Resources;
use crate::heuristics::conflicts::{Conflicts, Estimated};
use crate::heuristics::patterns;
use crate::model::Move;
use crate::packed::{PackedSlides, Problem, Tiles, with_tiles};

/// Linear conflicts solve anything this small at once.
const MAX_CELLS_WITHOUT_TABLES: usize = 9;
/// Up to here, a hard board is not searched without tables.
const MAX_CELLS_NEEDING_TABLES: usize = 16;
/// A board whose estimate is at most this may well be easy.
const EASY_ESTIMATE: u32 = 28;
/// How many states such a board gets before tables are built for it.
const EASY_STATES: u64 = 200_000;
/// How many any other board gets.
const OTHER_STATES: u64 = 4_000;
/// How many any board gets that does not need tables. They take longer to build there.
pub(super) const LARGE_BOARD_STATES: u64 = 500_000;

/// A search of any algorithm and packing, which gives only moves.
pub(super) trait AnySearch {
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
    resources: Resources,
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
    pub(super) fn new(problem: Problem, method: Method, resources: Resources) -> Self {
        let size = problem.geometry.size;
        let new = with_tiles!(size.cells(), start_search(&problem, method));
        let cells_with_tables = MAX_CELLS_WITHOUT_TABLES + 1..=patterns::MAX_CELLS;
        let can_use_tables = method == Method::IdaStar
            && cells_with_tables.contains(&size.cells())
            && !size.is_line();
        let states_before_tables = if !can_use_tables {
            None
        } else if size.cells() > MAX_CELLS_NEEDING_TABLES {
            Some(LARGE_BOARD_STATES)
        } else if new.estimate <= EASY_ESTIMATE {
            Some(EASY_STATES)
        } else {
            Some(OTHER_STATES)
        };
        Self {
            problem,
            resources,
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
    /// Pattern databases that a hard board needs are built in such slices too.
    pub fn run_for(&mut self, expansions: u64, limits: &Limits) -> Answer {
        let threads = Arc::clone(&self.resources.threads);
        let _busy = threads.enter();
        self.run_on_this_thread(expansions, limits)
    }

    /// [`run_for`](Self::run_for), on a thread that already counts as busy.
    pub(super) fn run_on_this_thread(&mut self, expansions: u64, limits: &Limits) -> Answer {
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
                Err(Stop::States) if stops_for_tables => self.turn_to_tables(limits),
                Err(stop) => return Answer::Stopped(stop),
            }
        }
    }

    /// Replaces the search by IDA* with pattern databases.
    ///
    /// A board that is always proven needs them, and stops if they do not fit. A larger one may as
    /// well go on without.
    fn turn_to_tables(&mut self, limits: &Limits) {
        self.states_before_tables = None;
        let search = PatternSearch::new(
            self.problem.clone(),
            self.resources.clone(),
            self.search.stats().depth,
        );
        let is_needed = self.problem.homes.len() <= MAX_CELLS_NEEDING_TABLES;
        if is_needed || search.least_bytes() <= limits.max_memory() {
            self.earlier += self.search.stats();
            self.search = Box::new(search);
            self.method = Method::Patterns;
        }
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
