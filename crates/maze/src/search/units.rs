//! The whole numbers in which searches add up costs.
//!
//! With eight moves a cost of 1 is [`Length::STRAIGHT`] units, so that √2 is a whole number too.
//! With any other movement it is one unit.

use crate::terrain::{Move, TerrainView};
use crate::{Cell, Length, Movement, Moves};

/// The units in a cost of 1.
#[inline(always)]
pub const fn unit(movement: Movement) -> u64 {
    match movement {
        Movement::Eight => Length::STRAIGHT,
        _ => 1,
    }
}

/// The units that `a_move` takes into a cell that costs 1.
#[inline(always)]
pub fn move_units(movement: Movement, a_move: Move) -> u64 {
    if movement.costs_root_two(a_move.first) {
        Length::DIAGONAL
    } else {
        unit(movement)
    }
}

/// Sums below this many units compare exactly. Only eight moves with costs can reach it.
#[inline(always)]
pub const fn exact_limit(movement: Movement) -> u64 {
    match movement {
        Movement::Eight => Length::EXACT_COST * Length::STRAIGHT,
        _ => Length::COST_BOUND,
    }
}

/// A*'s estimate: the units that the way from `cell` to the nearest of `goals` takes at least.
///
/// It is the way without walls, with every cell as cheap as the cheapest. So it never falls by more
/// than a move costs, and no cell has to be expanded twice. Without goals it is 0.
#[inline(always)]
pub fn estimate(terrain: TerrainView<'_>, cell: Cell, goals: &[Cell]) -> u64 {
    let units_to = |&goal: &Cell| unobstructed_units(terrain.movement, cell, goal);
    let nearest = goals.iter().map(units_to).min().unwrap_or(0);
    let units = nearest.saturating_mul(terrain.bounds.least.into());
    // Cutting it off keeps sums from overflowing, and it still falls no faster than before.
    units.min(exact_limit(terrain.movement))
}

/// The least that the way between two cells of a grid can take, at a cost of 1 for each cell.
#[inline(always)]
fn unobstructed_units(movement: Movement, from: Cell, to: Cell) -> u64 {
    let rows = u64::from(from.row.abs_diff(to.row));
    let cols = u64::from(from.col.abs_diff(to.col));
    match movement {
        Movement::Four => rows + cols,
        Movement::Eight => Length::unobstructed(from, to, Moves::Eight).units(),
        Movement::King => rows.max(cols),
        Movement::Knight => {
            // A jump covers at most two cells in one direction, and three in both together.
            let jumps = rows.max(cols).div_ceil(2).max((rows + cols).div_ceil(3));
            // It also changes the square's colour, which settles whether the number is odd.
            jumps + (jumps + rows + cols) % 2
        }
    }
}
