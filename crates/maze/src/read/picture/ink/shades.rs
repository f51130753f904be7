//! A shade for each pixel, as if the picture were evenly lit.

use super::contrast::extremes;
use super::lighting::even_out;
use crate::Cell;
use crate::read::options::Ink;
use crate::read::picture::decode::Pixels;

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
            for shade in &mut values {
                *shade = 255 - *shade;
            }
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
    // The weights of luma (0.30, 0.59 and 0.11), in 256ths.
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
