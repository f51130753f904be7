//! Questions about everything that the starts can reach.

use breadth::{AStar, Bfs, Limits, Outcome, Stop};

use crate::search::{Walk, open_among};
use crate::{Algorithm, Answer, Cell, Grid, Length, Moves, solve};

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
        let memory = limits.max_memory().checked_sub(grid.area() * size_of::<u64>()).ok_or(Stop::Memory)?;
        let (walk, starts, limits) = (Walk { grid, moves }, open_among(grid, starts), limits.memory(memory));
        let mut units = vec![UNREACHED; grid.area()];
        let stop = if moves == Moves::Four {
            let bfs = Bfs::new(walk).dense(grid.area(), |&cell| grid.index(cell));
            let mut search = bfs.limits(limits).start(starts, |_| false);
            let stop = stop_of(search.run());
            search.distances().for_each(|(&cell, steps)| units[grid.index(cell)] = Length::of_straight(steps).units());
            stop
        } else {
            let mut search = AStar::new(walk).limits(limits).start(starts, |_| false);
            let stop = stop_of(search.run());
            search.distances().for_each(|(&cell, cost)| units[grid.index(cell)] = cost);
            stop
        };
        stop.map_or(Ok(Self { cols: grid.cols(), units }), Err)
    }

    /// The cost of a shortest route to `cell`, if it can be reached.
    pub fn get(&self, cell: Cell) -> Option<f64> {
        self.units_at(cell).map(cost_of)
    }

    /// The greatest distance to a cell that can be reached.
    pub fn farthest(&self) -> f64 {
        cost_of(self.units.iter().copied().filter(|&units| units != UNREACHED).max().unwrap_or(0))
    }

    fn units_at(&self, cell: Cell) -> Option<u64> {
        let index = (cell.row as usize).checked_mul(self.cols as usize)?.checked_add(cell.col as usize)?;
        self.units.get(index).copied().filter(|&units| units != UNREACHED && cell.col < self.cols)
    }
}

fn cost_of(units: u64) -> f64 {
    (units / Length::STRAIGHT) as f64 + (units % Length::STRAIGHT) as f64 / Length::STRAIGHT as f64
}

fn stop_of<S, A, C>(outcome: Outcome<S, A, C>) -> Option<Stop> {
    if let Outcome::Stopped(stop) = outcome { Some(stop) } else { None }
}

/// A shortest route to the reachable cell that is nearest to a goal.
///
/// Nearness is the cost of the way to the goal if there were no walls. Of equally near cells, the one with the
/// shortest route wins, and then the first in reading order. The answer is `Unreachable` only with no open start or
/// no goal.
pub fn closest(grid: &Grid, starts: &[Cell], goals: &[Cell], moves: Moves, limits: Limits) -> Answer {
    let distances = match Distances::new(grid, starts, moves, limits.clone()) {
        Ok(distances) => distances,
        Err(stop) => return Answer::Stopped(stop),
    };
    let gap = |cell| goals.iter().map(|&goal| Length::unobstructed(cell, goal, moves)).min();
    // The nearest cell is a goal, or has a neighbour toward it that cannot be entered.
    let at_an_edge = |&cell: &Cell| moves.directions().iter().any(|&direction| grid.step(cell, direction).is_none());
    let candidates = grid.cells().filter(at_an_edge).chain(goals.iter().copied());
    let ranked =
        candidates.filter_map(|cell| distances.units_at(cell).and_then(|units| Some((gap(cell)?, units, cell))));
    match ranked.min() {
        Some((_, _, cell)) => solve(grid, starts, &[cell], moves, Algorithm::Auto, limits).answer,
        None => Answer::Unreachable,
    }
}
