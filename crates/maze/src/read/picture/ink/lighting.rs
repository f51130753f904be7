//! Taking shadows out of a picture.
//!
//! Light multiplies what it falls on. So the light is estimated as the picture without its dark
//! lines, which a grey closing gives (the maximum of a neighbourhood, and then the minimum), and
//! each pixel is divided by it. Unlike a blur, a closing keeps the sharp edge of a shadow. With
//! light ink that closing follows the lines themselves, and an opening (the minimum, and then the
//! maximum) gives the ground, which is taken off first.

use super::blocks::Blocks;
use super::contrast::{MIN_CONTRAST, extremes};
use crate::read::options::Ink;

/// The light is estimated on a grid of about so many blocks along the longer side.
const BLOCKS: usize = 800;
/// With a smaller share of the lines in dim light, the light is even enough.
const UNEVEN_PERCENT: usize = 2;
/// With this share, the picture has a shadow worth telling of.
const SHADOW_PERCENT: usize = 15;

/// Divides by the light if that is uneven where there are lines, and says whether many of them were
/// in shadow.
pub fn even_out(shades: &mut [u8], cols: usize, ink: Ink) -> bool {
    let rows = shades.len() / cols;
    let block_side = rows.max(cols).div_ceil(BLOCKS);
    let lighting = Lighting::estimate(shades, cols, block_side, ink);
    let dim_percent = lighting.percent_of_lines_dim();
    if dim_percent < UNEVEN_PERCENT || lighting.is_dark_by_design() {
        return false;
    }

    let ground = lighting.darkest.opened().values;
    for (row, line) in shades.chunks_mut(cols).enumerate() {
        let first_block = row / block_side * lighting.darkest.width;
        for (block, part) in (first_block..).zip(line.chunks_mut(block_side)) {
            let (black, white) = lighting.black_and_white(block, ground[block]);
            let range = u32::from(white - black).max(1);
            for shade in part {
                let stretched = u32::from(shade.saturating_sub(black)) * 255 / range;
                *shade = stretched.min(255) as u8;
            }
        }
    }
    dim_percent >= SHADOW_PERCENT
}

/// The light on a picture, block by block.
struct Lighting {
    ink: Ink,
    /// The lightest and the darkest pixel of each block.
    lightest: Blocks,
    darkest: Blocks,
    /// The picture without its dark lines.
    light: Vec<u8>,
    /// The light without its narrow bright parts.
    broad_light: Vec<u8>,
    /// The extremes of the whole picture.
    dark: u8,
    bright: u8,
}

impl Lighting {
    fn estimate(shades: &[u8], cols: usize, block_side: usize, ink: Ink) -> Self {
        let lightest = Blocks::of(shades, cols, block_side, u8::max);
        let darkest = Blocks::of(shades, cols, block_side, u8::min);
        let closed = lightest.closed();
        let (dark, bright) = extremes(shades);
        Self {
            ink,
            lightest,
            darkest,
            broad_light: closed.opened().values,
            light: closed.values,
            dark,
            bright,
        }
    }

    /// Grey ruling on a dark area is too narrow to outlast an opening. It is no sign of a shadow.
    fn is_ruling(&self, block: usize) -> bool {
        let nearly_dark = self.dark.saturating_add(MIN_CONTRAST / 2);
        self.ink == Ink::Dark && self.broad_light[block] <= nearly_dark
    }

    fn has_line(&self, block: usize) -> bool {
        let least_contrast = match self.ink {
            Ink::Dark => (self.bright - self.dark) / 8,
            Ink::Light => (self.bright - self.dark) / 4,
        };
        let light = self.light[block];
        let contrast = light - self.darkest.values[block];
        contrast > (light / 4).max(least_contrast) && !self.is_ruling(block)
    }

    fn is_dim(&self, block: usize) -> bool {
        let lit_percent = match self.ink {
            Ink::Dark => 85,
            // Smoothing alone dims a thin light line a little.
            Ink::Light => 70,
        };
        u32::from(self.light[block]) * 100 < u32::from(self.bright) * lit_percent
    }

    /// Only lines count, since a dark area without any is a thick wall or a ground, and no shadow.
    fn percent_of_lines_dim(&self) -> usize {
        let blocks = self.light.len();
        let lines = (0..blocks).filter(|&block| self.has_line(block));
        let dim_lines = lines.clone().filter(|&block| self.is_dim(block)).count();
        // A few stray lines are no share to judge by.
        let all_lines = lines.count().max(blocks / 100).max(1);
        dim_lines * 100 / all_lines
    }

    /// In a shadow the floor is still most of what there is. Where the ruling is close, the closing
    /// is not like that.
    fn is_dark_by_design(&self) -> bool {
        let is_floor = |&block: &usize| {
            u32::from(self.lightest.values[block]) * 10 >= u32::from(self.light[block]) * 8
        };
        let dim =
            (0..self.light.len()).filter(|&block| self.is_dim(block) && !self.is_ruling(block));
        self.ink == Ink::Dark && dim.clone().filter(is_floor).count() * 3 < dim.count()
    }

    /// The shades of a block that become black and white. Their bounds keep the noise of an empty
    /// area from being stretched into lines.
    fn black_and_white(&self, block: usize, ground: u8) -> (u8, u8) {
        let Self { dark, bright, .. } = *self;
        let light = self.light[block];
        match self.ink {
            Ink::Dark => {
                let least_white = dark.saturating_add(MIN_CONTRAST).clamp(bright / 5, bright);
                (0, light.max(least_white))
            }
            Ink::Light => {
                let third = (bright - dark) / 3;
                let ground = ground.min(dark + third);
                (ground + third / 5, light.max(ground + third))
            }
        }
    }
}
