//! What a hierarchy would cost to build and to ask, told before it is built.
//!
//! Both follow from the graph's independent loops: its edges less its nodes. A graph without loops
//! contracts to nothing. In one with `n` loops, drawn on a plane, about `√n` nodes part one half
//! from the other and end up all joined to each other. A query then passes about `n` edges.

use breadth::Stop;

use super::subgoals::Subgoals;
use crate::search::pass_budget::PassBudget;
use crate::search::work::Work;
use crate::{Grid, Moves};

/// The legs of so many subgoals are counted.
const SAMPLED_SUBGOALS: usize = 256;

#[derive(Clone, Copy)]
pub struct Forecast {
    pub building: Work,
    pub each_query: Work,
}

impl Forecast {
    /// What making a forecast takes.
    pub fn work_for(grid: &Grid) -> Work {
        Work::CELL_PASSED * grid.area()
    }

    pub fn new(grid: &Grid, moves: Moves, budget: &mut PassBudget) -> Result<Self, Stop> {
        let subgoals = Subgoals::new(grid, moves, budget)?;
        let nodes = subgoals.count();
        // An odd stride does not keep meeting the same corner of each room.
        let stride = (nodes / SAMPLED_SUBGOALS) | 1;
        let mut legs = Vec::new();
        let mut sweeping = Work::ZERO;
        for point in subgoals.points().step_by(stride) {
            let swept = subgoals.find_direct_later(point, &mut legs);
            sweeping += Work::CELL_SWEPT * swept * stride;
            budget.advance(swept + stride)?;
        }
        let edges = legs.len().saturating_mul(stride);
        let loops = edges.saturating_sub(nodes) as f64;

        // The factors are fitted to the Moving AI maps. Contracting takes about `n√n` steps. A step
        // is dearer the denser the graph is, and up to the size of those maps more loops mostly
        // mean a denser graph.
        let contracting = (1.6e-4 * loops).min(40.0) * loops * loops.sqrt();
        let listing = 200.0 * nodes as f64 + 100.0 * edges as f64;
        Ok(Self {
            building: Self::work_for(grid) + sweeping + Work::of_nanoseconds(listing + contracting),
            each_query: Work::of_nanoseconds(2000.0 + loops),
        })
    }
}
