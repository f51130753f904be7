//! Mazes on the general engine: the textbook algorithms, which can be paused and watched.

use std::borrow::Borrow;
use std::collections::HashSet;
use std::fmt;

use breadth::{AStar, Bfs, Bidirectional, BoxedSearch, Dfs, Event, Limits, Observer, Stats};

use super::method::{Algorithm, Method};
use super::space::{GridSpace, open_among, unobstructed_cost};
use crate::{Answer, Cell, Direction, Grid, Length, Moves};

/// With more goals than this, working out A*'s estimate costs more than it saves.
const MAX_GUIDING_GOALS: usize = 64;

/// A textbook search of a grid that can run in slices and be watched. [`solve`](crate::solve) is
/// faster.
pub struct GridSearch<'a> {
    search: Engine<'a>,
    method: Method,
}

/// The two differ in the type of their costs.
enum Engine<'a> {
    BySteps(BoxedSearch<'a, Cell, Direction>),
    ByCost(BoxedSearch<'a, Cell, Direction, u64>),
}

impl<'a> GridSearch<'a> {
    /// Sets up a search for the nearest pair of a start and a goal. `grid` may be a reference, a
    /// `Grid` or an `Rc`. Ends that are not open are ignored.
    pub fn new(
        grid: impl Borrow<Grid> + 'a,
        starts: &[Cell],
        goals: &[Cell],
        moves: Moves,
        algorithm: Algorithm,
        limits: Limits,
    ) -> Self {
        let area = grid.borrow().area();
        let cols = grid.borrow().cols() as usize;
        let index = move |cell: &Cell| cell.row as usize * cols + cell.col as usize;
        let starts = open_among(grid.borrow(), starts);
        let goals = open_among(grid.borrow(), goals);
        let is_goal = goal_test(&goals);
        let space = GridSpace { grid, moves };

        let method = method_for(algorithm, moves, goals.len());
        let search = match method {
            Method::Bfs => {
                let bfs = Bfs::new(space).dense(area, index).limits(limits);
                Engine::BySteps(bfs.start(starts, is_goal).boxed())
            }
            Method::Dfs => {
                let dfs = Dfs::new(space).dense(area, index).limits(limits);
                Engine::BySteps(dfs.start(starts, is_goal).boxed())
            }
            Method::Bidirectional => {
                let both_ways = Bidirectional::new(space).dense(area, index).limits(limits);
                Engine::BySteps(both_ways.start(starts, goals).boxed())
            }
            _ => {
                // Dijkstra's algorithm is A* with no goal to guide it, and so an estimate of 0.
                let guides = match method {
                    Method::AStar => goals,
                    _ => Vec::new(),
                };
                let estimate =
                    move |&cell: &Cell| unobstructed_cost(cell, &guides, moves).unwrap_or(0);
                let astar = AStar::new(space).heuristic(estimate).limits(limits);
                Engine::ByCost(astar.start(starts, is_goal).boxed())
            }
        };
        Self { search, method }
    }

    /// Runs for at most this many expansions. See [`breadth::Search::run_for`].
    ///
    /// The cost and the estimate of an event are in steps: 1 for a straight one and √2 for a
    /// diagonal one.
    pub fn run_for(
        &mut self,
        expansions: u64,
        observer: &mut (impl Observer<Cell> + ?Sized),
    ) -> Answer {
        match &mut self.search {
            Engine::BySteps(search) => Answer::of(search.run_for(expansions, observer)),
            Engine::ByCost(search) => {
                Answer::of(search.run_for(expansions, &mut InSteps(observer)))
            }
        }
    }

    /// Replaces the limits, so that a stopped search can go on. The work so far counts against the
    /// new ones.
    pub fn set_limits(&mut self, limits: Limits) {
        match &mut self.search {
            Engine::BySteps(search) => search.set_limits(limits),
            Engine::ByCost(search) => search.set_limits(limits),
        }
    }

    /// The work so far.
    pub fn stats(&self) -> Stats {
        match &self.search {
            Engine::BySteps(search) => search.stats(),
            Engine::ByCost(search) => search.stats(),
        }
    }

    /// The method that stands behind the algorithm asked for.
    pub fn method(&self) -> Method {
        self.method
    }
}

impl fmt::Debug for GridSearch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GridSearch")
            .field("method", &self.method)
            .field("stats", &self.stats())
            .finish_non_exhaustive()
    }
}

/// With eight moves the steps differ in cost, which breadth-first search cannot take into account.
fn method_for(algorithm: Algorithm, moves: Moves, goal_count: usize) -> Method {
    let guided = if goal_count <= MAX_GUIDING_GOALS {
        Method::AStar
    } else {
        Method::Dijkstra
    };
    match (algorithm, moves) {
        (Algorithm::Dfs, _) => Method::Dfs,
        (Algorithm::AStar, _) | (Algorithm::Auto, Moves::Eight) => guided,
        (Algorithm::Bfs | Algorithm::Bidirectional, Moves::Eight) => Method::Dijkstra,
        (Algorithm::Bidirectional, Moves::Four) => Method::Bidirectional,
        (Algorithm::Bfs | Algorithm::Auto, Moves::Four) => Method::Bfs,
    }
}

/// Tells whether a cell is among `goals`. The usual single goal needs no hashing.
fn goal_test(goals: &[Cell]) -> impl Fn(&Cell) -> bool + use<> {
    let first = goals.first().copied();
    let all: HashSet<Cell> = goals.iter().copied().collect();
    move |cell| {
        if all.len() > 1 {
            all.contains(cell)
        } else {
            Some(*cell) == first
        }
    }
}

/// Passes events on with their costs in steps, where the search counts in the units of [`Length`].
struct InSteps<'a, O: ?Sized>(&'a mut O);

impl<O: Observer<Cell> + ?Sized> Observer<Cell> for InSteps<'_, O> {
    fn observe(&mut self, mut event: Event<'_, Cell>) {
        let in_steps = |units: f64| units / Length::STRAIGHT as f64;
        event.cost = event.cost.map(in_steps);
        event.estimate = event.estimate.map(in_steps);
        self.0.observe(event);
    }

    #[inline]
    fn is_watching(&self) -> bool {
        self.0.is_watching()
    }
}
