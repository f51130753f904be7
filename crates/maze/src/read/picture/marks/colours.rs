//! What has a colour in a picture.

use super::hue::{Hue, brightness, chroma};
use super::mark::Mark;
use super::patches::{join_two_toned, marks_of};
use crate::Cell;
use crate::raster::{Bounds, Mask};
use crate::read::picture::decode::Pixels;

/// The least difference between a coloured pixel's channels, and the least value of its strongest.
const MIN_CHROMA: u8 = 56;
const MIN_BRIGHTNESS: u8 = 90;
/// Noise has faint colours, and a mark of a pixel or two has a strong one.
const PURE_CHROMA: u8 = 120;
/// Blur spreads a mark's hue so many pixels, with at least this much chroma.
const FRINGE: u32 = 3;
const MIN_TINT: u8 = 10;
/// A colour that covers this share of the picture is that of its ground or its walls.
const GROUND_PERCENT: usize = 14;
/// A colour is the ground's if no channel differs by more.
const SAME_COLOUR: u8 = 48;
/// A pixel that is more transparent has no colour.
const MIN_OPACITY: u8 = 100;
/// A mark of fewer pixels must be of a pure colour.
const MIN_FAINT_MARK: usize = 6;
/// A hue that is all over the picture counts as so many coloured things.
const THINGS_PER_BUSY_HUE: usize = 4;
/// With so many coloured things, some must be walls.
const THINGS_FOR_WALLS: usize = 6;
/// So many things, in so many hues, make a picture colourful.
const COLOURFUL_THINGS: usize = 8;
const COLOURFUL_HUES: usize = 3;
/// To find the commonest colours, each channel is cut into so many ranges.
const BINS_PER_CHANNEL: usize = 8;

/// What has a colour in a picture, beside its ground.
#[derive(Clone, Default)]
pub struct Colours {
    /// Whether one counts also depends on the walls and the outline, which are not known yet.
    pub marks: Vec<Mark>,
    /// The patches that are no marks, but too few of their hue to be walls.
    pub strays: Vec<Bounds>,
    /// Whether several hues are all over it, as in a cartoon.
    pub is_colourful: bool,
    /// Whether so much is coloured that some of it must be walls.
    pub(super) has_coloured_walls: bool,
}

impl Colours {
    pub fn of(pixels: &Pixels) -> Self {
        if pixels.is_grey() {
            return Self::default();
        }
        let mut colours = Self::with_pixels(pixels, is_bright_colour);
        if colours.marks.len() != 2 || colours.is_colourful {
            colours.prefer_vivid_pair(pixels);
        }
        if colours.marks.len() < 2 {
            colours.complete_with_dim_marks(pixels);
        }
        let frame = Bounds::whole(pixels.rows(), pixels.cols());
        for mark in &mut colours.marks {
            let is_tinted = |&cell: &Cell| Hue::of(pixels.at(cell), MIN_TINT) == Some(mark.hue);
            let around = mark.bounds.grown(FRINGE, frame);
            mark.fringe = around.cells().filter(is_tinted).collect();
        }
        colours
    }

    /// Compression scatters the hue of dull walls about, and a vivid mark of that hue is lost among
    /// the specks. So the vivid pixels are tried alone.
    fn prefer_vivid_pair(&mut self, pixels: &Pixels) {
        let is_vivid = |colour| is_bright_colour(colour) && chroma(colour) >= PURE_CHROMA;
        let vivid = Self::with_pixels(pixels, is_vivid);
        if vivid.marks.len() == 2 && vivid.strays.is_empty() && !vivid.has_coloured_walls {
            *self = Self {
                has_coloured_walls: self.has_coloured_walls,
                ..vivid
            };
        }
    }

    /// A shadow dims a mark, but leaves its colour as pure. Such marks count if they make up a
    /// pair.
    fn complete_with_dim_marks(&mut self, pixels: &Pixels) {
        let is_coloured = |colour| is_bright_colour(colour) || is_dim_colour(colour);
        let is_apart = |mark: &Mark, other: Bounds| mark.bounds.gap_to(other) > 0;
        let mut dim = Self::with_pixels(pixels, is_coloured).marks;
        dim.retain(|mark| {
            mark.is_solid && self.marks.iter().all(|known| is_apart(mark, known.bounds))
        });
        if self.marks.len() + dim.len() == 2 {
            self.strays
                .retain(|&stray| dim.iter().all(|mark| is_apart(mark, stray)));
            self.marks.extend(dim);
        }
    }

    fn with_pixels(pixels: &Pixels, is_coloured: impl Fn([u8; 4]) -> bool) -> Self {
        let mut marks = Vec::new();
        let mut strays = Vec::new();
        let mut busy_hues = 0;
        for (hue, mask) in Hue::ALL.into_iter().zip(masks_by_hue(pixels, is_coloured)) {
            if let Some((own_marks, own_strays)) = marks_of(hue, &mask) {
                marks.extend(own_marks);
                strays.extend(own_strays);
            } else if mask.count() * 500 > mask.frame().area() {
                busy_hues += 1;
            }
        }
        let is_pure = |&cell: &Cell| chroma(pixels.at(cell)) >= PURE_CHROMA;
        marks.retain(|mark| mark.cells.len() >= MIN_FAINT_MARK || mark.cells.iter().all(is_pure));
        let marks = join_two_toned(marks);

        let has_mark = |&hue: &Hue| marks.iter().any(|mark| mark.hue == hue);
        let hues = Hue::ALL.into_iter().filter(has_mark).count() + busy_hues;
        let things = marks.len() + strays.len() + THINGS_PER_BUSY_HUE * busy_hues;
        let has_coloured_walls = busy_hues > 0 || things >= THINGS_FOR_WALLS;
        if has_coloured_walls {
            strays.clear();
        }
        Self {
            marks,
            strays,
            is_colourful: things >= COLOURFUL_THINGS && hues >= COLOURFUL_HUES,
            has_coloured_walls,
        }
    }
}

fn is_bright_colour(colour: [u8; 4]) -> bool {
    chroma(colour) >= MIN_CHROMA && brightness(colour) >= MIN_BRIGHTNESS && colour[3] >= MIN_OPACITY
}

fn is_dim_colour(colour: [u8; 4]) -> bool {
    chroma(colour) >= MIN_CHROMA / 2
        && chroma(colour) >= brightness(colour) / 2
        && colour[3] >= MIN_OPACITY
}

/// The coloured pixels of each hue, without those that have a colour of the ground.
fn masks_by_hue(pixels: &Pixels, is_coloured: impl Fn([u8; 4]) -> bool) -> [Mask; 5] {
    let grounds = ground_colours(pixels);
    let mut masks = Hue::ALL.map(|_| Mask::empty(pixels.rows(), pixels.cols()));
    for (index, cell) in masks[0].frame().cells().enumerate() {
        let colour = pixels.rgba(index);
        let is_like = |ground: &[u8; 4]| {
            let most = SAME_COLOUR.min(chroma(colour) / 2);
            (0..3).all(|channel| ground[channel].abs_diff(colour[channel]) <= most)
        };
        if is_coloured(colour)
            && !grounds.iter().any(is_like)
            && let Some(hue) = Hue::of(colour, 1)
        {
            masks[hue as usize].set(cell, true);
        }
    }
    masks
}

/// The colours that cover much of the picture.
fn ground_colours(pixels: &Pixels) -> Vec<[u8; 4]> {
    // A histogram of like colours. Each bin has its count, and its latest colour to stand for all.
    let mut bins = vec![(0, [0; 4]); BINS_PER_CHANNEL.pow(3)];
    let range_of = |channel: u8| usize::from(channel) * BINS_PER_CHANNEL / 256;
    for index in pixels.sample() {
        let colour @ [red, green, blue, opacity] = pixels.rgba(index);
        if opacity == 0 {
            continue;
        }
        let bin = (range_of(red) * BINS_PER_CHANNEL + range_of(green)) * BINS_PER_CHANNEL
            + range_of(blue);
        let (count, latest) = &mut bins[bin];
        *count += 1;
        *latest = colour;
    }
    let least = (pixels.sample().count() * GROUND_PERCENT / 100).max(2);
    bins.into_iter()
        .filter(|&(count, _)| count > least)
        .map(|(_, colour)| colour)
        .collect()
}
