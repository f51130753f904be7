//! Drawing an SVG as pixels.

use std::io::Cursor;

use breadth_text::TextError;
use image::{ImageReader, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Group, ImageHrefResolver, Node, Options, Resolvers, Tree};

use super::footprint::Footprint;
use crate::read::error::Result;

const MAX_BYTES: usize = 32 << 20;
/// The parsed file takes up to so many times its own size.
const PARSED_BYTES_PER_BYTE: u64 = 40;
const BYTES_PER_PIXEL: u64 = 4;
/// A drawing is enlarged to at least the first size, and reduced to at most the second.
const MIN_SIDE: f32 = 40.0;
const MAX_SIDE: f32 = 6000.0;
/// It is enlarged up to this size, if its lines would be thinner than a pixel.
const ROOMY_SIDE: f32 = 3000.0;

fn parse(bytes: &[u8]) -> Result<Tree> {
    if bytes.len() > MAX_BYTES {
        return Err(TextError::new("the SVG is larger than the limit of 32 MiB"));
    }
    let text = match str::from_utf8(bytes) {
        Ok(text) if !text.contains('\0') => text.into(),
        _ => breadth_text::decode(bytes)?,
    };
    refuse_deep_nesting(&text)?;
    let tree = Tree::from_str(text.trim_start(), &Options::default(), &resolvers());
    tree.map_err(|error| TextError::new(format!("the SVG is damaged: {error}")))
}

/// A picture may embed others that are no larger than it could be itself, but must not name files
/// to be read.
fn resolvers() -> Resolvers<'static> {
    let embedded = ImageHrefResolver::default_data_resolver();
    let fits = |data: &[u8]| {
        let reader = ImageReader::new(Cursor::new(data))
            .with_guessed_format()
            .ok();
        let size = reader.and_then(|reader| reader.into_dimensions().ok());
        size.is_some_and(|(width, height)| width as f32 * height as f32 <= MAX_SIDE * MAX_SIDE)
    };
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(move |mime, data, options, resolvers| {
            if !fits(&data) {
                return None;
            }
            embedded(mime, data, options, resolvers)
        }),
        resolve_string: Box::new(|_, _, _| None),
    };
    // Another crate may turn on features of the parser that add fields.
    #[allow(clippy::needless_update)]
    Resolvers {
        image_href,
        ..Resolvers::default()
    }
}

/// Parsing and drawing recurse, and must not run out of stack.
fn refuse_deep_nesting(text: &str) -> Result<()> {
    const MAX_DEPTH: usize = 200;
    let mut depth = 0_usize;
    for rest in text.split('<').skip(1) {
        let tag = rest.split('>').next().unwrap_or(rest);
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.ends_with('/') && !tag.starts_with(['!', '?']) {
            depth += 1;
        }
        if depth > MAX_DEPTH {
            return Err(TextError::new(format!(
                "the SVG's elements are nested deeper than the limit of {MAX_DEPTH}"
            )));
        }
    }
    Ok(())
}

/// The pixels for each unit of the drawing: one, where that shows its lines, and else a whole
/// number if it can be.
fn scale_of(tree: &Tree) -> f32 {
    let side = tree.size().width().max(tree.size().height());
    let mut widths = Vec::new();
    collect_line_widths(tree.root(), &mut widths);
    widths.sort_by(f32::total_cmp);
    let median_width = widths.get(widths.len() / 2);
    let for_lines = median_width.map_or(1.0, |width| (1.0 / width).ceil());
    let roomy = (ROOMY_SIDE / side).floor();
    let least = (MIN_SIDE / side).ceil();
    let most = MAX_SIDE / side;
    for_lines.min(roomy).max(least).min(most)
}

fn collect_line_widths(group: &Group, widths: &mut Vec<f32>) {
    for node in group.children() {
        match node {
            Node::Group(inner) => collect_line_widths(inner, widths),
            Node::Path(path) => {
                let (scale, _) = path.abs_transform().get_scale();
                if let Some(stroke) = path.stroke() {
                    widths.push(stroke.width().get() * scale);
                }
            }
            _ => {}
        }
    }
}

fn canvas_size(tree: &Tree, scale: f32) -> [u32; 2] {
    [tree.size().width(), tree.size().height()].map(|side| ((side * scale).ceil() as u32).max(1))
}

pub fn measure(bytes: &[u8]) -> Option<Footprint> {
    /// Beyond this size, parsing is itself what there may be no room for.
    const SMALL: usize = 256 << 10;
    let parsed = bytes.len() as u64 * PARSED_BYTES_PER_BYTE;
    let pixels = if bytes.len() <= SMALL {
        let tree = parse(bytes).ok()?;
        let [width, height] = canvas_size(&tree, scale_of(&tree));
        u64::from(width) * u64::from(height)
    } else {
        (ROOMY_SIDE * ROOMY_SIDE) as u64
    };
    let decoded_bytes = pixels * BYTES_PER_PIXEL + parsed;
    (bytes.len() <= MAX_BYTES).then_some(Footprint {
        pixels,
        decoded_bytes,
    })
}

pub fn render(bytes: &[u8]) -> Result<RgbaImage> {
    let tree = parse(bytes)?;
    let scale = scale_of(&tree);
    let [width, height] = canvas_size(&tree, scale);
    let no_size = || TextError::new("the SVG has no size that can be drawn");
    let mut canvas = Pixmap::new(width, height).ok_or_else(no_size)?;
    resvg::render(
        &tree,
        Transform::from_scale(scale, scale),
        &mut canvas.as_mut(),
    );
    RgbaImage::from_raw(width, height, canvas.take_demultiplied()).ok_or_else(no_size)
}
