//! A maze as a still picture and as a film.

use breadth_maze::{Cell, CentreLine, Grid, Pixels, ReadError, Route};
use image::{Rgba, RgbaImage};

use crate::{Align, Colour, Layout, MazeLook, Point, Scene, Shading, Shape, Shot, Theme, Watched};

const MARGIN: f32 = 12.0;
const CAPTION_HEIGHT: f32 = 26.0;
const MIN_WIDTH: f32 = 400.0;
/// No picture has a longer side.
const MAX_SIDE: f32 = 6000.0;
/// A picture with no side this long is enlarged, or the route would hide its walls.
const SMALL_PICTURE: u32 = 300;
/// The ground, its shaded copy, the canvas and the encoded file.
const BYTES_PER_PIXEL: usize = 16;
/// A picture that is reduced to less than this shows nothing.
pub const LEAST_PICTURE_BYTES: usize = 300 * 300 * BYTES_PER_PIXEL;
const SEARCH_FRAMES: f64 = 90.0;
const ROUTE_FRAMES: usize = 12;

/// The pixels of a cell's side, for `grid` at about `side` pixels, or more where they would be fewer than `least`.
fn cell_side(grid: &Grid, side: f32, least: f32) -> f32 {
    let longest = grid.rows().max(grid.cols()) as f32;
    let cell = (side / longest).min(40.0);
    let whole = if cell >= 1.0 { cell.floor() } else { cell };
    whole.max(least).min(MAX_SIDE / longest)
}

/// The same in a still picture at its full size. A maze that `is_picture` keeps its size if it can.
fn still_cell_side(grid: &Grid, is_picture: bool) -> f32 {
    let longest = grid.rows().max(grid.cols());
    match is_picture {
        true if longest < SMALL_PICTURE => (3 * SMALL_PICTURE / longest).min(40) as f32,
        true => (MAX_SIDE / longest as f32).min(1.0),
        false => cell_side(grid, 1000.0, if grid.has_fences() { 6.0 } else { 1.0 }),
    }
}

/// About the memory that drawing and writing a still picture takes at a scale of 1.
pub fn full_picture_bytes(grid: &Grid, is_picture: bool) -> usize {
    let cell = still_cell_side(grid, is_picture);
    let pixels =
        (grid.cols() as f32 * cell).max(MIN_WIDTH) * (grid.rows() as f32 * cell + CAPTION_HEIGHT);
    // A thin wall is a shape of its own, in the look and again in the scene.
    let fences = if grid.has_fences() {
        grid.rows() as usize * grid.cols() as usize * 4 * size_of::<Shape>()
    } else {
        0
    };
    pixels as usize * BYTES_PER_PIXEL + fences
}

/// `grid` with cells of so many pixels, and with room for a caption.
fn look(grid: &Grid, cell: f32) -> MazeLook {
    let [width, height] =
        [grid.cols(), grid.rows()].map(|count| (count as f32 * cell + 2.0 * MARGIN).ceil());
    let size: Point = [width.max(MIN_WIDTH), height + CAPTION_HEIGHT];
    let layout = Layout {
        corner: [((size[0] - width) / 2.0).floor() + MARGIN, MARGIN],
        cell,
        counts: [grid.cols(), grid.rows()],
    };
    MazeLook::new(grid, size, layout, Theme::LIGHT)
}

pub(crate) fn captioned(mut scene: Scene, caption: String) -> Scene {
    scene.text(
        [scene.size[0] / 2.0, scene.size[1] - 17.0],
        13.0,
        Align::Centre,
        Theme::LIGHT.ink,
        caption,
    );
    scene
}

/// A maze with its route and a caption, at a `scale` of its full size.
pub fn maze_picture(
    grid: &Grid,
    shading: &Shading,
    route: impl IntoIterator<Item = Cell>,
    ends: [&[Cell]; 2],
    caption: String,
    scale: f32,
) -> Scene {
    captioned(
        look(grid, still_cell_side(grid, false) * scale).scene(shading, route, ends),
        caption,
    )
}

fn sheet_cell_side(grid: &Grid) -> u32 {
    (1000 / (grid.rows().max(grid.cols()) + 2)).clamp(1, 20)
}

/// About the memory that drawing and writing a [`maze_sheet`] takes.
pub fn maze_sheet_bytes(grid: &Grid) -> usize {
    let [rows, cols] =
        [grid.rows(), grid.cols()].map(|count| ((count + 2) * sheet_cell_side(grid)) as usize);
    rows * cols * BYTES_PER_PIXEL
}

/// A maze in black and white with a green and a red mark, which reads back as the same maze.
pub fn maze_sheet(grid: &Grid, ends: [Cell; 2]) -> Scene {
    let cell = sheet_cell_side(grid) as f32;
    let pixels = RgbaImage::from_fn(grid.cols() + 2, grid.rows() + 2, |x, y| {
        let rgb = match Cell::new(y.wrapping_sub(1), x.wrapping_sub(1)) {
            at if at == ends[0] => 0x00b050,
            at if at == ends[1] => 0xe02020,
            at if grid.is_open(at) => 0xffffff,
            _ => 0x000000,
        };
        Rgba(Colour::hex(rgb).0)
    });
    let size = [pixels.width(), pixels.height()].map(|count| count as f32 * cell);
    let mut scene = Scene::new(size, Colour::hex(0));
    scene.shapes.push(Shape::Pixels {
        at: [0.0; 2],
        size,
        pixels: pixels.into(),
    });
    scene
}

/// The route down the middle of its corridors, on the picture that `grid` was read from, at a `scale` of its full size.
pub fn route_on_picture(
    file: &[u8],
    grid: &Grid,
    route: Option<&Route>,
    ends: [&[Cell]; 2],
    scale: f32,
) -> Result<Scene, ReadError> {
    let line = route.map(|route| CentreLine::new(grid, route));
    let layout = Layout {
        corner: [0.0; 2],
        cell: still_cell_side(grid, true) * scale,
        counts: [grid.cols(), grid.rows()],
    };
    let picture = reduced(&Pixels::decode(file)?, layout.cell.min(1.0));

    let [width, height] = layout.size();
    let usual = (width.max(height) / 160.0).max(3.0);
    let room = line
        .as_ref()
        .map_or(usual, |line| line.corridor * layout.cell * 0.45);
    let look = MazeLook::on_picture(picture, layout, usual.min(room).max(1.0));
    let place = |&[row, col]: &[f32; 2]| [(col + 0.5) * layout.cell, (row + 0.5) * layout.cell];
    Ok(look.scene_with_line(
        &Shading::Plain,
        line.iter().flat_map(|line| &line.points).map(place),
        ends,
    ))
}

/// The picture at a `scale` of at most 1. What is transparent shows a ground on which the rest can be seen.
fn reduced(pixels: &Pixels, scale: f32) -> RgbaImage {
    let [rows, cols] = [pixels.rows(), pixels.cols()].map(|count| count as usize);
    let opaque = || {
        (0..rows * cols)
            .step_by(7)
            .map(|index| pixels.rgba(index))
            .filter(|pixel| pixel[3] > 127)
    };
    let is_all_light = opaque().filter(|pixel| pixel[1] < 160).count() * 10 < opaque().count();
    let ground = Colour::hex(if is_all_light { 0x303030 } else { 0xffffff });
    let shown = |index: usize| {
        let pixel = Colour(pixels.rgba(index));
        if pixel.0[3] == 255 {
            pixel
        } else {
            ground.toward(pixel.faded(255), f32::from(pixel.0[3]) / 255.0)
        }
    };
    let [height, width] =
        [rows, cols].map(|count| ((count as f32 * scale).round() as usize).clamp(1, count));
    RgbaImage::from_fn(width as u32, height as u32, |x, y| {
        let sources = |at: u32, len: usize, source_len: usize| {
            at as usize * source_len / len..(at as usize + 1) * source_len / len
        };
        let mut sums = [0; 4];
        let mut count = 0;
        for row in sources(y, height, rows) {
            for col in sources(x, width, cols) {
                sums.iter_mut()
                    .zip(shown(row * cols + col).0)
                    .for_each(|(sum, channel)| *sum += u32::from(channel));
                count += 1;
            }
        }
        Rgba(sums.map(|sum| (sum / count) as u8))
    })
}

/// A search that has ended: it spreads, and then its route is drawn.
pub fn maze_film<'a>(
    grid: &Grid,
    ends: [&'a [Cell]; 2],
    watched: &'a Watched<Cell>,
) -> impl Iterator<Item = Shot> + 'a {
    let (look, end) = (look(grid, cell_side(grid, 560.0, 0.0)), watched.trace.end());
    let (frames, route) = (end.min(SEARCH_FRAMES), watched.path_at(end));
    let delay = (500.0 / frames.max(1.0)).min(30.0) as u16;
    let spreading =
        (0..frames as usize).map(move |frame| ((end * frame as f64 / frames).floor(), 0, delay));
    let drawing = (1..=ROUTE_FRAMES).map(move |frame| {
        (
            end,
            route.len() * frame / ROUTE_FRAMES,
            if frame == ROUTE_FRAMES { 250 } else { 5 },
        )
    });
    spreading
        .chain(drawing)
        .map(move |(position, drawn, delay)| {
            let scene = look.scene(
                &Shading::Search(watched.trace.at(position)),
                route[..drawn].iter().copied(),
                ends,
            );
            (
                captioned(
                    scene,
                    format!("{}: {}", watched.textbook.name(), watched.summary(position)),
                ),
                delay,
            )
        })
}
