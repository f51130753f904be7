//! Stage 7: where the floor crosses the outline and leads in.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::drawing::Widths;
use super::outline::Outline;
use crate::maze::Opening;
use crate::raster::{Bounds, Clearance, Mask, Region, Regions, Touching};
use crate::{Cell, Direction};

/// With more gaps than this there is no outer wall to speak of.
const MAX_GAPS: usize = 64;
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
        let search = Search {
            outline,
            walls,
            floor: &mask,
            widths,
        };
        let largest = parts.largest().map(|part| part.id);
        let mut openings =
            search.openings_in(&parts.mask_of(|part| Some(part.id) == largest).within(&edge));
        if openings.len() < 2 {
            // A second way in that does not meet the first makes a maze unsolvable. Two of its own
            // make it margin.
            let all = search.openings_in(&wide_ways);
            let part_of = |opening: &Opening| parts.at(opening.ends[0]).map(|part| part.id);
            let is_alone = |opening: &&Opening| {
                all.iter()
                    .filter(|other| part_of(other) == part_of(opening))
                    .count()
                    == 1
            };
            openings = all.iter().filter(is_alone).cloned().collect();
        }
        if openings.len() < 2 {
            // An entrance may be walled off after a cell or two. In a ragged outline many notches
            // look like that.
            let dead_ends = parts
                .mask_of(|part| !is_way_in(part) && rooms.contains(&part.id))
                .within(&edge);
            let dead_ends = search.openings_in(&dead_ends);
            if openings.len() + dead_ends.len() == 2 {
                openings.extend(dead_ends);
            }
        }
        // Top, left, right, bottom.
        let place = |opening: &Opening| [0, 2, 3, 1][opening.sides.trailing_zeros() as usize];
        openings.sort_by_key(|opening| (place(opening), opening.ends[0]));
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
    let mut mouths = BTreeMap::<usize, u64>::new();
    for &gap in &gaps.all {
        if let Some(part) = gaps.cells(gap).next().and_then(|cell| parts.at(cell)) {
            *mouths.entry(part.id).or_default() += gap.area;
        }
    }
    let corridor = u64::from(widths.corridor);
    // In a ragged outline a notch of one cell is nothing special.
    let is_ragged = mouths
        .keys()
        .filter(|&&id| parts.all[id].area * 6 >= corridor * corridor)
        .count()
        > 5;
    let least_depth = if is_ragged { 12 } else { 6 };
    let is_room = |&(id, mouth): &(usize, u64)| {
        parts.all[id].area * 10 >= corridor * (7 * corridor).max(least_depth * mouth)
    };
    mouths
        .into_iter()
        .filter(is_room)
        .map(|(id, _)| id)
        .collect()
}

struct Search<'a> {
    outline: &'a Outline,
    walls: &'a Mask,
    floor: &'a Mask,
    widths: Widths,
}

impl Search<'_> {
    /// `gaps` are pixels of the floor on the outline.
    fn openings_in(&self, gaps: &Mask) -> Vec<Opening> {
        let gaps = Regions::of(gaps, Touching::SidesAndCorners);
        let mut measured: Vec<(f32, Opening)> = gaps
            .all
            .iter()
            .take(MAX_GAPS)
            .map(|&gap| self.measure(gap.bounds, gaps.cells(gap).collect()))
            .collect();
        measured.sort_by(|a, b| b.0.total_cmp(&a.0));

        let mut openings: Vec<Opening> = Vec::new();
        for (clearance, opening) in measured {
            // The third and later openings are doubted more.
            let is_crack = clearance * if openings.len() < 2 { 8.0 } else { 5.0 }
                < self.widths.corridor as f32;
            // An arrow in a gap parts it in two.
            if !is_crack
                && !openings
                    .iter()
                    .any(|wider| self.are_near(opening.ends[0], wider.ends[0]))
            {
                openings.push(opening);
            }
        }
        openings
    }

    /// The opening, whose end is its pixel farthest from the walls, and that distance.
    fn measure(&self, bounds: Bounds, cells: Vec<Cell>) -> (f32, Opening) {
        let around = bounds.grown(self.widths.corridor + 1, self.walls.frame());
        let clearance = Clearance::within(around, |cell| self.walls.has(cell));
        let widest = cells
            .iter()
            .map(|&cell| clearance.at(cell))
            .fold(0.0, f32::max);
        let is_straight =
            bounds.height().min(bounds.width()) == 1 && bounds.longer_side() as f32 <= 4.0 * widest;
        let best: Vec<Cell> = cells
            .iter()
            .copied()
            .filter(|&cell| is_straight || clearance.at(cell) == widest)
            .collect();
        let end = best[(best.len() - 1) / 2];

        let Bounds { first, last } = self.outline.bounds;
        let sides = [
            (end.row - first.row, Direction::Up),
            (end.col - first.col, Direction::Left),
            (last.col - end.col, Direction::Right),
            (last.row - end.row, Direction::Down),
        ];
        let side = sides
            .into_iter()
            .min_by_key(|&(distance, _)| distance)
            .map_or(Direction::Up, |(_, side)| side);
        (
            widest,
            Opening {
                sides: 1 << side as u8,
                cells,
                ends: vec![end],
            },
        )
    }

    /// Whether the way between two pixels over the floor is short.
    fn are_near(&self, from: Cell, to: Cell) -> bool {
        let most = 3 * self.widths.corridor;
        if from.row.abs_diff(to.row) + from.col.abs_diff(to.col) > most {
            return false;
        }
        let mut steps = HashMap::from([(from, 0)]);
        let mut frontier = std::collections::VecDeque::from([from]);
        while let Some(cell) = frontier.pop_front() {
            let next_steps = steps[&cell] + 1;
            for next in Direction::STRAIGHT.map(|direction| cell.toward(direction)) {
                if next_steps <= most && self.floor.has(next) && !steps.contains_key(&next) {
                    steps.insert(next, next_steps);
                    frontier.push_back(next);
                }
            }
        }
        steps.contains_key(&to)
    }
}
