//! A router that owns its terrain.

use std::fmt;
use std::sync::Arc;

use breadth::{Limits, Stats, Stop};

use super::finder::Finder;
use super::prepared::Prepared;
use crate::search::pass_budget::PassBudget;
use crate::{Cell, Length, Method, Regions, Route, Terrain};

/// A terrain prepared for many queries. It can be edited, and shared between threads.
///
/// ```
/// use breadth_maze::{Cell, Grid, Movement, OwnedRouter, Terrain};
///
/// let grid = Grid::from_fn(100, 100, |cell| cell.col != 50 || cell.row == 99)?;
/// let mut router = OwnedRouter::new(Terrain::new(grid, Movement::Four))?;
/// let (from, to) = (Cell::new(0, 0), Cell::new(0, 99));
/// assert_eq!(router.length(from, to)?.unwrap().steps(), 297);
///
/// router.set_open(Cell::new(0, 50), true);
/// assert_eq!(router.length(from, to)?.unwrap().steps(), 99);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Preparing is quick. It finds the regions, so that an unreachable goal costs nothing, and guesses
/// which search suits the map. After that the router [adapts](Self::adapt) to what its queries
/// cost. Apart from that, a query allocates only when a buffer has to grow.
pub struct OwnedRouter {
    terrain: Arc<Terrain>,
    prepared: Arc<Prepared>,
    /// There is none until the next query, if the last one cannot follow an edit.
    finder: Option<Finder>,
    /// The most memory that the finder has held.
    finder_bytes: usize,
    limits: Limits,
    adapts_by_itself: bool,
    route: Route,
    stats: Stats,
}

impl OwnedRouter {
    /// Prepares `terrain`, with no limits.
    pub fn new(terrain: Terrain) -> Result<Self, Stop> {
        Self::with_limits(terrain, Limits::new())
    }

    /// Prepares `terrain`, within `limits`.
    ///
    /// The limits on states and depth hold for each query. The time limit holds for preparing, and
    /// anew for each query and each time that the router adapts. The memory limit holds for all
    /// that the router adds to the terrain. Cancelling stops everything. While preparing, the
    /// progress callback hears of the cells passed as `expanded`.
    pub fn with_limits(terrain: Terrain, limits: Limits) -> Result<Self, Stop> {
        let mut budget = PassBudget::new(&limits);
        budget.check()?;
        let prepared = Prepared::new(&terrain, &mut budget)?;
        let finder = prepared.new_finder(&terrain, &mut budget)?;
        Ok(Self {
            terrain: Arc::new(terrain),
            prepared: Arc::new(prepared),
            finder: Some(finder),
            finder_bytes: 0,
            limits,
            adapts_by_itself: true,
            route: Route::shortest_from(Cell::default()),
            stats: Stats::default(),
        })
    }

    /// Another router on the same prepared map, with scratch space of its own: one for each thread.
    ///
    /// Nothing is copied, and whatever one of them builds later serves them all. An edit changes
    /// only the router that takes it, which first copies the terrain. So share again after editing.
    #[must_use]
    pub fn share(&self) -> Self {
        Self {
            terrain: Arc::clone(&self.terrain),
            prepared: Arc::clone(&self.prepared),
            finder: None,
            finder_bytes: 0,
            limits: self.limits.clone(),
            adapts_by_itself: self.adapts_by_itself,
            route: Route::shortest_from(Cell::default()),
            stats: Stats::default(),
        }
    }

    /// Replaces the [limits](Self::with_limits) of this router, for the queries from now on.
    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
    }

    /// The terrain as it is now.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Opens `cell` or makes it a wall. A cell outside the grid is ignored.
    ///
    /// The search changes that one cell. The regions and an index of the whole map are dropped, and
    /// come back when the queries have paid for them again.
    pub fn set_open(&mut self, cell: Cell, open: bool) {
        let grid = self.terrain.grid();
        if !grid.contains(cell) || grid.is_open(cell) == open {
            return;
        }
        Arc::make_mut(&mut self.terrain).set_open(cell, open);
        self.prepared = Arc::new(self.prepared.after_wall_edit());
        self.finder = self
            .finder
            .take()
            .and_then(|finder| finder.with_open(cell, open));
    }

    /// Changes the cost of entering `cell`. See [`Terrain::set_cost`].
    pub fn set_cost(&mut self, cell: Cell, cost: u32) {
        if !self.terrain.grid().contains(cell) || self.terrain.cost(cell) == cost {
            return;
        }
        Arc::make_mut(&mut self.terrain).set_cost(cell, cost);
        self.prepared = Arc::new(self.prepared.after_cost_edit());
        self.finder = self.finder.take().filter(Finder::knows_costs);
    }

    /// The connected parts. After an edit of the walls they are found anew, in one pass.
    pub fn regions(&self) -> Result<&Regions, Stop> {
        self.prepared
            .regions(&self.terrain, &self.limits_beside_all())
    }

    /// The length of a cheapest route. `None` proves that there is none, as when an end is not an
    /// open cell.
    pub fn length(&mut self, from: Cell, to: Cell) -> Result<Option<Length>, Stop> {
        self.stats = Stats::default();
        let grid = self.terrain.grid();
        if !grid.is_open(from) || !grid.is_open(to) || self.prepared.are_apart(from, to) {
            return Ok(None);
        }
        if self.adapts_by_itself {
            self.adapt();
        }
        let limits = self.limits_beside(self.prepared.bytes());
        let method = self.method();
        let finder = match &mut self.finder {
            Some(finder) if finder.method(&self.terrain) == method => finder,
            outdated => {
                // The old one goes first, so that the two need not fit together.
                *outdated = None;
                self.finder_bytes = 0;
                let mut budget = PassBudget::new(&limits);
                outdated.insert(self.prepared.new_finder(&self.terrain, &mut budget)?)
            }
        };
        let (length, stats) = finder.search(&self.terrain, from, to, limits);
        self.stats = stats;
        self.finder_bytes = self.finder_bytes.max(self.stats.memory);
        if from != to
            && let Some(work) = finder.work(self.stats.expanded)
        {
            self.prepared.ledger().record([from, to], work);
        }
        length
    }

    /// A cheapest route, which the next query overwrites. `None` proves that there is none.
    pub fn route(&mut self, from: Cell, to: Cell) -> Result<Option<&Route>, Stop> {
        if self.length(from, to)?.is_none() {
            return Ok(None);
        }
        let finder = self.finder.as_mut().expect("it has just searched");
        finder.trace(&self.terrain, from, to, &mut self.route);
        Ok(Some(&self.route))
    }

    /// The work of the latest query.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The method that answers the queries at present.
    pub fn method(&self) -> Method {
        self.prepared.method(&self.terrain)
    }

    /// Looks at what the queries have cost, those of the routers that share the map included, and
    /// does whatever would have been cheaper: it changes to another search, or builds a contraction
    /// hierarchy. Mostly there is nothing to do. Otherwise it takes about a third as long as the
    /// queries so far. If a limit stops it, the queries go on as before.
    ///
    /// Lengths stay the same, but another of several cheapest routes may be found afterwards. Under
    /// a limit on states the method stays as it is, since each counts its states in its own way.
    pub fn adapt(&mut self) {
        if self.prepared.is_review_due() {
            self.prepared
                .review(&self.terrain, &self.limits_beside_all());
        }
    }

    /// Says whether the router calls [`adapt`](Self::adapt) before each query, as it does at first.
    /// [`share`](Self::share) passes that on.
    ///
    /// Turn it off to choose the moment yourself: outside a frame, or while no thread is asking, so
    /// that the routes do not depend on the threads' timing.
    pub fn set_auto_adapt(&mut self, is_automatic: bool) {
        self.adapts_by_itself = is_automatic;
    }

    /// The limits for anything that is built beside what there is.
    fn limits_beside_all(&self) -> Limits {
        self.limits_beside(self.prepared.bytes() + self.finder_bytes)
    }

    /// The limits, with so many bytes taken already.
    fn limits_beside(&self, bytes: usize) -> Limits {
        let memory = self.limits.max_memory().saturating_sub(bytes);
        self.limits.clone().memory(memory)
    }

    pub(super) fn describe(&self, name: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct(name)
            .field("rows", &self.terrain.grid().rows())
            .field("cols", &self.terrain.grid().cols())
            .field("moves", &self.terrain.movement())
            .field("method", &self.method())
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}

impl fmt::Debug for OwnedRouter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.describe("OwnedRouter", f)
    }
}
