//! Mazes in pictures: dark is wall, and a green and a red mark are the ends.

use std::io::Cursor;

use breadth_text::TextError;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use super::{Form, Maze, Result, outline};
use crate::bits::Bits;
use crate::{Cell, Grid};

const MAX_PIXELS: u64 = 128 << 20;
const MAX_DECODED_BYTES: u64 = 512 << 20;
/// How far a mark's own channel stands above the other two, and how bright it is at least.
const MARK_LEAD: i32 = 56;
const MARK_BRIGHTNESS: i32 = 96;
/// Below this difference between the darkest and the lightest pixel, a picture is of one shade.
const MIN_CONTRAST: u8 = 48;

pub fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    match image::guess_format(bytes).ok()? {
        // Text can begin with "BM", but has no zero bytes where a bitmap's header does.
        ImageFormat::Bmp => bytes.iter().take(18).any(|&byte| byte == 0).then_some(ImageFormat::Bmp),
        format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif | ImageFormat::WebP | ImageFormat::Tiff) => {
            Some(format)
        }
        _ => None,
    }
}

pub fn read(bytes: &[u8], format: ImageFormat) -> Result<Maze> {
    let picture = decode(bytes, format)?;
    let cols = picture.width() as usize;
    let (shades, coloured) = shades_of(picture);
    let mut grid = threshold(&shades, cols);
    let mut markers = [Vec::new(), Vec::new()];
    for (colour, markers) in coloured.into_iter().zip(&mut markers) {
        for mark in marks(Grid::from_bits(cols, colour)) {
            mark.iter().for_each(|&cell| grid.set_open(cell, true));
            markers.push(middle_of(&mark));
        }
    }
    // A border round a screenshot is not the outer wall, if a maze with two openings lies within it.
    let framed = if markers.iter().all(Vec::is_empty) { outline::without_border(&grid) } else { None };
    let within = framed.map(|inner| maze_of(inner, Default::default()));
    let within = within.filter(|maze| maze.openings.as_ref().is_some_and(|openings| openings.len() == 2));
    Ok(within.unwrap_or_else(|| maze_of(grid, markers)))
}

fn maze_of(mut grid: Grid, markers: [Vec<Cell>; 2]) -> Maze {
    let outline::Outline { frame, openings } = outline::close_margin(&mut grid, &markers.concat());
    Maze { frame, openings, ..Maze::new(grid, Form::Picture, markers) }
}

fn decode(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage> {
    let damaged = |error: &dyn std::fmt::Display| TextError::new(format!("the picture is damaged or cut off: {error}"));
    if matches!(format, ImageFormat::WebP | ImageFormat::Tiff) {
        return Err(TextError::new(format!("a {format:?} picture cannot be read: save it as PNG, JPEG, GIF or BMP")));
    }
    // The JPEG decoder would fill in what is missing with grey.
    if format == ImageFormat::Jpeg && !jpeg_is_whole(bytes) {
        return Err(damaged(&"it has no end marker"));
    }
    let decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(|error| damaged(&error))?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if pixels == 0 || pixels > MAX_PIXELS || decoder.total_bytes() > MAX_DECODED_BYTES {
        return Err(TextError::new(format!(
            "a picture of {width}×{height} pixels is too large or empty: the limit is 134 million pixels and 512 MiB decoded"
        )));
    }
    DynamicImage::from_decoder(decoder).map_err(|error| damaged(&error))
}

/// Whether an end marker follows the first scan. Thumbnails, which have their own, sit inside the segments before it.
fn jpeg_is_whole(bytes: &[u8]) -> bool {
    let mut rest = &bytes[2..];
    loop {
        rest = match *rest {
            [0xff, 0xda, ..] => return rest.windows(2).rev().any(|pair| pair == [0xff, 0xd9]),
            [0xff, 0xff, ..] => &rest[1..],
            [0xff, _, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [] => return false,
            _ => &rest[1..],
        };
    }
}

/// Each pixel's lightness on a white page, and which pixels are green and which red.
fn shades_of(picture: DynamicImage) -> (Vec<u8>, [Bits; 2]) {
    let pixels = picture.width() as usize * picture.height() as usize;
    let (mut shades, mut coloured) = (Vec::with_capacity(pixels), [Bits::zeros(pixels), Bits::zeros(pixels)]);
    let mut push = |rgb: &[u8], alpha: u8| {
        let [red, green, blue] =
            [0, 1, 2].map(|channel| 255 - (255 - i32::from(rgb[channel])) * i32::from(alpha) / 255);
        for (bits, (own, other)) in coloured.iter_mut().zip([(green, red), (red, green)]) {
            // Orange and teal lead too, but by less than their second channel stands above the third.
            let lead = own - other.max(blue);
            if lead >= MARK_LEAD && own >= MARK_BRIGHTNESS && lead >= (other - blue).abs() * 2 / 3 {
                bits.set(shades.len(), true);
            }
        }
        shades.push(((red * 77 + green * 150 + blue * 29) >> 8) as u8);
    };
    match picture {
        DynamicImage::ImageLuma8(grey) => return (grey.into_raw(), coloured),
        DynamicImage::ImageRgb8(opaque) => opaque.pixels().for_each(|pixel| push(&pixel.0, 255)),
        other => other.into_rgba8().pixels().for_each(|pixel| push(&pixel.0, pixel[3])),
    }
    (shades, coloured)
}

/// Opens the pixels that are lighter than halfway between the wall's shade and the floor's.
fn threshold(shades: &[u8], cols: usize) -> Grid {
    let (dark, light) = wall_and_floor(shades);
    let level = |percent: u32| dark + (u32::from(light - dark) * percent / 100) as u8;
    let (half, step) = (level(50), level(15) - dark);
    // Among thick walls, a faint line is ruling on the floor.
    let faint = if has_thick_walls(shades, cols, half) { half } else { level(70) };
    // Smoothing can spread a thin wall over two pixels, so that neither is dark. It is still darker than both sides.
    let is_ridge = |index: usize, stride: usize| {
        let (Some(before), Some(after)) = (index.checked_sub(2 * stride), shades.get(index + 2 * stride)) else {
            return false;
        };
        let sides = [(shades[index - stride], shades[before]), (shades[index + stride], *after)];
        sides.iter().all(|&(near, far)| near >= shades[index] && near.max(far) - shades[index] > step)
    };
    let mut open = Bits::new();
    for (index, &shade) in shades.iter().enumerate() {
        open.push(shade > faint || (shade > half && !is_ridge(index, 1) && !is_ridge(index, cols)));
    }
    Grid::from_bits(cols, open)
}

/// Whether a good part of the dark pixels have dark ones two pixels away on every side.
fn has_thick_walls(shades: &[u8], cols: usize, darkest_floor: u8) -> bool {
    let is_dark = |index: usize| shades.get(index).is_some_and(|&shade| shade <= darkest_floor);
    let dark = || (0..shades.len()).step_by(7).filter(|&index| is_dark(index));
    let is_deep =
        |&index: &usize| [2, 2 * cols].iter().all(|&away| is_dark(index + away) && is_dark(index.wrapping_sub(away)));
    dark().filter(is_deep).count() * 3 > dark().count()
}

/// The darkest and the lightest shade that more than a few stray pixels have.
fn wall_and_floor(shades: &[u8]) -> (u8, u8) {
    let mut counts = [0_usize; 256];
    shades.iter().for_each(|&shade| counts[usize::from(shade)] += 1);
    let past_strays = |flip: u8| {
        let mut seen = 0;
        (0..=255).map(|shade| shade ^ flip).find(|&shade| {
            seen += counts[usize::from(shade)];
            seen > shades.len() / 200
        })
    };
    match (past_strays(0), past_strays(255)) {
        (Some(dark), Some(light)) if light.saturating_sub(dark) >= MIN_CONTRAST => (dark, light),
        _ => (0, 255),
    }
}

/// The patches of one colour that are marks: not specks beside a larger one, and not the maze's own walls or floor.
fn marks(mut colour: Grid) -> Vec<Vec<Cell>> {
    let (rows, cols) = (colour.rows(), colour.cols());
    let starts = (0..rows).flat_map(|row| (0..cols).step_by(64).map(move |col| Cell::new(row, col)));
    let coloured: usize = starts.clone().map(|cell| colour.window(cell).count_ones() as usize).sum();
    if coloured > (colour.area() / 8).max(2) {
        return Vec::new();
    }
    let mut patches = Vec::new();
    for start in starts {
        while colour.window(start) != 0 {
            let mut patch = vec![Cell::new(start.row, start.col + colour.window(start).trailing_zeros())];
            colour.set_open(patch[0], false);
            let mut head = 0;
            while let Some(&cell) = patch.get(head) {
                head += 1;
                for next in crate::Moves::Eight.directions().iter().map(|&step| cell.toward(step)) {
                    if colour.is_open(next) {
                        colour.set_open(next, false);
                        patch.push(next);
                    }
                }
            }
            let [first, last] = outline::bounds(patch.iter().copied()).unwrap_or_default();
            if (last.row - first.row) * 2 > rows && (last.col - first.col) * 2 > cols {
                return Vec::new();
            }
            patches.push(patch);
        }
    }
    let largest = patches.iter().map(Vec::len).max().unwrap_or(0);
    patches.retain(|patch| patch.len() * 4 >= largest);
    patches
}

/// The pixel of `mark` that is nearest to its centre of mass.
fn middle_of(mark: &[Cell]) -> Cell {
    let count = mark.len() as i128;
    let (rows, cols) =
        mark.iter().fold((0, 0), |(rows, cols), cell| (rows + i128::from(cell.row), cols + i128::from(cell.col)));
    let off_centre =
        |cell: &Cell| (i128::from(cell.row) * count - rows).pow(2) + (i128::from(cell.col) * count - cols).pow(2);
    mark.iter().copied().min_by_key(|cell| (off_centre(cell), *cell)).unwrap_or_default()
}
