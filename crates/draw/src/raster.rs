//! Scenes as pixels, and as PNG.

use std::io::{self, Write};
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder, RgbaImage};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};

use crate::{Align, Colour, Point, Scene, Shape};

static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans::regular()).expect("the font is valid"));

/// From the middle of a line of text down to its baseline, in ems.
pub(crate) const BASELINE: f32 = 0.36;
/// A long line is stroked in pieces, because the time for one grows faster than its length.
const PIECE: usize = 256;

impl Scene {
    /// Writes the scene as a PNG.
    pub fn write_png(&self, file: &mut dyn Write) -> io::Result<()> {
        write_png(&self.pixels(), file)
    }

    pub(crate) fn pixels(&self) -> RgbaImage {
        let [width, height] = self.size.map(|side| (side.ceil() as u32).max(1));
        let mut canvas = Pixmap::new(width, height).expect("scenes have a bounded size");
        canvas.data_mut().as_chunks_mut().0.fill(self.background.0);
        for shape in &self.shapes {
            match shape {
                &Shape::Rect {
                    at,
                    size,
                    radius,
                    colour,
                } => _ = fill_rect(&mut canvas, at, size, radius, colour),
                Shape::Line {
                    points,
                    width,
                    colour,
                } => stroke(&mut canvas, points, *width, *colour),
                Shape::Text {
                    at,
                    size,
                    align,
                    colour,
                    text,
                } => write(&mut canvas, *at, *size, *align, *colour, text),
                Shape::Pixels { at, size, pixels } => stretch(&mut canvas, *at, *size, pixels),
            }
        }
        RgbaImage::from_raw(width, height, canvas.take()).expect("the sizes are equal")
    }
}

pub(crate) fn write_png(pixels: &RgbaImage, file: &mut dyn Write) -> io::Result<()> {
    PngEncoder::new(file)
        .write_image(
            pixels,
            pixels.width(),
            pixels.height(),
            ExtendedColorType::Rgba8,
        )
        .map_err(io::Error::other)
}

fn paint(Colour([red, green, blue, opacity]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

/// `None` if there is nothing to fill.
fn fill_rect(
    canvas: &mut Pixmap,
    [x, y]: Point,
    [width, height]: Point,
    radius: f32,
    colour: Colour,
) -> Option<()> {
    if radius == 0.0 {
        let crisp = Rect::from_xywh(
            x.round(),
            y.round(),
            width.round().max(1.0),
            height.round().max(1.0),
        )?;
        canvas.fill_rect(
            crisp,
            &Paint {
                anti_alias: false,
                ..paint(colour)
            },
            Transform::identity(),
            None,
        );
        return Some(());
    }
    let (right, bottom, pull) = (x + width, y + height, radius * 0.448);
    let mut path = PathBuilder::new();
    path.move_to(x, y + radius);
    path.cubic_to(x, y + pull, x + pull, y, x + radius, y);
    path.line_to(right - radius, y);
    path.cubic_to(right - pull, y, right, y + pull, right, y + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(
        right,
        bottom - pull,
        right - pull,
        bottom,
        right - radius,
        bottom,
    );
    path.line_to(x + radius, bottom);
    path.cubic_to(x + pull, bottom, x, bottom - pull, x, bottom - radius);
    canvas.fill_path(
        &path.finish()?,
        &paint(colour),
        FillRule::Winding,
        Transform::identity(),
        None,
    );
    Some(())
}

fn stroke(canvas: &mut Pixmap, points: &[Point], width: f32, colour: Colour) {
    let stroke = Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    for first in (0..points.len()).step_by(PIECE) {
        let mut path = PathBuilder::new();
        path.move_to(points[first][0], points[first][1]);
        points[first + 1..]
            .iter()
            .take(PIECE)
            .for_each(|&[x, y]| path.line_to(x, y));
        if let Some(path) = path.finish() {
            canvas.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }
}

fn write(canvas: &mut Pixmap, [x, y]: Point, size: f32, align: Align, colour: Colour, text: &str) {
    let font = FONT.as_scaled(size * FONT.height_unscaled() / FONT.units_per_em().unwrap_or(1.0));
    let advance = |character| font.h_advance(font.glyph_id(character));
    let mut pen = x - text.chars().map(advance).sum::<f32>() * f32::from(align as u8) / 2.0;
    let (width, height) = (canvas.width() as i32, canvas.height() as i32);
    let pixels = canvas.data_mut().as_chunks_mut().0;
    for character in text.chars() {
        let glyph = font
            .glyph_id(character)
            .with_scale_and_position(font.scale(), (pen, (y + size * BASELINE).round()));
        pen += advance(character);
        let Some(outline) = font.outline_glyph(glyph) else {
            continue;
        };
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, coverage| {
            let (x, y) = (corner.x as i32 + x as i32, corner.y as i32 + y as i32);
            if (0..width).contains(&x) && (0..height).contains(&y) {
                let pixel = &mut pixels[y as usize * width as usize + x as usize];
                // Eight shades of edge look as smooth as 256, and leave a GIF its colours.
                *pixel = Colour(*pixel)
                    .toward(colour, (coverage.min(1.0) * 8.0).round() / 8.0)
                    .0;
            }
        });
    }
}

fn stretch(canvas: &mut Pixmap, at: Point, size: Point, pixels: &RgbaImage) {
    // For each pixel of the canvas along an axis, the source's.
    let sources = |axis: usize, canvas_len: u32, source_len: u32| -> Vec<(usize, u32)> {
        let covered =
            at[axis].round() as u32..((at[axis] + size[axis]).round() as u32).min(canvas_len);
        let source = |target: u32| {
            ((target as f32 + 0.5 - at[axis]) / size[axis] * source_len as f32) as u32
        };
        covered
            .map(|target| (target as usize, source(target).min(source_len - 1)))
            .collect()
    };
    let (columns, width) = (
        sources(0, canvas.width(), pixels.width()),
        canvas.width() as usize,
    );
    for (y, source_y) in sources(1, canvas.height(), pixels.height()) {
        let row = &mut canvas.data_mut().as_chunks_mut().0[y * width..];
        columns
            .iter()
            .for_each(|&(x, source_x)| row[x] = pixels.get_pixel(source_x, source_y).0);
    }
}
