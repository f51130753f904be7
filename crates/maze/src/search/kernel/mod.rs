//! Searches tuned for grids without thin walls, from one cell to another. The engine is their
//! oracle in the tests.
//!
//! Each kernel has the same parts. `new` copies the grid into a form of its own, and `set_open`
//! edits that copy. `search` finds the length of a shortest route, and can be called again and
//! again. `trace` reads that route's steps from what the latest search left behind, and `work` says
//! what it took.

mod bitboards;
mod choice;
mod jump_points;
mod queue;

use breadth::{Budget, Stop};

use bitboards::Bitboards;
pub use choice::{Workload, best_method, kernel_moves, methods_for};
use jump_points::JumpPoints;
use queue::Queue;

use super::method::Method;
use super::pass_budget::PassBudget;
use super::work::Work;
use crate::{Cell, Direction, Grid, Length, Moves};

pub enum Kernel {
    Queue(Queue),
    Bitboards(Bitboards),
    JumpPoints(Box<JumpPoints>),
}

impl Kernel {
    pub fn new(
        grid: &Grid,
        method: Method,
        moves: Moves,
        budget: &mut PassBudget,
    ) -> Result<Self, Stop> {
        Ok(match method {
            Method::JumpPoints => Self::JumpPoints(Box::new(JumpPoints::new(grid, moves, budget)?)),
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

    /// Opens or closes a cell that lies on the grid.
    pub fn set_open(&mut self, cell: Cell, open: bool) {
        match self {
            Self::Queue(kernel) => kernel.set_open(cell, open),
            Self::Bitboards(kernel) => kernel.set_open(cell, open),
            Self::JumpPoints(kernel) => kernel.set_open(cell, open),
        }
    }

    /// What the latest search between two different cells took.
    pub fn work(&self) -> Work {
        match self {
            Self::Queue(kernel) => kernel.work(),
            Self::Bitboards(kernel) => kernel.work(),
            Self::JumpPoints(kernel) => kernel.work(),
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
