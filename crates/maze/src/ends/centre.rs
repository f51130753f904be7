//! The middle of a maze, as a goal.

use crate::{Cell, Grid, Maze};

/// The measure of a cell that is half a cell off the middle both down and across.
const AT_THE_MIDDLE: u64 = 2;

/// The open cells among the one, two or four in the middle of the grid, or else the nearest.
pub fn cells(maze: &Maze, notes: &mut Vec<String>) -> Vec<Cell> {
    if let Some(landmarks) = &maze.landmarks
        && let Some(centre) = landmarks.centre
    {
        return vec![centre];
    }
    let grid = &maze.grid;
    let open = || grid.cells().filter(|&cell| grid.is_open(cell));
    let Some(least) = open().map(|cell| off_centre(grid, cell)).min() else {
        return Vec::new();
    };
    if least > AT_THE_MIDDLE {
        let note = "the middle of the maze is a wall, so the goal is the open cells nearest to it";
        notes.push(note.into());
    }
    open()
        .filter(|&cell| off_centre(grid, cell) == least)
        .collect()
}

/// The squared distance from the middle. It counts half cells, so that the middle of an even number
/// of cells is a whole number too.
fn off_centre(grid: &Grid, cell: Cell) -> u64 {
    let down = (2 * cell.row + 1).abs_diff(grid.rows());
    let across = (2 * cell.col + 1).abs_diff(grid.cols());
    u64::from(down).pow(2) + u64::from(across).pow(2)
}
