//! What is known about a terrain as it stands. Routers share it, and an edit replaces it.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use breadth::{Limits, Stop};

use super::finder::Finder;
use super::investment::Investment;
use super::ledger::Ledger;
use super::race::race;
use crate::search::flat::FlatSearch;
use crate::search::forest::Forest;
use crate::search::grid_search::method_for;
use crate::search::hierarchy::{Hierarchy, HierarchySearch};
use crate::search::kernel::{Kernel, Workload, best_method, kernel_moves};
use crate::search::pass_budget::PassBudget;
use crate::search::work::Work;
use crate::{Algorithm, Cell, Method, Regions, Route, Terrain};

pub struct Prepared {
    /// Unknown after an edit of the walls, until they are asked for or a review finds them.
    regions: OnceLock<Arc<Regions>>,
    /// Only for a map without loops that has not been edited.
    forest: Option<Arc<Forest>>,
    hierarchy: OnceLock<Arc<Hierarchy>>,
    /// Whether the memory limit is too small for the flat search's tables.
    is_short_of_memory: bool,
    /// Locked for a moment by each query.
    ledger: Mutex<Ledger>,
    /// Locked for a whole review, during which other threads go on with their queries.
    investment: Mutex<Investment>,
}

impl Prepared {
    /// Tells `budget` to keep the regions.
    pub fn new(terrain: &Terrain, budget: &mut PassBudget) -> Result<Self, Stop> {
        let grid = terrain.grid();
        let is_short_of_memory = !FlatSearch::fits(grid, budget.limits_left().max_memory());
        let moves = kernel_moves(terrain.view());
        let mut prepared = Self::without_tables(Ledger::new(Method::Queue), is_short_of_memory);
        if prepared.needs_engine(terrain) {
            return Ok(prepared);
        }
        let regions = Regions::find(grid, terrain.movement(), budget)?;
        budget.keep(regions.bytes());
        if let Some(moves) = moves {
            prepared.forest = Forest::new(grid, regions.count(), budget)?.map(Arc::new);
            let kernel = best_method(grid, moves, Workload::ManyQueries);
            prepared.ledger = Mutex::new(Ledger::new(kernel));
        }
        prepared.regions = OnceLock::from(Arc::new(regions));
        Ok(prepared)
    }

    /// What still holds after a cell has been opened or closed.
    pub fn after_wall_edit(&self) -> Self {
        Self::without_tables(self.ledger().after_edit(), self.is_short_of_memory)
    }

    /// What still holds after a cost has changed: the regions too.
    pub fn after_cost_edit(&self) -> Self {
        Self {
            regions: self.regions.clone(),
            ..self.after_wall_edit()
        }
    }

    fn without_tables(ledger: Ledger, is_short_of_memory: bool) -> Self {
        Self {
            regions: OnceLock::new(),
            forest: None,
            hierarchy: OnceLock::new(),
            is_short_of_memory,
            ledger: Mutex::new(ledger),
            investment: Mutex::default(),
        }
    }

    /// The engine's queries get all the memory that there is, so then nothing is built unasked.
    fn needs_engine(&self, terrain: &Terrain) -> bool {
        self.is_short_of_memory && kernel_moves(terrain.view()).is_none()
    }

    pub fn bytes(&self) -> usize {
        let regions = self.regions.get().map_or(0, |regions| regions.bytes());
        let forest = self.forest.as_ref().map_or(0, |forest| forest.bytes());
        let hierarchy = self
            .hierarchy
            .get()
            .map_or(0, |hierarchy| hierarchy.bytes());
        regions + forest + hierarchy
    }

    fn has_index(&self) -> bool {
        self.forest.is_some() || self.hierarchy.get().is_some()
    }

    pub fn ledger(&self) -> MutexGuard<'_, Ledger> {
        // A ledger is only counts, which a panic elsewhere cannot spoil.
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The best that there is for `terrain`.
    pub fn method(&self, terrain: &Terrain) -> Method {
        if self.forest.is_some() {
            Method::Tree
        } else if self.hierarchy.get().is_some() {
            Method::Hierarchy
        } else if kernel_moves(terrain.view()).is_some() {
            self.ledger().kernel()
        } else if self.needs_engine(terrain) {
            method_for(Algorithm::Auto, terrain.view(), 1)
        } else {
            FlatSearch::method(terrain.view(), 1)
        }
    }

    /// A search by that method.
    pub fn new_finder(&self, terrain: &Terrain, budget: &mut PassBudget) -> Result<Finder, Stop> {
        if let Some(forest) = &self.forest {
            return Ok(Finder::Tree(Arc::clone(forest)));
        }
        if let Some(hierarchy) = self.hierarchy.get() {
            let search = HierarchySearch::new(hierarchy, budget)?;
            return Ok(Finder::Hierarchy(Arc::clone(hierarchy), search));
        }
        if self.needs_engine(terrain) {
            return Ok(Finder::Engine(Route::shortest_from(Cell::default())));
        }
        let Some(moves) = kernel_moves(terrain.view()) else {
            return Ok(Finder::Flat(Box::new(FlatSearch::new())));
        };
        let method = self.ledger().kernel();
        let kernel = Kernel::new(terrain.grid(), method, moves, budget)?;
        Ok(Finder::Kernel(Box::new(kernel)))
    }

    /// The regions, which are found now if they are unknown.
    pub fn regions(&self, terrain: &Terrain, limits: &Limits) -> Result<&Regions, Stop> {
        if let Some(regions) = self.regions.get() {
            return Ok(regions);
        }
        let regions = Regions::new(terrain.grid(), terrain.movement(), limits.clone())?;
        Ok(self.regions.get_or_init(|| Arc::new(regions)))
    }

    /// Whether two open cells are known to have no route between them.
    pub fn are_apart(&self, from: Cell, to: Cell) -> bool {
        let regions = self.regions.get();
        regions.is_some_and(|regions| regions.of(from) != regions.of(to))
    }

    pub fn is_review_due(&self) -> bool {
        !self.has_index() && self.ledger().is_review_due()
    }

    /// Builds whatever the queries have paid for, unless another thread is at it already.
    pub fn review(&self, terrain: &Terrain, limits: &Limits) {
        let Ok(mut investment) = self.investment.try_lock() else {
            return;
        };
        let ledger = self.ledger().begin_review();
        let spent = ledger.since_edit();
        let grid = terrain.grid();
        let mut budget = PassBudget::new(limits);
        if self.regions.get().is_none()
            && !self.needs_engine(terrain)
            && spent.work >= Work::CELL_EXPANDED * grid.area()
            && let Ok(regions) = Regions::find(grid, terrain.movement(), &mut budget)
        {
            budget.keep(regions.bytes());
            self.regions.get_or_init(|| Arc::new(regions));
        }
        let Some(moves) = kernel_moves(terrain.view()) else {
            return;
        };
        // Another method might pass that limit on queries that this one answers.
        if limits.max_states() != u64::MAX {
            return;
        }
        if let Some(hierarchy) = investment.build_if_paid(grid, moves, spent, &mut budget) {
            self.hierarchy.get_or_init(|| Arc::new(hierarchy));
        } else if ledger.is_race_due(grid) {
            let winner = race(grid, moves, &ledger, &budget.limits_left());
            self.ledger().end_race(winner);
        }
    }
}
