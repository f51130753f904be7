//! Many questions about one grid.

use std::fmt;

use breadth::{Budget, Limits, Stats, Stop};

use super::grid_search::GridSearch;
use super::index::{self, Components, Forest};
use super::kernel::{Kernel, Workload, best_method};
use super::method::{Algorithm, Method};
use super::pass_budget::PassBudget;
use crate::{Answer, Cell, Grid, Length, Moves, Route};

/// A grid prepared for many queries.
///
/// Preparing takes about as long as one search of the whole grid. It finds the connected parts, so
/// that an unreachable goal costs nothing, and picks the kernel that suits the map. Queries reuse
/// the router's buffers and allocate only when one has to grow. (A wall drawing is the exception:
/// each of its queries is a fresh search.)
///
/// ```
/// use breadth_maze::{Cell, Grid, Moves, Router};
///
/// let grid = Grid::from_fn(100, 100, |cell| cell.col != 50 || cell.row == 99)?;
/// let mut router = Router::new(&grid, Moves::Four)?;
/// let (from, to) = (Cell::new(0, 0), Cell::new(0, 99));
/// assert_eq!(router.length(from, to)?.unwrap().steps(), 297);
/// assert!(router.route(from, to)?.unwrap().cells().any(|cell| cell == Cell::new(99, 50)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Router<'a> {
    grid: &'a Grid,
    moves: Moves,
    limits: Limits,
    finder: Finder,
    route: Route,
    stats: Stats,
}

/// What answers the queries.
enum Finder {
    /// A fresh search for each, since no kernel knows thin walls.
    Engine,
    /// The index alone, where the grid has no loops.
    Tree(Components, Forest),
    /// A kernel, for the ends that are connected.
    Kernel(Components, Box<Kernel>),
}

impl Finder {
    fn prepare(grid: &Grid, moves: Moves, limits: &Limits) -> Result<Self, Stop> {
        let mut budget = PassBudget::new(limits);
        budget.check()?;
        if grid.has_fences() {
            return Ok(Self::Engine);
        }
        let (components, forest) = index::build(grid, &mut budget)?;
        if let Some(forest) = forest {
            return Ok(Self::Tree(components, forest));
        }
        budget.keep(components.bytes());
        let method = best_method(grid, moves, Workload::ManyQueries);
        let kernel = Kernel::new(grid, method, moves, &mut budget)?;
        Ok(Self::Kernel(components, Box::new(kernel)))
    }
}

impl<'a> Router<'a> {
    /// Prepares `grid`, with no limits.
    pub fn new(grid: &'a Grid, moves: Moves) -> Result<Self, Stop> {
        Self::with_limits(grid, moves, Limits::new())
    }

    /// Prepares `grid`, within `limits`.
    ///
    /// The limits on states and depth hold for each query. The time limit holds for preparing, and
    /// anew for each query. The memory limit holds for the whole router. Cancelling stops both
    /// preparing and queries. While preparing, the progress callback hears of the cells passed as
    /// `expanded`.
    pub fn with_limits(grid: &'a Grid, moves: Moves, limits: Limits) -> Result<Self, Stop> {
        let finder = Finder::prepare(grid, moves, &limits)?;
        Ok(Self {
            grid,
            moves,
            limits,
            finder,
            route: Route::shortest_from(Cell::default()),
            stats: Stats::default(),
        })
    }

    /// The length of a shortest route. `None` proves that there is none, as when an end is not an
    /// open cell.
    pub fn length(&mut self, from: Cell, to: Cell) -> Result<Option<Length>, Stop> {
        self.stats = Stats::default();
        if !self.grid.is_open(from) || !self.grid.is_open(to) {
            return Ok(None);
        }
        let from_index = self.grid.index(from);
        let to_index = self.grid.index(to);
        match &mut self.finder {
            Finder::Tree(components, _) | Finder::Kernel(components, _)
                if !components.connect(from_index, to_index) =>
            {
                Ok(None)
            }
            Finder::Tree(_, forest) => {
                let steps = forest.distance(from_index, to_index);
                Ok(Some(Length::of_straight(steps)))
            }
            Finder::Kernel(components, kernel) => {
                let memory = self.limits.max_memory().saturating_sub(components.bytes());
                let mut budget = Budget::new(self.limits.clone().memory(memory));
                let length = kernel.search(from, to, &mut budget);
                self.stats = budget.stats();
                length
            }
            Finder::Engine => self.search_on_engine(from, to),
        }
    }

    /// A shortest route, which the next query overwrites. `None` proves that there is none.
    pub fn route(&mut self, from: Cell, to: Cell) -> Result<Option<&Route>, Stop> {
        if self.length(from, to)?.is_none() {
            return Ok(None);
        }
        self.route.start = from;
        match &self.finder {
            Finder::Tree(_, forest) => forest.trace(self.grid, from, to, &mut self.route.steps),
            Finder::Kernel(_, kernel) => kernel.trace(from, to, &mut self.route.steps),
            // The engine has left its route here already.
            Finder::Engine => {}
        }
        Ok(Some(&self.route))
    }

    /// The work of the latest query.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The method that answers the queries.
    pub fn method(&self) -> Method {
        match &self.finder {
            Finder::Engine if self.moves == Moves::Four => Method::Bfs,
            Finder::Engine => Method::AStar,
            Finder::Tree(..) => Method::Tree,
            Finder::Kernel(_, kernel) => kernel.method(),
        }
    }

    fn search_on_engine(&mut self, from: Cell, to: Cell) -> Result<Option<Length>, Stop> {
        let mut search = GridSearch::new(
            self.grid,
            &[from],
            &[to],
            self.moves,
            Algorithm::Auto,
            self.limits.clone(),
        );
        let answer = search.run_for(u64::MAX, &mut ());
        self.stats = search.stats();
        match answer {
            Answer::Found(route) => self.route = route,
            Answer::Unreachable => return Ok(None),
            Answer::Stopped(stop) => return Err(stop),
        }
        Ok(Some(self.route.length()))
    }
}

impl fmt::Debug for Router<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router")
            .field("rows", &self.grid.rows())
            .field("cols", &self.grid.cols())
            .field("moves", &self.moves)
            .field("method", &self.method())
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}
