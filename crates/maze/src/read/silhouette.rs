//! The true outline of a maze in a picture, which rounded corners, a slant or a round shape part from its rectangle.

use std::collections::{BTreeSet, HashSet};

use super::outline::RAGGED_EDGE;
use crate::{Cell, Direction, Grid, Moves};

/// What lies between two walls of its row, or between two of its column.
pub struct Silhouette {
    /// The first and the last wall of each row, and of each column.
    in_rows: Vec<(u32, u32)>,
    in_cols: Vec<(u32, u32)>,
}

impl Silhouette {
    /// Of the walls from the first to the last cell of `frame`.
    pub fn new(grid: &Grid, [first, last]: [Cell; 2]) -> Self {
        let (mut in_rows, mut in_cols) =
            (vec![(u32::MAX, 0); grid.rows() as usize], vec![(u32::MAX, 0); grid.cols() as usize]);
        let cells = (first.row..=last.row).flat_map(|row| (first.col..=last.col).map(move |col| Cell::new(row, col)));
        for Cell { row, col } in cells.filter(|&cell| !grid.is_open(cell)) {
            for (span, at) in [(&mut in_rows[row as usize], col), (&mut in_cols[col as usize], row)] {
                *span = (span.0.min(at), span.1.max(at));
            }
        }
        Self { in_rows, in_cols }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let between = |spans: &[(u32, u32)], line: u32, at: u32| {
            spans.get(line as usize).is_some_and(|span| (span.0..=span.1).contains(&at))
        };
        between(&self.in_rows, cell.row, cell.col) || between(&self.in_cols, cell.col, cell.row)
    }

    fn is_on_outline(&self, cell: Cell) -> bool {
        self.contains(cell) && Direction::STRAIGHT.iter().any(|&step| !self.contains(cell.toward(step)))
    }

    /// Whether it is one shape whose outline is nearly all wall.
    pub fn is_enclosed(&self, grid: &Grid, [first, last]: [Cell; 2]) -> bool {
        let (mut outline, mut gaps, mut floor) = (0, 0, 0);
        for cell in grid.cells().filter(|&cell| self.contains(cell)) {
            let on_outline = self.is_on_outline(cell);
            outline += usize::from(on_outline);
            gaps += usize::from(on_outline && grid.is_open(cell));
            floor += usize::from(grid.is_open(cell));
        }
        let is_one_shape = self.in_rows[first.row as usize..=last.row as usize].iter().all(|span| span.0 <= span.1);
        is_one_shape && gaps * 8 < outline && floor > outline
    }

    /// The stretches of the outline that are open, each in reading order. With `is_ragged`, mere dents are left out.
    pub fn openings(&self, grid: &Grid, is_ragged: bool) -> Vec<Vec<Cell>> {
        let mut gaps: BTreeSet<Cell> =
            grid.cells().filter(|&cell| grid.is_open(cell) && self.is_on_outline(cell)).collect();
        let mut openings = Vec::new();
        while let Some(first) = gaps.pop_first() {
            let (mut opening, mut done) = (vec![first], 0);
            while let Some(&cell) = opening.get(done) {
                opening.extend(
                    Moves::Eight.directions().iter().map(|&step| cell.toward(step)).filter(|next| gaps.remove(next)),
                );
                done += 1;
            }
            opening.sort();
            openings.push(opening);
        }
        if is_ragged && openings.len() > 2 {
            openings.retain(|opening| leads_in(grid, opening));
        }
        openings
    }
}

/// Whether more floor lies behind `opening` than a dent in the wall would hold.
fn leads_in(grid: &Grid, opening: &[Cell]) -> bool {
    let (mut seen, mut waiting): (HashSet<Cell>, _) = (opening.iter().copied().collect(), opening.to_vec());
    let dent = (opening.len() + RAGGED_EDGE) * RAGGED_EDGE;
    while let Some(cell) = waiting.pop().filter(|_| seen.len() <= dent) {
        waiting.extend(
            Direction::STRAIGHT.iter().filter_map(|&step| grid.step(cell, step)).filter(|&next| seen.insert(next)),
        );
    }
    seen.len() > dent
}
