//! The tuned search for any terrain: any movement, costs, thin walls, and any number of ends.
//!
//! It is Dijkstra's algorithm, or A* when it is guided, on flat tables with an entry for each cell.
//! It prepares nothing and reads the terrain as it is now, so that may be edited between searches.
//! Keep one [`FlatSearch`] for many queries: beginning another takes no time for the size of the
//! grid, and allocates only if the frontier grows longer than ever before.
//!
//! ```text
//! let mut flat = FlatSearch::new();
//! if let Some(length) = flat.search(terrain.view(), &[from], &[to], &mut budget)? {
//!     flat.trace(terrain.view(), &mut route);
//! }
//! ```
//!
//! The loop is in `expansion`. It asks `neighbours` for a cell's moves, of which `pruning` drops
//! some. It writes to the `tables`, which hold a `cost_table` and the frontier.

mod cost_table;
mod expansion;
mod neighbours;
mod pruning;
mod tables;

use breadth::{Budget, Stop};

pub use cost_table::CostTable;
use expansion::{Order, expand};
use neighbours::{BACKWARD, FORWARD};
use tables::Tables;

use super::method::Method;
use crate::terrain::{Move, TerrainView};
use crate::{Cell, Grid, Length, Route};

/// With more goals than this, working out A*'s estimate costs more than it saves.
const MAX_GUIDING_GOALS: usize = 16;

pub struct FlatSearch {
    tables: Tables,
    /// The open goals that guide the search.
    guides: Vec<Cell>,
    /// The goal that the latest search reached.
    end: Cell,
}

impl FlatSearch {
    /// The tables are made by the first search.
    pub fn new() -> Self {
        Self {
            tables: Tables::new(),
            guides: Vec::new(),
            end: Cell::default(),
        }
    }

    /// Whether its tables leave half of `memory` for the rest. If not, the engine has to search. That
    /// is slower, but takes most of its memory only for the cells that it reaches.
    pub fn fits(grid: &Grid, memory: usize) -> bool {
        Tables::bytes_for(grid.area()) <= memory / 2
    }

    /// What [`search`](Self::search) amounts to on `terrain`.
    pub fn method(terrain: TerrainView<'_>, goal_count: usize) -> Method {
        // Where a cell costs 0, the estimate is 0 too.
        if terrain.bounds.least > 0 && goal_count <= MAX_GUIDING_GOALS {
            Method::AStar
        } else if terrain.has_equal_moves() {
            Method::Bfs
        } else if terrain.has_zero_one_moves() {
            Method::ZeroOneBfs
        } else {
            Method::Dial
        }
    }

    /// The length of a cheapest route from any of `starts` to any of `goals`. `None` proves that
    /// there is none. Ends that are not open are ignored.
    pub fn search(
        &mut self,
        terrain: TerrainView<'_>,
        starts: &[Cell],
        goals: &[Cell],
        budget: &mut Budget,
    ) -> Result<Option<Length>, Stop> {
        if Self::method(terrain, goals.len()) != Method::AStar {
            return self.search_unguided(terrain, starts, goals, budget);
        }
        self.guides.clear();
        let open_goals = goals.iter().filter(|&&goal| terrain.grid.is_open(goal));
        self.guides.extend(open_goals);
        let order = Order::Guided(&self.guides);
        let end = expand_to_goal(&mut self.tables, order, terrain, starts, goals, budget)?;
        Ok(end.map(|end| self.finish_at(end, terrain)))
    }

    /// The same as [`search`](Self::search), but every cell that is nearer than the goal is
    /// expanded.
    pub fn search_unguided(
        &mut self,
        terrain: TerrainView<'_>,
        starts: &[Cell],
        goals: &[Cell],
        budget: &mut Budget,
    ) -> Result<Option<Length>, Stop> {
        let order = Order::ByCost;
        let end = expand_to_goal(&mut self.tables, order, terrain, starts, goals, budget)?;
        Ok(end.map(|end| self.finish_at(end, terrain)))
    }

    /// The cost of the way from the nearest of `starts` to every cell.
    pub fn flood(
        terrain: TerrainView<'_>,
        starts: &[Cell],
        budget: &mut Budget,
    ) -> Result<CostTable, Stop> {
        let mut tables = Tables::new();
        tables.reset(terrain.grid, budget)?;
        expand::<FORWARD>(
            &mut tables,
            Order::of_flood(terrain),
            terrain,
            starts,
            budget,
        )?;
        Ok(tables.costs)
    }

    /// The cost of the way from every cell to the nearest of `goals`, and for each cell reached the
    /// number of the move by which the search came to it.
    ///
    /// Those moves form a forest, even where cells cost 0: a cell's move comes from one that was
    /// expanded before it, and is replaced only by a cheaper one.
    pub fn flood_backward(
        terrain: TerrainView<'_>,
        goals: &[Cell],
        budget: &mut Budget,
    ) -> Result<(CostTable, Vec<u8>), Stop> {
        let mut tables = Tables::new();
        tables.reset(terrain.grid, budget)?;
        tables.keep_last_moves();
        expand::<BACKWARD>(
            &mut tables,
            Order::of_flood(terrain),
            terrain,
            goals,
            budget,
        )?;
        Ok((tables.costs, tables.last_moves))
    }

    /// Replaces `route` with the one that the latest search found, on the same terrain.
    pub fn trace(&self, terrain: TerrainView<'_>, route: &mut Route) {
        route.start = self.end;
        route.steps.clear();
        for (a_move, cell) in self.way_back(terrain) {
            route.steps.extend(a_move.steps().rev());
            route.start = a_move.before(cell);
        }
        route.steps.reverse();
        route.proven_shortest = true;
        route.measure(terrain);
    }

    /// The costs that the latest search left. Those of the cells that it expanded are final.
    pub fn into_costs(self) -> CostTable {
        self.tables.costs
    }

    /// The moves of the route that was found, the last one first, each with the cell that it enters.
    fn way_back(&self, terrain: TerrainView<'_>) -> impl Iterator<Item = (Move, Cell)> {
        let move_into = move |cell: Cell| {
            let number = self.tables.last_moves[terrain.grid.index(cell)];
            let a_move = terrain.movement.moves().get(usize::from(number))?;
            Some((*a_move, cell))
        };
        std::iter::successors(move_into(self.end), move |&(a_move, cell)| {
            move_into(a_move.before(cell))
        })
    }

    /// Notes the goal that was reached, and measures the way to it.
    fn finish_at(&mut self, end: Cell, terrain: TerrainView<'_>) -> Length {
        self.end = end;
        let lengths = self
            .way_back(terrain)
            .map(|(a_move, cell)| Length::of_move(terrain, a_move.first, cell));
        lengths.fold(Length::default(), Length::plus)
    }
}

/// A whole search, on tables that may hold an earlier one. It gives the goal that was reached.
fn expand_to_goal(
    tables: &mut Tables,
    order: Order<'_>,
    terrain: TerrainView<'_>,
    starts: &[Cell],
    goals: &[Cell],
    budget: &mut Budget,
) -> Result<Option<Cell>, Stop> {
    let grid = terrain.grid;
    if !goals.iter().any(|&goal| grid.is_open(goal)) {
        return Ok(None);
    }
    tables.reset(grid, budget)?;
    tables.keep_last_moves();
    tables.mark_goals(grid, goals, true);
    let end = expand::<FORWARD>(tables, order, terrain, starts, budget);
    tables.mark_goals(grid, goals, false);
    if end == Err(Stop::Overflow) {
        // Whether there is a route at all does not depend on costs, and without them no sum is too
        // large.
        let without_costs = TerrainView::plain(grid, terrain.movement);
        if expand_to_goal(tables, Order::ByCost, without_costs, starts, goals, budget)?.is_none() {
            return Ok(None);
        }
    }
    end
}
