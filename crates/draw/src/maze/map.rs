//! What is known of a maze before anything is asked about it.

use breadth_maze::{Grid, Movement, Terrain};

use super::cost_scale::CostScale;

/// A maze to be drawn. It is made from a `&Terrain`, or from a bare `&Grid`.
pub struct Map<'a> {
    pub(super) grid: &'a Grid,
    pub(super) costs: Option<CostScale<'a>>,
    /// Whether a move passes over cells without entering them.
    pub(super) has_jumps: bool,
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
        let grid = terrain.grid();
        Self {
            grid,
            costs: terrain.costs().map(|costs| CostScale::new(grid, costs)),
            has_jumps: terrain.movement() == Movement::Knight,
        }
    }
}
