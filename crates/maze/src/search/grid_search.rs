//! Mazes on the general engine: the textbook algorithms, which can be paused and watched.

use std::borrow::Borrow;
use std::collections::HashSet;
use std::fmt;
use std::rc::Rc;

use breadth::{
    AStar, Bfs, Bidirectional, BoxedSearch, Dfs, Event, Limits, Observer, Outcome, Stats, Stop,
};

use super::method::{Algorithm, Method};
use super::space::{GridHolder, GridSpace, Holder, TerrainHolder, open_among};
use super::units::{estimate, exact_limit, unit};
use crate::terrain::{Move, TerrainView};
use crate::{Answer, Cell, Grid, Moves, Route, Terrain};

/// With more goals than this, working out A*'s estimate costs more than it saves.
const MAX_GUIDING_GOALS: usize = 64;

/// A textbook search of a grid that can run in slices and be watched. [`solve`](crate::solve) is
/// faster.
pub struct GridSearch<'a> {
    search: Engine<'a>,
    terrain: Rc<dyn Holder + 'a>,
    method: Method,
}

/// The two differ in the type of their costs.
enum Engine<'a> {
    BySteps(BoxedSearch<'a, Cell, Move>),
    ByCost(BoxedSearch<'a, Cell, Move, u64>),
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
        let holder = GridHolder(grid, moves.into());
        Self::start(holder, starts, goals, algorithm, limits)
    }

    /// The same as [`new`](Self::new), on a terrain. It too may be a reference, a `Terrain` or an
    /// `Rc`.
    pub fn on(
        terrain: impl Borrow<Terrain> + 'a,
        starts: &[Cell],
        goals: &[Cell],
        algorithm: Algorithm,
        limits: Limits,
    ) -> Self {
        Self::start(TerrainHolder(terrain), starts, goals, algorithm, limits)
    }

    pub(super) fn start(
        holder: impl Holder + 'a,
        starts: &[Cell],
        goals: &[Cell],
        algorithm: Algorithm,
        limits: Limits,
    ) -> Self {
        let terrain = Rc::new(holder);
        let grid = terrain.view().grid;
        let area = grid.area();
        let cols = grid.cols() as usize;
        let index = move |cell: &Cell| cell.row as usize * cols + cell.col as usize;
        let starts = open_among(grid, starts);
        let goals = open_among(grid, goals);
        let is_goal = goal_test(&goals);
        let space = GridSpace(Rc::clone(&terrain));

        let method = method_for(algorithm, terrain.view(), goals.len());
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
                // Dijkstra's algorithm is A* with no goal to guide it, and so an estimate of 0. The
                // engine's heap takes equal costs in the order seen, so it serves for 0-1 BFS too.
                let guides = match method {
                    Method::AStar => goals,
                    _ => Vec::new(),
                };
                let terrain = Rc::clone(&terrain);
                let estimate = move |&cell: &Cell| estimate(terrain.view(), cell, &guides);
                let astar = AStar::new(space).heuristic(estimate).limits(limits);
                Engine::ByCost(astar.start(starts, is_goal).boxed())
            }
        };
        Self {
            search,
            terrain,
            method,
        }
    }

    /// Runs for at most this many expansions. See [`breadth::Search::run_for`].
    ///
    /// The cost and the estimate of an event are as in [`Length::cost`](crate::Length::cost). A
    /// search that ignores costs, as depth-first search does, counts 1 for each move.
    pub fn run_for(
        &mut self,
        expansions: u64,
        observer: &mut (impl Observer<Cell> + ?Sized),
    ) -> Answer {
        let terrain = self.terrain.view();
        match &mut self.search {
            Engine::BySteps(search) => answer_of(search.run_for(expansions, observer), terrain),
            Engine::ByCost(search) => {
                let unit = unit(terrain.movement);
                match search.run_for(expansions, &mut InCosts { observer, unit }) {
                    Outcome::Found(path) if path.cost() >= exact_limit(terrain.movement) => {
                        Answer::Stopped(Stop::Overflow)
                    }
                    outcome => answer_of(outcome, terrain),
                }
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

fn answer_of<C>(outcome: Outcome<Cell, Move, C>, terrain: TerrainView<'_>) -> Answer {
    match outcome {
        Outcome::Found(path) => {
            let mut route = Route::shortest_from(path.states()[0]);
            let steps = path.actions().iter().flat_map(|a_move| a_move.steps());
            route.steps.extend(steps);
            route.proven_shortest = path.is_proven_shortest();
            route.measure(terrain);
            Answer::Found(route)
        }
        Outcome::Unreachable => Answer::Unreachable,
        Outcome::Stopped(stop) => Answer::Stopped(stop),
    }
}

/// Breadth-first search cannot take into account that moves differ in cost.
pub(super) fn method_for(
    algorithm: Algorithm,
    terrain: TerrainView<'_>,
    goal_count: usize,
) -> Method {
    let guided = if goal_count <= MAX_GUIDING_GOALS {
        Method::AStar
    } else {
        Method::Dijkstra
    };
    match algorithm {
        Algorithm::Dfs => Method::Dfs,
        Algorithm::AStar => guided,
        Algorithm::Bidirectional if terrain.has_equal_moves() => Method::Bidirectional,
        _ if terrain.has_equal_moves() => Method::Bfs,
        _ if terrain.has_zero_one_moves() => Method::ZeroOneBfs,
        Algorithm::Auto => guided,
        Algorithm::Bfs | Algorithm::Bidirectional => Method::Dijkstra,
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

/// Passes events on with their costs as users know them, where the search counts in units.
struct InCosts<'a, O: ?Sized> {
    observer: &'a mut O,
    unit: u64,
}

impl<O: Observer<Cell> + ?Sized> Observer<Cell> for InCosts<'_, O> {
    fn observe(&mut self, mut event: Event<'_, Cell>) {
        let as_cost = |units: f64| units / self.unit as f64;
        event.cost = event.cost.map(as_cost);
        event.estimate = event.estimate.map(as_cost);
        self.observer.observe(event);
    }

    #[inline]
    fn is_watching(&self) -> bool {
        self.observer.is_watching()
    }
}
