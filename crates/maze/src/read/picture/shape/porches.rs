//! Porches: small closed rooms that stick out of the outer wall, each with one narrow door. People
//! draw them round a maze's openings to keep a flood fill in.

use super::features::roomiest_near;
use super::floor::Floor;
use super::outline::{Outline, filled};
use super::widths::Widths;
use crate::maze::Opening;
use crate::raster::{Bounds, Mask, Probe, Region, Regions, Touching};
use crate::{Cell, Direction};

/// The middles of the porches.
pub fn porches(outline: &Outline, floor: &Floor, widths: Widths) -> Vec<Cell> {
    let radius = 2 * widths.corridor + widths.wall;
    let Some(main) = floor.parts.largest() else {
        return Vec::new();
    };
    if outline.bounds.longer_side() <= 8 * radius {
        return Vec::new();
    }
    let body = body_of(outline, radius);
    let bulges = Regions::of(&outline.inside.clone().without(&body), Touching::Sides);
    let is_large = |bulge: &Region| bulge.area * 4 >= widths.cell_area() * 3;
    let large: Vec<Region> = bulges.all.iter().copied().filter(is_large).collect();
    if large.is_empty() || large.len() > 2 {
        return Vec::new();
    }
    let rest = outline.inside.clone().without(&bulges.mask_of(is_large));
    if is_ragged(&rest, radius, widths) {
        return Vec::new();
    }

    let is_main_floor = |cell: Cell| floor.parts.at(cell).is_some_and(|part| part.id == main.id);
    let middle_if_porch = |bulge: Region| {
        let room: Vec<Cell> = bulges
            .cells(bulge)
            .filter(|&cell| is_main_floor(cell))
            .collect();
        let has_room = room.len() as u64 * 4 >= widths.cell_area();

        let leads_in = |cell: Cell| body.has(cell) && is_main_floor(cell);
        let door = room.iter().filter(|&&cell| has_neighbour(cell, leads_in));
        let is_narrow = door.count() as u32 <= 3 * widths.corridor;

        // The tip of a hexagon sticks out too, but from a wide base.
        let is_at_base = |&cell: &Cell| has_neighbour(cell, |next| body.has(next));
        let base = bulges.cells(bulge).filter(is_at_base).count() as u64;
        let is_abrupt = base.pow(2) <= bulge.area * 4;

        let is_far = |opening: &Opening| bulge.bounds.gap_to(Bounds::of(opening.ends[0])) > radius;
        let is_closed = floor.openings.iter().all(is_far);
        if !(has_room && is_narrow && is_abrupt && is_closed) {
            return None;
        }
        let rough_middle = *room.get(room.len() / 2)?;
        let middle = roomiest_near(rough_middle, widths.corridor / 2, &floor.mask)?;
        is_main_floor(middle).then_some(middle)
    };
    large.into_iter().filter_map(middle_if_porch).collect()
}

/// What a wide probe can cover from within the outline.
fn body_of(outline: &Outline, radius: u32) -> Mask {
    let interior = outline.inside.core(1);
    let covered = |probe| {
        interior
            .clone()
            .eroded(probe, radius)
            .dilated(probe, radius + 1)
    };
    covered(Probe::Square).with(&covered(Probe::Octagon))
}

/// A ragged outline sticks out here and there by itself. It shows in the dents that a wider probe
/// fills.
fn is_ragged(inside: &Mask, radius: u32, widths: Widths) -> bool {
    let dents = filled(inside, Probe::Octagon, 2 * radius).without(inside);
    // On average they are deeper than half a pixel and a fiftieth of a corridor.
    dents.count() * 50 > inside.edge().count() * u64::from(widths.corridor + 25)
}

fn has_neighbour(cell: Cell, fits: impl Fn(Cell) -> bool) -> bool {
    Direction::STRAIGHT
        .into_iter()
        .any(|side| fits(cell.toward(side)))
}
