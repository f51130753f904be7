//! Stage 3: a shade for each pixel, as if the picture were evenly lit.
//!
//! Light multiplies what it falls on. So the light is estimated as the picture without its dark
//! lines, which a grey closing gives (the maximum of a neighbourhood, and then the minimum), and
//! each pixel is divided by it. Unlike a blur, a closing keeps the sharp edge of a shadow. With
//! light ink that closing follows the lines themselves, and an opening (the minimum, and then the
//! maximum) gives the ground, which is taken off first.

use super::decode::Pixels;
use crate::{Cell, Ink};

/// The light is estimated on a grid of about so many blocks along the longer side.
const BLOCKS: usize = 800;
/// Walls are narrower than this part of the longer side, and shadows wider.
const WIDEST_WALL: usize = 17;
/// Below this difference between the darkest and the lightest pixel, a picture is of one shade.
const MIN_CONTRAST: u8 = 24;

/// How a colour turns into a shade.
#[derive(Clone, Copy, PartialEq)]
pub enum Shading {
    /// Any strong colour leans toward the ink, so that a yellow wall on white is a wall.
    ColourIsInk,
    Lightness,
}

/// The ink is dark in it, whatever it was in the picture.
pub struct Shades {
    pub rows: u32,
    pub cols: u32,
    pub values: Vec<u8>,
    /// The darkest and the lightest shade that more than a few stray pixels have.
    pub darkest: u8,
    pub lightest: u8,
    pub had_shadow: bool,
}

impl Shades {
    pub fn of(pixels: &Pixels, ink: Ink, shading: Shading) -> Self {
        let mut values: Vec<u8> = (0..pixels.count())
            .map(|index| shade_of(pixels.rgba(index), ink, shading))
            .collect();
        let had_shadow = even_out(&mut values, pixels.cols() as usize, ink);
        if ink == Ink::Light {
            values.iter_mut().for_each(|shade| *shade = 255 - *shade);
        }
        let (darkest, lightest) = extremes(&values);
        Self {
            rows: pixels.rows(),
            cols: pixels.cols(),
            values,
            darkest,
            lightest,
            had_shadow,
        }
    }

    pub fn at(&self, cell: Cell) -> u8 {
        self.values[cell.row as usize * self.cols as usize + cell.col as usize]
    }

    /// The shade so many percent of the way from the ink to the floor.
    pub fn level(&self, percent: u32) -> u8 {
        self.darkest + (u32::from(self.lightest - self.darkest) * percent / 100) as u8
    }
}

/// What is transparent is floor.
#[inline]
fn shade_of([red, green, blue, opacity]: [u8; 4], ink: Ink, shading: Shading) -> u8 {
    let lightness = (u32::from(red) * 77 + u32::from(green) * 150 + u32::from(blue) * 29) >> 8;
    let (inkiest_channel, floor) = match ink {
        Ink::Dark => (red.min(green).min(blue), 255),
        Ink::Light => (red.max(green).max(blue), 0),
    };
    let shade = match shading {
        Shading::ColourIsInk => lightness.midpoint(inkiest_channel.into()),
        Shading::Lightness => lightness,
    };
    ((shade * u32::from(opacity) + floor * u32::from(255 - opacity)) / 255) as u8
}

fn extremes(shades: &[u8]) -> (u8, u8) {
    let mut counts = [0_usize; 256];
    shades
        .iter()
        .for_each(|&shade| counts[usize::from(shade)] += 1);
    let past_strays = |strays: usize, mut shades: Box<dyn Iterator<Item = u8>>| {
        let mut seen = 0;
        shades.find(|&shade| {
            seen += counts[usize::from(shade)];
            seen > strays
        })
    };
    // A small maze on a large page has little ink.
    for strays in [shades.len() / 200, shades.len() / 5000] {
        let darkest = past_strays(strays, Box::new(0..=255)).unwrap_or(0);
        let lightest = past_strays(strays, Box::new((0..=255).rev())).unwrap_or(255);
        if lightest.saturating_sub(darkest) >= MIN_CONTRAST {
            return (darkest, lightest);
        }
    }
    (0, 255)
}

/// Divides by the light if that is uneven where there are lines, and says whether many of them were
/// in shadow.
fn even_out(shades: &mut [u8], cols: usize, ink: Ink) -> bool {
    let block = (shades.len() / cols).max(cols).div_ceil(BLOCKS);
    let lightest = Blocks::of(shades, cols, block, u8::max);
    let darkest = Blocks::of(shades, cols, block, u8::min);
    let closed = lightest.filtered(u8::max).filtered(u8::min);
    let (dark, bright) = extremes(shades);

    // A dark area without lines in it is a thick wall or a ground, and no shadow. Nor is grey
    // ruling on a dark block, which is too narrow to outlast an opening.
    let broad = closed.filtered(u8::min).filtered(u8::max).values;
    let light = closed.values;
    let is_ruling =
        |index: usize| ink == Ink::Dark && broad[index] <= dark.saturating_add(MIN_CONTRAST / 2);
    let least_contrast = (bright - dark) / if ink == Ink::Dark { 8 } else { 4 };
    let has_line = |&index: &usize| {
        let contrast = light[index] - darkest.values[index];
        contrast > (light[index] / 4).max(least_contrast) && !is_ruling(index)
    };
    // Smoothing alone dims a thin light line a little.
    let lit_percent = if ink == Ink::Dark { 85 } else { 70 };
    let is_dim = |&index: &usize| u32::from(light[index]) * 100 < u32::from(bright) * lit_percent;
    let lines = (0..light.len()).filter(has_line);
    let dim_percent =
        lines.clone().filter(is_dim).count() * 100 / lines.count().max(light.len() / 100).max(1);

    // In a shadow the floor is still most of what there is. Where the ruling is close, the closing
    // is not like that.
    let is_floor =
        |&index: &usize| u32::from(lightest.values[index]) * 10 >= u32::from(light[index]) * 8;
    let dim = (0..light.len()).filter(|index| is_dim(index) && !is_ruling(*index));
    let is_mostly_dark = ink == Ink::Dark && dim.clone().filter(is_floor).count() * 3 < dim.count();
    if dim_percent < 2 || is_mostly_dark {
        return false;
    }

    // The bounds keep the noise of an empty area from being stretched into lines.
    let third = (bright - dark) / 3;
    let ground = darkest.filtered(u8::min).filtered(u8::max).values;
    let levels = |index: usize| match ink {
        Ink::Dark => (
            0,
            light[index].max(dark.saturating_add(MIN_CONTRAST).clamp(bright / 5, bright)),
        ),
        Ink::Light => {
            let ground = ground[index].min(dark + third);
            (ground + third / 5, light[index].max(ground + third))
        }
    };
    for (row, line) in shades.chunks_mut(cols).enumerate() {
        for (index, part) in (row / block * lightest.width..).zip(line.chunks_mut(block)) {
            let (black, white) = levels(index);
            for shade in part {
                *shade = (u32::from(shade.saturating_sub(black)) * 255
                    / u32::from(white - black).max(1))
                .min(255) as u8;
            }
        }
    }
    dim_percent >= 15
}

/// A picture with one value for each square block of pixels.
#[derive(Clone)]
struct Blocks {
    values: Vec<u8>,
    width: usize,
}

impl Blocks {
    fn of(shades: &[u8], cols: usize, block: usize, combine: impl Fn(u8, u8) -> u8) -> Self {
        let width = cols.div_ceil(block);
        let mut values = Vec::new();
        for band in shades.chunks(cols * block) {
            let mut line = band[..cols].to_vec();
            for row in band.chunks(cols).skip(1) {
                line.iter_mut()
                    .zip(row)
                    .for_each(|(own, &other)| *own = combine(*own, other));
            }
            values.extend(
                line.chunks(block)
                    .map(|part| part.iter().copied().fold(part[0], &combine)),
            );
        }
        Self { values, width }
    }

    /// Each value combined with all in a square round it that is wider than any wall. Each pass
    /// doubles the square.
    fn filtered(&self, combine: impl Fn(u8, u8) -> u8 + Copy) -> Self {
        let radius = (self.width.max(self.values.len() / self.width) / WIDEST_WALL / 2).max(4);
        let mut filtered = self.clone();
        let mut covered = 0;
        while covered < radius {
            let step = (covered + 1).min(radius - covered);
            filtered = filtered.spread(step, combine);
            covered += step;
        }
        filtered
    }

    /// Each value combined with the eight that are `step` away.
    fn spread(&self, step: usize, combine: impl Fn(u8, u8) -> u8) -> Self {
        let both_ways = |target: &mut [u8], source: &[u8], shift: usize| {
            let shift = shift.min(source.len());
            target
                .iter_mut()
                .zip(&source[shift..])
                .for_each(|(own, &other)| *own = combine(*own, other));
            target[shift..]
                .iter_mut()
                .zip(source)
                .for_each(|(own, &other)| *own = combine(*own, other));
        };
        let mut across = self.values.clone();
        for (target, source) in across
            .chunks_mut(self.width)
            .zip(self.values.chunks(self.width))
        {
            both_ways(target, source, step);
        }
        let mut values = across.clone();
        both_ways(&mut values, &across, step * self.width);
        Self {
            values,
            width: self.width,
        }
    }
}
