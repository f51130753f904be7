//! Searches for a proven shortest solution.

use std::marker::PhantomData;
use std::sync::Arc;

use breadth::{
    AStar, Algorithm, Bfs, Bidirectional, Budget, IdaStar, Limits, Outcome, Search, Stats, Stop,
};

use crate::conflicts::{Conflicts, Estimated};
use crate::patterns::{self, Cache, Patterns, Tracked};
use crate::problem::Problem;
use crate::tiles::{Sliding, Tiles, with_tiles};
use crate::{Answer, Method, Move};

/// Linear conflicts solve anything this small at once.
const MAX_CELLS_WITHOUT_TABLES: usize = 9;
/// How many states a board gets without tables: more if its estimate says that it may well be easy.
const EASY_ESTIMATE: u32 = 28;
const EASY_STATES: u64 = 200_000;
const OTHER_STATES: u64 = 4_000;

/// A search of any algorithm and packing.
trait Run {
    fn run_for(&mut self, expansions: u64, limits: Limits) -> Result<Vec<Move>, Stop>;
    fn stats(&self) -> Stats;
}

impl<R: Algorithm<Action = Move>> Run for Search<R> {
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

/// A search for a shortest solution that can run in slices. [`Solver::prove`](crate::Solver::prove) starts one.
pub struct Proof {
    problem: Problem,
    cache: Arc<Cache>,
    run: Box<dyn Run>,
    method: Method,
    heap_per_state: usize,
    /// After so many states the search starts again with pattern databases.
    states_before_tables: Option<u64>,
    /// The work before `run`.
    earlier: Stats,
    solution: Option<Vec<Move>>,
}

fn start<T: Tiles>(problem: &Problem, method: Method) -> (Box<dyn Run>, u32, usize) {
    let (space, estimated) = Conflicts::<T>::new(problem);
    let (start, estimate) = (estimated.tiles.clone(), estimated.estimate);
    let heap = start.heap();
    let plain = Sliding(problem.geometry.clone(), PhantomData);
    let goal = T::pack(&(0..problem.homes.len() as u16).collect::<Vec<_>>());
    let (to_go, is_solved) = (
        |state: &Estimated<T>| state.estimate,
        |state: &Estimated<T>| state.estimate == 0,
    );
    let run: Box<dyn Run> = match method {
        Method::Bfs => Box::new(
            Bfs::new(plain)
                .reversible(true)
                .start([start], move |tiles| *tiles == goal),
        ),
        Method::Bidirectional => Box::new(Bidirectional::new(plain).start([start], [goal])),
        Method::AStar => Box::new(
            AStar::new(space)
                .heuristic(to_go)
                .start([estimated], is_solved),
        ),
        _ => Box::new(
            IdaStar::new(space)
                .heuristic(to_go)
                .start([estimated], is_solved),
        ),
    };
    (run, estimate, heap)
}

impl Proof {
    pub(crate) fn new(problem: Problem, method: Method, cache: Arc<Cache>) -> Self {
        let size = problem.geometry.size;
        let (run, estimate, heap_per_state) = with_tiles!(size.cells(), start(&problem, method));
        let has_tables = (MAX_CELLS_WITHOUT_TABLES + 1..=patterns::MAX_CELLS)
            .contains(&size.cells())
            && !size.is_line();
        let states = if estimate <= EASY_ESTIMATE {
            EASY_STATES
        } else {
            OTHER_STATES
        };
        let states_before_tables = (has_tables && method == Method::IdaStar).then_some(states);
        Self {
            problem,
            cache,
            run,
            method,
            heap_per_state,
            states_before_tables,
            earlier: Stats::default(),
            solution: None,
        }
    }

    /// Runs for about this many expansions, and then answers [`Stop::Slice`]. `limits` hold for the whole search.
    ///
    /// The slice in which a hard board turns to pattern databases also builds them, if the solver has not yet.
    pub fn run_for(&mut self, expansions: u64, limits: &Limits) -> Answer {
        while self.solution.is_none() {
            let left = limits
                .left_after(&self.earlier)
                .heap_per_state(self.heap_per_state);
            let cap = self
                .states_before_tables
                .filter(|&states| states < left.max_states());
            let states = cap.unwrap_or(left.max_states());
            match self.run.run_for(expansions, left.states(states)) {
                Ok(moves) => self.solution = Some(moves),
                Err(Stop::States)
                    if cap.is_some()
                        && Patterns::bytes(&self.problem.geometry) > limits.max_memory() =>
                {
                    return Answer::Stopped(Stop::Memory);
                }
                Err(Stop::States) if cap.is_some() => {
                    if let Err(stop) = self.turn_to_tables(limits) {
                        return Answer::Stopped(stop);
                    }
                }
                Err(stop) => return Answer::Stopped(stop),
            }
        }
        Answer::Solved {
            moves: self.solution.clone().unwrap_or_default(),
            shortest: true,
        }
    }

    fn turn_to_tables(&mut self, limits: &Limits) -> Result<(), Stop> {
        // Building generates no states, so of its budget only the time counts.
        let mut building = Budget::new(limits.left_after(&self.stats()).states(u64::MAX));
        let built = Patterns::new(&self.problem, &self.cache, &mut building);
        self.earlier.elapsed += building.stats().elapsed;
        let (space, start) = built?;
        self.earlier += self.run.stats();
        self.earlier.memory = Patterns::bytes(&self.problem.geometry);
        self.run = Box::new(
            IdaStar::new(space)
                .heuristic(Tracked::estimate)
                .start([start], |_| true),
        );
        (self.method, self.states_before_tables) = (Method::Patterns, None);
        Ok(())
    }

    /// The work so far. For IDA*, no solution is shorter than its `depth`.
    pub fn stats(&self) -> Stats {
        let mut stats = self.earlier;
        stats += self.run.stats();
        stats
    }

    /// The method that is running.
    pub fn method(&self) -> Method {
        self.method
    }
}
