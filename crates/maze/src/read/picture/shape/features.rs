//! What may be an end of a maze that has no openings: its centre, its corners, spots and arrows.

use super::floor::Floor;
use super::outline::Outline;
use super::widths::Widths;
use crate::raster::{Bounds, Clearance, Mask, Probe, Region, Regions, Touching};
use crate::{Cell, Direction};

/// A pixel of distance from the target is worth so many pixels of room.
const COST_OF_DISTANCE: f32 = 0.6;
/// In a corridor narrower than this, a spot cannot be told from a wall.
const MIN_CORRIDOR_FOR_SPOTS: u32 = 12;
/// So many pieces of ink outside the outline are looked at for arrows.
const MAX_OUTSIDE_PIECES: usize = 500;

/// The middle of the room at the outline's centre of mass.
pub fn centre(outline: &Outline, floor: &Mask, widths: Widths) -> Option<Cell> {
    // The sums are doubled, so that a run's middle is a whole number.
    let mut row_sum = 0;
    let mut col_sum = 0;
    for row in outline.bounds.rows() {
        for run in outline.inside.runs(row) {
            row_sum += 2 * u64::from(row) * run.len() as u64;
            col_sum += u64::from(run.start + run.end - 1) * run.len() as u64;
        }
    }
    let area = outline.inside.count();
    let mean = |doubled_sum: u64| ((doubled_sum + area) / (2 * area)) as u32;
    let middle = Cell::new(mean(row_sum), mean(col_sum));
    roomiest_near(middle, widths.pitch(), floor)
}

/// The pixel of the floor within `reach` of `target` that best combines room round it with being
/// near.
pub(super) fn roomiest_near(target: Cell, reach: u32, floor: &Mask) -> Option<Cell> {
    let near = Bounds::of(target).grown(reach, floor.frame());
    let clearance = Clearance::within(near.grown(reach, floor.frame()), |cell| !floor.has(cell));
    let merit = |cell: Cell| {
        let down = cell.row.abs_diff(target.row) as f32;
        let across = cell.col.abs_diff(target.col) as f32;
        let distance = (down.powi(2) + across.powi(2)).sqrt();
        clearance.at(cell).min(reach as f32) - COST_OF_DISTANCE * distance
    };
    // Of equally good pixels, the first in reading order wins.
    near.cells()
        .filter(|&cell| floor.has(cell))
        .max_by(|&a, &b| merit(a).total_cmp(&merit(b)).then(b.cmp(&a)))
}

/// The extreme pixels of `mask` toward the top left, the top right, the bottom right and the bottom
/// left.
fn extremes(mask: &Mask) -> Option<[Cell; 4]> {
    let ends_of = |row| {
        mask.runs(row)
            .flat_map(move |run| [Cell::new(row, run.start), Cell::new(row, run.end - 1)])
    };
    let cells = || mask.frame().rows().flat_map(ends_of);
    let rising = |cell: &Cell| i64::from(cell.col) - i64::from(cell.row);
    let falling = |cell: &Cell| cell.row + cell.col;
    Some([
        cells().min_by_key(falling)?,
        cells().max_by_key(rising)?,
        cells().max_by_key(falling)?,
        cells().min_by_key(rising)?,
    ])
}

/// Whether the outline is a box, upright or a little turned. A box is the quadrilateral of its four
/// extreme pixels, while a disc is half as large again.
pub fn is_box(outline: &Outline) -> bool {
    let Some(corners) = extremes(&outline.inside) else {
        return false;
    };
    let [a, b, c, d] = corners.map(|cell| [i64::from(cell.row), i64::from(cell.col)]);
    // Half the cross product of the diagonals, and the half pixel all round that lies beyond the
    // pixels' middles.
    let cross_product = (c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0]);
    let quadrilateral = cross_product.unsigned_abs() / 2;
    let rim = outline.bounds.half_perimeter();
    // In a triangle two of the four are nearly the same.
    let length =
        |from: [i64; 2], to: [i64; 2]| (from[0] - to[0]).abs().max((from[1] - to[1]).abs());
    let are_alike = |one: i64, other: i64| one.min(other) * 2 >= one.max(other);
    let has_four_sides =
        are_alike(length(a, b), length(c, d)) && are_alike(length(b, c), length(d, a));
    has_four_sides && outline.inside.count().abs_diff(quadrilateral + rim) * 10 <= quadrilateral
}

/// The middles of a box's top-left and bottom-right cell.
pub fn corner_cells(floor: &Floor, widths: Widths) -> Option<[Cell; 2]> {
    let area = floor.mask.count();
    let rooms = floor
        .parts
        .mask_of(|part| part.area * 100 >= area || part.area * 2 >= widths.cell_area());
    let [top_left, _, bottom_right, _] = extremes(&rooms)?;
    let inward = |corner: Cell, direction: Direction| {
        let diagonal = std::iter::successors(Some(corner), |cell| Some(cell.toward(direction)));
        diagonal
            .take(widths.corridor.div_ceil(2) as usize)
            .take_while(|&cell| rooms.has(cell))
            .last()
    };
    Some([
        inward(top_left, Direction::DownRight)?,
        inward(bottom_right, Direction::UpLeft)?,
    ])
}

/// Whether spots of ink, such as dots or letters, stand among thin walls. They may well be the
/// ends.
pub fn has_spots(ink: &Mask, outline: &Outline, widths: Widths) -> bool {
    let Widths { corridor, wall } = widths;
    if wall * 3 > corridor || corridor < MIN_CORRIDOR_FOR_SPOTS {
        return false;
    }
    // Closing makes a letter solid, and what is left after eroding by more than a wall is thick was
    // no wall.
    let joined = corridor / 7;
    let erosion = joined + (corridor / 6).max(wall + 1);
    let inked = ink.clone().within(&outline.inside);
    let cores = inked
        .dilated(Probe::Square, joined)
        .eroded(Probe::Square, erosion);
    let outer_wall = outline.inside.edge().dilated(Probe::Square, wall);
    let inner = outline.inside.clone().without(&outer_wall);
    cores.within(&inner).count() > 0
}

/// Whether exactly two spots of ink stand alone outside and close to the outline, as arrows at its
/// ends would.
pub fn has_two_arrows(ink: &Mask, outline: &Outline, widths: Widths) -> bool {
    let pitch = widths.pitch();
    let outside = ink.clone().without(&outline.inside);
    let pieces = Regions::of(&outside, Touching::SidesAndCorners);
    let is_sizeable = |piece: &Region| piece.bounds.longer_side() * 2 >= pitch;
    let sizeable = pieces.all.iter().copied().filter(is_sizeable);
    let sizeable: Vec<Region> = sizeable.take(MAX_OUTSIDE_PIECES).collect();
    let near = outline.inside.clone().dilated(Probe::Square, 3 * pitch);
    let is_arrow = |piece: &&Region| {
        let size = piece.bounds.longer_side();
        let is_compact = size <= 6 * pitch && size <= 3 * piece.bounds.shorter_side();
        let is_a_letter = sizeable
            .iter()
            .any(|other| other.id != piece.id && other.bounds.gap_to(piece.bounds) < size);
        is_compact && !is_a_letter && near.has(piece.bounds.middle())
    };
    let arrows: Vec<Bounds> = sizeable
        .iter()
        .filter(is_arrow)
        .map(|piece| piece.bounds)
        .collect();
    matches!(arrows[..], [one, other] if one.gap_to(other) * 2 > outline.bounds.longer_side())
}
