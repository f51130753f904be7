//! Choosing the patterns for a goal, and the two views in which a board is looked up.
//!
//! A reflected or rotated puzzle takes as many moves as the original. That is used twice. It brings
//! the blank's home to one standard cell, so that goals share their tables. And if two symmetries
//! do so, the same tables give two different estimates of one board.

use super::cell_set::{CellSet, MAX_CELLS};
use super::orders::MAX_TILES;
use super::zones::PATTERNS;
use crate::model::Size;
use crate::packed::Geometry;

/// A board is looked up in this many views.
pub const VIEWS: usize = 2;

/// The homes of each pattern's tiles.
pub type Partition = [CellSet; PATTERNS];

/// Where a reflection or a rotation takes each cell.
pub type Symmetry = [u8; MAX_CELLS];

/// The patterns of the 15-puzzle, with the blank's home at cell 0. Other partitions into 6, 6 and 3
/// tiles make IDA* need up to three times the states.
///
/// ```text
/// _ a b b
/// a a b b
/// a a b b
/// a c c c
/// ```
const FIFTEEN_PARTITION: [&[usize]; PATTERNS] =
    [&[1, 4, 5, 8, 9, 12], &[2, 3, 6, 7, 10, 11], &[13, 14, 15]];
const FIFTEEN_SIDE: usize = 4;

/// One way to look a board up: turned by a symmetry, and then split into patterns.
#[derive(Clone, Copy)]
pub struct View {
    pub symmetry: Symmetry,
    pub partition: Partition,
}

/// The views for the goal of `geometry`.
pub fn choose_views(geometry: &Geometry) -> [View; VIEWS] {
    let size = geometry.size;
    // The standard cell is the lowest to which a symmetry takes the blank's home.
    let blank_home_after = |symmetry: &Symmetry| usize::from(symmetry[geometry.blank_home]);
    let mut symmetries = symmetries(size);
    symmetries.sort_by_key(blank_home_after);
    let blank_home = blank_home_after(&symmetries[0]);

    let first = View {
        symmetry: symmetries[0],
        partition: partition(size, blank_home, false),
    };
    let second = if blank_home_after(&symmetries[1]) == blank_home {
        View {
            symmetry: symmetries[1],
            ..first
        }
    } else {
        // No other symmetry suits these tables, so a second estimate needs other patterns.
        View {
            partition: partition(size, blank_home, true),
            ..first
        }
    };
    [first, second]
}

/// The four symmetries of a rectangle, or the eight of a square.
fn symmetries(size: Size) -> Vec<Symmetry> {
    let mut symmetries = Vec::new();
    for transposes in [false, true] {
        if transposes && size.rows() != size.cols() {
            break;
        }
        for flips_cols in [false, true] {
            for flips_rows in [false, true] {
                symmetries.push(symmetry(size, flips_rows, flips_cols, transposes));
            }
        }
    }
    symmetries
}

fn symmetry(size: Size, flips_rows: bool, flips_cols: bool, transposes: bool) -> Symmetry {
    let (rows, cols) = (size.rows(), size.cols());
    let mut symmetry = [0; MAX_CELLS];
    for (cell, image) in symmetry[..size.cells()].iter_mut().enumerate() {
        let (mut row, mut col) = (cell / cols, cell % cols);
        if flips_rows {
            row = rows - 1 - row;
        }
        if flips_cols {
            col = cols - 1 - col;
        }
        if transposes {
            (row, col) = (col, row);
        }
        *image = (row * cols + col) as u8;
    }
    symmetry
}

/// The patterns for a blank whose home is `blank_home`. Only the 15-puzzle has an `alternative`.
fn partition(size: Size, blank_home: usize, alternative: bool) -> Partition {
    let is_fifteen = size.rows() == FIFTEEN_SIDE && size.cols() == FIFTEEN_SIDE;
    let patterns = if is_fifteen {
        fifteen_patterns(alternative)
    } else {
        strip_patterns(size)
    };
    patterns.map(|cells| {
        let mut homes = 0;
        for cell in cells {
            // The patterns are laid out for a blank at cell 0. If its home is elsewhere, the tile
            // of cell 0 takes the place of the tile that would be there.
            let home = if cell == blank_home { 0 } else { cell };
            homes |= 1 << home;
        }
        homes
    })
}

/// [`FIFTEEN_PARTITION`], or its mirror image in the diagonal.
fn fifteen_patterns(transposes: bool) -> [Vec<usize>; PATTERNS] {
    let image = |&cell: &usize| {
        let (row, col) = (cell / FIFTEEN_SIDE, cell % FIFTEEN_SIDE);
        if transposes {
            col * FIFTEEN_SIDE + row
        } else {
            cell
        }
    };
    FIFTEEN_PARTITION.map(|cells| cells.iter().map(image).collect())
}

/// Cuts the board across its longer side into patterns of six tiles, beginning at the end far from
/// cell 0. On a small board the last pattern is empty.
fn strip_patterns(size: Size) -> [Vec<usize>; PATTERNS] {
    let mut cells: Vec<usize> = (1..size.cells()).collect();
    if size.cols() > size.rows() {
        cells.sort_by_key(|&cell| cell % size.cols());
    }
    let mut strips = cells.rchunks(MAX_TILES);
    std::array::from_fn(|_| strips.next().unwrap_or_default().to_vec())
}
