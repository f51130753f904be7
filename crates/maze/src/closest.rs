//! How near to a goal one can get, when none can be reached.

use breadth::{Budget, Limits, Stop};

use crate::{Algorithm, Answer, Cell, Distances, Grid, Length, Moves, solve};

/// With no more goals than this, measuring to each is quicker than a table, and takes no memory.
const FEW_GOALS: usize = 4;

/// A shortest route to the reachable cell that is nearest to a goal.
///
/// Nearness is the cost of the way to the goal if there were no walls. Of equally near cells, the one with the
/// shortest route wins, and then the first in reading order. The answer is `Unreachable` only with no open start or
/// no goal. The limits on time and memory hold for all the work together.
pub fn closest(
    grid: &Grid,
    starts: &[Cell],
    goals: &[Cell],
    moves: Moves,
    limits: Limits,
) -> Answer {
    let mut budget = Budget::new(limits.clone());
    match closest_cell(grid, [starts, goals], moves, &limits, &mut budget) {
        Ok(Some(cell)) => {
            solve(
                grid,
                starts,
                &[cell],
                moves,
                Algorithm::Auto,
                limits.left_after(&budget.stats()),
            )
            .answer
        }
        Ok(None) => Answer::Unreachable,
        Err(stop) => Answer::Stopped(stop),
    }
}

fn closest_cell(
    grid: &Grid,
    [starts, goals]: [&[Cell]; 2],
    moves: Moves,
    limits: &Limits,
    budget: &mut Budget,
) -> Result<Option<Cell>, Stop> {
    if goals.is_empty() {
        return Ok(None);
    }
    let distances = Distances::new(grid, starts, moves, limits.clone())?;
    let table = (goals.len() > FEW_GOALS)
        .then(|| gaps(grid, goals, moves, budget))
        .transpose()?;
    let gap = |cell: Cell| match &table {
        Some(table) => table[grid.index(cell)],
        None => gap_to_nearest(cell, goals, moves),
    };
    let mut best = None;
    for cell in grid.cells() {
        budget.check()?;
        budget.spend(1, 0);
        if let Some(distance) = distances.units_at(cell) {
            let rank = (gap(cell), distance, cell);
            best = Some(best.map_or(rank, |best| rank.min(best)));
        }
    }
    Ok(best.map(|(_, _, cell)| cell))
}

fn gap_to_nearest(cell: Cell, goals: &[Cell], moves: Moves) -> u64 {
    goals
        .iter()
        .map(|&goal| Length::unobstructed(cell, goal, moves).units())
        .min()
        .unwrap_or(u64::MAX)
}

/// For every cell, the cost of the way to the nearest goal if there were no walls.
///
/// Such a way needs steps in two directions at most, and in any order. So it is enough to sweep once down and once up,
/// with each cell taking the best of the neighbours that the sweep has passed.
fn gaps(grid: &Grid, goals: &[Cell], moves: Moves, budget: &mut Budget) -> Result<Vec<u64>, Stop> {
    // The distances from the starts are held too.
    budget.hold(2 * grid.area() * size_of::<u64>())?;
    let mut gaps = vec![u64::MAX; grid.area()];
    let (inside, outside): (Vec<Cell>, Vec<Cell>) =
        goals.iter().partition(|&&goal| grid.contains(goal));
    if !outside.is_empty() {
        let is_on_edge = |cell: &Cell| {
            [0, grid.rows() - 1].contains(&cell.row) || [0, grid.cols() - 1].contains(&cell.col)
        };
        for cell in grid.cells().filter(is_on_edge) {
            budget.check()?;
            budget.spend(1, 0);
            gaps[grid.index(cell)] = gap_to_nearest(cell, &outside, moves);
        }
    }
    for goal in inside {
        gaps[grid.index(goal)] = 0;
    }
    let diagonal = if moves == Moves::Eight {
        Length::DIAGONAL
    } else {
        2 * Length::STRAIGHT
    };
    let passed = [
        (-1, -1, diagonal),
        (-1, 0, Length::STRAIGHT),
        (-1, 1, diagonal),
        (0, -1, Length::STRAIGHT),
    ];
    for _ in 0..2 {
        for cell in grid.cells() {
            budget.check()?;
            budget.spend(1, 0);
            for (down, right, cost) in passed {
                let from = Cell::new(
                    cell.row.wrapping_add_signed(down),
                    cell.col.wrapping_add_signed(right),
                );
                if grid.contains(from) {
                    let through = gaps[grid.index(from)].saturating_add(cost);
                    gaps[grid.index(cell)] = through.min(gaps[grid.index(cell)]);
                }
            }
        }
        // The second sweep is the first one on the grid turned round.
        gaps.reverse();
    }
    Ok(gaps)
}
