//! Where the floor crosses the outline and leads in.

use std::collections::{BTreeMap, BTreeSet};

use super::gaps::OpeningFinder;
use super::outline::Outline;
use super::widths::Widths;
use crate::Direction;
use crate::maze::Opening;
use crate::raster::{Mask, Region, Regions, Touching};

/// The order in which openings are listed, so that the first is the likelier start.
const SIDE_ORDER: [Direction; 4] = [
    Direction::Up,
    Direction::Left,
    Direction::Right,
    Direction::Down,
];
/// An outline at which more parts of the floor end is ragged.
const MAX_NOTCHES: usize = 5;
/// A part of the floor is a way in if it holds this share of all, and otherwise may be a dent in a
/// ragged outline.
const WAY_IN_PERCENT: u64 = 4;

/// The floor within an outline.
pub struct Floor {
    pub mask: Mask,
    pub parts: Regions,
    pub openings: Vec<Opening>,
    /// The share of the outline that does not lead in, from 0 to 1.
    pub solidity: f32,
    /// The parts of the floor that have room for a cell and reach the outline, however soon they
    /// end.
    pub parts_at_outline: usize,
}

impl Floor {
    /// Whether it has two openings that no way joins.
    pub fn is_parted(&self) -> bool {
        let part_of = |opening: &Opening| self.parts.at(opening.ends[0]).map(|part| part.id);
        matches!(&self.openings[..], [one, other] if part_of(one) != part_of(other))
    }

    pub fn within(outline: &Outline, walls: &Mask, widths: Widths) -> Self {
        let mask = outline.inside.clone().without(walls);
        let parts = Regions::of(&mask, Touching::Sides);
        let edge = outline.inside.edge();
        let area = mask.count();
        let is_way_in = |part: &Region| part.area * 100 >= area * WAY_IN_PERCENT;
        let wide_ways = parts.mask_of(is_way_in).within(&edge);
        let solidity = 1.0 - wide_ways.count() as f32 / edge.count().max(1) as f32;

        let rooms = rooms_at(&edge, &mask, &parts, widths);
        let finder = OpeningFinder {
            outline,
            walls,
            floor: &mask,
            widths,
        };
        let largest = parts.largest().map(|part| part.id);
        let main_ways = parts.mask_of(|part| Some(part.id) == largest).within(&edge);
        let mut openings = finder.openings_in(&main_ways);
        if openings.len() < 2 {
            // A second way in that does not meet the first makes a maze unsolvable. Two of its own
            // make it margin.
            let all = finder.openings_in(&wide_ways);
            let part_of = |opening: &Opening| parts.at(opening.ends[0]).map(|part| part.id);
            let is_alone = |opening: &&Opening| {
                let in_same_part = |other: &&Opening| part_of(other) == part_of(opening);
                all.iter().filter(in_same_part).count() == 1
            };
            openings = all.iter().filter(is_alone).cloned().collect();
        }
        if openings.len() < 2 {
            // An entrance may be walled off after a cell or two. In a ragged outline many notches
            // look like that.
            let dead_ends = parts
                .mask_of(|part| !is_way_in(part) && rooms.contains(&part.id))
                .within(&edge);
            let dead_ends = finder.openings_in(&dead_ends);
            if openings.len() + dead_ends.len() == 2 {
                openings.extend(dead_ends);
            }
        }
        openings.sort_by_key(|opening| {
            let side = SIDE_ORDER
                .iter()
                .position(|&side| opening.sides.contains(side));
            (side, opening.ends[0])
        });
        Self {
            mask,
            parts,
            openings,
            solidity,
            parts_at_outline: rooms.len(),
        }
    }
}

/// The parts of the floor that reach the outline's `edge` and go in as deep as a cell. A dent is
/// flat.
fn rooms_at(edge: &Mask, floor: &Mask, parts: &Regions, widths: Widths) -> BTreeSet<usize> {
    let gaps = Regions::of(&floor.clone().within(edge), Touching::Sides);
    // For each part, its pixels on the edge.
    let mut mouths = BTreeMap::<usize, u64>::new();
    for &gap in &gaps.all {
        if let Some(part) = gaps.cells(gap).next().and_then(|cell| parts.at(cell)) {
            *mouths.entry(part.id).or_default() += gap.area;
        }
    }
    let corridor = u64::from(widths.corridor);
    // In a ragged outline a notch of one cell is nothing special.
    let is_notch = |&&id: &&usize| parts.all[id].area * 6 >= widths.cell_area();
    let is_ragged = mouths.keys().filter(is_notch).count() > MAX_NOTCHES;
    // In tenths of a corridor. A part's depth is about its area over its mouth.
    let least_depth = if is_ragged { 12 } else { 6 };
    let is_room = |&(id, mouth): &(usize, u64)| {
        let area = parts.all[id].area;
        let holds_a_cell = area * 10 >= widths.cell_area() * 7;
        let is_deep = area * 10 >= least_depth * corridor * mouth;
        holds_a_cell && is_deep
    };
    mouths
        .into_iter()
        .filter(is_room)
        .map(|(id, _)| id)
        .collect()
}
