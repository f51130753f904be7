//! One question about one maze.

use breadth::{Budget, Limits, Stats, Stop};

use crate::kernel::Kernel;
use crate::{Algorithm, Answer, Cell, Grid, GridSearch, Method, Moves, Route};

/// An answer, and what it took.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// The route, or why there is none.
    pub answer: Answer,
    /// The method that ran.
    pub method: Method,
    /// Its work. The four-move kernels look at every side of a cell, so they count four successors for each.
    pub stats: Stats,
}

/// Finds the nearest pair of a start and a goal, and the route between them. Ends that are not open are ignored.
pub fn solve(
    grid: &Grid,
    starts: &[Cell],
    goals: &[Cell],
    moves: Moves,
    algorithm: Algorithm,
    limits: Limits,
) -> Solution {
    if let (Algorithm::Auto, &[from], &[to], false) = (algorithm, starts, goals, grid.has_fences())
    {
        let (mut budget, method) = (Budget::new(limits), Kernel::best_method(grid, moves, false));
        let answer = run_kernel(grid, (method, moves), from, to, &mut budget)
            .unwrap_or_else(Answer::Stopped);
        return Solution {
            answer,
            method,
            stats: budget.stats(),
        };
    }
    let mut search = GridSearch::new(grid, starts, goals, moves, algorithm, limits);
    Solution {
        answer: search.run_for(u64::MAX, &mut ()),
        method: search.method(),
        stats: search.stats(),
    }
}

fn run_kernel(
    grid: &Grid,
    (method, moves): (Method, Moves),
    from: Cell,
    to: Cell,
    budget: &mut Budget,
) -> Result<Answer, Stop> {
    if !grid.is_open(from) || !grid.is_open(to) {
        return Ok(Answer::Unreachable);
    }
    let mut kernel = Kernel::new(grid, method, moves, budget)?;
    let Some(length) = kernel.search(from, to, budget)? else {
        return Ok(Answer::Unreachable);
    };
    let mut route = Route::shortest_from(from);
    route.steps.reserve_exact(length.steps() as usize);
    kernel.trace(from, to, &mut route.steps);
    Ok(Answer::Found(route))
}
