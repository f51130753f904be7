//! The gaps in a grid's outer wall.

use crate::maze::Opening;
use crate::{Cell, Direction, Grid};

/// The openings in the sides of a grid: top, left, right, bottom.
pub fn in_sides(grid: &Grid) -> Vec<Opening> {
    let first = Cell::default();
    let last = Cell::new(grid.rows() - 1, grid.cols() - 1);
    let row = |row| {
        (first.col..=last.col)
            .map(|col| Cell::new(row, col))
            .collect::<Vec<_>>()
    };
    let col = |col| {
        (first.row..=last.row)
            .map(|row| Cell::new(row, col))
            .collect::<Vec<_>>()
    };
    let is_corner = |cell: &Cell| {
        [first.row, last.row].contains(&cell.row) && [first.col, last.col].contains(&cell.col)
    };
    let (mut openings, mut at_corners) = (Vec::<Opening>::new(), Vec::<(Cell, usize)>::new());
    for (side, line) in [
        (Direction::Up, row(first.row)),
        (Direction::Left, col(first.col)),
        (Direction::Right, col(last.col)),
        (Direction::Down, row(last.row)),
    ] {
        for run in line
            .split(|&cell| !grid.is_open(cell) || grid.is_fenced(cell, side))
            .filter(|run| !run.is_empty())
        {
            let corners: Vec<Cell> = [run[0], run[run.len() - 1]]
                .into_iter()
                .filter(is_corner)
                .collect();
            let mut opening = Opening {
                sides: 1 << side as u8,
                cells: run.to_vec(),
                ends: Vec::new(),
            };
            let id = openings.len();
            for joined in at_corners
                .clone()
                .into_iter()
                .filter(|(corner, _)| corners.contains(corner))
                .map(|(_, id)| id)
            {
                opening.sides |= openings[joined].sides;
                opening.cells.append(&mut openings[joined].cells);
                at_corners
                    .iter_mut()
                    .filter(|(_, owner)| *owner == joined)
                    .for_each(|(_, owner)| *owner = id);
            }
            at_corners.extend(corners.into_iter().map(|corner| (corner, id)));
            openings.push(opening);
        }
    }
    openings.retain(|opening| !opening.cells.is_empty());
    for opening in &mut openings {
        opening.ends = opening.cells.clone();
    }
    openings
}

/// The openings of the one pair of opposite sides that has exactly one each.
pub fn opposite_pair(openings: &[Opening]) -> Option<[&Opening; 2]> {
    let only_in = |side: Direction| {
        let mut found = openings
            .iter()
            .filter(|opening| opening.sides >> side as u8 & 1 == 1);
        found.next().filter(|_| found.next().is_none())
    };
    let pair = |side: Direction| {
        Some([only_in(side)?, only_in(side.opposite())?]).filter(|[a, b]| !std::ptr::eq(*a, *b))
    };
    pair(Direction::Up).xor(pair(Direction::Left))
}
