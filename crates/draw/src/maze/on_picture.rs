//! An answer on the picture that its maze was read from.

use std::ops::Range;

use breadth_maze::{Cell, CentreLine, Pixels, ReadError, Route};
use image::{Rgba, RgbaImage};

use super::look::MazeLook;
use super::map::Map;
use super::page::picture_cell_side;
use super::route::RouteStyle;
use super::shading::Shading;
use crate::layout::CellLayout;
use crate::scene::{Colour, Scene};

const PICTURE_IN_ROUTE_WIDTHS: f32 = 160.0;
/// The route is at least this wide, if the corridors have room for it.
const USUAL_ROUTE_WIDTH: f32 = 3.0;
/// A route that hugs the walls is thin, so as not to hide them.
const THIN_ROUTE_WIDTH: f32 = 2.0;
const MAX_SHARE_OF_CORRIDOR: f32 = 0.45;
/// One pixel in so many is looked at, to tell whether a drawing is light.
const SAMPLE_STRIDE: usize = 7;
/// A pixel with less green than this is dark.
const MIN_LIGHT_GREEN: u8 = 160;
const DARK_BACKDROP: Colour = Colour::hex(0x303030);

/// What [`maze_picture`](super::maze_picture) shows, but on the picture that the maze was read from
/// and without a caption, at a `scale` of its full size.
///
/// On a picture that is otherwise `Plain`, a route runs down the middle of its corridors.
pub fn maze_on_picture<'a>(
    file: &[u8],
    map: impl Into<Map<'a>>,
    shading: &Shading,
    route: Option<&Route>,
    ends: [&[Cell]; 2],
    scale: f32,
) -> Result<Scene, ReadError> {
    let map = map.into();
    let grid = map.grid;
    // Jumps keep to no corridor, and a route among shaded cells must be where they are.
    let is_centred = !map.has_jumps && matches!(shading, Shading::Plain);
    let line = route
        .filter(|_| is_centred)
        .map(|route| CentreLine::new(grid, route));
    let layout = CellLayout {
        corner: [0.0; 2],
        cell: picture_cell_side(grid) * scale,
        rows: grid.rows(),
        cols: grid.cols(),
    };
    let picture = reduced(&Pixels::decode(file)?, layout.cell.min(1.0));
    let width = if is_centred {
        route_width(layout, line.as_ref())
    } else {
        THIN_ROUTE_WIDTH
    };
    let look = MazeLook::on_picture(picture, layout, RouteStyle::new(&map, layout.cell, width));

    let Some(line) = line else {
        return Ok(look.scene(shading, route.into_iter().flat_map(Route::cells), ends));
    };
    let points = line.points.iter();
    let points = points.map(|&[row, col]| [(col + 0.5) * layout.cell, (row + 0.5) * layout.cell]);
    Ok(look.scene_with_line(shading, points, ends))
}

fn route_width(layout: CellLayout, line: Option<&CentreLine>) -> f32 {
    let [width, height] = layout.size();
    let usual = (width.max(height) / PICTURE_IN_ROUTE_WIDTHS).max(USUAL_ROUTE_WIDTH);
    let Some(line) = line else {
        return usual;
    };
    let room = line.corridor * layout.cell * MAX_SHARE_OF_CORRIDOR;
    usual.min(room).max(1.0)
}

/// The picture at a `scale` of at most 1, and opaque. Each pixel is the mean of those it covers.
fn reduced(pixels: &Pixels, scale: f32) -> RgbaImage {
    let rows = pixels.rows() as usize;
    let cols = pixels.cols() as usize;
    let scaled = |count: usize| ((count as f32 * scale).round() as usize).clamp(1, count);
    let width = scaled(cols);
    let height = scaled(rows);
    let backdrop = backdrop_for(pixels);
    RgbaImage::from_fn(width as u32, height as u32, |x, y| {
        let mut sums = [0; 4];
        let mut count = 0;
        for row in covered(y as usize, height, rows) {
            for col in covered(x as usize, width, cols) {
                let Colour(channels) = over(backdrop, Colour(pixels.rgba(row * cols + col)));
                for (sum, channel) in sums.iter_mut().zip(channels) {
                    *sum += u32::from(channel);
                }
                count += 1;
            }
        }
        Rgba(sums.map(|sum| (sum / count) as u8))
    })
}

/// Along one axis, the source's pixels that a pixel of the reduced picture covers.
fn covered(pixel: usize, reduced_len: usize, source_len: usize) -> Range<usize> {
    pixel * source_len / reduced_len..(pixel + 1) * source_len / reduced_len
}

/// What shows through the transparent parts: white, unless the drawing would vanish on it because
/// less than a tenth of it is dark.
fn backdrop_for(pixels: &Pixels) -> Colour {
    let area = pixels.rows() as usize * pixels.cols() as usize;
    let mut opaque: usize = 0;
    let mut dark: usize = 0;
    for index in (0..area).step_by(SAMPLE_STRIDE) {
        let [_, green, _, opacity] = pixels.rgba(index);
        if opacity > Colour::OPAQUE / 2 {
            opaque += 1;
            dark += usize::from(green < MIN_LIGHT_GREEN);
        }
    }
    if dark * 10 < opaque {
        DARK_BACKDROP
    } else {
        Colour::WHITE
    }
}

/// `pixel` as it looks in front of `backdrop`.
fn over(backdrop: Colour, pixel: Colour) -> Colour {
    let Colour([.., opacity]) = pixel;
    if opacity == Colour::OPAQUE {
        return pixel;
    }
    let part = f32::from(opacity) / f32::from(Colour::OPAQUE);
    backdrop.toward(pixel.faded(Colour::OPAQUE), part)
}
