//! How far each pixel is from the nearest wall.

use super::mask::Bounds;
use crate::{Cell, Grid};

/// A straight step and a diagonal one, in fifths of a pixel: 7/5 is within 1% of √2.
const STRAIGHT: u16 = 5;
const DIAGONAL: u16 = 7;

/// The distance to the nearest wall within a rectangle, by a chamfer transform: one sweep down and
/// one up, in which each pixel takes the best of the neighbours that the sweep has passed.
pub struct Clearance {
    bounds: Bounds,
    fifths: Vec<u16>,
}

impl Clearance {
    /// For a whole grid, whose edge is no wall.
    pub fn of(grid: &Grid) -> Self {
        let last = Cell::new(grid.rows() - 1, grid.cols() - 1);
        Self::within(
            Bounds {
                first: Cell::default(),
                last,
            },
            |cell| !grid.is_open(cell),
        )
    }

    pub(crate) fn within(bounds: Bounds, is_wall: impl Fn(Cell) -> bool) -> Self {
        let mut fifths: Vec<u16> = bounds
            .cells()
            .map(|cell| if is_wall(cell) { 0 } else { u16::MAX })
            .collect();
        for _ in 0..2 {
            sweep(&mut fifths, bounds.width() as usize);
            fifths.reverse();
        }
        Self { bounds, fifths }
    }

    /// In pixels: 0 on a wall and outside the rectangle, and 1 beside a wall.
    pub fn at(&self, cell: Cell) -> f32 {
        if !self.bounds.contains(cell) {
            return 0.0;
        }
        let row = (cell.row - self.bounds.first.row) as usize;
        let col = (cell.col - self.bounds.first.col) as usize;
        f32::from(self.fifths[row * self.bounds.width() as usize + col]) / f32::from(STRAIGHT)
    }
}

fn sweep(fifths: &mut [u16], width: usize) {
    let mut above = &vec![u16::MAX; width][..];
    for row in fifths.chunks_mut(width) {
        let mut left = u16::MAX;
        for (col, own) in row.iter_mut().enumerate() {
            let diagonal = [col.wrapping_sub(1), col + 1]
                .map(|col| above.get(col).copied().unwrap_or(u16::MAX));
            let by_straight = left.min(above[col]).saturating_add(STRAIGHT);
            let by_diagonal = diagonal[0].min(diagonal[1]).saturating_add(DIAGONAL);
            *own = by_straight.min(by_diagonal).min(*own);
            left = *own;
        }
        above = row;
    }
}
