//! A maze's walls and open cells, as an image.

use breadth_maze::{Cell, Grid};
use image::{Rgba, RgbaImage};

use crate::theme::Theme;

/// The share of open cells in a pixel is rounded down to eighths, which leaves a GIF its colours.
const SHADES: usize = 8;

/// An image with one pixel for each square of `stride` × `stride` cells. The more of them are
/// open, the nearer its colour is to that of an open cell.
pub(super) fn ground(grid: &Grid, stride: u32, theme: &Theme) -> RgbaImage {
    let cells_of = |pixel: u32, count: u32| pixel * stride..count.min((pixel + 1) * stride);
    let width = grid.cols().div_ceil(stride);
    let height = grid.rows().div_ceil(stride);
    RgbaImage::from_fn(width, height, |x, y| {
        let rows = cells_of(y, grid.rows());
        let cols = cells_of(x, grid.cols());
        let cells = rows.len() * cols.len();
        let mut open = 0;
        for row in rows {
            for col in cols.clone() {
                open += usize::from(grid.is_open(Cell::new(row, col)));
            }
        }
        let shade = open * SHADES / cells;
        let share = shade as f32 / SHADES as f32;
        Rgba(theme.wall.toward(theme.open, share).0)
    })
}
