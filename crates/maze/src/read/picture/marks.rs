//! Stage 2: the coloured patches that may mark the ends.
//!
//! Marks are small, compact and few. Walls and floors are long or many, whatever their colour.

use super::decode::Pixels;
use super::lighting::Shades;
use crate::raster::{Bounds, Mask, Regions, Touching};
use crate::Cell;

/// The least difference between a coloured pixel's channels, and the least value of its strongest.
const MIN_CHROMA: u8 = 56;
const MIN_BRIGHTNESS: u8 = 90;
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
    const ALL: [Self; 5] = [Self::Red, Self::Yellow, Self::Green, Self::Blue, Self::Purple];

    pub fn name(self) -> &'static str {
        ["red", "yellow or orange", "green", "blue", "purple"][self as usize]
    }

    fn of([red, green, blue, opacity]: [u8; 4], least_chroma: u8) -> Option<Self> {
        let brightest = red.max(green).max(blue);
        let chroma = brightest - red.min(green).min(blue);
        if chroma < least_chroma || opacity == 0 {
            return None;
        }
        let turn = |toward: u8, from: u8| 60 * (i32::from(toward) - i32::from(from)) / i32::from(chroma);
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
    /// Whether it is filled and about as wide as high, so that it is no piece of a wall even where it touches one.
    pub is_solid: bool,
}

impl Mark {
    /// Its pixel that is nearest to its centre of mass.
    pub fn middle(&self) -> Cell {
        let count = self.cells.len() as i128;
        let row_sum: i128 = self.cells.iter().map(|cell| i128::from(cell.row)).sum();
        let col_sum: i128 = self.cells.iter().map(|cell| i128::from(cell.col)).sum();
        let off_centre = |cell: &Cell| {
            (i128::from(cell.row) * count - row_sum).pow(2) + (i128::from(cell.col) * count - col_sum).pow(2)
        };
        self.cells.iter().copied().min_by_key(|cell| (off_centre(cell), *cell)).unwrap_or_default()
    }
}

/// Whether a patch is a mark in the end also depends on the walls and the outline, which are not known yet.
pub fn candidates(pixels: &Pixels) -> Vec<Mark> {
    if pixels.is_grey() {
        return Vec::new();
    }
    let grounds = ground_colours(pixels);
    let mut masks = Hue::ALL.map(|_| Mask::empty(pixels.rows(), pixels.cols()));
    let frame = masks[0].frame();
    for (index, cell) in frame.cells().enumerate() {
        let colour = pixels.rgba(index);
        let is_ground = |ground: &[u8; 4]| (0..3).all(|channel| ground[channel].abs_diff(colour[channel]) <= SAME_COLOUR);
        let is_plain_to_see = || colour[3] >= 100 && colour[..3].iter().any(|&channel| channel >= MIN_BRIGHTNESS);
        if let Some(hue) = Hue::of(colour, MIN_CHROMA).filter(|_| is_plain_to_see() && !grounds.iter().any(is_ground)) {
            masks[hue as usize].set_run(cell.row, cell.col..cell.col + 1, true);
        }
    }
    let mut marks: Vec<Mark> = Hue::ALL.into_iter().zip(&masks).flat_map(|(hue, mask)| marks_of(hue, mask)).collect();
    marks.retain(|mark| mark.cells.len() >= 6 || mark.cells.iter().all(|&cell| is_pure(pixels, cell)));
    let mut marks = join_two_toned(marks);
    for mark in &mut marks {
        let is_tinted = |&cell: &Cell| Hue::of(pixels.at(cell), MIN_TINT) == Some(mark.hue);
        mark.fringe = mark.bounds.grown(FRINGE, frame).cells().filter(is_tinted).collect();
    }
    marks
}

/// Noise has faint colours, and a mark of a pixel or two has a strong one.
fn is_pure(pixels: &Pixels, cell: Cell) -> bool {
    let [red, green, blue, _] = pixels.at(cell);
    red.max(green).max(blue) - red.min(green).min(blue) >= 120
}

fn ground_colours(pixels: &Pixels) -> Vec<[u8; 4]> {
    let mut bins = vec![(0, [0; 4]); 8 * 8 * 8];
    for colour in pixels.sample().map(|index| pixels.rgba(index)).filter(|colour| colour[3] > 0) {
        let bin = colour[..3].iter().fold(0, |bin, &channel| bin * 8 + usize::from(channel / 32));
        bins[bin] = (bins[bin].0 + 1, colour);
    }
    let least = (pixels.sample().count() * GROUND_PERCENT / 100).max(2);
    bins.into_iter().filter(|&(count, _)| count > least).map(|(_, colour)| colour).collect()
}

/// Patches of one hue that stand together, as the letters of a word do.
struct Group {
    bounds: Bounds,
    area: u64,
    patches: Vec<usize>,
}

fn marks_of(hue: Hue, mask: &Mask) -> Vec<Mark> {
    let regions = Regions::of(mask, Touching::SidesAndCorners);
    if regions.all.len() > MAX_PATCHES {
        return Vec::new();
    }
    let frame = mask.frame();
    let is_compact = |group: &Group| {
        let bounds = group.bounds;
        let is_small = bounds.longer_side() <= frame.longer_side().div_ceil(4);
        let is_stout = bounds.longer_side() <= 5 * bounds.height().min(bounds.width());
        is_small && is_stout && group.area * 5 >= bounds.area()
    };
    let (mut compact, others): (Vec<Group>, Vec<Group>) = groups_of(&regions).into_iter().partition(is_compact);
    let largest = compact.iter().map(|group| group.area).max().unwrap_or(0);
    compact.retain(|group| group.area * 4 >= largest);
    // One long patch may be a heading. Many, or a sprawling one, are walls, and then so are the short ones.
    let is_sprawling = |group: &Group| group.bounds.area() * 8 > frame.area();
    let long_ones = others.iter().filter(|group| group.area * 2 >= largest).count();
    if compact.len() > MAX_MARKS_OF_A_HUE || long_ones > 3 || others.iter().any(is_sprawling) {
        return Vec::new();
    }
    let mark = |group: Group| {
        let Group { bounds, area, patches } = group;
        let cells = patches.into_iter().flat_map(|id| regions.cells(regions.all[id])).collect();
        let is_squat = 2 * bounds.longer_side() <= 5 * bounds.height().min(bounds.width());
        Mark { hue, bounds, cells, fringe: Vec::new(), is_solid: is_squat && area * 100 >= bounds.area() * 45 }
    };
    compact.into_iter().map(mark).collect()
}

fn groups_of(regions: &Regions) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for patch in &regions.all {
        let mut group = Group { bounds: patch.bounds, area: patch.area, patches: vec![patch.id] };
        let is_beside = |other: &mut Group| {
            other.bounds.gap_to(patch.bounds) * 2 < patch.bounds.longer_side().min(other.bounds.longer_side())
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

/// A mark whose colour lies between two hues, or that has a rim of another, falls into pieces that overlap.
fn join_two_toned(mut marks: Vec<Mark>) -> Vec<Mark> {
    marks.sort_by_key(|mark| std::cmp::Reverse(mark.cells.len()));
    let mut joined: Vec<Mark> = Vec::new();
    for mark in marks {
        let is_part_of = |larger: &&mut Mark| {
            let is_speck = mark.cells.len() * 4 < larger.cells.len();
            larger.bounds.contains(mark.bounds.middle()) || (is_speck && larger.bounds.gap_to(mark.bounds) <= 1)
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

/// Takes the marks out of `ink`, each with its outline if it has one. The candidates that are pieces of a wall stay
/// in, and are not returned.
pub fn lift_off(ink: Mask, candidates: &[Mark], shades: &Shades) -> (Mask, Vec<Mark>) {
    if candidates.is_empty() {
        return (ink, Vec::new());
    }
    let regions = Regions::of(&ink, Touching::SidesAndCorners);
    let mut marks = Vec::new();
    let mut loose_ink = std::collections::HashSet::new();
    for mark in candidates {
        let room = mark.bounds.grown(mark.bounds.longer_side() / 2 + 2, ink.frame());
        let around = |&cell: &Cell| Bounds::of(cell).grown(1, ink.frame()).cells();
        let mut touches_wall = false;
        let mut own_ink = std::collections::HashSet::new();
        for region in mark.cells.iter().flat_map(around).filter_map(|cell| regions.at(cell)) {
            // What is solid and no part of the mark is an obstacle beside it.
            let is_rim = region.bounds.grown(1, ink.frame()).contains(mark.bounds.middle()) || !mark.is_solid;
            if room.encloses(region.bounds) && is_rim && mark.cells.len() > 4 {
                own_ink.insert(region.id);
            } else {
                touches_wall = true;
            }
        }
        if mark.is_solid || !touches_wall {
            loose_ink.extend(own_ink);
            marks.push(mark.clone());
        }
    }
    let mut walls = regions.mask_of(|region| !loose_ink.contains(&region.id));
    for mark in &marks {
        // A tint that is inkier than the mark itself lies on a wall.
        let own_shade = shades.at(mark.middle());
        let on_floor = mark.fringe.iter().filter(|&&cell| shades.at(cell) >= own_shade.min(shades.level(50)));
        for cell in mark.cells.iter().chain(on_floor) {
            walls.set_run(cell.row, cell.col..cell.col + 1, false);
        }
    }
    (walls, marks)
}
