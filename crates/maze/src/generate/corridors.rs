//! Mazes of corridors, dug by a random depth-first search (the "recursive backtracker").
//!
//! The cells whose row and column are both even are the junctions. Between two neighbouring
//! junctions lies one cell, which is a wall until a corridor is dug through it:
//!
//! ```text
//! o . o # o     o  a junction
//! # # . # .     .  a wall that was dug through
//! o . o . o     #  a wall
//! ```

use breadth_random::Random;

use crate::{Cell, Direction, Grid, SizeError};

/// A maze without loops.
pub fn perfect(rows: u32, cols: u32, random: &mut Random) -> Result<Grid, SizeError> {
    let mut grid = Grid::from_fn(rows, cols, |_| false)?;
    dig_corridors(&mut grid, random);
    connect_last_cell(&mut grid);
    Ok(grid)
}

/// A perfect maze whose dead ends are opened into loops.
pub fn braid(rows: u32, cols: u32, random: &mut Random) -> Result<Grid, SizeError> {
    let mut grid = Grid::from_fn(rows, cols, |_| false)?;
    dig_corridors(&mut grid, random);
    open_dead_ends(&mut grid, random);
    connect_last_cell(&mut grid);
    Ok(grid)
}

/// Goes on to a random junction that is still closed, or back where there is none. Each junction is
/// entered once, so the corridors form a tree.
fn dig_corridors(grid: &mut Grid, random: &mut Random) {
    let mut junction = Cell::new(0, 0);
    // The steps from the first junction to this one.
    let mut stack: Vec<Direction> = Vec::new();
    loop {
        grid.set_open(junction, true);
        let forward = random_direction(grid, junction, random, |_, next| !grid.is_open(next));
        let step = if let Some(step) = forward {
            stack.push(step);
            step
        } else if let Some(last_step) = stack.pop() {
            last_step.opposite()
        } else {
            return;
        };
        let wall = junction.toward(step);
        grid.set_open(wall, true);
        junction = wall.toward(step);
    }
}

fn open_dead_ends(grid: &mut Grid, random: &mut Random) {
    for cell in grid.cells() {
        let is_junction = cell.row % 2 == 0 && cell.col % 2 == 0;
        if !is_junction || exits(grid, cell) != 1 {
            continue;
        }
        if let Some(step) = random_direction(grid, cell, random, |wall, _| !grid.is_open(wall)) {
            grid.set_open(cell.toward(step), true);
        }
    }
}

fn exits(grid: &Grid, cell: Cell) -> usize {
    let is_exit = |&step: &Direction| grid.step(cell, step).is_some();
    Direction::STRAIGHT.into_iter().filter(is_exit).count()
}

/// With an even number of rows or columns the bottom-right cell is no junction. This joins it to
/// the nearest one.
fn connect_last_cell(grid: &mut Grid) {
    let last = Cell::new(grid.rows() - 1, grid.cols() - 1);
    let even_col = last.col - last.col % 2;
    grid.set_open(Cell::new(last.row, even_col), true);
    grid.set_open(last, true);
}

/// A random direction from `junction` to another. `fits` is asked about the wall on the way and the
/// junction behind it.
fn random_direction(
    grid: &Grid,
    junction: Cell,
    random: &mut Random,
    fits: impl Fn(Cell, Cell) -> bool,
) -> Option<Direction> {
    let mut candidates = Direction::STRAIGHT.into_iter().filter(|&step| {
        let wall = junction.toward(step);
        let next = wall.toward(step);
        grid.contains(next) && fits(wall, next)
    });
    let choice = random.below(candidates.clone().count());
    candidates.nth(choice)
}
