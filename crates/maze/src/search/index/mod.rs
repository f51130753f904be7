//! What one pass over a grid can tell every later query: the connected components and, if there are
//! no loops, every distance.
//!
//! Cells are named here by their [index](Grid::index). Only straight steps are looked at. A
//! diagonal cuts no corner, so it connects nothing more, and it needs an open square of 2×2 cells,
//! which is a loop.

mod components;
mod forest;

use breadth::Stop;

pub use components::Components;
pub use forest::Forest;

use super::pass_budget::PassBudget;
use crate::Grid;

/// The components of `grid`, and their trees if it has no loops.
pub fn build(grid: &Grid, budget: &mut PassBudget) -> Result<(Components, Option<Forest>), Stop> {
    budget.hold(grid.area().saturating_mul(components::BYTES_PER_CELL))?;
    let (components, traversal) = Components::find(grid, budget)?;
    if traversal.has_loop {
        return Ok((components, None));
    }
    let bytes_per_cell = components::BYTES_PER_CELL + forest::BYTES_PER_CELL;
    budget.hold(grid.area().saturating_mul(bytes_per_cell))?;
    let forest = Forest::new(grid, &traversal.visits, budget)?;
    Ok((components, Some(forest)))
}
