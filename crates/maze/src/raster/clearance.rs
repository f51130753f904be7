//! How far each pixel is from the nearest wall.

use super::bounds::Bounds;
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
        let bounds = Bounds::whole(grid.rows(), grid.cols());
        Self::within(bounds, |cell| !grid.is_open(cell))
    }

    pub(crate) fn within(bounds: Bounds, is_wall: impl Fn(Cell) -> bool) -> Self {
        let mut fifths: Vec<u16> = bounds
            .cells()
            .map(|cell| if is_wall(cell) { 0 } else { u16::MAX })
            .collect();
        // Reversing the pixels turns the picture by 180°, so that the second sweep goes up.
        for _ in 0..2 {
            sweep_down(&mut fifths, bounds.width() as usize);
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

/// Goes through the pixels in reading order, and lowers each distance to what a neighbour above or
/// to the left offers.
fn sweep_down(fifths: &mut [u16], width: usize) {
    let mut above = &vec![u16::MAX; width][..];
    for row in fifths.chunks_mut(width) {
        let mut left = u16::MAX;
        for (col, own) in row.iter_mut().enumerate() {
            let above_at = |col: usize| above.get(col).copied().unwrap_or(u16::MAX);
            let above_left = above_at(col.wrapping_sub(1));
            let above_right = above_at(col + 1);
            let by_straight = left.min(above[col]).saturating_add(STRAIGHT);
            let by_diagonal = above_left.min(above_right).saturating_add(DIAGONAL);
            *own = by_straight.min(by_diagonal).min(*own);
            left = *own;
        }
        above = row;
    }
}
