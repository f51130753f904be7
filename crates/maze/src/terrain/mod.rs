//! A grid together with the rules for crossing it: how one moves, and what each cell costs.
//!
//! This is only the model. The questions about a terrain are answered in `search`.

mod costs;
mod movement;
mod view;

use costs::CostBounds;
pub use costs::{Costs, CostsError};
pub(crate) use movement::Move;
pub use movement::Movement;
pub(crate) use view::TerrainView;

use crate::{Cell, Grid};

/// A grid, the way to move on it, and perhaps a cost for each cell.
///
/// A move costs as much as the cell that it enters, so the start's own cell is free. A diagonal of
/// [`Movement::Eight`] costs √2 times its cell.
///
/// Costs are added up and compared exactly, however large they are, with one limit: with
/// [`Movement::Eight`], a question whose answer would need a cost of 500,000,000 or more ends in
/// [`Stop::Overflow`](crate::Stop::Overflow).
#[derive(Clone, Debug)]
pub struct Terrain {
    grid: Grid,
    movement: Movement,
    costs: Option<Costs>,
    /// An edit only widens these, since narrowing them would take a pass over all cells.
    bounds: CostBounds,
}

impl Terrain {
    /// A terrain on which every cell costs 1.
    pub fn new(grid: Grid, movement: impl Into<Movement>) -> Self {
        Self {
            grid,
            movement: movement.into(),
            costs: None,
            bounds: CostBounds::ONE,
        }
    }

    /// The same terrain with `costs`, which must have the size of the grid. A wall stays a wall,
    /// whatever it costs.
    pub fn with_costs(self, costs: Costs) -> Result<Self, CostsError> {
        let grid_size = (self.grid.rows(), self.grid.cols());
        let costs_size = (costs.rows(), costs.cols());
        if costs_size != grid_size {
            return Err(CostsError {
                costs: costs_size,
                grid: grid_size,
            });
        }
        Ok(Self {
            bounds: CostBounds::of(&self.grid, &costs),
            costs: Some(costs),
            ..self
        })
    }

    /// The open cells and the walls.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The moves that are allowed.
    #[inline]
    pub fn movement(&self) -> Movement {
        self.movement
    }

    /// The costs, if it was given any.
    #[inline]
    pub fn costs(&self) -> Option<&Costs> {
        self.costs.as_ref()
    }

    /// The cost of entering `cell`. It is 1 without costs, and outside the grid.
    #[inline]
    pub fn cost(&self, cell: Cell) -> u32 {
        self.view().cost(cell)
    }

    /// Opens `cell` or makes it a wall. A cell outside the grid is ignored.
    pub fn set_open(&mut self, cell: Cell, open: bool) {
        self.grid.set_open(cell, open);
        self.widen_bounds_for(cell);
    }

    /// Changes the cost of entering `cell`. On a terrain without costs, the other cells then cost
    /// one each. A cell outside the grid is ignored.
    pub fn set_cost(&mut self, cell: Cell, cost: u32) {
        if !self.grid.contains(cell) {
            return;
        }
        let costs = self.costs.get_or_insert_with(|| Costs::ones(&self.grid));
        costs.set(cell, cost);
        self.widen_bounds_for(cell);
    }

    /// The cells to which one move leads from `cell`.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        self.view().moves_from(cell).map(|(_, next)| next)
    }

    #[inline]
    pub(crate) fn view(&self) -> TerrainView<'_> {
        TerrainView {
            grid: &self.grid,
            movement: self.movement,
            costs: self.costs.as_ref(),
            bounds: self.bounds,
        }
    }

    fn widen_bounds_for(&mut self, cell: Cell) {
        if self.grid.is_open(cell) {
            self.bounds = self.bounds.including(self.cost(cell));
        }
    }
}
