//! Which patches of one hue are marks.

use std::cmp::Reverse;

use super::hue::Hue;
use super::mark::Mark;
use crate::raster::{Bounds, Mask, Regions, Touching};

const MAX_MARKS_OF_A_HUE: usize = 8;
/// A hue in more pieces is texture or text, and not worth grouping.
const MAX_PATCHES: usize = 400;
/// One long patch may be a heading. More than so many are walls.
const MAX_LONG_GROUPS: usize = 3;
/// A patch of fewer pixels that is no mark is noise.
const MIN_STRAY_AREA: u64 = 20;
/// A solid mark fills this share of its rectangle.
const SOLID_PERCENT: u64 = 45;

/// Patches of one hue that stand together, as the letters of a word do.
struct Group {
    bounds: Bounds,
    area: u64,
    patches: Vec<usize>,
}

/// The marks and the strays of one hue. `None` if it is that of walls or of many things.
pub fn marks_of(hue: Hue, mask: &Mask) -> Option<(Vec<Mark>, Vec<Bounds>)> {
    let regions = Regions::of(mask, Touching::SidesAndCorners);
    if regions.all.len() > MAX_PATCHES {
        return None;
    }
    let frame = mask.frame();
    let is_compact = |group: &Group| {
        let bounds = group.bounds;
        let is_small = bounds.longer_side() <= frame.longer_side().div_ceil(4);
        let is_stout = bounds.longer_side() <= 5 * bounds.shorter_side();
        is_small && is_stout && group.area * 5 >= bounds.area()
    };
    let (mut compact, others): (Vec<Group>, Vec<Group>) =
        groups_of(&regions).into_iter().partition(is_compact);
    let largest = compact.iter().map(|group| group.area).max().unwrap_or(0);
    compact.retain(|group| group.area * 4 >= largest);
    // Many long patches, or a sprawling one, are walls, and then so are the
    // short ones.
    let is_sprawling = |group: &Group| group.bounds.area() * 8 > frame.area();
    let long_ones = others
        .iter()
        .filter(|group| group.area * 2 >= largest)
        .count();
    if compact.len() > MAX_MARKS_OF_A_HUE
        || long_ones > MAX_LONG_GROUPS
        || others.iter().any(is_sprawling)
    {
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
        let is_squat = 2 * bounds.longer_side() <= 5 * bounds.shorter_side();
        Mark {
            hue,
            bounds,
            cells,
            fringe: Vec::new(),
            is_solid: is_squat && area * 100 >= bounds.area() * SOLID_PERCENT,
        }
    };
    let strays = others
        .iter()
        .filter(|group| group.area >= MIN_STRAY_AREA)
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
            let smaller_size = patch.bounds.longer_side().min(other.bounds.longer_side());
            other.bounds.gap_to(patch.bounds) * 2 < smaller_size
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
pub fn join_two_toned(mut marks: Vec<Mark>) -> Vec<Mark> {
    marks.sort_by_key(|mark| Reverse(mark.cells.len()));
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
