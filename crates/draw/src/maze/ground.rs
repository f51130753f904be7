//! A maze's walls, open cells and costs as an image, and laying colours on it.

use std::rc::Rc;

use breadth_maze::{Cell, Direction, Grid};
use image::{Rgba, RgbaImage};

use super::cost_scale::CostScale;
use super::lines::MIN_CELL_FOR_FENCES;
use crate::layout::{Block, CellLayout};
use crate::scene::Colour;
use crate::theme::Theme;

/// The share of open cells in a pixel is rounded down to eighths, which leaves a GIF its colours.
const SHADES: usize = 8;
/// The eighths of a pixel that a colour covers, for each number of open ones. A wall stands out
/// less from a colour than from bare ground, so a thin one keeps more than its share.
const COLOURED_SHADES: [usize; SHADES + 1] = [0, 1, 2, 3, 4, 4, 5, 5, 8];
/// How much of the ground's darkness a colour takes on. With all of it, a dear cell looks like a
/// wall.
const DARKENING: f32 = 0.6;
/// How much of a colour a picture takes on.
const TINT: f32 = 0.8;
/// How much of the difference between dear and plain ground shows in a colour.
const RELIEF: f32 = 0.6;
/// A thin wall that is too small for a line of its own closes one of so many parts of its cell.
const PARTS_OF_CELL: usize = 3;

/// How a colour is laid on the ground.
#[derive(Clone, Copy)]
pub(super) enum Blend {
    Cover,
    /// As through coloured glass, so that dear cells stay darker.
    Multiply,
    /// Partly, so that a picture shows through.
    Tint,
    /// Changed as the ground is changed from the `plain` one. So dear cells stay darker in a light
    /// theme, and lighter in a dark one.
    Relief {
        plain: Colour,
    },
}

impl Blend {
    fn lay(self, colour: Colour, ground: Colour) -> Colour {
        match self {
            Self::Cover => colour,
            Self::Multiply => colour.toward(colour.multiplied(ground), DARKENING),
            Self::Tint => ground.toward(colour, TINT),
            Self::Relief { plain } => colour.shifted(plain, plain.toward(ground, RELIEF)),
        }
    }
}

/// The image under everything else.
pub(super) struct Ground {
    pub pixels: Rc<RgbaImage>,
    /// The cell at its top left.
    first: Cell,
    /// The cells to a pixel, across and down.
    strides: [f64; 2],
    /// The open eighths of each pixel. It is empty if no pixel is partly wall.
    open_shades: Vec<u8>,
    wall: Colour,
}

impl Ground {
    /// An image of the `visible` cells, with one pixel for each cell or for each square of tiny
    /// ones. The more of them are open, the nearer its colour is to that of an open cell of their
    /// mean cost.
    pub fn new(
        grid: &Grid,
        costs: Option<&CostScale>,
        layout: CellLayout,
        visible: &Block,
        theme: &Theme,
    ) -> Self {
        let stride = layout.cells_per_pixel();
        let shows_fences = grid.has_fences() && layout.cell < MIN_CELL_FOR_FENCES;
        let is_mixed = stride > 1 || shows_fences;
        let plain: [Colour; SHADES + 1] =
            std::array::from_fn(|shade| over_wall(theme.wall, theme.open, shade));

        let first = Cell::new(visible.rows.start, visible.cols.start);
        let width = (visible.cols.len() as u32).div_ceil(stride).max(1);
        let height = (visible.rows.len() as u32).div_ceil(stride).max(1);
        let mut open_shades = Vec::new();
        let pixels = RgbaImage::from_fn(width, height, |x, y| {
            let top = first.row + y * stride;
            let left = first.col + x * stride;
            let square = Block {
                rows: top..grid.rows().min(top + stride),
                cols: left..grid.cols().min(left + stride),
            };
            let (shade, dearness) = survey(grid, costs, &square, shows_fences);
            if is_mixed {
                open_shades.push(shade as u8);
            }
            if dearness == 0.0 {
                return Rgba(plain[shade].0);
            }
            let floor = theme.open.toward(theme.dear, dearness);
            Rgba(over_wall(theme.wall, floor, shade).0)
        });
        Self {
            pixels: Rc::new(pixels),
            first,
            strides: [f64::from(stride); 2],
            open_shades,
            wall: theme.wall,
        }
    }

    /// A picture of a maze that has so many columns and rows.
    pub fn of_picture(picture: RgbaImage, cols: u32, rows: u32) -> Self {
        let across = f64::from(cols) / f64::from(picture.width());
        let down = f64::from(rows) / f64::from(picture.height());
        Self {
            pixels: Rc::new(picture),
            first: Cell::new(0, 0),
            strides: [across, down],
            open_shades: Vec::new(),
            wall: Colour::BLACK,
        }
    }

    /// Gives a visible `cell` a colour in `copy`, which is a copy of the ground's pixels. The
    /// colour covers at most the open share of the pixel, so that walls thinner than a pixel still
    /// show.
    pub fn paint(&self, copy: &mut RgbaImage, cell: Cell, colour: Colour, blend: Blend) {
        let x = (f64::from(cell.col - self.first.col) / self.strides[0]) as u32;
        let y = (f64::from(cell.row - self.first.row) / self.strides[1]) as u32;
        let ground = Colour(self.pixels.get_pixel(x, y).0);
        let mut painted = blend.lay(colour, ground);
        let index = y as usize * self.pixels.width() as usize + x as usize;
        if let Some(&shade) = self.open_shades.get(index) {
            painted = over_wall(self.wall, painted, COLOURED_SHADES[usize::from(shade)]);
        }
        copy.put_pixel(x, y, Rgba(painted.0));
    }
}

/// A pixel of which `shade` eighths are `floor`, and the rest `wall`.
fn over_wall(wall: Colour, floor: Colour, shade: usize) -> Colour {
    wall.toward(floor, shade as f32 / SHADES as f32)
}

/// The open eighths of a `square`, and the mean dearness of its open cells.
fn survey(
    grid: &Grid,
    costs: Option<&CostScale>,
    square: &Block,
    counts_fences: bool,
) -> (usize, f32) {
    let mut open = 0;
    let mut fences = 0;
    let mut dearness = 0.0;
    square.cells().for_each(|cell| {
        // Walls come at random, so counting without a branch is several times faster.
        let is_open = grid.is_open(cell);
        open += usize::from(is_open);
        if let Some(costs) = costs
            && is_open
        {
            dearness += costs.dearness(cell);
        }
        if counts_fences && is_open {
            fences += usize::from(grid.is_fenced(cell, Direction::Right));
            fences += usize::from(grid.is_fenced(cell, Direction::Down));
        }
    });
    let parts = square.rows.len() * square.cols.len() * PARTS_OF_CELL;
    let open_parts = open * PARTS_OF_CELL - fences;
    (
        open_parts * SHADES / parts.max(1),
        dearness / open.max(1) as f32,
    )
}
