//! How near to a goal one can get, when none can be reached.

use breadth::{Limits, Stop};

use super::distances::Distances;
use super::method::Algorithm;
use super::pass_budget::PassBudget;
use super::solve::solve_on;
use crate::terrain::TerrainView;
use crate::{Answer, Cell, Direction, Grid, Length, Movement, Moves, Terrain};

/// With no more goals than this, measuring to each is quicker than a table, and takes no memory.
const FEW_GOALS: usize = 4;

/// A shortest route to the reachable cell that is nearest to a goal.
///
/// Nearness is the cost of the way to the goal if there were no walls. Of equally near cells, the
/// one with the shortest route wins, and then the first in reading order. The answer is
/// `Unreachable` only with no open start or no goal. The limits on time and memory hold for all the
/// work together.
pub fn closest(
    grid: &Grid,
    starts: &[Cell],
    goals: &[Cell],
    moves: Moves,
    limits: Limits,
) -> Answer {
    closest_on(TerrainView::plain(grid, moves), starts, goals, limits)
}

impl Terrain {
    /// A cheapest route to the reachable cell that is nearest to a goal, as [`closest`] finds it.
    ///
    /// Nearness ignores costs as it does walls. For a knight it is measured as for eight moves.
    pub fn closest(&self, starts: &[Cell], goals: &[Cell], limits: Limits) -> Answer {
        closest_on(self.view(), starts, goals, limits)
    }
}

fn closest_on(terrain: TerrainView<'_>, starts: &[Cell], goals: &[Cell], limits: Limits) -> Answer {
    let TerrainView { grid, movement, .. } = terrain;
    if goals.is_empty() {
        return Answer::Unreachable;
    }
    let mut budget = PassBudget::new(&limits);
    let cell = Distances::on(terrain, starts, limits.clone())
        .and_then(|distances| closest_cell(grid, &distances, goals, movement, &mut budget));
    match cell {
        Ok(Some(cell)) => {
            let limits = limits.left_after(&budget.stats());
            solve_on(terrain, starts, &[cell], Algorithm::Auto, limits).answer
        }
        Ok(None) => Answer::Unreachable,
        Err(stop) => Answer::Stopped(stop),
    }
}

/// Of the cells that `distances` reach, the one with the least gap to a goal.
fn closest_cell(
    grid: &Grid,
    distances: &Distances,
    goals: &[Cell],
    movement: Movement,
    budget: &mut PassBudget,
) -> Result<Option<Cell>, Stop> {
    let table = if goals.len() > FEW_GOALS {
        Some(gap_table(grid, goals, movement, budget)?)
    } else {
        None
    };
    let mut best = None;
    for cell in grid.cells() {
        budget.advance(1)?;
        let Some(distance) = distances.units_at(cell) else {
            continue;
        };
        let gap = match &table {
            Some(table) => table[grid.index(cell)],
            None => gap_to_nearest(cell, goals, movement),
        };
        let rank = (gap, distance, cell);
        if best.is_none_or(|best| rank < best) {
            best = Some(rank);
        }
    }
    Ok(best.map(|(_, _, cell)| cell))
}

fn gap_to_nearest(cell: Cell, goals: &[Cell], movement: Movement) -> u64 {
    let gap_to = |goal: &Cell| {
        let rows = u64::from(cell.row.abs_diff(goal.row));
        let cols = u64::from(cell.col.abs_diff(goal.col));
        rows.abs_diff(cols) * Length::STRAIGHT + rows.min(cols) * diagonal_gap(movement)
    };
    goals.iter().map(gap_to).min().unwrap_or(u64::MAX)
}

/// The gap between diagonal neighbours, where that between straight ones is [`Length::STRAIGHT`].
fn diagonal_gap(movement: Movement) -> u64 {
    match movement {
        Movement::Four => 2 * Length::STRAIGHT,
        Movement::Eight | Movement::Knight => Length::DIAGONAL,
        Movement::King => Length::STRAIGHT,
    }
}

/// For every cell, the cost of the way to the nearest goal if there were no walls: a distance
/// transform.
///
/// Such a way needs steps in two directions at most, and in any order. So it is enough to sweep
/// once down and once up, with each cell taking the best of the neighbours that the sweep has
/// passed.
fn gap_table(
    grid: &Grid,
    goals: &[Cell],
    movement: Movement,
    budget: &mut PassBudget,
) -> Result<Vec<u64>, Stop> {
    // The distances from the starts are held too.
    budget.hold(2 * grid.area() * size_of::<u64>())?;
    let mut gaps = budget.filled(u64::MAX, grid.area())?;
    let (inside, outside): (Vec<Cell>, Vec<Cell>) =
        goals.iter().partition(|&&goal| grid.contains(goal));
    // The way from a goal outside the grid comes in over the edge, so the sweeps can take it up
    // there.
    if !outside.is_empty() {
        for cell in grid.cells() {
            budget.advance(1)?;
            if is_on_edge(grid, cell) {
                budget.advance(outside.len())?;
                gaps[grid.index(cell)] = gap_to_nearest(cell, &outside, movement);
            }
        }
    }
    for goal in inside {
        gaps[grid.index(goal)] = 0;
    }
    // Reversing the table turns the grid by 180°, so that the second sweep goes up.
    for _ in 0..2 {
        sweep_down(grid, &mut gaps, movement, budget)?;
        gaps.reverse();
    }
    Ok(gaps)
}

fn is_on_edge(grid: &Grid, cell: Cell) -> bool {
    cell.row == 0 || cell.row == grid.rows() - 1 || cell.col == 0 || cell.col == grid.cols() - 1
}

/// Goes through the cells in reading order, and lowers each gap to what a neighbour above or to the
/// left offers.
fn sweep_down(
    grid: &Grid,
    gaps: &mut [u64],
    movement: Movement,
    budget: &mut PassBudget,
) -> Result<(), Stop> {
    let diagonal = diagonal_gap(movement);
    let passed = [
        (Direction::UpLeft, diagonal),
        (Direction::Up, Length::STRAIGHT),
        (Direction::UpRight, diagonal),
        (Direction::Left, Length::STRAIGHT),
    ];
    for cell in grid.cells() {
        budget.advance(1)?;
        let index = grid.index(cell);
        for (direction, cost) in passed {
            let neighbour = cell.toward(direction);
            if grid.contains(neighbour) {
                let through_neighbour = gaps[grid.index(neighbour)].saturating_add(cost);
                gaps[index] = gaps[index].min(through_neighbour);
            }
        }
    }
    Ok(())
}
