//! Taking frames and illustrations away from a maze.

use std::cmp::Reverse;

use crate::Cell;
use crate::raster::{Bounds, Mask, Region, Regions, Touching};

/// So many of the largest pieces of ink are sorted into groups, and so many groups are tried.
const GROUPED_PIECES: usize = 50;
const GROUPS: usize = 3;

/// For each of the largest pieces of ink, that piece with those that reach well into its rectangle.
/// One of these groups is the maze without the illustrations that stand close to it.
pub fn interlocked_groups(ink: &Mask) -> Vec<Mask> {
    let pieces = Regions::of(ink, Touching::SidesAndCorners);
    let mut largest = pieces.all.clone();
    largest.sort_by_key(|piece| Reverse(piece.perimeter));
    largest.truncate(GROUPED_PIECES);
    let mut rectangles: Vec<Bounds> = Vec::new();
    for piece in &largest {
        let interlocks = |other: &&mut Bounds| {
            let smaller_area = piece.bounds.area().min(other.area());
            other.overlap(piece.bounds) * 3 >= smaller_area
        };
        match rectangles.iter_mut().find(interlocks) {
            // What lies mostly within a rectangle may still stick out of it, and must not widen it.
            Some(other) if piece.perimeter * 5 >= largest[0].perimeter => {
                *other = other.joined(piece.bounds)
            }
            Some(_) => {}
            None => rectangles.push(piece.bounds),
        }
    }
    let group = |rectangle: &Bounds| pieces.mask_of(|piece| rectangle.encloses(piece.bounds));
    rectangles
        .iter()
        .take(GROUPS)
        .map(group)
        .filter(|group| group != ink)
        .collect()
}

/// `ink` without what may be a frame: a screenshot's border, a box on a worksheet, or the table
/// under a photographed page. `None` if there is nothing like that. It may as well be the maze's
/// own closed outer wall.
pub fn without_frame(ink: &Mask) -> Option<Mask> {
    without_loop(ink).or_else(|| without_unbroken_lines(ink))
}

/// A frame that does not touch the maze is a plain loop round other large ink.
fn without_loop(ink: &Mask) -> Option<Mask> {
    let pieces = Regions::of(ink, Touching::SidesAndCorners);
    let is_plain = |piece: &Region| piece.perimeter < 6 * piece.bounds.half_perimeter();
    let inner = pieces
        .all
        .iter()
        .filter(|piece| !is_plain(piece))
        .max_by_key(|piece| piece.perimeter)?;
    let is_around = |piece: &Region| {
        piece.id != inner.id && is_plain(piece) && piece.bounds.encloses(inner.bounds)
    };
    if !pieces.all.iter().any(is_around) {
        return None;
    }
    // A ring with a gap in it is an outer wall.
    let loops = pieces.mask_of(is_around);
    let spaces = Regions::of(&loops.clone().inverted(), Touching::Sides);
    let inner_pixel = pieces.cells(*inner).next()?;
    let enclosed = spaces.at(inner_pixel)?;
    let loops_bounds = loops.bounds()?;
    let is_closed = loops_bounds.encloses(enclosed.bounds) && enclosed.bounds != loops_bounds;
    if !is_closed {
        return None;
    }
    Some(ink.clone().without(&loops))
}

/// A frame that touches the maze shows as rows and columns at the very edge that are ink from end
/// to end.
fn without_unbroken_lines(ink: &Mask) -> Option<Mask> {
    let pieces = Regions::of(ink, Touching::SidesAndCorners);
    let outermost = pieces.all.iter().max_by_key(|piece| piece.bounds.area())?;
    let Bounds { first, last } = outermost.bounds;
    let row = |row| Bounds::new(Cell::new(row, first.col), Cell::new(row, last.col));
    let col = |col| Bounds::new(Cell::new(first.row, col), Cell::new(last.row, col));
    let rows = outermost.bounds.rows().map(row);
    let cols = outermost.bounds.cols().map(col);
    let is_unbroken = |line: &Bounds| ink.count_within(*line) == line.area();
    // For each side, the unbroken lines from the outside in.
    let sides: [Vec<Bounds>; 4] = [
        rows.clone().take_while(is_unbroken).collect(),
        rows.rev().take_while(is_unbroken).collect(),
        cols.clone().take_while(is_unbroken).collect(),
        cols.rev().take_while(is_unbroken).collect(),
    ];
    // Where the frame lies against an outer wall that has no opening, it is no thicker than on the
    // other sides.
    let thickness = sides.iter().map(Vec::len).min()?;
    if thickness == 0 {
        return None;
    }
    let mut rest = ink.clone();
    for side in &sides {
        for &line in &side[..thickness] {
            rest.set_within(line, false);
        }
    }
    Some(rest)
}
