//! Searches tuned for grids without thin walls, from one cell to another. The engine is their
//! oracle in the tests.
//!
//! Each kernel has the same three parts. `new` copies the grid into a form of its own. `search`
//! finds the length of a shortest route, and can be called again and again. `trace` reads that
//! route's steps from what the latest search left behind.

mod bitboards;
mod choice;
mod jump_points;
mod queue;
#[cfg(test)]
mod tests;

use breadth::{Budget, Stop};

use bitboards::Bitboards;
pub use choice::{Workload, best_method};
use jump_points::JumpPoints;
use queue::Queue;

use super::method::Method;
use super::pass_budget::PassBudget;
use crate::{Cell, Direction, Grid, Length, Moves};

pub enum Kernel {
    Queue(Queue),
    Bitboards(Bitboards),
    JumpPoints(JumpPoints),
}

impl Kernel {
    pub fn new(
        grid: &Grid,
        method: Method,
        moves: Moves,
        budget: &mut PassBudget,
    ) -> Result<Self, Stop> {
        Ok(match method {
            Method::JumpPoints => Self::JumpPoints(JumpPoints::new(grid, moves, budget)?),
            Method::Bitboards => Self::Bitboards(Bitboards::new(grid, budget)?),
            _ => Self::Queue(Queue::new(grid, budget)?),
        })
    }

    pub fn method(&self) -> Method {
        match self {
            Self::Queue(_) => Method::Queue,
            Self::Bitboards(_) => Method::Bitboards,
            Self::JumpPoints(_) => Method::JumpPoints,
        }
    }

    /// The length of a shortest route between two open cells.
    pub fn search(
        &mut self,
        from: Cell,
        to: Cell,
        budget: &mut Budget,
    ) -> Result<Option<Length>, Stop> {
        if from == to {
            return Ok(Some(Length::default()));
        }
        match self {
            Self::Queue(kernel) => kernel.search(from, to, budget),
            Self::Bitboards(kernel) => kernel.search(from, to, budget),
            Self::JumpPoints(kernel) => kernel.search(from, to, budget),
        }
    }

    /// Replaces `steps` with the route that the latest search found.
    pub fn trace(&self, from: Cell, to: Cell, steps: &mut Vec<Direction>) {
        steps.clear();
        if from == to {
            return;
        }
        match self {
            Self::Queue(kernel) => kernel.trace(steps),
            Self::Bitboards(kernel) => kernel.trace(from, to, steps),
            Self::JumpPoints(kernel) => kernel.trace(to, steps),
        }
    }
}
