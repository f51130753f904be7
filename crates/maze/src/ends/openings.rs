//! The gaps in a grid's outer wall.

use crate::maze::{Opening, Sides};
use crate::{Cell, Direction, Grid};

/// The openings in the sides of a grid: top, left, right, bottom.
///
/// A gap that goes round a corner is one opening, which stands where the last of its parts would.
pub fn in_sides(grid: &Grid) -> Vec<Opening> {
    let mut openings: Vec<Opening> = Vec::new();
    // The corners that are open so far, each with the index of its opening.
    let mut corner_owners: Vec<(Cell, usize)> = Vec::new();
    for side in [
        Direction::Up,
        Direction::Left,
        Direction::Right,
        Direction::Down,
    ] {
        let cells = cells_along(grid, side);
        let is_closed = |&cell: &Cell| !grid.is_open(cell) || grid.is_fenced(cell, side);
        for gap in cells.split(is_closed).filter(|gap| !gap.is_empty()) {
            let id = openings.len();
            let mut opening = Opening {
                sides: Sides::only(side),
                cells: gap.to_vec(),
                ends: Vec::new(),
            };
            let gap_ends = [gap[0], gap[gap.len() - 1]];
            // An earlier opening at the same corner moves into this one, and is left empty.
            for (corner, earlier) in corner_owners.clone() {
                if !gap_ends.contains(&corner) {
                    continue;
                }
                opening.sides = opening.sides.union(openings[earlier].sides);
                opening.cells.append(&mut openings[earlier].cells);
                for (_, owner) in &mut corner_owners {
                    if *owner == earlier {
                        *owner = id;
                    }
                }
            }
            for cell in gap_ends {
                if is_corner(grid, cell) {
                    corner_owners.push((cell, id));
                }
            }
            openings.push(opening);
        }
    }
    openings.retain(|opening| !opening.cells.is_empty());
    for opening in &mut openings {
        opening.ends = opening.cells.clone();
    }
    openings
}

fn cells_along(grid: &Grid, side: Direction) -> Vec<Cell> {
    let row = |row| (0..grid.cols()).map(|col| Cell::new(row, col)).collect();
    let col = |col| (0..grid.rows()).map(|row| Cell::new(row, col)).collect();
    match side {
        Direction::Up => row(0),
        Direction::Down => row(grid.rows() - 1),
        Direction::Left => col(0),
        _ => col(grid.cols() - 1),
    }
}

fn is_corner(grid: &Grid, cell: Cell) -> bool {
    [0, grid.rows() - 1].contains(&cell.row) && [0, grid.cols() - 1].contains(&cell.col)
}

/// The openings of the one pair of opposite sides that has exactly one each.
pub fn opposite_pair(openings: &[Opening]) -> Option<[&Opening; 2]> {
    let only_in = |side: Direction| {
        let mut in_side = openings
            .iter()
            .filter(|opening| opening.sides.contains(side));
        let first = in_side.next()?;
        in_side.next().is_none().then_some(first)
    };
    let pair = |side: Direction| {
        let near = only_in(side)?;
        let far = only_in(side.opposite())?;
        let is_one_opening = std::ptr::eq(near, far);
        (!is_one_opening).then_some([near, far])
    };
    pair(Direction::Up).xor(pair(Direction::Left))
}
