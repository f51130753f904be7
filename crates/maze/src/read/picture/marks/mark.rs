//! One coloured spot, arrow or word.

use super::hue::Hue;
use crate::Cell;
use crate::raster::{Bounds, Mask, Probe};

#[derive(Clone)]
pub struct Mark {
    pub hue: Hue,
    pub bounds: Bounds,
    pub cells: Vec<Cell>,
    /// The pixels round it that blur has tinted with its hue.
    pub(super) fringe: Vec<Cell>,
    /// Whether it is filled and about as wide as high, so that it is no piece of a wall even where
    /// it touches one.
    pub is_solid: bool,
}

impl Mark {
    /// Whether it is a green or a red spot, as the documented marks are.
    pub fn is_plain(&self) -> bool {
        matches!(self.hue, Hue::Green | Hue::Red) && self.is_solid
    }

    /// The side of the largest square in it, to within a pixel.
    pub(super) fn thickness(&self) -> u32 {
        let Bounds { first, .. } = self.bounds;
        let mut shape = Mask::empty(self.bounds.height(), self.bounds.width());
        for cell in &self.cells {
            shape.set(Cell::new(cell.row - first.row, cell.col - first.col), true);
        }
        let outside = shape.edge().with(&shape.clone().inverted());
        // A square fits as long as growing the outside by its radius leaves a pixel uncovered.
        let fits = |&radius: &u32| {
            outside.clone().dilated(Probe::Square, radius).count() < shape.frame().area()
        };
        2 * (0..).take_while(fits).count() as u32 + 2
    }

    /// Its pixel that is nearest to its centre of mass.
    pub fn middle(&self) -> Cell {
        let count = self.cells.len() as i128;
        let row_sum: i128 = self.cells.iter().map(|cell| i128::from(cell.row)).sum();
        let col_sum: i128 = self.cells.iter().map(|cell| i128::from(cell.col)).sum();
        // Scaled by `count`, so that the centre is a whole number.
        let off_centre = |cell: &Cell| {
            (i128::from(cell.row) * count - row_sum).pow(2)
                + (i128::from(cell.col) * count - col_sum).pow(2)
        };
        self.cells
            .iter()
            .copied()
            .min_by_key(|cell| (off_centre(cell), *cell))
            .unwrap_or_default()
    }
}
