//! Searches tuned for grids without thin walls, from one cell to another. The engine is their oracle in the tests.

mod bitboards;
mod index;
mod jump_points;
mod jump_table;
mod queue;
#[cfg(test)]
mod tests;

use breadth::{Budget, Stop};

pub(crate) use index::Index;

use crate::{Cell, Direction, Grid, Length, Method, Moves};
use bitboards::Bitboards;
use jump_points::JumpPoints;
use queue::Queue;

/// Bitboards win where at least this share of the open cells is the corner of an open 2×2 block.
const OPEN_GROUND_PERCENT: u64 = 30;
/// With four moves, jump points repay their tables where walls have at most one corner for this many open cells.
const CELLS_PER_CORNER: u64 = 32;
const SAMPLED_ROWS: u32 = 128;

pub(crate) enum Kernel {
    Queue(Queue),
    Bitboards(Bitboards),
    JumpPoints(JumpPoints),
}

impl Kernel {
    pub fn best_method(grid: &Grid, moves: Moves, many_queries: bool) -> Method {
        if moves == Moves::Eight {
            return Method::JumpPoints;
        }
        let (mut open, mut blocks, mut corners) = (0, 0, 0);
        // An odd stride sees both kinds of row in a maze whose walls are every other row.
        for row in (0..grid.rows()).step_by((grid.rows() / SAMPLED_ROWS) as usize | 1) {
            for col in (0..grid.cols()).step_by(64) {
                let [a, b, c, d] = [(0, 0), (0, 1), (1, 0), (1, 1)]
                    .map(|(down, right)| grid.window(Cell::new(row + down, col + right)));
                open += u64::from(a.count_ones());
                blocks += u64::from((a & b & c & d).count_ones());
                corners += u64::from((a & b & (c ^ d) | c & d & (a ^ b)).count_ones());
            }
        }
        if many_queries && open >= corners * CELLS_PER_CORNER {
            Method::JumpPoints
        } else if blocks * 100 >= open * OPEN_GROUND_PERCENT {
            Method::Bitboards
        } else {
            Method::Queue
        }
    }

    pub fn new(
        grid: &Grid,
        method: Method,
        moves: Moves,
        budget: &mut Budget,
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
            Self::Queue(kernel) => Ok(kernel.search(from, to, budget)?.map(Length::of_straight)),
            Self::Bitboards(kernel) => {
                Ok(kernel.search(from, to, budget)?.map(Length::of_straight))
            }
            Self::JumpPoints(kernel) => kernel.search(from, to, budget),
        }
    }

    /// Replaces `steps` with the route that the latest search found.
    pub fn trace(&self, from: Cell, to: Cell, steps: &mut Vec<Direction>) {
        steps.clear();
        match self {
            _ if from == to => {}
            Self::Queue(kernel) => kernel.trace(steps),
            Self::Bitboards(kernel) => kernel.trace(from, to, steps),
            Self::JumpPoints(kernel) => kernel.trace(to, steps),
        }
    }
}

/// Turns the steps of a way into those of the way back.
fn turn_round(steps: &mut [Direction]) {
    steps.reverse();
    steps.iter_mut().for_each(|step| *step = step.opposite());
}
