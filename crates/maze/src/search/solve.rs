//! One question about one maze.

use breadth::{Budget, Limits, Stats, Stop};

use super::grid_search::GridSearch;
use super::kernel::{Kernel, Workload, best_method};
use super::method::{Algorithm, Method};
use super::pass_budget::PassBudget;
use crate::{Answer, Cell, Grid, Moves, Route};

/// An answer, and what it took.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// The route, or why there is none.
    pub answer: Answer,
    /// The method that ran.
    pub method: Method,
    /// Its work. The four-move kernels look at every side of a cell, so they count four successors
    /// for each.
    pub stats: Stats,
}

/// Finds the nearest pair of a start and a goal, and the route between them. Ends that are not open
/// are ignored.
///
/// The limits on time and memory, and cancelling, hold for setting the search up too.
pub fn solve(
    grid: &Grid,
    starts: &[Cell],
    goals: &[Cell],
    moves: Moves,
    algorithm: Algorithm,
    limits: Limits,
) -> Solution {
    if let (&[from], &[to]) = (starts, goals)
        && algorithm == Algorithm::Auto
        && !grid.has_fences()
    {
        return solve_with_kernel(grid, from, to, moves, limits);
    }
    let mut search = GridSearch::new(grid, starts, goals, moves, algorithm, limits);
    let answer = search.run_for(u64::MAX, &mut ());
    Solution {
        answer,
        method: search.method(),
        stats: search.stats(),
    }
}

fn solve_with_kernel(grid: &Grid, from: Cell, to: Cell, moves: Moves, limits: Limits) -> Solution {
    // Both clocks start now, so the time for preparing counts against the search too.
    let mut preparation = PassBudget::new(&limits);
    let mut budget = Budget::new(limits);
    let method = best_method(grid, moves, Workload::OneQuery);
    let mut find_route = || -> Result<Answer, Stop> {
        if !grid.is_open(from) || !grid.is_open(to) {
            return Ok(Answer::Unreachable);
        }
        let mut kernel = Kernel::new(grid, method, moves, &mut preparation)?;
        let Some(length) = kernel.search(from, to, &mut budget)? else {
            return Ok(Answer::Unreachable);
        };
        let mut route = Route::shortest_from(from);
        route.steps.reserve_exact(length.steps() as usize);
        kernel.trace(from, to, &mut route.steps);
        Ok(Answer::Found(route))
    };
    let answer = find_route().unwrap_or_else(Answer::Stopped);
    let mut stats = budget.stats();
    stats.memory = stats.memory.max(preparation.stats().memory);
    Solution {
        answer,
        method,
        stats,
    }
}
