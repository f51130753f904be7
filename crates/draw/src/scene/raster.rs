//! Scenes as pixels, and as PNG.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, OutlinedGlyph, PxScaleFont, ScaleFont};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder, RgbaImage};
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::colour::Colour;
use super::shapes::{Align, BASELINE, Point, Scene, Shape};

static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans::regular()).expect("the font is valid"));
const MISSING_GLYPH: GlyphId = GlyphId(0);
/// Unicode's blocks from Hebrew to Arabic Extended-A.
const RIGHT_TO_LEFT: RangeInclusive<char> = '\u{590}'..='\u{8ff}';

/// A long line is stroked in pieces, because the time for one grows faster than its length.
const SEGMENTS_PER_PIECE: usize = 256;
/// A cubic Bézier curve is very nearly a quarter circle when its control points lie 0.552 radii
/// from its ends. That puts them this many radii from the corner that it rounds off.
const CONTROL_POINT_INSET: f32 = 0.448;
/// So many shades at a letter's edge look as smooth as 256, and leave a GIF its colours.
const EDGE_SHADES: f32 = 8.0;

impl Scene {
    /// Writes the scene as a PNG.
    pub fn write_png(&self, file: &mut dyn Write) -> io::Result<()> {
        let pixels = self.pixels();
        let (width, height) = pixels.dimensions();
        PngEncoder::new(file)
            .write_image(&pixels, width, height, ExtendedColorType::Rgba8)
            .map_err(io::Error::other)
    }

    /// The same scene as one image, which is quick to draw again and again.
    pub(crate) fn flattened(&self) -> Self {
        let mut flat = Self::new(self.size.map(f32::ceil), self.background);
        flat.image([0.0; 2], flat.size, Rc::new(self.pixels()));
        flat
    }

    /// The scene as an image, with a pixel for each point.
    pub fn pixels(&self) -> RgbaImage {
        let [width, height] = self.size.map(|side| (side.ceil() as u32).max(1));
        let mut canvas = Pixmap::new(width, height).expect("scenes have a bounded size");
        pixels_of(&mut canvas).fill(self.background.0);
        for shape in &self.shapes {
            draw_shape(&mut canvas, shape);
        }
        RgbaImage::from_raw(width, height, canvas.take()).expect("the sizes are equal")
    }
}

fn draw_shape(canvas: &mut Pixmap, shape: &Shape) {
    match *shape {
        Shape::Rect {
            at,
            size,
            radius,
            colour,
        } => {
            if radius == 0.0 {
                fill_crisp_rect(canvas, at, size, colour);
            } else if let Some(path) = rounded_rect(at, size, radius) {
                let paint = paint(colour);
                let unmoved = Transform::identity();
                canvas.fill_path(&path, &paint, FillRule::Winding, unmoved, None);
            }
        }
        Shape::Line {
            ref points,
            width,
            colour,
        } => draw_line(canvas, points, width, colour),
        Shape::Text {
            at,
            size,
            align,
            colour,
            ref text,
        } => draw_text(canvas, at, size, align, colour, text),
        Shape::Pixels {
            at,
            size,
            ref pixels,
        } => draw_stretched(canvas, at, size, pixels),
    }
}

/// The canvas's pixels, row by row.
fn pixels_of(canvas: &mut Pixmap) -> &mut [[u8; 4]] {
    let (pixels, _) = canvas.data_mut().as_chunks_mut();
    pixels
}

fn paint(Colour([red, green, blue, opacity]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

/// Fills whole pixels only, and at least one each way, so that thin walls neither blur nor vanish.
fn fill_crisp_rect(canvas: &mut Pixmap, at: Point, size: Point, colour: Colour) {
    let [x, y] = at.map(f32::round);
    let [width, height] = size.map(|side| side.round().max(1.0));
    if let Some(rect) = Rect::from_xywh(x, y, width, height) {
        let mut paint = paint(colour);
        paint.anti_alias = false;
        canvas.fill_rect(rect, &paint, Transform::identity(), None);
    }
}

/// The outline, clockwise from the top-left corner. `None` if there is nothing to fill.
fn rounded_rect([left, top]: Point, [width, height]: Point, radius: f32) -> Option<Path> {
    let right = left + width;
    let bottom = top + height;
    let inset = radius * CONTROL_POINT_INSET;
    let curve = |path: &mut PathBuilder, [[x1, y1], [x2, y2], [x, y]]: [Point; 3]| {
        path.cubic_to(x1, y1, x2, y2, x, y);
    };
    let top_left = [
        [left, top + inset],
        [left + inset, top],
        [left + radius, top],
    ];
    let top_right = [
        [right - inset, top],
        [right, top + inset],
        [right, top + radius],
    ];
    let bottom_right = [
        [right, bottom - inset],
        [right - inset, bottom],
        [right - radius, bottom],
    ];
    let bottom_left = [
        [left + inset, bottom],
        [left, bottom - inset],
        [left, bottom - radius],
    ];

    let mut path = PathBuilder::new();
    path.move_to(left, top + radius);
    curve(&mut path, top_left);
    path.line_to(right - radius, top);
    curve(&mut path, top_right);
    path.line_to(right, bottom - radius);
    curve(&mut path, bottom_right);
    path.line_to(left + radius, bottom);
    curve(&mut path, bottom_left);
    path.finish()
}

fn draw_line(canvas: &mut Pixmap, points: &[Point], width: f32, colour: Colour) {
    let stroke = Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    // Each piece begins at the point where the one before ends.
    for first in (0..points.len()).step_by(SEGMENTS_PER_PIECE) {
        let mut path = PathBuilder::new();
        let [x, y] = points[first];
        path.move_to(x, y);
        for &[x, y] in points[first + 1..].iter().take(SEGMENTS_PER_PIECE) {
            path.line_to(x, y);
        }
        if let Some(path) = path.finish() {
            canvas.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }
}

fn font_of_size(size: f32) -> PxScaleFont<&'static FontRef<'static>> {
    // A shape gives the size of an em, but `ab_glyph` scales by the height of a line.
    let line_height = size * FONT.height_unscaled() / FONT.units_per_em().unwrap_or(1.0);
    FONT.as_scaled(line_height)
}

/// The width of `text` with an em of `size`.
pub(crate) fn text_width(text: &str, size: f32) -> f32 {
    let font = font_of_size(size);
    let advance = |character| advance(font, character, size);
    text.chars().map(advance).sum()
}

/// A character that the font lacks is drawn as a box. It gets a whole em, which is what a Chinese
/// one takes where an SVG is shown.
fn advance(font: PxScaleFont<&FontRef>, character: char, size: f32) -> f32 {
    match font.glyph_id(character) {
        MISSING_GLYPH => size,
        id => font.h_advance(id),
    }
}

/// Whether `text` comes out right as pixels. The font must have its characters, and they are set
/// one by one from the left, which will not do for Hebrew or Arabic.
pub(crate) fn can_rasterise(text: &str) -> bool {
    text.chars().all(|character| {
        FONT.glyph_id(character) != MISSING_GLYPH && !RIGHT_TO_LEFT.contains(&character)
    })
}

fn draw_text(canvas: &mut Pixmap, at: Point, size: f32, align: Align, colour: Colour, text: &str) {
    let font = font_of_size(size);
    let text_width = text_width(text, size);

    let [x, y] = at;
    let baseline = (y + size * BASELINE).round();
    let mut pen = match align {
        Align::Left => x,
        Align::Centre => x - text_width / 2.0,
        Align::Right => x - text_width,
    };
    for character in text.chars() {
        let id = font.glyph_id(character);
        let glyph = id.with_scale_and_position(font.scale(), (pen, baseline));
        if let Some(outline) = font.outline_glyph(glyph) {
            draw_glyph(canvas, &outline, colour);
        }
        pen += advance(font, character, size);
    }
}

fn draw_glyph(canvas: &mut Pixmap, outline: &OutlinedGlyph, colour: Colour) {
    let width = canvas.width() as i32;
    let height = canvas.height() as i32;
    let pixels = pixels_of(canvas);
    let corner = outline.px_bounds().min;
    outline.draw(|x, y, coverage| {
        let x = corner.x as i32 + x as i32;
        let y = corner.y as i32 + y as i32;
        if (0..width).contains(&x) && (0..height).contains(&y) {
            let pixel = &mut pixels[y as usize * width as usize + x as usize];
            let shade = (coverage.min(1.0) * EDGE_SHADES).round() / EDGE_SHADES;
            *pixel = Colour(*pixel).toward(colour, shade).0;
        }
    });
}

/// Scales `source` by nearest neighbour.
fn draw_stretched(canvas: &mut Pixmap, at: Point, size: Point, source: &RgbaImage) {
    let columns = nearest_sources(at[0], size[0], canvas.width(), source.width());
    let rows = nearest_sources(at[1], size[1], canvas.height(), source.height());
    let width = canvas.width() as usize;
    let pixels = pixels_of(canvas);
    for (y, source_y) in rows {
        let row = &mut pixels[y * width..];
        for &(x, source_x) in &columns {
            row[x] = source.get_pixel(source_x, source_y).0;
        }
    }
}

/// Along one axis: each pixel of the canvas that is covered from `start` for `length`, with the
/// source's pixel under its middle.
fn nearest_sources(start: f32, length: f32, canvas_len: u32, source_len: u32) -> Vec<(usize, u32)> {
    let first = start.round() as u32;
    let end = ((start + length).round() as u32).min(canvas_len);
    let with_source = |target: u32| {
        let part = (target as f32 + 0.5 - start) / length;
        let source = (part * source_len as f32) as u32;
        (target as usize, source.min(source_len - 1))
    };
    (first..end).map(with_source).collect()
}
