//! Stage 8: the centre, the corners and the porches.

use super::drawing::Widths;
use super::openings::Floor;
use super::outline::{Outline, filled};
use crate::raster::{Bounds, Clearance, Mask, Probe, Region, Regions, Touching};
use crate::{Cell, Direction};

/// The middle of the room at the outline's centre of mass.
pub fn centre(outline: &Outline, floor: &Mask, widths: Widths) -> Option<Cell> {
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
    roomiest_near(middle, widths.corridor + widths.wall, floor)
}

/// The pixel of the floor within `reach` of `place` that best combines room round it with being
/// near.
fn roomiest_near(place: Cell, reach: u32, floor: &Mask) -> Option<Cell> {
    let near = Bounds::of(place).grown(reach, floor.frame());
    let clearance = Clearance::within(near.grown(reach, floor.frame()), |cell| !floor.has(cell));
    let merit = |cell: Cell| {
        let away = (cell.row.abs_diff(place.row) as f32).powi(2)
            + (cell.col.abs_diff(place.col) as f32).powi(2);
        clearance.at(cell).min(reach as f32) - 0.6 * away.sqrt()
    };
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
    let quadrilateral =
        ((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])).unsigned_abs() / 2;
    let rim = u64::from(outline.bounds.height() + outline.bounds.width());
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
    let rooms = floor.parts.mask_of(|part| {
        part.area * 100 >= area || part.area * 2 >= u64::from(widths.corridor).pow(2)
    });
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

/// The middles of the porches: small closed rooms that stick out of the outer wall, each with one
/// narrow door. People draw them round a maze's openings to keep a flood fill in.
pub fn porches(outline: &Outline, floor: &Floor, widths: Widths) -> Vec<Cell> {
    let radius = 2 * widths.corridor + widths.wall;
    let Some(main) = floor
        .parts
        .largest()
        .filter(|_| outline.bounds.longer_side() > 8 * radius)
    else {
        return Vec::new();
    };
    let outside = outline
        .inside
        .clone()
        .inverted()
        .with(&outline.inside.edge());
    // The body is what a wide probe can cover from within.
    let covered = |probe| {
        outside
            .clone()
            .dilated(probe, radius)
            .inverted()
            .dilated(probe, radius + 1)
    };
    let body = covered(Probe::Square).with(&covered(Probe::Octagon));
    let sticking_out = Regions::of(&outline.inside.clone().without(&body), Touching::Sides);
    let cell = u64::from(widths.corridor).pow(2);
    let large: Vec<_> = sticking_out
        .all
        .iter()
        .copied()
        .filter(|part| part.area * 4 >= cell * 3)
        .collect();
    if large.is_empty() || large.len() > 2 {
        return Vec::new();
    }
    // A ragged outline sticks out here and there by itself. It shows in the dents that a wider
    // probe fills.
    let rest = outline
        .inside
        .clone()
        .without(&sticking_out.mask_of(|part| part.area * 4 >= cell * 3));
    let dents = filled(&rest, Probe::Octagon, 2 * radius)
        .without(&rest)
        .count();
    if dents * 50 > rest.edge().count() * u64::from(widths.corridor + 25) {
        return Vec::new();
    }
    let is_main_floor = |cell: Cell| floor.parts.at(cell).is_some_and(|part| part.id == main.id);
    let porch = |part| {
        let room: Vec<Cell> = sticking_out
            .cells(part)
            .filter(|&cell| is_main_floor(cell))
            .collect();
        let leads_in = |cell: Cell| body.has(cell) && is_main_floor(cell);
        let door = room.iter().filter(|cell| {
            Direction::STRAIGHT
                .iter()
                .any(|&side| leads_in(cell.toward(side)))
        });
        let is_narrow = door.count() as u32 <= 3 * widths.corridor;
        // The tip of a hexagon sticks out too, but from a wide base.
        let is_at_base = |cell: &Cell| {
            Direction::STRAIGHT
                .iter()
                .any(|&side| body.has(cell.toward(side)))
        };
        let is_abrupt =
            (sticking_out.cells(part).filter(is_at_base).count() as u64).pow(2) <= part.area * 4;
        let middle = *room.get(room.len() / 2)?;
        let is_closed = floor
            .openings
            .iter()
            .all(|opening| part.bounds.gap_to(Bounds::of(opening.ends[0])) > radius);
        let middle = roomiest_near(middle, widths.corridor / 2, &floor.mask)
            .filter(|&cell| is_main_floor(cell));
        middle.filter(|_| is_narrow && is_abrupt && is_closed && room.len() as u64 * 4 >= cell)
    };
    large.into_iter().filter_map(porch).collect()
}

/// Whether spots of ink, such as dots or letters, stand among thin walls. They may well be the
/// ends.
pub fn has_spots(ink: &Mask, outline: &Outline, widths: Widths) -> bool {
    let Widths { corridor, wall } = widths;
    if wall * 3 > corridor || corridor < 12 {
        return false;
    }
    // Closing makes a letter solid, and what is left after eroding by more than a wall is thick was
    // no wall.
    let joined = corridor / 7;
    let erosion = joined + (corridor / 6).max(wall + 1);
    let inked = ink.clone().within(&outline.inside);
    let cores = inked
        .dilated(Probe::Square, joined)
        .inverted()
        .dilated(Probe::Square, erosion)
        .inverted();
    let inner = outline
        .inside
        .clone()
        .without(&outline.inside.edge().dilated(Probe::Square, wall));
    cores.within(&inner).count() > 0
}

/// Whether exactly two spots of ink stand alone outside and close to the outline, as arrows at its
/// ends would.
pub fn has_two_arrows(ink: &Mask, outline: &Outline, widths: Widths) -> bool {
    let pitch = widths.corridor + widths.wall;
    let pieces = Regions::of(
        &ink.clone().without(&outline.inside),
        Touching::SidesAndCorners,
    );
    let is_sizeable = |piece: &&Region| piece.bounds.longer_side() * 2 >= pitch;
    let sizeable: Vec<&Region> = pieces.all.iter().filter(is_sizeable).take(500).collect();
    let near = outline.inside.clone().dilated(Probe::Square, 3 * pitch);
    let is_arrow = |piece: &&&Region| {
        let size = piece.bounds.longer_side();
        let is_compact =
            size <= 6 * pitch && size <= 3 * piece.bounds.height().min(piece.bounds.width());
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
