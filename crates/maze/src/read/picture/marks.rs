//! Stage 2: the coloured patches that may mark the ends.
//!
//! Marks are small, compact and few. Walls and floors are long or many, whatever their colour.

use super::decode::Pixels;
use super::drawing::Drawing;
use super::lighting::Shades;
use crate::Cell;
use crate::raster::{Bounds, Mask, Probe, Regions, Touching};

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
const MAX_MARKS_OF_A_HUE: usize = 8;
/// A hue in more pieces is texture or text, and not worth grouping.
const MAX_PATCHES: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Hue {
    Red,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Hue {
    const ALL: [Self; 5] = [
        Self::Red,
        Self::Yellow,
        Self::Green,
        Self::Blue,
        Self::Purple,
    ];

    pub fn name(self) -> &'static str {
        ["red", "yellow or orange", "green", "blue", "purple"][self as usize]
    }

    fn of(colour @ [red, green, blue, opacity]: [u8; 4], least_chroma: u8) -> Option<Self> {
        let brightest = brightness(colour);
        let chroma = chroma(colour);
        if chroma < least_chroma || opacity == 0 {
            return None;
        }
        let turn =
            |toward: u8, from: u8| 60 * (i32::from(toward) - i32::from(from)) / i32::from(chroma);
        let degrees = match brightest {
            _ if brightest == red => turn(green, blue).rem_euclid(360),
            _ if brightest == green => 120 + turn(blue, red),
            _ => 240 + turn(red, green),
        };
        Some(match degrees {
            22..70 => Self::Yellow,
            70..170 => Self::Green,
            170..262 => Self::Blue,
            262..330 => Self::Purple,
            _ => Self::Red,
        })
    }
}

#[derive(Clone)]
pub struct Mark {
    pub hue: Hue,
    pub bounds: Bounds,
    pub cells: Vec<Cell>,
    /// The pixels round it that blur has tinted with its hue.
    fringe: Vec<Cell>,
    /// Whether it is filled and about as wide as high, so that it is no piece of a wall even where
    /// it touches one.
    pub is_solid: bool,
}

impl Mark {
    /// Whether it is a green or a red spot, as the documented marks are.
    pub fn is_plain(&self) -> bool {
        matches!(self.hue, Hue::Green | Hue::Red) && self.is_solid
    }

    /// The side of the largest square in it, to within a pixel.
    fn thickness(&self) -> u32 {
        let Bounds { first, .. } = self.bounds;
        let mut shape = Mask::empty(self.bounds.height(), self.bounds.width());
        for cell in &self.cells {
            shape.set(Cell::new(cell.row - first.row, cell.col - first.col), true);
        }
        let outside = shape.edge().with(&shape.clone().inverted());
        let fits = |&radius: &u32| {
            outside.clone().dilated(Probe::Square, radius).count() < shape.frame().area()
        };
        2 * (0..).take_while(fits).count() as u32 + 2
    }

    /// Its pixel that is nearest to its centre of mass.
    pub fn middle(&self) -> Cell {
        let count = self.cells.len() as i128;
        let row_sum: i128 = self.cells.iter().map(|cell| i128::from(cell.row)).sum();
        let col_sum: i128 = self.cells.iter().map(|cell| i128::from(cell.col)).sum();
        let off_centre = |cell: &Cell| {
            (i128::from(cell.row) * count - row_sum).pow(2)
                + (i128::from(cell.col) * count - col_sum).pow(2)
        };
        self.cells
            .iter()
            .copied()
            .min_by_key(|cell| (off_centre(cell), *cell))
            .unwrap_or_default()
    }
}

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
    has_coloured_walls: bool,
}

impl Colours {
    pub fn of(pixels: &Pixels) -> Self {
        if pixels.is_grey() {
            return Self::default();
        }
        let mut colours = Self::with_pixels(pixels, is_bright_colour);
        // Compression scatters the hue of dull walls about, and a vivid mark of that hue is lost
        // among the specks.
        if colours.marks.len() != 2 || colours.is_colourful {
            let vivid = Self::with_pixels(pixels, |colour| {
                is_bright_colour(colour) && chroma(colour) >= PURE_CHROMA
            });
            if vivid.marks.len() == 2 && vivid.strays.is_empty() && !vivid.has_coloured_walls {
                colours = Self {
                    has_coloured_walls: colours.has_coloured_walls,
                    ..vivid
                };
            }
        }
        // A shadow dims a mark, but leaves its colour as pure.
        if colours.marks.len() < 2 {
            let dim = Self::with_pixels(pixels, |colour| {
                is_bright_colour(colour) || is_dim_colour(colour)
            })
            .marks;
            let is_new = |mark: &Mark| {
                mark.is_solid
                    && colours
                        .marks
                        .iter()
                        .all(|known| known.bounds.gap_to(mark.bounds) > 0)
            };
            let dim: Vec<Mark> = dim.into_iter().filter(is_new).collect();
            if colours.marks.len() + dim.len() == 2 {
                colours
                    .strays
                    .retain(|stray| dim.iter().all(|mark| mark.bounds.gap_to(*stray) > 0));
                colours.marks.extend(dim);
            }
        }
        let frame = Bounds {
            first: Cell::default(),
            last: Cell::new(pixels.rows() - 1, pixels.cols() - 1),
        };
        for mark in &mut colours.marks {
            let is_tinted = |&cell: &Cell| Hue::of(pixels.at(cell), MIN_TINT) == Some(mark.hue);
            mark.fringe = mark
                .bounds
                .grown(FRINGE, frame)
                .cells()
                .filter(is_tinted)
                .collect();
        }
        colours
    }

    fn with_pixels(pixels: &Pixels, is_coloured: impl Fn([u8; 4]) -> bool) -> Self {
        let mut marks = Vec::new();
        let mut strays = Vec::new();
        let mut busy_hues = 0;
        for (hue, mask) in Hue::ALL.into_iter().zip(masks_by_hue(pixels, is_coloured)) {
            match marks_of(hue, &mask) {
                Some((own_marks, own_strays)) => {
                    marks.extend(own_marks);
                    strays.extend(own_strays);
                }
                None => busy_hues += usize::from(mask.count() * 500 > mask.frame().area()),
            }
        }
        marks.retain(|mark| {
            mark.cells.len() >= 6
                || mark
                    .cells
                    .iter()
                    .all(|&cell| chroma(pixels.at(cell)) >= PURE_CHROMA)
        });
        let marks = join_two_toned(marks);
        let things = marks.len() + strays.len() + 4 * busy_hues;
        let hues = Hue::ALL
            .iter()
            .filter(|&&hue| marks.iter().any(|mark| mark.hue == hue))
            .count()
            + busy_hues;
        let has_coloured_walls = busy_hues > 0 || things >= 6;
        if has_coloured_walls {
            strays.clear();
        }
        Self {
            marks,
            strays,
            is_colourful: things >= 8 && hues >= 3,
            has_coloured_walls,
        }
    }
}

fn brightness([red, green, blue, _]: [u8; 4]) -> u8 {
    red.max(green).max(blue)
}

fn chroma(colour @ [red, green, blue, _]: [u8; 4]) -> u8 {
    brightness(colour) - red.min(green).min(blue)
}

fn is_bright_colour(colour: [u8; 4]) -> bool {
    chroma(colour) >= MIN_CHROMA && brightness(colour) >= MIN_BRIGHTNESS && colour[3] >= 100
}

fn is_dim_colour(colour: [u8; 4]) -> bool {
    chroma(colour) >= MIN_CHROMA / 2 && chroma(colour) >= brightness(colour) / 2 && colour[3] >= 100
}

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

fn ground_colours(pixels: &Pixels) -> Vec<[u8; 4]> {
    let mut bins = vec![(0, [0; 4]); 8 * 8 * 8];
    for colour in pixels
        .sample()
        .map(|index| pixels.rgba(index))
        .filter(|colour| colour[3] > 0)
    {
        let bin = colour[..3]
            .iter()
            .fold(0, |bin, &channel| bin * 8 + usize::from(channel / 32));
        bins[bin] = (bins[bin].0 + 1, colour);
    }
    let least = (pixels.sample().count() * GROUND_PERCENT / 100).max(2);
    bins.into_iter()
        .filter(|&(count, _)| count > least)
        .map(|(_, colour)| colour)
        .collect()
}

/// Patches of one hue that stand together, as the letters of a word do.
struct Group {
    bounds: Bounds,
    area: u64,
    patches: Vec<usize>,
}

/// The marks and the strays of one hue. `None` if it is that of walls or of many things.
fn marks_of(hue: Hue, mask: &Mask) -> Option<(Vec<Mark>, Vec<Bounds>)> {
    let regions = Regions::of(mask, Touching::SidesAndCorners);
    if regions.all.len() > MAX_PATCHES {
        return None;
    }
    let frame = mask.frame();
    let is_compact = |group: &Group| {
        let bounds = group.bounds;
        let is_small = bounds.longer_side() <= frame.longer_side().div_ceil(4);
        let is_stout = bounds.longer_side() <= 5 * bounds.height().min(bounds.width());
        is_small && is_stout && group.area * 5 >= bounds.area()
    };
    let (mut compact, others): (Vec<Group>, Vec<Group>) =
        groups_of(&regions).into_iter().partition(is_compact);
    let largest = compact.iter().map(|group| group.area).max().unwrap_or(0);
    compact.retain(|group| group.area * 4 >= largest);
    // One long patch may be a heading. Many, or a sprawling one, are walls, and then so are the
    // short ones.
    let is_sprawling = |group: &Group| group.bounds.area() * 8 > frame.area();
    let long_ones = others
        .iter()
        .filter(|group| group.area * 2 >= largest)
        .count();
    if compact.len() > MAX_MARKS_OF_A_HUE || long_ones > 3 || others.iter().any(is_sprawling) {
        return None;
    }
    let mark = |group: Group| {
        let Group {
            bounds,
            area,
            patches,
        } = group;
        let cells = patches
            .into_iter()
            .flat_map(|id| regions.cells(regions.all[id]))
            .collect();
        let is_squat = 2 * bounds.longer_side() <= 5 * bounds.height().min(bounds.width());
        Mark {
            hue,
            bounds,
            cells,
            fringe: Vec::new(),
            is_solid: is_squat && area * 100 >= bounds.area() * 45,
        }
    };
    let strays = others
        .iter()
        .filter(|group| group.area >= 20)
        .map(|group| group.bounds)
        .collect();
    Some((compact.into_iter().map(mark).collect(), strays))
}

fn groups_of(regions: &Regions) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for patch in &regions.all {
        let mut group = Group {
            bounds: patch.bounds,
            area: patch.area,
            patches: vec![patch.id],
        };
        let is_beside = |other: &mut Group| {
            other.bounds.gap_to(patch.bounds) * 2
                < patch.bounds.longer_side().min(other.bounds.longer_side())
        };
        for other in groups.extract_if(.., is_beside) {
            group.bounds = group.bounds.joined(other.bounds);
            group.area += other.area;
            group.patches.extend(other.patches);
        }
        groups.push(group);
    }
    groups
}

/// A mark whose colour lies between two hues, or that has a rim of another, falls into pieces that
/// overlap.
fn join_two_toned(mut marks: Vec<Mark>) -> Vec<Mark> {
    marks.sort_by_key(|mark| std::cmp::Reverse(mark.cells.len()));
    let mut joined: Vec<Mark> = Vec::new();
    for mark in marks {
        let is_part_of = |larger: &&mut Mark| {
            let is_speck = mark.cells.len() * 4 < larger.cells.len();
            larger.bounds.contains(mark.bounds.middle())
                || (is_speck && larger.bounds.gap_to(mark.bounds) <= 1)
        };
        match joined.iter_mut().find(is_part_of) {
            Some(larger) => {
                larger.bounds = larger.bounds.joined(mark.bounds);
                larger.cells.extend(mark.cells);
            }
            None => joined.push(mark),
        }
    }
    joined
}

/// Takes the marks out of `ink`, each with its outline if it has one. The candidates that are
/// pieces of a wall stay in, and become strays.
pub fn lift_off(ink: Mask, candidates: &Colours, shades: &Shades) -> (Mask, Colours) {
    if candidates.marks.is_empty() {
        return (ink, candidates.clone());
    }
    let regions = Regions::of(&ink, Touching::SidesAndCorners);
    // Among coloured walls a short piece is squat too, but it is no thicker than the rest.
    let widths = candidates
        .has_coloured_walls
        .then(|| Drawing::find(&ink))
        .flatten()
        .map(|drawing| drawing.widths);
    let least_thickness = widths.map_or(0, |widths| (2 * widths.wall).min(widths.corridor * 2 / 3));
    let mut marks = Vec::new();
    let mut strays = candidates.strays.clone();
    let mut loose_ink = std::collections::HashSet::new();
    for mark in &candidates.marks {
        let room = mark
            .bounds
            .grown(mark.bounds.longer_side() / 2 + 2, ink.frame());
        let around = |&cell: &Cell| Bounds::of(cell).grown(1, ink.frame()).cells();
        let mut touches_wall = false;
        let mut own_ink = std::collections::HashSet::new();
        for region in mark
            .cells
            .iter()
            .flat_map(around)
            .filter_map(|cell| regions.at(cell))
        {
            // What is solid and no part of the mark is an obstacle beside it.
            let is_rim = region
                .bounds
                .grown(1, ink.frame())
                .contains(mark.bounds.middle())
                || !mark.is_solid;
            if room.encloses(region.bounds) && is_rim && mark.cells.len() > 4 {
                own_ink.insert(region.id);
            } else {
                touches_wall = true;
            }
        }
        if !touches_wall || (mark.is_solid && mark.thickness() >= least_thickness) {
            loose_ink.extend(own_ink);
            marks.push(mark.clone());
        } else if !candidates.has_coloured_walls {
            strays.push(mark.bounds);
        }
    }
    let mut walls = regions.mask_of(|region| !loose_ink.contains(&region.id));
    for mark in &marks {
        // A tint that is inkier than the mark itself lies on a wall.
        let own_shade = shades.at(mark.middle());
        let on_floor = mark
            .fringe
            .iter()
            .filter(|&&cell| shades.at(cell) >= own_shade.min(shades.level(50)));
        for cell in mark.cells.iter().chain(on_floor) {
            walls.set(*cell, false);
        }
    }
    (
        walls,
        Colours {
            marks,
            strays,
            ..*candidates
        },
    )
}
