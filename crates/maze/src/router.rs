//! Many questions about one grid.

use breadth::{Budget, Limits, Stats, Stop};

use crate::kernel::{Index, Kernel};
use crate::{Algorithm, Answer, Cell, Grid, GridSearch, Length, Method, Moves, Route};

/// A grid prepared for many queries.
///
/// Preparing takes about as long as one search of the whole grid. It finds the connected parts, so that an
/// unreachable goal costs nothing, and picks the kernel that suits the map. Queries reuse the router's buffers and
/// allocate only when one has to grow. (A wall drawing is the exception: each of its queries is a fresh search.)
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

enum Finder {
    Engine,
    Tree(Index),
    Kernel(Index, Box<Kernel>),
}

impl<'a> Router<'a> {
    /// Prepares `grid`, with no limits.
    pub fn new(grid: &'a Grid, moves: Moves) -> Result<Self, Stop> {
        Self::with_limits(grid, moves, Limits::new())
    }

    /// Prepares `grid`. The limits on states and time hold for each query, and that on memory for the whole router.
    pub fn with_limits(grid: &'a Grid, moves: Moves, limits: Limits) -> Result<Self, Stop> {
        let mut budget = Budget::new(limits.clone());
        let finder = match (!grid.has_fences())
            .then(|| Index::new(grid, &mut budget))
            .transpose()?
        {
            None => Finder::Engine,
            Some(index) if index.is_forest() => Finder::Tree(index),
            Some(index) => {
                budget = Budget::new(
                    limits
                        .clone()
                        .memory(limits.max_memory().saturating_sub(index.bytes())),
                );
                let kernel = Kernel::new(
                    grid,
                    Kernel::best_method(grid, moves, true),
                    moves,
                    &mut budget,
                )?;
                Finder::Kernel(index, Box::new(kernel))
            }
        };
        let route = Route::shortest_from(Cell::default());
        Ok(Self {
            grid,
            moves,
            limits,
            finder,
            route,
            stats: Stats::default(),
        })
    }

    /// The length of a shortest route. `None` proves that there is none, as when an end is not an open cell.
    pub fn length(&mut self, from: Cell, to: Cell) -> Result<Option<Length>, Stop> {
        self.stats = Stats::default();
        if !self.grid.is_open(from) || !self.grid.is_open(to) {
            return Ok(None);
        }
        let ends = [from, to].map(|cell| self.grid.index(cell));
        match &mut self.finder {
            Finder::Tree(index) | Finder::Kernel(index, _) if !index.connects(ends) => Ok(None),
            Finder::Tree(index) => Ok(Some(Length::of_straight(index.distance(ends)))),
            Finder::Kernel(index, kernel) => {
                let memory = self.limits.max_memory().saturating_sub(index.bytes());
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
            Finder::Tree(index) => index.trace(self.grid, [from, to], &mut self.route.steps),
            Finder::Kernel(_, kernel) => kernel.trace(from, to, &mut self.route.steps),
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
            Finder::Tree(_) => Method::Tree,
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
