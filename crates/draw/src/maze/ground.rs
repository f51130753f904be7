//! A maze's walls, open cells and costs as an image, and laying colours on it.

use std::rc::Rc;

use breadth_maze::Cell;
use image::{Rgba, RgbaImage};

use super::map::Map;
use crate::scene::Colour;
use crate::theme::Theme;

/// The share of open cells in a pixel is rounded down to eighths, which leaves a GIF its colours.
const SHADES: usize = 8;
/// How much of the ground's darkness a colour takes on. With all of it, a dear cell looks like a
/// wall.
const DARKENING: f32 = 0.6;
/// How much of a colour a picture takes on.
const TINT: f32 = 0.8;

/// How a colour is laid on the ground.
#[derive(Clone, Copy)]
pub(super) enum Blend {
    Cover,
    /// As through coloured glass, so that dear cells stay darker.
    Multiply,
    /// Partly, so that a picture shows through.
    Tint,
}

impl Blend {
    fn lay(self, colour: Colour, ground: Colour) -> Colour {
        match self {
            Self::Cover => colour,
            Self::Multiply => colour.toward(colour.multiplied(ground), DARKENING),
            Self::Tint => ground.toward(colour, TINT),
        }
    }
}

/// The image under everything else.
pub(super) struct Ground {
    pub pixels: Rc<RgbaImage>,
    /// The cells to a pixel, across and down.
    strides: [f64; 2],
}

impl Ground {
    /// An image with one pixel for each square of `stride` × `stride` cells. The more of them are
    /// open, the nearer its colour is to that of an open cell of their mean cost.
    pub fn new(map: &Map, stride: u32, theme: &Theme) -> Self {
        let grid = map.grid;
        let cells_of = |pixel: u32, count: u32| pixel * stride..count.min((pixel + 1) * stride);
        let width = grid.cols().div_ceil(stride);
        let height = grid.rows().div_ceil(stride);
        let pixels = RgbaImage::from_fn(width, height, |x, y| {
            let rows = cells_of(y, grid.rows());
            let cols = cells_of(x, grid.cols());
            let cells = rows.len() * cols.len();
            let mut open = 0;
            let mut dearness = 0.0;
            for row in rows {
                for col in cols.clone() {
                    let cell = Cell::new(row, col);
                    if grid.is_open(cell) {
                        open += 1;
                        dearness += map.costs.as_ref().map_or(0.0, |costs| costs.dearness(cell));
                    }
                }
            }
            let floor = theme.open.toward(theme.dear, dearness / open.max(1) as f32);
            let shade = open * SHADES / cells;
            let share = shade as f32 / SHADES as f32;
            Rgba(theme.wall.toward(floor, share).0)
        });
        Self {
            pixels: Rc::new(pixels),
            strides: [f64::from(stride); 2],
        }
    }

    /// A picture of a maze that has so many columns and rows.
    pub fn of_picture(picture: RgbaImage, cols: u32, rows: u32) -> Self {
        let across = f64::from(cols) / f64::from(picture.width());
        let down = f64::from(rows) / f64::from(picture.height());
        Self {
            pixels: Rc::new(picture),
            strides: [across, down],
        }
    }

    /// Gives `cell` a colour in `copy`, which is a copy of the ground's pixels.
    pub fn paint(&self, copy: &mut RgbaImage, cell: Cell, colour: Colour, blend: Blend) {
        let x = (f64::from(cell.col) / self.strides[0]) as u32;
        let y = (f64::from(cell.row) / self.strides[1]) as u32;
        let ground = Colour(self.pixels.get_pixel(x, y).0);
        copy.put_pixel(x, y, Rgba(blend.lay(colour, ground).0));
    }
}
