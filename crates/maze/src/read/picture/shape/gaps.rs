//! Which gaps in an outer wall are openings, and where their middles are.

use std::collections::{HashMap, VecDeque};

use super::outline::Outline;
use super::widths::Widths;
use crate::maze::{Opening, Sides};
use crate::raster::{Bounds, Clearance, Mask, Regions, Touching};
use crate::{Cell, Direction};

/// With more gaps than this there is no outer wall to speak of.
const MAX_GAPS: usize = 64;

/// The maze in whose outer wall gaps are measured.
pub struct OpeningFinder<'a> {
    pub outline: &'a Outline,
    pub walls: &'a Mask,
    pub floor: &'a Mask,
    pub widths: Widths,
}

impl OpeningFinder<'_> {
    /// `gaps` are pixels of the floor on the outline.
    pub fn openings_in(&self, gaps: &Mask) -> Vec<Opening> {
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
            let doubt = if openings.len() < 2 { 8.0 } else { 5.0 };
            let is_crack = clearance * doubt < self.widths.corridor as f32;
            // An arrow in a gap parts it in two.
            let is_same_gap = |wider: &Opening| self.are_near(opening.ends[0], wider.ends[0]);
            if !is_crack && !openings.iter().any(is_same_gap) {
                openings.push(opening);
            }
        }
        openings
    }

    /// The greatest distance of a gap's pixels from the walls, and the opening whose end is that
    /// pixel. In a straight gap the end is simply the middle.
    fn measure(&self, bounds: Bounds, cells: Vec<Cell>) -> (f32, Opening) {
        let around = bounds.grown(self.widths.corridor + 1, self.walls.frame());
        let clearance = Clearance::within(around, |cell| self.walls.has(cell));
        let widest = cells
            .iter()
            .map(|&cell| clearance.at(cell))
            .fold(0.0, f32::max);
        let is_straight = bounds.shorter_side() == 1 && bounds.longer_side() as f32 <= 4.0 * widest;
        let best: Vec<Cell> = cells
            .iter()
            .copied()
            .filter(|&cell| is_straight || clearance.at(cell) == widest)
            .collect();
        let end = best[(best.len() - 1) / 2];

        let opening = Opening {
            sides: Sides::only(self.nearest_side(end)),
            cells,
            ends: vec![end],
        };
        (widest, opening)
    }

    fn nearest_side(&self, cell: Cell) -> Direction {
        let Bounds { first, last } = self.outline.bounds;
        let sides = [
            (cell.row - first.row, Direction::Up),
            (cell.col - first.col, Direction::Left),
            (last.col - cell.col, Direction::Right),
            (last.row - cell.row, Direction::Down),
        ];
        let nearest = sides.into_iter().min_by_key(|&(distance, _)| distance);
        nearest.map_or(Direction::Up, |(_, side)| side)
    }

    /// Whether the way between two pixels over the floor is short.
    fn are_near(&self, from: Cell, to: Cell) -> bool {
        let most = 3 * self.widths.corridor;
        if from.row.abs_diff(to.row) + from.col.abs_diff(to.col) > most {
            return false;
        }
        let mut steps = HashMap::from([(from, 0)]);
        let mut frontier = VecDeque::from([from]);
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
