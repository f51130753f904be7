//! What is inside the maze, so that no route goes round it.
//!
//! A probe that is too wide for the corridors is pushed in from all sides. What it cannot reach is
//! inside: in morphology's words, the drawing is closed and its holes are filled. That fits a box,
//! a circle and a duck alike.

use super::drawing::Drawing;
use crate::Cell;
use crate::raster::{Bounds, Mask, Probe, Region, Regions, Touching};

pub struct Outline {
    pub inside: Mask,
    pub bounds: Bounds,
    /// Whether it is a rectangle along the rows and columns.
    pub is_upright_box: bool,
    /// Whether another drawing of a like size was left out.
    pub has_rival: bool,
}

impl Outline {
    /// With a probe of `radius`. Of several mazes it is that round `named`, or else the largest.
    pub fn find(drawing: &Drawing, radius: u32, named: Option<Cell>) -> Option<Self> {
        // A square leaves the gaps of a box flush with their wall, and an octagon those of a
        // slanted or round one.
        let by_square = filled(&drawing.walls, Probe::Square, radius);
        let closed = by_square.with(&filled(&drawing.walls, Probe::Octagon, radius));
        let shapes = Regions::of(&closed, Touching::SidesAndCorners);
        let main = shapes.at(drawing.anchor)?;
        let around_named = named
            .and_then(|cell| shapes.at(cell))
            .filter(|shape| shape.area * 20 > main.area);
        let shape = around_named.unwrap_or(main);
        let mut inside = shapes.mask_of(|other| other.id == shape.id);
        let is_upright_box = is_box(&drawing.walls, shape.bounds);
        if is_upright_box {
            inside.set_within(shape.bounds, true);
        }
        let is_rival = |other: &Region| other.id != shape.id && other.area * 2 > shape.area;
        Some(Self {
            inside,
            bounds: shape.bounds,
            is_upright_box,
            has_rival: around_named.is_none() && shapes.all.iter().any(is_rival),
        })
    }
}

/// All that a probe cannot cover when it comes from beyond the picture and touches no wall.
pub fn filled(walls: &Mask, probe: Probe, radius: u32) -> Mask {
    let frame = walls.frame();
    // The padding leaves the probe room to go all round the picture.
    let margin = 2 * radius + 1;
    let offset = i64::from(margin);
    let padded = walls.placed(
        offset,
        offset,
        frame.height() + 2 * margin,
        frame.width() + 2 * margin,
    );
    // Where the probe's middle can be without its touching a wall.
    let free = Regions::of(&padded.dilated(probe, radius).inverted(), Touching::Sides);
    // The padding comes first in reading order.
    let reached = free.mask_of(|region| region.id == 0).dilated(probe, radius);
    reached
        .placed(-offset, -offset, frame.height(), frame.width())
        .inverted()
}

/// Whether all four sides of `bounds` are mostly wall. A gap at a corner then belongs to the maze
/// too.
fn is_box(walls: &Mask, Bounds { first, last }: Bounds) -> bool {
    let top_right = Cell::new(first.row, last.col);
    let bottom_left = Cell::new(last.row, first.col);
    let sides = [
        Bounds::new(first, top_right),
        Bounds::new(first, bottom_left),
        Bounds::new(top_right, last),
        Bounds::new(bottom_left, last),
    ];
    let is_mostly_wall = |side: Bounds| walls.count_within(side) * 4 >= side.area() * 3;
    sides.into_iter().all(is_mostly_wall)
}
