//! Stage 3: a shade for each pixel, as if the picture were evenly lit.
//!
//! Light multiplies what it falls on. So the light is estimated as the picture without its dark lines, which a grey
//! closing gives (the maximum of a neighbourhood, and then the minimum), and each pixel is divided by it. Unlike a
//! blur, a closing keeps the sharp edge of a shadow.

use super::decode::Pixels;
use crate::{Cell, Ink};

/// The light is estimated on a grid of about so many blocks along the longer side.
const BLOCKS: usize = 320;
/// Dark lines are narrower than twice this many blocks, and shadows wider.
const RADIUS: usize = 9;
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
        let mut values: Vec<u8> = (0..pixels.count()).map(|index| shade_of(pixels.rgba(index), ink, shading)).collect();
        let had_shadow = even_out(&mut values, pixels.cols() as usize);
        if ink == Ink::Light {
            values.iter_mut().for_each(|shade| *shade = 255 - *shade);
        }
        let (darkest, lightest) = extremes(&values);
        Self { rows: pixels.rows(), cols: pixels.cols(), values, darkest, lightest, had_shadow }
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
    shades.iter().for_each(|&shade| counts[usize::from(shade)] += 1);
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

/// Divides by the light if that is uneven where there are lines, and says whether it did.
fn even_out(shades: &mut [u8], cols: usize) -> bool {
    let rows = shades.len() / cols;
    let block = rows.max(cols).div_ceil(BLOCKS);
    let width = cols.div_ceil(block);
    let mut lightest = vec![0; width * rows.div_ceil(block)];
    let mut darkest = vec![255; lightest.len()];
    for (row, line) in shades.chunks(cols).enumerate() {
        for (index, part) in (row / block * width..).zip(line.chunks(block)) {
            lightest[index] = part.iter().copied().fold(lightest[index], u8::max);
            darkest[index] = part.iter().copied().fold(darkest[index], u8::min);
        }
    }
    let light = filtered(&filtered(&lightest, width, u8::max), width, u8::min);

    // A dark area without lines in it is a thick wall or a ground, and no shadow.
    let (ink, paper) = extremes(shades);
    let has_line = |index: usize| light[index] - darkest[index] > (light[index] / 4).max(MIN_CONTRAST / 2);
    let is_dim = |index: &usize| u32::from(light[*index]) * 100 < u32::from(paper) * 85;
    let lines = (0..light.len()).filter(|&index| has_line(index));
    if lines.clone().filter(is_dim).count() * 50 <= lines.count() {
        return false;
    }
    let least_light = ink.saturating_mul(2).saturating_add(MIN_CONTRAST).min(paper);
    for (row, line) in shades.chunks_mut(cols).enumerate() {
        for (index, part) in (row / block * width..).zip(line.chunks_mut(block)) {
            let light = u32::from(light[index].max(least_light));
            part.iter_mut().for_each(|shade| *shade = (u32::from(*shade) * 255 / light).min(255) as u8);
        }
    }
    true
}

/// Each value combined with all in the square round it: along the rows first, and then along the columns.
fn filtered(values: &[u8], width: usize, combine: fn(u8, u8) -> u8) -> Vec<u8> {
    let height = values.len() / width;
    let around = |at: usize, len: usize| at.saturating_sub(RADIUS)..len.min(at + RADIUS + 1);
    let along_row = |index: usize| {
        let row = &values[index / width * width..][..width];
        row[around(index % width, width)].iter().copied().fold(values[index], combine)
    };
    let wide: Vec<u8> = (0..values.len()).map(along_row).collect();
    let along_column =
        |index: usize| around(index / width, height).map(|row| wide[row * width + index % width]).fold(wide[index], combine);
    (0..values.len()).map(along_column).collect()
}
