//! A maze as a still picture and as a film.

use breadth_maze::{Cell, Grid};
use image::{Rgba, RgbaImage};

use crate::{Align, Colour, Layout, MazeLook, Point, Scene, Shading, Shot, Theme, Watched};

const MARGIN: f32 = 12.0;
const CAPTION_HEIGHT: f32 = 26.0;
const MIN_WIDTH: f32 = 400.0;
/// No picture has a longer side.
const MAX_SIDE: f32 = 6000.0;
/// A picture with no side this long is enlarged, or the route would hide its walls.
const SMALL_PICTURE: u32 = 300;
const SEARCH_FRAMES: f64 = 90.0;
const ROUTE_FRAMES: usize = 12;

/// `grid` at about `side` pixels, or more where cells would be smaller than `min_cell`, with room for a caption.
fn look(grid: &Grid, side: f32, min_cell: f32) -> MazeLook {
    let longest = grid.rows().max(grid.cols()) as f32;
    let cell = (side / longest).min(40.0);
    let cell = if cell >= 1.0 { cell.floor() } else { cell }.max(min_cell).min(MAX_SIDE / longest);
    let [width, height] = [grid.cols(), grid.rows()].map(|count| (count as f32 * cell + 2.0 * MARGIN).ceil());
    let size: Point = [width.max(MIN_WIDTH), height + CAPTION_HEIGHT];
    let layout = Layout {
        corner: [((size[0] - width) / 2.0).floor() + MARGIN, MARGIN],
        cell,
        counts: [grid.cols(), grid.rows()],
    };
    MazeLook::new(grid, size, layout, Theme::LIGHT)
}

pub(crate) fn captioned(mut scene: Scene, caption: String) -> Scene {
    scene.text([scene.size[0] / 2.0, scene.size[1] - 17.0], 13.0, Align::Centre, Theme::LIGHT.ink, caption);
    scene
}

/// A maze with its route and a caption.
pub fn maze_picture(
    grid: &Grid,
    shading: &Shading,
    route: impl IntoIterator<Item = Cell>,
    ends: [&[Cell]; 2],
    caption: String,
) -> Scene {
    captioned(look(grid, 1000.0, if grid.has_fences() { 6.0 } else { 1.0 }).scene(shading, route, ends), caption)
}

/// A maze in black and white with a green and a red mark, which reads back as the same maze.
pub fn maze_sheet(grid: &Grid, ends: [Cell; 2]) -> Scene {
    let cell = (1000 / (grid.rows().max(grid.cols()) + 2)).clamp(1, 20) as f32;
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
    scene.shapes.push(crate::Shape::Pixels { at: [0.0; 2], size, pixels: pixels.into() });
    scene
}

/// The route on the picture that the maze was read from.
pub fn route_on_picture(
    file: &[u8],
    route: impl IntoIterator<Item = Cell>,
    ends: [&[Cell]; 2],
) -> image::ImageResult<Scene> {
    let picture = image::load_from_memory(file)?;
    let (counts, longest) = ([picture.width(), picture.height()], picture.width().max(picture.height()));
    let cell = if longest < SMALL_PICTURE {
        (3 * SMALL_PICTURE / longest).min(40) as f32
    } else {
        (MAX_SIDE / longest as f32).min(1.0)
    };
    let mut pixels =
        if cell < 1.0 { picture.thumbnail(MAX_SIDE as u32, MAX_SIDE as u32) } else { picture }.into_rgba8();
    for Rgba(pixel) in pixels.pixels_mut().filter(|pixel| pixel[3] < 255) {
        *pixel = Colour::hex(0xffffff).toward(Colour(*pixel).faded(255), f32::from(pixel[3]) / 255.0).0;
    }
    Ok(MazeLook::on_picture(pixels, Layout { corner: [0.0; 2], cell, counts }).scene(&Shading::Plain, route, ends))
}

/// A search that has ended: it spreads, and then its route is drawn.
pub fn maze_film<'a>(
    grid: &Grid,
    ends: [&'a [Cell]; 2],
    watched: &'a Watched<Cell>,
) -> impl Iterator<Item = Shot> + 'a {
    let (look, end) = (look(grid, 560.0, 0.0), watched.trace.end());
    let (frames, route) = (end.min(SEARCH_FRAMES), watched.path_at(end));
    let delay = (500.0 / frames.max(1.0)).min(30.0) as u16;
    let spreading = (0..frames as usize).map(move |frame| ((end * frame as f64 / frames).floor(), 0, delay));
    let drawing = (1..=ROUTE_FRAMES)
        .map(move |frame| (end, route.len() * frame / ROUTE_FRAMES, if frame == ROUTE_FRAMES { 250 } else { 5 }));
    spreading.chain(drawing).map(move |(position, drawn, delay)| {
        let scene = look.scene(&Shading::Search(watched.trace.at(position)), route[..drawn].iter().copied(), ends);
        (captioned(scene, format!("{}: {}", watched.textbook.name(), watched.summary(position))), delay)
    })
}
