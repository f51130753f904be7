//! Stage 4: which pixels are ink.

use super::lighting::Shades;
use crate::raster::{Mask, Probe};

/// Levels in percent of the way from the ink to the floor.
const HALF: u32 = 50;
const SMOOTHED_LINE: u32 = 70;
const PALE_LINE: u32 = 80;
/// A line is darker than both its sides by this much.
const RIDGE_HEIGHT: u32 = 15;
/// The grey edge of a dark line is at most this many pixels wide.
const FRINGE: u32 = 2;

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
        Threshold::Pale => {
            // A fringe would only thicken its wall. But where a pale wall meets a dark one, it must be kept.
            let pale = up_to(shades, PALE_LINE);
            let pale_walls = pale.clone().without(&dark.clone().dilated(Probe::Square, FRINGE));
            let pale_walls = pale_walls.dilated(Probe::Square, FRINGE).within(&pale);
            dark.with(&pale_walls).with(&ridges(shades, PALE_LINE))
        }
        Threshold::Smoothed if !is_thick(&dark) => dark.with(&ridges(shades, SMOOTHED_LINE)),
        _ => dark,
    }
}

/// Whether nearly every pixel is plainly ink or plainly floor.
pub fn is_crisp(shades: &Shades) -> bool {
    let greys = up_to(shades, 85).without(&up_to(shades, 15));
    greys.count() * 20 < up_to(shades, HALF).count()
}

fn up_to(shades: &Shades, percent: u32) -> Mask {
    let level = shades.level(percent);
    Mask::from_fn(shades.rows, shades.cols, |index| shades.values[index] <= level)
}

/// Smoothing can spread a thin wall over two pixels, so that neither is dark. It is still darker than both sides.
fn ridges(shades: &Shades, palest: u32) -> Mask {
    let values = &shades.values;
    let greys = shades.level(HALF) + 1..=shades.level(palest);
    let height = shades.level(RIDGE_HEIGHT) - shades.darkest;
    let is_ridge = |index: usize, stride: usize| {
        let (Some(before), Some(&after)) = (index.checked_sub(2 * stride), values.get(index + 2 * stride)) else {
            return false;
        };
        let sides = [(values[index - stride], values[before]), (values[index + stride], after)];
        sides.iter().all(|&(near, far)| near >= values[index] && near.max(far) - values[index] > height)
    };
    Mask::from_fn(shades.rows, shades.cols, |index| {
        greys.contains(&values[index]) && (is_ridge(index, 1) || is_ridge(index, shades.cols as usize))
    })
}

/// Whether a good part of the ink has ink two pixels away on every side.
fn is_thick(dark: &Mask) -> bool {
    let sides = [(0, 2), (0, -2), (2, 0), (-2, 0)];
    let deep = sides.into_iter().fold(dark.clone(), |deep, (down, right)| deep.within(&dark.moved(down, right)));
    deep.count() * 3 > dark.count()
}
