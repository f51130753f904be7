//! A router for a bare grid.

use std::fmt;
use std::marker::PhantomData;

use breadth::{Limits, Stats, Stop};

use super::owned::OwnedRouter;
use crate::{Cell, Grid, Length, Method, Moves, Route, Terrain};

/// A grid prepared for many queries.
///
/// It is an [`OwnedRouter`] for a copy of the grid. Use that for costs, edits or threads.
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
    router: OwnedRouter,
    /// The borrow keeps the grid from changing while its copy answers for it.
    grid: PhantomData<&'a Grid>,
}

impl<'a> Router<'a> {
    /// Prepares `grid`, with no limits.
    pub fn new(grid: &'a Grid, moves: Moves) -> Result<Self, Stop> {
        Self::with_limits(grid, moves, Limits::new())
    }

    /// Prepares `grid`, within `limits`. See [`OwnedRouter::with_limits`].
    pub fn with_limits(grid: &'a Grid, moves: Moves, limits: Limits) -> Result<Self, Stop> {
        let memory_left = limits.max_memory().checked_sub(grid.bytes());
        let limits = limits.memory(memory_left.ok_or(Stop::Memory)?);
        Ok(Self {
            router: OwnedRouter::with_limits(Terrain::new(grid.clone(), moves), limits)?,
            grid: PhantomData,
        })
    }

    /// The length of a shortest route. `None` proves that there is none, as when an end is not an
    /// open cell.
    pub fn length(&mut self, from: Cell, to: Cell) -> Result<Option<Length>, Stop> {
        self.router.length(from, to)
    }

    /// A shortest route, which the next query overwrites. `None` proves that there is none.
    pub fn route(&mut self, from: Cell, to: Cell) -> Result<Option<&Route>, Stop> {
        self.router.route(from, to)
    }

    /// The work of the latest query.
    pub fn stats(&self) -> Stats {
        self.router.stats()
    }

    /// The method that answers the queries at present.
    pub fn method(&self) -> Method {
        self.router.method()
    }
}

impl fmt::Debug for Router<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.router.describe("Router", f)
    }
}
