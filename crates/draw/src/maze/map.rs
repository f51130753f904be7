//! What is known of a maze before anything is asked about it.

use breadth_maze::{Costs, Grid, Movement, Terrain};

use super::cost_scale::CostScale;

/// A maze to be drawn. It is made from a `&Terrain`, or from a bare `&Grid`.
pub struct Map<'a> {
    pub(super) grid: &'a Grid,
    pub(super) costs: Option<&'a Costs>,
    /// Whether a move passes over cells without entering them.
    pub(super) has_jumps: bool,
}

impl<'a> Map<'a> {
    /// The scale for its costs in a file. Making it takes a look at every cell.
    pub(super) fn ranked_costs(&self) -> Option<CostScale<'a>> {
        self.costs.map(|costs| CostScale::ranked(self.grid, costs))
    }
}

impl<'a> From<&'a Grid> for Map<'a> {
    fn from(grid: &'a Grid) -> Self {
        Self {
            grid,
            costs: None,
            has_jumps: false,
        }
    }
}

impl<'a> From<&'a Terrain> for Map<'a> {
    fn from(terrain: &'a Terrain) -> Self {
        Self {
            grid: terrain.grid(),
            costs: terrain.costs(),
            has_jumps: terrain.movement() == Movement::Knight,
        }
    }
}
