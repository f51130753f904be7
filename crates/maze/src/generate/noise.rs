//! Walls scattered at random, with as little dug away as it takes to join the corners.

use breadth::Limits;
use breadth_random::Random;

use crate::{Algorithm, Answer, Cell, Direction, Grid, Moves, SizeError, solve};

const WALL_PERCENT: usize = 30;

pub fn generate(rows: u32, cols: u32, random: &mut Random) -> Result<Grid, SizeError> {
    let mut grid = Grid::from_fn(rows, cols, |_| random.below(100) >= WALL_PERCENT)?;
    connect_corners(&mut grid, random);
    Ok(grid)
}

/// Draws a random staircase from corner to corner, and opens ever more of both its ends until there
/// is a route.
///
/// At this density most open cells are connected, and a corner is cut off only by the walls close
/// to it. So a few cells are usually enough, and no staircase shows in the maze.
fn connect_corners(grid: &mut Grid, random: &mut Random) {
    let first = Cell::new(0, 0);
    let last = Cell::new(grid.rows() - 1, grid.cols() - 1);
    let mut stairs = vec![Direction::Down; last.row as usize];
    stairs.resize((last.row + last.col) as usize, Direction::Right);
    random.shuffle(&mut stairs);

    let mut dug_at_each_end = 2;
    loop {
        let mut cell = first;
        for (index, &step) in stairs.iter().enumerate() {
            if index < dug_at_each_end || index + dug_at_each_end > stairs.len() {
                grid.set_open(cell, true);
            }
            cell = cell.toward(step);
        }
        grid.set_open(last, true);
        if are_connected(grid, first, last) {
            return;
        }
        dug_at_each_end *= 2;
    }
}

fn are_connected(grid: &Grid, from: Cell, to: Cell) -> bool {
    let limits = Limits::new();
    let solution = solve(grid, &[from], &[to], Moves::Four, Algorithm::Auto, limits);
    solution.answer != Answer::Unreachable
}
