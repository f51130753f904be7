//! Which ink is the maze, and which is a frame, a heading or an arrow.

use super::widths::Widths;
use crate::Cell;
use crate::raster::{Mask, Region, Regions, Touching};

/// Up to so many specks are dirt, however small the maze.
const FEW_SPECKS: u32 = 20;

/// The large pieces of ink.
pub struct Drawing {
    pub walls: Mask,
    /// A pixel of the piece with the longest edge, which is surely the maze's.
    pub anchor: Cell,
    pub widths: Widths,
    /// Whether specks lie all over its floor, as the texture of thick walls does when those are
    /// taken for floor.
    pub is_speckled: bool,
}

impl Drawing {
    /// `None` if there is no ink.
    pub fn find(ink: &Mask) -> Option<Self> {
        let pieces = Regions::of(ink, Touching::SidesAndCorners);
        let main = pieces
            .all
            .iter()
            .copied()
            .max_by_key(|piece| piece.perimeter)?;
        let size = main.bounds.longer_side();
        let is_large = |piece: &Region| piece.bounds.longer_side() * 5 >= size;
        // Letters would make the corridors seem narrow, so the widths are measured without them.
        let widths = Widths::of(&pieces.mask_of(is_large), main.bounds);
        let is_long =
            |piece: &Region| piece.bounds.longer_side() >= (3 * widths.corridor).max(size / 8);
        let large = pieces.mask_of(|piece| is_large(piece) || is_long(piece));

        // An outer wall may be in short pieces, which then stand between the large ones.
        let spans = Spans::of(&large);
        let is_between = |piece: &Region| spans.contain(piece.bounds.middle());
        let walls = large.with(&pieces.mask_of(is_between));
        let widths = Widths::of(&walls, main.bounds).at_least_half_of(widths);
        let is_speck =
            |piece: &&Region| is_between(piece) && piece.bounds.shorter_side() * 4 < widths.wall;
        let specks = pieces.all.iter().filter(is_speck).count() as u32;
        let corridors_across = size / widths.corridor;
        let is_speckled = specks > FEW_SPECKS.max(corridors_across);
        Some(Self {
            walls,
            anchor: pieces.cells(main).next()?,
            widths,
            is_speckled,
        })
    }
}

/// The first and the last ink of each row and each column.
struct Spans {
    in_rows: Vec<(u32, u32)>,
    in_cols: Vec<(u32, u32)>,
}

impl Spans {
    fn of(ink: &Mask) -> Self {
        let frame = ink.frame();
        let mut in_rows = vec![(u32::MAX, 0); frame.height() as usize];
        let mut in_cols = vec![(u32::MAX, 0); frame.width() as usize];
        let extend = |span: &mut (u32, u32), at: u32| *span = (span.0.min(at), span.1.max(at));
        for row in frame.rows() {
            for run in ink.runs(row) {
                extend(&mut in_rows[row as usize], run.start);
                extend(&mut in_rows[row as usize], run.end - 1);
                for col in run {
                    extend(&mut in_cols[col as usize], row);
                }
            }
        }
        Self { in_rows, in_cols }
    }

    fn contain(&self, cell: Cell) -> bool {
        let is_between = |(first, last): (u32, u32), at: u32| (first..=last).contains(&at);
        is_between(self.in_rows[cell.row as usize], cell.col)
            || is_between(self.in_cols[cell.col as usize], cell.row)
    }
}
