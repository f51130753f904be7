//! Which marks count, and the pixel that each stands for.

use crate::Cell;
use crate::maze::Opening;
use crate::raster::{Bounds, Mask};
use crate::read::picture::marks::{Hue, Mark};
use crate::read::picture::shape::{Floor, Outline, Widths};

/// A mark that counts, with the pixel at which a route begins or ends for it.
pub struct PlacedMark {
    pub hue: Hue,
    pub cell: Cell,
    /// Whether that is only the floor nearest to it.
    pub is_beside: bool,
}

/// The maze that marks are placed in.
pub struct MarkPlacer<'a> {
    pub outline: &'a Outline,
    pub floor: &'a mut Floor,
    /// The floor outside the outline.
    pub margin: &'a Mask,
    pub widths: Widths,
    /// How far from an opening a mark may stand.
    pub reach: u32,
}

impl MarkPlacer<'_> {
    /// A mark on the floor stands for its middle. One outside points at an opening or at the
    /// nearest floor, or else is decoration.
    pub fn place(&mut self, marks: &[Mark]) -> Vec<PlacedMark> {
        let mut placed: Vec<PlacedMark> = Vec::new();
        let mut beside = Vec::new();
        for mark in marks {
            let middle = mark.middle();
            let opening = opening_near(mark.bounds, &self.floor.openings, self.reach).cloned();
            let cell = match opening {
                _ if self.is_on_floor(mark) => middle,
                Some(opening) if mark.is_plain() && self.open_lane(middle, &opening) => middle,
                Some(opening) => opening.ends[0],
                None => {
                    if let Some(cell) = self.floor_beside(mark) {
                        beside.push(PlacedMark {
                            hue: mark.hue,
                            cell,
                            is_beside: true,
                        });
                    }
                    continue;
                }
            };
            if placed.iter().all(|other| other.cell != cell) {
                placed.push(PlacedMark {
                    hue: mark.hue,
                    cell,
                    is_beside: false,
                });
            }
        }
        // Without an opening to point at, marks must at least make up the pair that the maze lacks.
        let all: Vec<&PlacedMark> = placed.iter().chain(&beside).collect();
        let are_a_pair = matches!(all[..], [one, other] if one.hue != other.hue);
        if self.floor.openings.len() < 2 && are_a_pair {
            placed.extend(beside);
        }
        placed
    }

    /// A mark with a dark rim is shut in by that, and one that touches the outer wall makes a dent
    /// in the outline.
    fn is_on_floor(&self, mark: &Mark) -> bool {
        let Some(part) = self.floor.parts.at(mark.middle()) else {
            return false;
        };
        if part.area > 4 * mark.bounds.grown(1, self.margin.frame()).area() {
            return true;
        }
        let holds = |end: Cell| {
            self.floor
                .parts
                .at(end)
                .is_some_and(|other| other.id == part.id)
        };
        let is_way_in = self
            .floor
            .openings
            .iter()
            .any(|opening| holds(opening.ends[0]));
        let is_shut_in = part.area * 10 < self.widths.cell_area() * 6;
        let is_at_edge = |cell: Cell| {
            let around = Bounds::of(cell).grown(1, self.margin.frame());
            around.cells().any(|neighbour| self.margin.has(neighbour))
        };
        let is_dent = part.area * 50 < self.floor.mask.count()
            && self.floor.parts.cells(part).any(is_at_edge);
        is_way_in || !(is_shut_in || is_dent)
    }

    /// The nearest pixel of a large part of the floor, if it is close.
    fn floor_beside(&self, mark: &Mark) -> Option<Cell> {
        let least_area = self.floor.mask.count() / 50;
        let middle = mark.middle();
        let reach = 2 * self.widths.corridor + self.widths.wall;
        let near = mark.bounds.grown(reach, self.margin.frame());
        let on_floor = near.cells().filter(|&cell| {
            let part = self.floor.parts.at(cell);
            part.is_some_and(|part| part.area > least_area)
        });
        let distance = |cell: &Cell| {
            let to_middle = cell.row.abs_diff(middle.row) + cell.col.abs_diff(middle.col);
            (mark.bounds.gap_to(Bounds::of(*cell)), to_middle)
        };
        on_floor.min_by_key(distance)
    }

    /// Lets a route begin at a pixel of the margin that the user named, if that is at an opening.
    pub fn admit(&mut self, named: Cell) {
        let opening = opening_near(Bounds::of(named), &self.floor.openings, self.reach).cloned();
        if let Some(opening) = opening
            && self.margin.has(named)
        {
            self.open_lane(named, &opening);
        }
    }

    /// Opens a way with one bend over the margin from `spot` to `opening`, and says whether there
    /// is one.
    fn open_lane(&mut self, spot: Cell, opening: &Opening) -> bool {
        if self.outline.inside.has(spot) {
            return false;
        }
        let end = opening.ends[0];
        let line = |from: Cell, to: Cell| Bounds::of(from).joined(Bounds::of(to));
        for bend in [Cell::new(spot.row, end.col), Cell::new(end.row, spot.col)] {
            let lane = [line(spot, bend), line(bend, end)];
            let is_free = |cell: Cell| self.margin.has(cell) || self.floor.mask.has(cell);
            if lane.iter().all(|line| line.cells().all(is_free)) {
                for line in lane {
                    self.floor.mask.set_within(line, true);
                }
                return true;
            }
        }
        false
    }
}

/// The opening nearest to `spot`, if it is within `reach`.
pub fn opening_near(spot: Bounds, openings: &[Opening], reach: u32) -> Option<&Opening> {
    let distance = |opening: &&Opening| spot.gap_to(Bounds::of(opening.ends[0]));
    openings
        .iter()
        .min_by_key(distance)
        .filter(|opening| distance(opening) <= reach)
}
