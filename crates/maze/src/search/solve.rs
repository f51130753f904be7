//! One question about one maze.

use breadth::{Budget, Limits, Stats, Stop};

use super::flat::FlatSearch;
use super::grid_search::GridSearch;
use super::kernel::{Kernel, Workload, best_method, kernel_moves};
use super::method::{Algorithm, Method};
use super::pass_budget::PassBudget;
use super::rough_ground::RoughGround;
use crate::terrain::TerrainView;
use crate::{Answer, Cell, Costs, Grid, Moves, Route, Terrain};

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
    solve_on(
        TerrainView::plain(grid, moves),
        starts,
        goals,
        algorithm,
        limits,
    )
}

impl Terrain {
    /// Finds the cheapest route from any of `starts` to any of `goals`. Ends that are not open are
    /// ignored.
    ///
    /// The limits on time and memory, and cancelling, hold for setting the search up too.
    pub fn solve(
        &self,
        starts: &[Cell],
        goals: &[Cell],
        algorithm: Algorithm,
        limits: Limits,
    ) -> Solution {
        solve_on(self.view(), starts, goals, algorithm, limits)
    }
}

pub(super) fn solve_on(
    terrain: TerrainView<'_>,
    starts: &[Cell],
    goals: &[Cell],
    algorithm: Algorithm,
    limits: Limits,
) -> Solution {
    if let (&[from], &[to]) = (starts, goals)
        && let Some(moves) = kernel_moves(terrain)
        && algorithm == Algorithm::Auto
    {
        return solve_with_kernel(terrain.grid, from, to, moves, limits);
    }
    if let (&[from], &[to]) = (starts, goals)
        && algorithm == Algorithm::Auto
        && let Some(costs) = RoughGround::suited_costs(terrain, [from, to], &limits)
    {
        return solve_on_rough_ground(terrain, costs, [from, to], limits);
    }
    if algorithm == Algorithm::Auto && FlatSearch::fits(terrain.grid, limits.max_memory()) {
        return solve_flat(terrain, starts, goals, limits);
    }
    let mut search = GridSearch::start(terrain, starts, goals, algorithm, limits);
    let answer = search.run_for(u64::MAX, &mut ());
    Solution {
        answer,
        method: search.method(),
        stats: search.stats(),
    }
}

fn solve_flat(
    terrain: TerrainView<'_>,
    starts: &[Cell],
    goals: &[Cell],
    limits: Limits,
) -> Solution {
    let mut budget = Budget::new(limits);
    let mut flat = FlatSearch::new();
    // Where breadth-first search will do, its route is the one that a textbook's program gives.
    let (method, length) = if terrain.has_equal_moves() {
        (
            Method::Bfs,
            flat.search_unguided(terrain, starts, goals, &mut budget),
        )
    } else {
        let method = FlatSearch::method(terrain, goals.len());
        (method, flat.search(terrain, starts, goals, &mut budget))
    };
    let answer = match length {
        Ok(Some(_)) => {
            let mut route = Route::shortest_from(Cell::default());
            flat.trace(terrain, &mut route);
            Answer::Found(route)
        }
        Ok(None) => Answer::Unreachable,
        Err(stop) => Answer::Stopped(stop),
    };
    Solution {
        answer,
        method,
        stats: budget.stats(),
    }
}

fn solve_on_rough_ground(
    terrain: TerrainView<'_>,
    costs: &Costs,
    [from, to]: [Cell; 2],
    limits: Limits,
) -> Solution {
    Budgets::start(limits).solve(Method::Dial, |preparation, budget| {
        let ground = RoughGround::new(terrain.grid, costs, preparation)?;
        let Some(steps) = ground.search(from, to, budget)? else {
            return Ok(Answer::Unreachable);
        };
        let mut route = Route::shortest_from(from);
        route.steps = steps;
        route.measure(terrain);
        Ok(Answer::Found(route))
    })
}

fn solve_with_kernel(grid: &Grid, from: Cell, to: Cell, moves: Moves, limits: Limits) -> Solution {
    let budgets = Budgets::start(limits);
    let method = best_method(grid, moves, Workload::OneQuery);
    budgets.solve(method, |preparation, budget| {
        if !grid.is_open(from) || !grid.is_open(to) {
            return Ok(Answer::Unreachable);
        }
        let mut kernel = Kernel::new(grid, method, moves, preparation)?;
        let Some(length) = kernel.search(from, to, budget)? else {
            return Ok(Answer::Unreachable);
        };
        let mut route = Route::shortest_from(from);
        route.steps.reserve_exact(length.steps() as usize);
        kernel.trace(from, to, &mut route.steps);
        Ok(Answer::Found(route))
    })
}

/// For a search that first copies the grid into a form of its own.
struct Budgets {
    preparation: PassBudget,
    search: Budget,
}

impl Budgets {
    /// Both clocks start now, so the time for preparing counts against the search too.
    fn start(limits: Limits) -> Self {
        Self {
            preparation: PassBudget::new(&limits),
            search: Budget::new(limits),
        }
    }

    fn solve(
        mut self,
        method: Method,
        find_route: impl FnOnce(&mut PassBudget, &mut Budget) -> Result<Answer, Stop>,
    ) -> Solution {
        let found = find_route(&mut self.preparation, &mut self.search);
        let mut stats = self.search.stats();
        stats.memory = stats.memory.max(self.preparation.stats().memory);
        Solution {
            answer: found.unwrap_or_else(Answer::Stopped),
            method,
            stats,
        }
    }
}
