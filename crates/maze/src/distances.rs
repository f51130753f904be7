//! Questions about everything that the starts can reach.

use breadth::{AStar, Bfs, Limits, Outcome, Stop};

use crate::search::{Walk, open_among};
use crate::{Cell, Grid, Length, Moves};

const UNREACHED: u64 = u64::MAX;

/// The distance from the nearest start to every cell.
#[derive(Clone, Debug)]
pub struct Distances {
    cols: u32,
    units: Vec<u64>,
}

impl Distances {
    /// Searches everything that `starts` can reach.
    pub fn new(grid: &Grid, starts: &[Cell], moves: Moves, limits: Limits) -> Result<Self, Stop> {
        let memory = limits
            .max_memory()
            .checked_sub(grid.area() * size_of::<u64>())
            .ok_or(Stop::Memory)?;
        let (walk, starts, limits) = (
            Walk { grid, moves },
            open_among(grid, starts),
            limits.memory(memory),
        );
        let mut units = vec![UNREACHED; grid.area()];
        let stop = if moves == Moves::Four {
            let bfs = Bfs::new(walk).dense(grid.area(), |&cell| grid.index(cell));
            let mut search = bfs.limits(limits).start(starts, |_| false);
            let stop = stop_of(search.run());
            search.distances().for_each(|(&cell, steps)| {
                units[grid.index(cell)] = Length::of_straight(steps).units()
            });
            stop
        } else {
            let mut search = AStar::new(walk).limits(limits).start(starts, |_| false);
            let stop = stop_of(search.run());
            search
                .distances()
                .for_each(|(&cell, cost)| units[grid.index(cell)] = cost);
            stop
        };
        stop.map_or(
            Ok(Self {
                cols: grid.cols(),
                units,
            }),
            Err,
        )
    }

    /// The cost of a shortest route to `cell`, if it can be reached.
    pub fn get(&self, cell: Cell) -> Option<f64> {
        self.units_at(cell).map(cost_of)
    }

    /// The greatest distance to a cell that can be reached.
    pub fn farthest(&self) -> f64 {
        cost_of(
            self.units
                .iter()
                .copied()
                .filter(|&units| units != UNREACHED)
                .max()
                .unwrap_or(0),
        )
    }

    pub(crate) fn units_at(&self, cell: Cell) -> Option<u64> {
        let index = (cell.row as usize)
            .checked_mul(self.cols as usize)?
            .checked_add(cell.col as usize)?;
        self.units
            .get(index)
            .copied()
            .filter(|&units| units != UNREACHED && cell.col < self.cols)
    }
}

fn cost_of(units: u64) -> f64 {
    (units / Length::STRAIGHT) as f64 + (units % Length::STRAIGHT) as f64 / Length::STRAIGHT as f64
}

fn stop_of<S, A, C>(outcome: Outcome<S, A, C>) -> Option<Stop> {
    if let Outcome::Stopped(stop) = outcome {
        Some(stop)
    } else {
        None
    }
}
