//! Choosing the two views in which a board is looked up.
//!
//! A reflected or rotated puzzle takes as many moves as the original. That is used twice. It brings
//! the blank's home to one standard cell, so that goals share their tables. And if two symmetries
//! do so, the same tables give two different estimates of one board.

use super::cell_set::MAX_CELLS;
use super::partitions::{Strength, partition};
use super::table::Pattern;
use crate::model::Size;
use crate::packed::Geometry;

/// A board is looked up in this many views.
pub const VIEWS: usize = 2;

/// Where a reflection or a rotation takes each cell.
pub type Symmetry = [u8; MAX_CELLS];

/// One way to look a board up: turned by a symmetry, and then split into patterns.
pub struct View {
    pub symmetry: Symmetry,
    pub patterns: Vec<Pattern>,
}

/// The views for the goal of `geometry`.
pub fn choose_views(geometry: &Geometry, strength: Strength) -> [View; VIEWS] {
    let size = geometry.size;
    // The standard cell is the lowest to which a symmetry takes the blank's home.
    let blank_home_after = |symmetry: &Symmetry| usize::from(symmetry[geometry.blank_home]);
    let mut symmetries = symmetries(size);
    symmetries.sort_by_key(blank_home_after);
    let blank_home = blank_home_after(&symmetries[0]);

    let view = |symmetry, alternative| {
        let partition = partition(size, blank_home, strength, alternative);
        let pattern = |homes| Pattern {
            size,
            homes,
            blank_home,
        };
        View {
            symmetry,
            patterns: partition.into_iter().map(pattern).collect(),
        }
    };
    let first = view(symmetries[0], false);
    let second = if blank_home_after(&symmetries[1]) == blank_home {
        view(symmetries[1], false)
    } else {
        // No other symmetry suits these tables, so a second estimate needs other patterns.
        view(symmetries[0], true)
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
