//! Questions about everything that the starts can reach.

use breadth::{AStar, Bfs, Limits, Outcome, Stop};

use super::pass_budget::PassBudget;
use super::space::{GridSpace, open_among};
use crate::{Cell, Grid, Length, Moves};

const UNREACHED: u64 = u64::MAX;

/// The distance from the nearest start to every cell.
#[derive(Clone, Debug)]
pub struct Distances {
    cols: u32,
    /// For each cell, in the units of [`Length`].
    units: Vec<u64>,
}

impl Distances {
    /// Searches everything that `starts` can reach. The limits on time and memory, and cancelling,
    /// hold for filling in the table too.
    pub fn new(grid: &Grid, starts: &[Cell], moves: Moves, limits: Limits) -> Result<Self, Stop> {
        let table_bytes = grid.area() * size_of::<u64>();
        let mut budget = PassBudget::new(&limits);
        budget.hold(table_bytes)?;
        let mut units = budget.filled(UNREACHED, grid.area())?;

        let memory_left = limits.max_memory() - table_bytes;
        let limits = limits.left_after(&budget.stats()).memory(memory_left);
        let space = GridSpace { grid, moves };
        let starts = open_among(grid, starts);
        // With no goal, a search goes on until it has reached everything.
        match moves {
            Moves::Four => {
                let bfs = Bfs::new(space).dense(grid.area(), |&cell| grid.index(cell));
                let mut search = bfs.limits(limits).start(starts, |_| false);
                if let Outcome::Stopped(stop) = search.run() {
                    return Err(stop);
                }
                for (&cell, steps) in search.distances() {
                    units[grid.index(cell)] = Length::of_straight(steps).units();
                    budget.advance(1)?;
                }
            }
            Moves::Eight => {
                let mut search = AStar::new(space).limits(limits).start(starts, |_| false);
                if let Outcome::Stopped(stop) = search.run() {
                    return Err(stop);
                }
                for (&cell, cost) in search.distances() {
                    units[grid.index(cell)] = cost;
                    budget.advance(1)?;
                }
            }
        }
        Ok(Self {
            cols: grid.cols(),
            units,
        })
    }

    /// The cost of a shortest route to `cell`, if it can be reached.
    pub fn get(&self, cell: Cell) -> Option<f64> {
        self.units_at(cell).map(Length::cost_of_units)
    }

    /// The greatest distance to a cell that can be reached.
    pub fn farthest(&self) -> f64 {
        let reached = self.units.iter().filter(|&&units| units != UNREACHED);
        Length::cost_of_units(reached.copied().max().unwrap_or(0))
    }

    pub(super) fn units_at(&self, cell: Cell) -> Option<u64> {
        if cell.col >= self.cols {
            return None;
        }
        let row_start = (cell.row as usize).checked_mul(self.cols as usize)?;
        let index = row_start.checked_add(cell.col as usize)?;
        let units = *self.units.get(index)?;
        (units != UNREACHED).then_some(units)
    }
}
