//! Which pixels are ink.

use super::shades::Shades;
use crate::raster::{Mask, Probe, Region, Regions, Touching};
use crate::read::picture::shape::Drawing;

/// Levels in percent of the way from the ink to the floor.
const HALF: u32 = 50;
const SMOOTHED_LINE: u32 = 70;
const PALE_LINE: u32 = 80;
const PLAINLY_INK: u32 = 15;
const PLAINLY_FLOOR: u32 = 85;
const TINTED: u32 = 95;
/// A line is darker than both its sides by this much.
const RIDGE_HEIGHT: u32 = 15;
/// The grey edge of a dark line is at most this many pixels wide.
const FRINGE: u32 = 2;
/// Pale ink that stands alone and is no longer than this is noise.
const SPECK: u32 = 6;
/// Beside a corridor of so many pixels, a gap of two is a crack.
const WIDE_CORRIDOR: u32 = 12;

/// How pale a line may be and still be ink. Pale lines may be walls, or ruling and watermarks.
#[derive(Clone, Copy, PartialEq)]
pub enum Threshold {
    /// Every line that can be seen.
    Pale,
    /// Dark pixels, and among thin walls the lines that smoothing has made grey.
    Smoothed,
    /// Only dark pixels.
    Dark,
}

pub fn ink(shades: &Shades, threshold: Threshold) -> Mask {
    let dark = up_to(shades, HALF);
    match threshold {
        Threshold::Pale => pale_lines(shades, &dark)
            .with(&ridges(shades, SMOOTHED_LINE))
            .with(&dark),
        Threshold::Smoothed if !is_thick(&dark) => dark.with(&ridges(shades, SMOOTHED_LINE)),
        _ => dark,
    }
}

/// The grey ink that is neither the fringe of a `dark` wall, which would only thicken that, nor
/// noise.
fn pale_lines(shades: &Shades, dark: &Mask) -> Mask {
    let pale = up_to(shades, PALE_LINE);
    let apart = pale
        .clone()
        .without(&dark.clone().dilated(Probe::Square, FRINGE));
    let apart = Regions::of(&apart, Touching::SidesAndCorners).mask_of(|piece| piece.area > 3);
    // Where a pale wall meets a dark one, the fringe is needed to join them.
    let walls = apart.dilated(Probe::Square, FRINGE).within(&pale);
    let pieces = Regions::of(
        &walls.with(&ridges(shades, PALE_LINE)),
        Touching::SidesAndCorners,
    );
    let beside_dark = dark.clone().dilated(Probe::Square, 1);
    let stands_alone = |piece: &Region| !pieces.cells(*piece).any(|cell| beside_dark.has(cell));
    let is_speck = |piece: &Region| {
        piece.area == 1 || (piece.bounds.longer_side() <= SPECK && stands_alone(piece))
    };
    pieces.mask_of(|piece| !is_speck(piece))
}

/// Whether nearly every pixel is plainly ink or plainly floor.
pub fn is_crisp(shades: &Shades) -> bool {
    let greys = up_to(shades, PLAINLY_FLOOR).without(&up_to(shades, PLAINLY_INK));
    greys.count() * 20 < up_to(shades, HALF).count()
}

/// `ink` with its cracks filled: floor that is no wider than two pixels and is tinted, among
/// corridors that are far wider. Ruling over a wall and a pen that skipped look like that. A real
/// passage has the floor's own shade.
pub fn without_cracks(ink: Mask, shades: &Shades) -> Mask {
    let closed = ink
        .clone()
        .dilated(Probe::Square, 1)
        .eroded(Probe::Square, 1);
    let filled = closed.within(&up_to(shades, TINTED)).with(&ink);
    let are_few = (ink.count() + 1..ink.count() * 3 / 2).contains(&filled.count());
    let has_wide_corridors =
        || Drawing::find(&filled).is_some_and(|drawing| drawing.widths.corridor >= WIDE_CORRIDOR);
    if are_few && has_wide_corridors() {
        filled
    } else {
        ink
    }
}

/// The pixels that are no lighter than a level.
fn up_to(shades: &Shades, percent: u32) -> Mask {
    let level = shades.level(percent);
    Mask::from_fn(shades.rows, shades.cols, |index| {
        shades.values[index] <= level
    })
}

/// Smoothing can spread a thin wall over two pixels, so that neither is dark. It is still darker
/// than both sides.
fn ridges(shades: &Shades, palest: u32) -> Mask {
    let values = &shades.values;
    let greys = shades.level(HALF) + 1..=shades.level(palest);
    let height = shades.level(RIDGE_HEIGHT) - shades.darkest;
    let is_ridge = |index: usize, stride: usize| {
        if index < 2 * stride || index + 2 * stride >= values.len() {
            return false;
        }
        let own = values[index];
        // The nearer pixel of a side may be the wall's other half.
        let is_lighter = |near: u8, far: u8| near >= own && near.max(far) - own > height;
        is_lighter(values[index - stride], values[index - 2 * stride])
            && is_lighter(values[index + stride], values[index + 2 * stride])
    };
    Mask::from_fn(shades.rows, shades.cols, |index| {
        greys.contains(&values[index])
            && (is_ridge(index, 1) || is_ridge(index, shades.cols as usize))
    })
}

/// Whether a good part of the ink has ink two pixels away on every side.
fn is_thick(dark: &Mask) -> bool {
    dark.core(2).count() * 3 > dark.count()
}
